// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { figuresIn } from "../../checker/sight/figures.ts";
import { isLegible } from "../../checker/sight/showing.ts";
import { controlOf, press, startForm } from "./forms_support.ts";
import { click, tick } from "./support.ts";

const windowOf = (running) => running.screen().windows[0];

async function endOf(code, assets) {
  const { problem } = await startForm(code, "", { assets });
  return problem ? `${problem.status}: ${problem.message}` : "runs";
}

Deno.test("a transparent panel and its form are painted together", async () => {
  for (const [drawer, invalidated] of [["panel", "this"], ["this", "panel"]]) {
    const running = await startForm(`int x = 0; AddButton("Move", () => x = 9);
      var panel = new Panel { Dock = DockStyle.Fill, BackColor = Color.Transparent, Parent = this };
      ${drawer}.Paint += (sender, e) => e.Graphics.FillEllipse(Brushes.Red, x, 0, 5, 5);
      AddButton("Paint", ${invalidated}.Invalidate);`);
    for (const text of ["Move", "Paint"]) press(running, text);
    const { shapes, controls } = windowOf(running);
    expect([...shapes, ...controls.flatMap(({ shapes }) => shapes)])
      .toMatchObject([{ x: 9 }]);
  }
  expect(await endOf("new TextBox().BackColor = Color.Transparent;")).toMatch(
    /^crashed/,
  );
});

Deno.test("we can't tell what shows if the picture changes outside the part that was invalidated", async () => {
  for (const [left, status] of [[0, undefined], [20, "unsupported"]]) {
    const running = await startForm(`int x = 0;
      Paint += (sender, e) => e.Graphics.FillEllipse(Brushes.Red, x, 0, 10, 10);
      AddButton("Move", () => { x = 20; Invalidate(new Rectangle(${left}, 0, 30, 10)); });`);
    press(running, "Move");
    expect(running.problem?.status).toBe(status);
  }
});

Deno.test("a label keeps its old text while its thread sleeps, unless it is refreshed", async () => {
  for (const [refresh, seen] of [["", "ready"], ["label.Refresh();", "wait"]]) {
    const running = await startForm(
      `var label = new Label { Text = "ready", Parent = this };
      AddButton("Go", () => { label.Text = "wait"; ${refresh} Thread.Sleep(500); label.Text = "done"; });`,
    );
    press(running, "Go");
    tick(running, 10);
    expect(controlOf(running, seen)).toBeDefined();
    tick(running, 30);
    expect(controlOf(running, "done")).toBeDefined();
  }
});

Deno.test("disposing of a paint handler's Graphics is fatal only with double buffering", async () => {
  const disposing = "Paint += (sender, e) => e.Graphics.Dispose();";
  expect(await endOf(disposing)).toBe("runs");
  expect(await endOf(`DoubleBuffered = true; ${disposing}`)).toMatch(
    /^crashed.*Graphics that had already been disposed/,
  );
});

Deno.test("a missing picture or sound is excused only if no file of its kind is given", async () => {
  const [picture, sound] = [[{ path: "rock.png" }], [{ path: "cheer.wav" }]];
  const play = (file) => `new System.Media.SoundPlayer("${file}").Play();`;
  expect(await endOf(`Image.FromFile("rok.png");`, sound)).toBe("runs");
  expect(await endOf(`Image.FromFile("art/Rock.png");`, picture)).toBe("runs");
  expect(await endOf(`Image.FromFile("rok.png");`, picture)).toMatch(
    /^crashed.*FileNotFound.*rok\.png/,
  );
  expect(await endOf(`new Bitmap("rock");`, picture)).toMatch(
    /^crashed.*ArgumentException/,
  );
  expect(await endOf(`new Bitmap(@"D:\\rok.png");`, picture)).toMatch(
    /^unsupported.*your own computer/,
  );
  expect(await endOf(`new PictureBox { ImageLocation = "rok.png" };`, picture))
    .toBe("runs");
  expect(await endOf(play("chear.wav"), picture)).toBe("runs");
  expect(await endOf(play("chear.wav"), sound)).toMatch(/^crashed.*chear\.wav/);
  expect(await endOf(play("cheer.mp3"))).toMatch(/^crashed.*only WAV/);
  expect(await endOf(play("a.wav"), [{ path: "a.wav", isWave: false }]))
    .toMatch(/^crashed.*only WAV/);
});

Deno.test("a form that is visible can't be shown with an owner", async () => {
  expect(await endOf("var other = new Form(); other.Show(this); other.Show();"))
    .toBe("runs");
  expect(await endOf("var other = new Form(); other.Show(); other.Show(this);"))
    .toMatch(/^crashed.*already visible/);
});

