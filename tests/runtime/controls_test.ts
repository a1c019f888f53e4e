// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { controlOf, press, startForm } from "./forms_support.ts";
import { click, linesOf, tick } from "./support.ts";

const windowOf = (running) => running.screen().windows[0];

Deno.test("controls show in window coordinates, back to front, with the lines that changed them", async () => {
  const running = await startForm(`Text = "Apples"; Size = new Size(416, 339);
    var panel = new Panel { Dock = DockStyle.Bottom, BackColor = Color.Yellow, Enabled = false };
    var label = new Label { Bounds = new Rectangle(350, 10, 100, 20), Parent = panel };
    label.Text = "&Caught && lost";
    label.Top += 5;
    Controls.Add(new Button { Text = "front", Visible = false });
    Controls.Add(panel);`);
  const window = windowOf(running);
  expect(structuredClone(window)).toEqual(window);
  expect(window).toMatchObject({
    kind: "form",
    title: "Apples",
    width: 400,
    height: 300,
    background: 0xfff0f0f0,
    modal: false,
  });
  expect(window.controls).toMatchObject([
    { kind: "panel", parent: window.id, x: 0, y: 200, width: 400, height: 100 },
    {
      kind: "label",
      text: "Caught & lost",
      y: 215,
      clip: { x: 350, width: 50 },
      background: 0xffffff00,
      enabled: false,
      source: { file: "Game.cs", line: 5 },
      boundsSource: { line: 6 },
    },
    { kind: "button", visible: false, width: 75, height: 23 },
  ]);
});

Deno.test("the mouse goes to the frontmost control that takes it, in that control's coordinates", async () => {
  const running = await startForm(
    `var panel = new Panel { Bounds = new Rectangle(50, 50, 100, 100) };
    panel.MouseDown += (sender, e) => Say("panel " + e.Location);
    panel.MouseUp += (sender, e) => Say("up " + e.X);
    panel.Click += (sender, e) => Say("click");
    Controls.Add(new Label { Bounds = new Rectangle(50, 50, 10, 10) });
    Controls.Add(new Button { Bounds = new Rectangle(200, 0, 10, 10), Enabled = false });
    Controls.Add(panel);
    MouseDown += (sender, e) => Say("never, as the override doesn't call its base");`,
    `protected override void OnMouseDown(MouseEventArgs e) { Say("form " + e.X); }`,
  );
  const window = windowOf(running).id;
  for (const [x, y] of [[70, 80], [55, 55], [205, 5]]) click(running, x, y);
  running.input({ type: "mouse-down", window, x: 70, y: 70 });
  running.input({ type: "mouse-up", window, x: 10, y: 10 });
  expect(linesOf(running.output)).toEqual([
    "panel {X=20,Y=30}",
    "click",
    "up 20",
    "form 205",
    "panel {X=20,Y=20}",
    "up -40",
  ]);
});

Deno.test("keys go to the focused control, and first to a form that previews them", async () => {
  const running = await startForm(
    `var name = new TextBox(); var secret = new TextBox { PasswordChar = '*', Text = "old" };
    Controls.Add(name); Controls.Add(secret);
    AcceptButton = AddButton("Login", () => Say(name.Text + "/" + secret.Text));
    name.KeyPress += (sender, e) => e.Handled = char.IsDigit(e.KeyChar);
    KeyPreview = true;
    KeyDown += (sender, e) => { if (e.KeyCode == Keys.Up) Say("up"); };`,
  );
  running.input({ type: "type", text: "a1b\tx\n" });
  running.input({
    type: "fill",
    control: controlOf(running, "*").id,
    text: "new",
  });
  running.input({ type: "key-down", key: "Backspace" });
  running.input({ type: "key-down", key: "ArrowUp" });
  press(running, "Login");
  expect(linesOf(running.output)).toEqual(["ab/x", "up", "ab/ne"]);
  expect(controlOf(running, "**")).toMatchObject({
    masked: true,
    focused: false,
  });
});

Deno.test("ProcessCmdKey sees a key before anything else does", async () => {
  const running = await startForm(
    `KeyDown += (sender, e) => Say(e.KeyCode);`,
    `protected override bool ProcessCmdKey(ref Message message, Keys key) {
      return key == Keys.Left || base.ProcessCmdKey(ref message, key);
    }`,
  );
  for (const key of ["ArrowLeft", "w"]) {
    running.input({ type: "key-down", key });
  }
  expect(running.output).toBe("W\n");
});

Deno.test("ProcessDialogKey may take a key, and its base presses the default button", async () => {
  const running = await startForm(
    `AcceptButton = AddButton("OK", () => Say("accepted"));
    CancelButton = AddButton("Cancel", () => Say("cancelled"));`,
    `protected override bool ProcessDialogKey(Keys key) {
      return key == Keys.Escape || base.ProcessDialogKey(key);
    }`,
  );
  for (const key of ["Escape", "Enter"]) {
    running.input({ type: "key-down", key });
  }
  expect(running.output).toBe("accepted\n");
});

