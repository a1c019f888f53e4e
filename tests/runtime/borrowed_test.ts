// @ts-nocheck: Tests have no type annotations.
// What beginners borrow from tutorials, and what Visual Studio writes for them.
import { expect } from "expect";
import { cropOf } from "../../runtime/metrics/crops.ts";
import { controlOf, press, startForm, titlesOf } from "./forms_support.ts";
import { linesOf, outputOf, problemOf, startFiles, tick } from "./support.ts";

const SHEET = [{ path: "sheet.png", width: 200, height: 100 }];
const MODERN = {
  "Game.csproj":
    "<TargetFramework>net8.0</TargetFramework><ImplicitUsings>enable</ImplicitUsings>",
};
const windowOf = (running) => running.screen().windows.at(-1);
const ofKind = (running, kind) =>
  windowOf(running).controls.find((control) => control.kind === kind);

Deno.test("a box that fails its validation keeps the focus, and the button gets no click", async () => {
  const running = await startForm(`var box = new TextBox { Parent = this };
    box.Validating += (s, e) => e.Cancel = box.Text == "";
    AddButton("Save", () => Say("saved " + box.Text));
    AddButton("Help", () => Say("help")).CausesValidation = false;`);
  for (const text of ["Save", "Help", "Save"]) press(running, text);
  running.input({ type: "type", text: "Ada" });
  press(running, "Save");
  expect(linesOf(running.output)).toEqual(["help", "saved Ada"]);
});

Deno.test("a background worker reports, and hands its result or its exception to the form", async () => {
  const running = await startForm(
    `var worker = new System.ComponentModel.BackgroundWorker { WorkerReportsProgress = true };
    worker.DoWork += (s, e) => { Thread.Sleep(50); worker.ReportProgress(50); e.Result = 6 / (int) e.Argument; };
    worker.ProgressChanged += (s, e) => Say(e.ProgressPercentage);
    worker.RunWorkerCompleted += (s, e) => {
      Say(e.Error?.GetType().Name ?? e.Result);
      if (e.Error == null) worker.RunWorkerAsync(0);
    };
    worker.RunWorkerAsync(2);`,
  );
  tick(running, 10);
  expect(linesOf(running.output)).toEqual([
    "50",
    "3",
    "50",
    "DivideByZeroException",
  ]);
});

Deno.test("a thread can be aborted, and a delay cancelled", async () => {
  const running = await startForm(
    `var thread = new Thread(() => { while (true) { Thread.Sleep(100); Say("tick"); } });
    var stop = new CancellationTokenSource();
    thread.Start(); Wait(stop.Token);
    AddButton("Stop", () => { thread.Abort(); stop.Cancel(); });`,
    `async void Wait(CancellationToken token) {
      try { await Task.Delay(9000, token); } catch (OperationCanceledException) { Say("cancelled"); }
    }`,
  );
  tick(running, 8);
  press(running, "Stop");
  tick(running, 30);
  expect(linesOf(running.output)).toEqual(["tick", "cancelled"]);
});

Deno.test("an input box gives what is typed in it, and the clipboard keeps it", async () => {
  const running = await startForm(`AddButton("Ask", () => {
    Clipboard.SetText(Microsoft.VisualBasic.Interaction.InputBox("Name?", "Hello")); Say(Clipboard.GetText()); });`);
  press(running, "Ask");
  expect(titlesOf(running).at(-1)).toBe("Hello");
  running.input({ type: "type", text: "Ada" });
  press(running, "OK");
  expect(running.output).toBe("Ada\n");
});

Deno.test("a link opens a page only on .NET Framework, and no other program is started", async () => {
  const statusOf = async (target, files) =>
    (await startForm(`System.Diagnostics.Process.Start("${target}");`, "", {
      files,
    })).problem?.status;
  expect(await statusOf("https://example.org")).toBeUndefined();
  expect(await statusOf("https://example.org", MODERN)).toBe("crashed");
  expect(await statusOf("calc.exe")).toBe("unsupported");
});