Deno.test("an error's mark and a placeholder are on show", async () => {
  const running = await startForm(`var errors = new ErrorProvider();
    errors.SetError(new TextBox { PlaceholderText = "Name", Parent = this }, "Required");
    AddButton("Clear", errors.Clear);`);
  expect(controlOf(running, "")).toMatchObject({
    placeholder: "Name",
    error: "Required",
  });
  press(running, "Clear");
  expect(controlOf(running, "").error).toBeUndefined();
});

Deno.test("a polygon may be given a fill mode", async () => {
  const running = await startForm(
    `Point[] corners = { new Point(0, 0), new Point(9, 0), new Point(4, 8) };
    Paint += (sender, e) => e.Graphics.FillPolygon(Brushes.Blue, corners, System.Drawing.Drawing2D.FillMode.Winding);`,
  );
  expect(windowOf(running).shapes).toMatchObject([
    {
      kind: "polygon",
      fill: 0xff0000ff,
      points: [{ x: 0 }, { x: 9 }, { x: 4 }],
    },
  ]);
});

Deno.test("a path is drawn as its figures, and a region shapes its control and where it is clicked", async () => {
  const running = await startForm(
    `var path = new System.Drawing.Drawing2D.GraphicsPath();
    path.AddEllipse(0, 0, 40, 40);
    Paint += (sender, e) => e.Graphics.FillPath(Brushes.Blue, path);
    var ball = new Panel { Bounds = new Rectangle(100, 0, 40, 40), BackColor = Color.Red, Region = new Region(path), Parent = this };
    ball.Click += (sender, e) => Say("ball");
    Click += (sender, e) => Say("form");`,
  );
  expect(windowOf(running)).toMatchObject({
    shapes: [{ kind: "ellipse", width: 40, fill: 0xff0000ff }],
    controls: [{
      background: 0,
      shapes: [{ kind: "ellipse", x: 100, fill: 0xffff0000 }],
    }],
  });
  click(running, 102, 2);
  click(running, 120, 20);
  expect(running.output).toBe("form\nball\n");
});

Deno.test("paint over all of a control keeps to its region", async () => {
  const running = await startForm(
    `var path = new System.Drawing.Drawing2D.GraphicsPath();
    path.AddEllipse(0, 0, 40, 40);
    var ball = new Panel { Size = new Size(40, 40), Region = new Region(path), Parent = this };
    ball.Paint += (sender, e) => e.Graphics.Clear(Color.Red);`,
  );
  expect(windowOf(running).controls[0].shapes).toMatchObject([{
    kind: "ellipse",
    fill: 0xffff0000,
  }]);
});

Deno.test("MakeTransparent takes a colour out of what was drawn on a bitmap", async () => {
  for (const colour of ["", "Color.White"]) {
    const running = await startForm(
      `var sprite = new Bitmap(9, 9); var g = Graphics.FromImage(sprite);
      g.Clear(Color.White); g.FillEllipse(Brushes.Red, 0, 0, 9, 9); sprite.MakeTransparent(${colour});
      Paint += (sender, e) => e.Graphics.DrawImage(sprite, 5, 5);`,
    );
    expect(windowOf(running).shapes).toMatchObject([{ kind: "ellipse" }]);
  }
});

Deno.test("a picture box that sizes itself takes the size of a picture that was given", async () => {
  const running = await startForm(
    `new PictureBox { SizeMode = PictureBoxSizeMode.AutoSize, Image = Image.FromFile("apple.png"), Parent = this };`,
    "",
    { assets: [{ path: "apple.png", width: 16, height: 17 }] },
  );
  expect(windowOf(running).controls).toMatchObject([{ width: 16, height: 17 }]);
});

Deno.test("a control's border shows", async () => {
  const running = await startForm(
    `new Panel { Parent = this }; new Panel { BorderStyle = BorderStyle.FixedSingle, Parent = this };`,
  );
  expect(figuresIn(windowOf(running)).map(({ stroke }) => stroke)).toEqual([
    0xff646464,
    undefined,
  ]);
});

Deno.test("a label isn't hidden by the far end of one whose width we only estimate", async () => {
  for (const [left, isSeen] of [["0", false], ["caption.Right - 9", true]]) {
    const running = await startForm(
      `var caption = new Label { AutoSize = true, Text = "Rounds that the computer has won:", Parent = this };
      new Label { Text = "0", Bounds = new Rectangle(${left}, 0, 9, 9), Parent = this };`,
    );
    expect(isLegible(controlOf(running, "0"), windowOf(running))).toBe(isSeen);
  }
});