Deno.test("clearing a picture box's location takes away only a picture that came from it", async () => {
  const running = await startForm(`
    Controls.Add(new PictureBox { Image = Image.FromFile("set.png"), ImageLocation = "" });
    var loaded = new PictureBox { ImageLocation = "loaded.png", Parent = this };
    loaded.ImageLocation = null;`);
  expect(windowOf(running).controls.flatMap(({ image }) => image ?? []))
    .toEqual(["set.png"]);
});

Deno.test("radio buttons, check boxes, lists and menus can be worked", async () => {
  const running = await startForm(`
    foreach (string text in new[] { "Rock", "Paper" }) Controls.Add(new RadioButton { Text = text, Checked = text == "Rock" });
    Controls.Add(new CheckBox { Text = "Mute" });
    var choices = new ComboBox { Text = "Pick" };
    choices.Items.AddRange(new object[] { "a", "b" });
    choices.SelectedIndexChanged += (sender, e) => Say(choices.SelectedItem);
    var file = new ToolStripMenuItem("File");
    file.DropDownItems.Add("New Game", null, (sender, e) => Say("new"));
    var bar = new MenuStrip();
    bar.Items.Add(file);
    Controls.Add(choices);
    Controls.Add(bar);`);
  for (const text of ["Paper", "Mute", "New Game"]) press(running, text);
  running.input({
    type: "choose",
    control: controlOf(running, "Pick").id,
    index: 1,
  });
  expect(
    ["Rock", "Paper", "Mute"].map((text) => controlOf(running, text).checked),
  ).toEqual([false, true, true]);
  expect(controlOf(running, "b")).toMatchObject({
    items: ["a", "b"],
    selected: 1,
  });
  expect(controlOf(running, "New Game").visible).toBe(false);
  press(running, "File");
  const { x, y } = controlOf(running, "New Game");
  click(running, x + 1, y + 1);
  expect(linesOf(running.output)).toEqual(["new", "b", "new"]);
});

Deno.test("a shape tells whether a paint handler drew it, and stays until the next repaint", async () => {
  const running = await startForm(
    `var panel = new Panel { Location = new Point(10, 20), Parent = this };
    panel.Paint += (sender, e) => e.Graphics.FillEllipse(Brushes.Red, 1, 2, 16, 16);
    AddButton("Draw", () => panel.CreateGraphics().DrawLine(new Pen(Color.Blue, 3), 0, 0, 5, 5));
    AddButton("Repaint", panel.Invalidate);`,
  );
  const shapes = () =>
    windowOf(running).controls.find(({ kind }) => kind === "panel").shapes;
  const apple = {
    kind: "ellipse",
    x: 11,
    y: 22,
    width: 16,
    fill: 0xffff0000,
    origin: { line: 3, inPaint: true },
  };
  press(running, "Draw");
  expect(shapes()).toMatchObject([apple, {
    kind: "line",
    x2: 15,
    y2: 25,
    strokeWidth: 3,
    origin: { line: 4, inPaint: false },
  }]);
  press(running, "Repaint");
  expect(shapes()).toMatchObject([apple]);
});

Deno.test("a gradient paints with the colour in its middle", async () => {
  const running = await startForm(
    `var sky = new System.Drawing.Drawing2D.LinearGradientBrush(Bounds, Color.Blue, Color.White, 90f);
    Paint += (sender, e) => e.Graphics.FillRectangle(sky, ClientRectangle);`,
  );
  expect(windowOf(running).shapes).toMatchObject([{ fill: 0xff7f7fff }]);
});

Deno.test("what is drawn on a bitmap shows where the bitmap is drawn", async () => {
  const running = await startForm(`var bitmap = new Bitmap(50, 50);
    using (Graphics g = Graphics.FromImage(bitmap)) g.FillRectangle(Brushes.Green, 5, 5, 10, 10);
    Paint += (sender, e) => e.Graphics.DrawImage(bitmap, 100, 0, 100, 100);
    Controls.Add(new PictureBox { Image = bitmap, Left = 30 });`);
  expect(windowOf(running).shapes).toMatchObject([{
    kind: "rect",
    x: 110,
    y: 10,
    width: 20,
    origin: { line: 3, inPaint: true },
  }]);
  expect(windowOf(running).controls[0].shapes).toMatchObject([{
    x: 35,
    width: 10,
  }]);
});

Deno.test("resources and sounds are named by their files", async () => {
  const running = await startForm(
    `var resources = new System.Resources.ResourceManager("", typeof(Game).Assembly);
    Controls.Add(new PictureBox { Image = (Bitmap)resources.GetObject("stone") });
    Text = resources.GetString("title");
    new System.Media.SoundPlayer(@"C:\\Sounds\\Cheer.wav").Play();
    new System.Media.SoundPlayer(resources.GetStream("boo")).Play();`,
    "",
    {
      assets: [{ path: "Resources/rock.png" }, { path: "cheer.wav" }],
      files: {
        "Resources.resx":
          `<data name="stone" type="System.Resources.ResXFileRef"><value>..\\Resources\\rock.png;Bitmap</value></data>
          <data name="title" xml:space="preserve"><value>Rock &amp; roll</value></data>`,
      },
    },
  );
  expect(windowOf(running)).toMatchObject({
    title: "Rock & roll",
    controls: [{ image: "Resources/rock.png" }],
  });
  expect(running.sounds.map(({ file }) => file)).toEqual(["cheer.wav", "boo"]);
});

