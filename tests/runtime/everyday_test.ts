// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { asProgram, CSHARP, JAVA } from "./everyday_cases.ts";
import { press, startForm, titlesOf } from "./forms_support.ts";
import { click, outputOf, problemOf, startFiles, tick } from "./support.ts";

for (const [name, code, expected] of CSHARP) {
  Deno.test(name, async () => {
    expect((await outputOf("A.cs", asProgram(code))).join(" ")).toBe(expected);
  });
}

for (const [name, code, expected] of JAVA) {
  Deno.test(name, async () => {
    expect((await outputOf("a.pde", code)).join(" ")).toBe(expected);
  });
}

Deno.test("a date in another country's order is no crash", async () => {
  for (const text of ["25/12/2024", "25.12.2024"]) {
    const problem = await problemOf(
      "A.cs",
      asProgram(`DateTime.Parse("${text}");`),
    );
    expect(problem.status).toBe("unsupported");
  }
});

Deno.test("a buffer shows only when it is rendered, and hides the frame before", async () => {
  const running = await startForm(`
    var buffer = BufferedGraphicsManager.Current.Allocate(CreateGraphics(), ClientRectangle);
    var timer = new Timer { Interval = 10, Enabled = true };
    int x = 0;
    timer.Tick += (s, e) => {
      buffer.Graphics.Clear(Color.White);
      buffer.Graphics.FillEllipse(Brushes.Red, ++x, 0, 9, 9);
      if (x <= 3) buffer.Render();
    };`);
  tick(running, 10);
  const { shapes } = running.screen().windows[0];
  expect(shapes.filter(({ kind }) => kind === "ellipse")).toMatchObject([{
    x: 3,
  }]);
});

Deno.test("a sound is heard however it is started, unless it is muted", async () => {
  const running = await startFiles({
    "a.pde": `import ddf.minim.*; import processing.sound.*;
    void setup() {
      new SoundFile(this, "soft.wav").play(1, 0.5);
      Minim minim = new Minim(this);
      minim.loadFile("twice.wav").loop(1);
      AudioPlayer quiet = minim.loadFile("quiet.wav");
      quiet.mute();
      quiet.loop();
      stop();
    }
    void stop() { super.stop(); }`,
  });
  expect(running.problem).toBeUndefined();
  expect(running.sounds.map(({ file }) => file)).toEqual([
    "soft.wav",
    "twice.wav",
  ]);
});

Deno.test("a sketch's own folder has a path, and its lists do sums", async () => {
  expect(
    await outputOf(
      "a.pde",
      `saveStrings(dataPath("n.txt"), new String[] { "hi" });
    println(loadStrings("n.txt")[0] + loadStrings(sketchPath() + "/data/n.txt")[0]);
    IntList ys = new IntList(); ys.append(1); ys.append(4); ys.add(0, 9); ys.sortReverse();
    println(ys.get(0), ys.sum(), ys.min());`,
    ),
  ).toEqual(["hihi", "10 14 4"]);
});

Deno.test("a semicolon that parts an if from its else is named", async () => {
  const code = "int n = 1;\nif (n > 0);\n{ n++; }\nelse\n{ n--; }";
  for (
    const [path, text] of [["a.pde", `void setup() { ${code} }`], [
      "A.cs",
      `class A { static void Main() { ${code} } }`,
    ]]
  ) {
    expect(await problemOf(path, text)).toMatchObject({
      status: "does-not-compile",
      line: 2,
      message: expect.stringContaining("Remove the semicolon"),
    });
  }
});

Deno.test("an MDI form knows its children, which show as windows", async () => {
  const running = await startForm(`Text = "Shop"; IsMdiContainer = true;
    new ContextMenuStrip().LayoutStyle = ToolStripLayoutStyle.Table;
    AddButton("Next", () => {
      foreach (Form old in MdiChildren) old.Close();
      new Form { Text = "Order", MdiParent = this }.Show();
      Say(ActiveMdiChild.Text + MdiChildren.Length + (Keys.Oem2 == Keys.OemQuestion));
    });`);
  press(running, "Next");
  press(running, "Next");
  expect([titlesOf(running), running.output]).toEqual([
    ["Shop", "Order"],
    "Order1True\nOrder1True\n",
  ]);
});

Deno.test("a scroll bar pages towards a click, and stops a page short of its maximum", async () => {
  const running = await startForm(`var bar = new HScrollBar { Maximum = 24 };
    bar.Scroll += (s, e) => Console.Write(bar.Value + ">" + e.NewValue + " "); Controls.Add(bar);`);
  click(running, 70, 8);
  click(running, 70, 8);
  expect(running.output).toBe("0>10 10>10 10>15 15>15 ");
});

Deno.test("a combo box tells when its list opens and closes", async () => {
  const running = await startForm(
    `var box = new ComboBox { Parent = this }; box.Items.Add("Tea");
    box.DropDown += (s, e) => Console.Write("open ");
    box.DropDownClosed += (s, e) => Console.Write("closed" + box.Text + " ");
    box.SelectedIndexChanged += (s, e) => Console.Write("changed ");`,
  );
  click(running, 9, 9);
  click(running, 200, 200);
  tick(running, 1);
  const [{ id }] = running.screen().windows[0].controls;
  running.input({ type: "choose", control: id, index: 0 });
  click(running, 9, 9);
  click(running, 9, 28);
  tick(running, 1);
  expect(running.output).toBe(
    "open closed open closedTea changed open closedTea ",
  );
});