Deno.test("a form may ask Windows to drag it or round it, but nothing else", async () => {
  const running = await startForm(
    `Region = Region.FromHrgn(CreateRoundRectRgn(0, 0, 9, 9, 2, 2));
    ReleaseCapture(); SendMessage(Handle, 0xA1, 2, 0); Say("dragged"); SendMessage(Handle, 0x10, 0, 0);`,
    `[DllImport("user32.dll")] static extern bool ReleaseCapture();
    [DllImport("user32.dll")] static extern int SendMessage(IntPtr window, int message, int a, int b);
    [DllImport("gdi32.dll")] static extern IntPtr CreateRoundRectRgn(int a, int b, int c, int d, int e, int f);
    protected override CreateParams CreateParams { get { return base.CreateParams; } }`,
  );
  expect([running.output, running.problem.status]).toEqual([
    "dragged\n",
    "unsupported",
  ]);
});

Deno.test("Windows Media Player plays a sound once when it is given one", async () => {
  const running = await startForm(`var player = new WMPLib.WindowsMediaPlayer();
    player.URL = "song.mp3"; player.controls.play();`);
  expect(running.sounds.map(({ file }) => file)).toEqual(["song.mp3"]);
});

Deno.test("an event that we lack may have a handler only if that is empty", async () => {
  const statusOf = async (body) =>
    (await startForm(
      `StyleChanged += new EventHandler(this.Stray);`,
      `void Stray(object s, EventArgs e) { ${body} }`,
    ))
      .problem?.status;
  expect(await statusOf("")).toBeUndefined();
  expect(await statusOf("Close();")).toBe("unsupported");
});

Deno.test("a component that nothing uses needn't be known", async () => {
  const statusOf = async (use) =>
    (await startForm(`new Part().Build(); ${use}`, "", {
      files: {
        "Part.Designer.cs": `class Part { public void Build() {
          this.watcher1 = new System.IO.FileSystemWatcher();
          }
          private System.IO.FileSystemWatcher watcher1;
        }`,
      },
    })).problem?.status;
  expect(await statusOf("")).toBeUndefined();
  expect(await statusOf("int watcher1 = 1;")).toBe("unsupported");
});

Deno.test("an icon file may be kept as a bitmap", async () => {
  const running = await startForm(
    `var resources = new System.ComponentModel.ComponentResourceManager(typeof(Game));
    new Button { Text = "Go", Image = (Bitmap) resources.GetObject("go.ico"), Parent = this };`,
  );
  expect(controlOf(running, "Go").image).toBe("go.ico");
});

Deno.test("a setting starts with its designer's value", async () => {
  const running = await startForm(
    `Settings.Default.Best += 2; Settings.Default.Save(); Say(Settings.Default.Best);`,
    "",
    {
      files: {
        "Settings.Designer.cs":
          `class Settings : global::System.Configuration.ApplicationSettingsBase {
        public static Settings Default = (Settings) Synchronized(new Settings());
        [global::System.Configuration.DefaultSettingValueAttribute("5")]
        public int Best { get { return (int) this["Best"]; } set { this["Best"] = value; } } }`,
      },
    },
  );
  expect(running.output).toBe("7\n");
});

Deno.test("a localizable form takes its controls' properties from its .resx file", async () => {
  const entries = {
    Text: "Go",
    Location: "12, 30",
    Anchor: "Top, Right",
    Font: "Arial, 12pt, style=Bold",
  };
  const running = await startForm(
    `var go = new Button { Parent = this };
    new System.ComponentModel.ComponentResourceManager(typeof(Game)).ApplyResources(go, "go"); Say((int) go.Anchor);`,
    "",
    {
      files: {
        "Game.resx": Object.entries(entries)
          .map(([name, value]) =>
            `<data name="go.${name}"><value>${value}</value></data>`
          ).join(""),
      },
    },
  );
  expect(controlOf(running, "Go")).toMatchObject({
    x: 12,
    y: 30,
    textSize: 16,
    fontStyle: 1,
  });
  expect(running.output).toBe("9\n");
});

Deno.test("a name that has lost a letter is matched with its spelling in another file", async () => {
  const running = await startForm(
    `int ann\ufffde = 1; Say(Kay\ufffdt.Say\ufffd + ann\ufffde);`,
    "",
    {
      files: { "Kayıt.cs": "class Kayıt { public static int Sayı = 2; }" },
    },
  );
  expect(running.output).toBe("3\n");
});