Deno.test("resizing a form moves what is anchored, and its fields can be read", async () => {
  const running = await startForm(
    `ClientSize = new Size(200, 200);
    AddButton("Corner", Close).Anchor = AnchorStyles.Right | AnchorStyles.Bottom;
    Resize += (sender, e) => ball.X = ClientSize.Width;`,
    "Point ball; List<double> speeds = new List<double> { 0.5 }; DayOfWeek Day { get; set; }",
  );
  running.input({
    type: "resize",
    window: windowOf(running).id,
    width: 300,
    height: 250,
  });
  tick(running);
  expect(controlOf(running, "Corner")).toMatchObject({ x: 100, y: 50 });
  expect(running.variables()).toEqual({
    "ball.X": 300,
    "ball.Y": 0,
    "speeds": [0.5],
    "Day": "Sunday",
  });
});

Deno.test("a method with type arguments is called, after a cast too", async () => {
  const running = await startForm(
    `Say((int)Enum.Parse<Pick>("Paper") + 1);
    Say(-(int)Enum.Parse<Pick>("paper", true));
    Say((Pick)Same<int>(1));
    Say((int)First<long, int>(7) + (int)First<int, List<int>>(0));
    Say(1 + Same<string>("ab").Length);
    Say(Left < Width == Width > (Left) && 1 + Left < Width >> (1));`,
    `enum Pick { Rock, Paper }
    T Same<T>(T value) { return value; }
    A First<A, B>(A value) { return value; }`,
  );
  expect(linesOf(running.output)).toEqual([
    "2",
    "-1",
    "Paper",
    "7",
    "3",
    "True",
  ]);
});

Deno.test("a nested type hides what the form inherits under its name", async () => {
  const running = await startForm(
    "Move move = Move.Paper; Say(move); Say(Game.Move.Rock); Say(Top.Ten);",
    "enum Move { Rock, Paper } new class Top { public const int Ten = 10; }",
  );
  expect(linesOf(running.output)).toEqual(["Paper", "Rock", "10"]);
});

Deno.test("a Text that Windows never draws isn't shown", async () => {
  const running = await startForm(
    `foreach (Control control in new Control[] {
      new MenuStrip(), new StatusStrip(), new Panel(), new PictureBox(), new ListBox(), new ProgressBar(),
    }) { control.Text = "unseen"; Controls.Add(control); }`,
  );
  expect(windowOf(running).controls.map(({ text }) => text))
    .toEqual(Array(6).fill(""));
});

Deno.test("a status strip shows its labels in a row along the bottom", async () => {
  const running = await startForm(
    `var strip = new StatusStrip { Parent = this };
    var wins = new ToolStripStatusLabel("none");
    strip.Items.Add(wins);
    strip.Items.Add("Draws: 0");
    wins.Text = "Wins: 1";`,
  );
  const [wins, draws] = ["Wins: 1", "Draws: 0"].map((text) =>
    controlOf(running, text)
  );
  expect([wins.kind, draws.kind]).toEqual(["label", "label"]);
  expect(wins.y + wins.height).toBe(windowOf(running).height);
  expect([draws.x, draws.y]).toEqual([wins.width, wins.y]);
});

Deno.test("a form gives back its older menu", async () => {
  const running = await startForm(
    'Say(Menu == null); Menu = new MainMenu(); Menu.MenuItems.Add("Game");',
  );
  expect(running.output).toBe("True\n");
  expect(controlOf(running, "Game").kind).toBe("menu-item");
});

Deno.test("a progress bar keeps its value within its range", async () => {
  const running = await startForm(
    `var bar = new ProgressBar { Maximum = 15, Style = ProgressBarStyle.Blocks };
    bar.PerformStep(); Say(bar.Value);
    bar.Increment(9); Say(bar.Value);
    try { bar.Value = 16; } catch (ArgumentOutOfRangeException) { Say("refused"); }`,
  );
  expect(linesOf(running.output)).toEqual(["10", "15", "refused"]);
});

Deno.test("a program can ask for the system's folder, screen and icons, and flag a box", async () => {
  const running = await startForm(
    `Icon = SystemIcons.Information;
    new ErrorProvider().SetError(this, "Required");
    Say(AppContext.BaseDirectory == AppDomain.CurrentDomain.BaseDirectory);
    Say(SystemInformation.VirtualScreen.Width + " " + SystemInformation.PrimaryMonitorSize.Height);`,
  );
  expect(linesOf(running.output)).toEqual(["True", "1920 1080"]);
});