Deno.test("a type parameter has the members of its bounds", async () => {
  expect(
    await outputOf(
      "A.cs",
      `using System;
    interface INamed { string Name(); } class Pet : INamed { public int age = 3; public string Name() { return "Rex"; } }
    class Pen<T> where T : Pet, new() { public int AgeOf(T pet) { Pet same = pet; return pet.age + same.age; } }
    class A { static string Call<T>(T one) where T : class, INamed { return one.Name(); }
      static void Main() { Console.WriteLine(Call(new Pet()) + new Pen<Pet>().AgeOf(new Pet())); } }`,
    ),
  ).toEqual(["Rex6"]);
  expect(
    await outputOf(
      "a.pde",
      `class Pet { int age = 3; }
    class Pen<T extends Pet> { T kept; int ageOf(T pet) { return pet.age; } }
    void setup() { Pen raw = new Pen(); Pet none = raw.kept; println(new Pen<Pet>().ageOf(new Pet())); }`,
    ),
  ).toEqual(["3"]);
});

Deno.test("a WPF program is our gap", async () => {
  const problem = await problemOf("App.xaml.cs", "class App { }");
  expect(problem.status).toBe("unsupported");
});

Deno.test("a control gets its handle before its form loads", async () => {
  const running = await startForm(
    `new Label { Parent = this }.HandleCreated += (s, e) => Say("handle");
    Load += (s, e) => Say("load");`,
  );
  expect(running.output).toBe("handle\nload\n");
});

Deno.test("a tree asks before it opens a node", async () => {
  const running = await startForm(`var tree = new TreeView { Parent = this };
    tree.Nodes.Add("Locked").Nodes.Add("a"); tree.Nodes.Add("Free").Nodes.Add("b");
    tree.BeforeExpand += (s, e) => e.Cancel = e.Node.Text == "Locked";
    tree.AfterExpand += (s, e) => Say(e.Node.Text);
    Load += (s, e) => { tree.ExpandAll(); Say(tree.Nodes[0].IsExpanded); };`);
  expect(running.output).toBe("Free\nFalse\n");
});

Deno.test("an MDI child may be put in a panel, but another form may not", async () => {
  const running = await startForm(
    `Text = "Home"; IsMdiContainer = true; var panel = new Panel { Parent = this };
    Load += (s, e) => { new Form { MdiParent = this, Parent = panel }.Show(); Say(panel.Controls.Count);
      try { new Form { Parent = panel }.Show(); } catch (ArgumentException) { Say("refused"); } };`,
  );
  expect([titlesOf(running), running.output]).toEqual([
    ["Home"],
    "1\nrefused\n",
  ]);
});

Deno.test("a program can put the mouse over a control", async () => {
  const running = await startForm(
    `var start = new Label { Parent = this, Left = 50, Top = 50 };
    start.MouseEnter += (s, e) => Say(PointToClient(Cursor.Position).X);
    Shown += (s, e) => Cursor.Position = PointToScreen(new Point(55, 55));`,
  );
  tick(running, 2);
  expect(running.output).toBe("55\n");
});

Deno.test("a registered pre() runs before each draw()", async () => {
  const running = await startFiles({
    "a.pde":
      `void setup() { registerMethod("pre", this); } void pre() { print("p"); }
    void draw() { print("d"); if (frameCount == 2) noLoop(); }`,
  });
  tick(running, 5);
  expect(running.output).toBe("pdpd");
});

Deno.test("a form's inherited methods meet an interface of the student's", async () => {
  const running = await startForm(
    `Text = "Home"; Load += (s, e) => { IPage page = new Page { Text = "Page" }; page.Show(); Say(Application.OpenForms.Count); page.Close(); };`,
    `interface IPage { void Show(); void Close(); } class Page : Form, IPage { }`,
  );
  expect([titlesOf(running), running.output]).toEqual([["Home"], "2\n"]);
});

Deno.test("a type that only the result's use settles is our gap, and no mistake", async () => {
  const text = `class Part { <T extends Part> T self() { return (T) this; } }
    class Ball extends Part {}
    void setup() { Ball ball = new Ball().self(); }`;
  const problem = await problemOf("Game.pde", text);
  expect(problem.status).toBe("unsupported");
});

Deno.test("a member may be written for its interface", async () => {
  const running = await startForm(
    "IPet pet = new Cat(); Say(pet.Sound() + pet.Legs);",
    `interface IPet { string Sound(); int Legs { get; } }
    class Cat : IPet { string IPet.Sound() => "mew"; int IPet.Legs => 4; }`,
  );
  expect(running.output).toBe("mew4\n");
});

Deno.test("a sketch's file dialog is cancelled", async () => {
  const text = `void setup() { selectInput("Pick", "picked"); } void draw() {}
    void picked(File file) { println(file == null); }`;
  expect(await outputOf("a.pde", text)).toEqual(["true"]);
});