Deno.test("a person opens a tree's nodes, and picks several items of a list", async () => {
  const tree = await startForm(`var tree = new TreeView { Parent = this };
    tree.Nodes.Add("Fish").Nodes.Add("Eel"); tree.AfterSelect += (s, e) => Say(e.Node.Text);`);
  const list = await startForm(
    `var list = new ListBox { SelectionMode = SelectionMode.MultiSimple, Parent = this };
    list.Items.AddRange(new object[] { 1, 2, 3 });`,
  );
  for (const running of [tree, list]) {
    for (const index of [0, 1]) {
      running.input({
        type: "choose",
        control: ofKind(running, "list-box").id,
        index,
      });
    }
  }
  expect(linesOf(tree.output)).toEqual(["Fish", "Eel"]);
  expect(ofKind(list, "list-box")).toMatchObject({
    selected: 0,
    alsoSelected: [1],
  });
});

Deno.test("each part of a sprite sheet is a picture of its own", async () => {
  const form = await startForm(
    `var sheet = new Bitmap("sheet.png");
    Paint += (s, e) => e.Graphics.DrawImage(sheet, new Rectangle(0, 0, 9, 9), new Rectangle(50, 0, 50, 50), GraphicsUnit.Pixel);`,
    "",
    { assets: SHEET },
  );
  const sketch = await startFiles({
    "a.pde":
      `image(loadImage("sheet.png").get(0, 0, 100, 100), 0, 0, 9, 9, 50, 0, 100, 50);`,
  }, { assets: SHEET });
  const tiled = await startFiles({
    "a.pde": `PImage tile = createImage(8, 8, ARGB);
      tile.copy(loadImage("sheet.png"), 50, 0, 50, 50, 0, 0, 8, 8); image(tile, 0, 0);`,
  }, { assets: SHEET });
  for (const running of [form, sketch, tiled]) {
    expect(cropOf(windowOf(running).shapes[0].image)).toEqual({
      file: "sheet.png",
      part: { x: 0.25, y: 0, width: 0.25, height: 0.5 },
    });
  }
});

Deno.test("a matrix moves what is drawn, and a quarter turn swaps a picture's sides", async () => {
  const running = await startForm(
    `var sheet = new Bitmap("sheet.png"); sheet.RotateFlip(RotateFlipType.Rotate270FlipY); Say(sheet.Width);
    var matrix = new System.Drawing.Drawing2D.Matrix(); matrix.RotateAt(180, new PointF(20, 20));
    Paint += (s, e) => { e.Graphics.Transform = matrix; e.Graphics.FillRectangle(Brushes.Red, 0, 0, 10, 10); };`,
    "",
    { assets: SHEET },
  );
  expect(running.output).toBe("100\n");
  expect(windowOf(running).shapes[0].x).toBeCloseTo(30);
});

Deno.test("a sketch draws an SVG file as a picture, lists its folder and starts a thread", async () => {
  const running = await startFiles({
    "a.pde": `void setup() {
      shapeMode(CENTER); shape(loadShape("ship.svg"), 50, 50, 20, 10);
      println(new File(dataPath("")).list()[0], dataFile("best.txt").exists());
      thread("later"); }
    void later() { delay(20); println("later"); }`,
  }, { assets: [{ path: "data/sheet.png" }] });
  tick(running, 3);
  expect(windowOf(running).shapes).toMatchObject([{
    image: "ship.svg",
    x: 40,
    y: 45,
    width: 20,
  }]);
  expect(linesOf(running.output)).toEqual(["sheet.png false", "later"]);
});

Deno.test("a sketch reads a file line by line, and keeps values in an IntList", async () => {
  expect(
    await outputOf(
      "a.pde",
      `saveStrings("n.txt", new String[] { "one" }); BufferedReader in = createReader("n.txt");
      try { println(in.readLine(), in.readLine()); } catch (IOException e) { }
      IntList ns = new IntList(4, 5); ns.insert(0, 3); ns.removeValue(4); println(ns.copy().pop(), ns.index(5));`,
    ),
  ).toEqual(["one null", "5 1"]);
});

Deno.test("a pattern that would take for ever meets our limit", async () => {
  expect(await problemOf("a.pde", `"${"a".repeat(40)}".matches("(a|a)*b");`))
    .toMatchObject({ status: "unsupported" });
});
