// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { press, startForm } from "./forms_support.ts";
import { click, tick } from "./support.ts";

const controlsOf = (running) => running.screen().windows[0].controls;
const startChart = (code) =>
  startForm(
    `var chart = new Chart { Parent = this }; chart.ChartAreas.Add("Area");
    var sales = chart.Series.Add("Sales"); ${code}`,
    "",
    {
      files: {
        "Usings.cs":
          "global using System.Windows.Forms.DataVisualization.Charting;",
      },
    },
  );

Deno.test("a chart's columns are as tall as its values, and follow a change", async () => {
  const running = await startChart(`sales.Color = Color.Red;
    sales.Points.AddXY("May", 1); sales.Points.AddXY("June", 4);
    chart.Click += (s, e) => sales.Points.DataBindY(new[] { 6, 3 });`);
  const ratio = () => {
    const [first, second] = controlsOf(running)[0].shapes.filter(({ fill }) =>
      fill === 0xffff0000
    );
    return first.height / second.height;
  };
  expect(ratio()).toBeCloseTo(0.25);
  click(running, 100, 100);
  expect(ratio()).toBeCloseTo(2);
});

Deno.test("a chart paints a line or a pie, and knows its series by name", async () => {
  const running = await startChart(`sales.ChartType = SeriesChartType.Spline;
    for (int x = 0; x < 3; x++) chart.Series["Sales"].Points.AddXY(x, x * x);
    Say(sales.Points[2].YValues[0]);
    try { chart.Series.Add("Sales"); } catch (ArgumentException) { Say("taken"); }
    try { chart.Series["Costs"].Points.Clear(); } catch (ArgumentException) { Say("missing"); }
    chart.Click += (s, e) => sales.ChartType = SeriesChartType.Pie;`);
  const polygons = () =>
    controlsOf(running)[0].shapes.filter(({ kind }) => kind === "polygon");
  expect(running.output).toBe("4\ntaken\nmissing\n");
  expect(polygons().map(({ points }) => points.length)).toEqual([3]);
  click(running, 100, 100);
  expect(polygons()).toHaveLength(3);
});

Deno.test("a bound box stores what is typed once it is left, and takes back what doesn't fit", async () => {
  const running = await startForm(
    `var pet = new Pet(); var box = new TextBox { Parent = this }; var label = new Label { Parent = this, Left = 150 };
    box.DataBindings.Add("Text", pet, "Age"); label.DataBindings.Add(new Binding("Text", pet, "Age"));
    AddButton("Tell", () => Say(pet.Age + box.Text + label.Text));`,
    "class Pet { public int Age { get; set; } = 2; }",
  );
  const { id } = controlsOf(running).find(({ kind }) => kind === "text-box");
  press(running, "Tell");
  for (const text of ["7", "old"]) {
    running.input({ type: "fill", control: id, text });
    press(running, "Tell");
  }
  expect(running.output).toBe("222\n777\n777\n");
});

Deno.test("a label may be bound to another control", async () => {
  const running = await startForm(
    `var bar = new TrackBar { Parent = this }; var label = new Label { Parent = this };
    label.DataBindings.Add("Text", bar, "Value"); Load += (s, e) => { bar.Value = 4; Say(label.Text); };`,
  );
  expect(running.output).toBe("4\n");
});

Deno.test("a person can tick a list view's row, and click its heading to sort it", async () => {
  const running = await startForm(
    `var list = new ListView { Parent = this, View = View.Details, CheckBoxes = true };
    list.Columns.Add("Job"); list.Columns.Add("Day"); list.Items.Add("Wash"); list.Items.Add("Cook");
    list.ItemSelectionChanged += (s, e) => Say(e.Item.Text + e.IsSelected);
    list.ItemChecked += (s, e) => Say(e.Item.Checked);
    list.ColumnClick += (s, e) => { Say(e.Column); list.ListViewItemSorter = new ByText(); };`,
    `class ByText : System.Collections.IComparer {
      public int Compare(object a, object b) => ((ListViewItem)a).Text.CompareTo(((ListViewItem)b).Text); }`,
  );
  click(running, 8, 28);
  click(running, 70, 8);
  expect(running.output).toBe("WashTrue\nTrue\n1\n");
  expect(controlsOf(running).find(({ items }) => items).items).toEqual([
    "☐ Cook",
    "☑ Wash",
  ]);
});

Deno.test("a box of choices steps by its arrows, and may wrap", async () => {
  const running = await startForm(
    `var box = new DomainUpDown { Parent = this, Wrap = true };
    box.Items.Add("S"); box.Items.Add("M"); box.SelectedItemChanged += (s, e) => Console.Write(box.SelectedItem);`,
  );
  for (const arrow of "▼▼▼▲") press(running, arrow);
  expect(running.output).toBe("SMSM");
});

Deno.test("printing asks for each page, and shows none", async () => {
  const running = await startForm(
    `var paper = new System.Drawing.Printing.PrintDocument(); int pages = 0;
    paper.PrintPage += (s, e) => { e.Graphics.DrawString("Bill", Font, Brushes.Black, e.MarginBounds); e.HasMorePages = ++pages < 2; };
    paper.EndPrint += (s, e) => Say(pages); paper.Print();`,
  );
  expect([running.output, running.screen().windows[0].shapes]).toEqual([
    "2\n",
    [],
  ]);
});

Deno.test("an editor knows what a person has changed, and can redo it", async () => {
  const running = await startForm(`var box = new RichTextBox { Parent = this };
    AddButton("Tell", () => { Say(box.Modified + " " + box.CanUndo); box.Undo(); Say(box.Text); box.Redo(); box.Redo();
      box.SaveFile("a.txt", RichTextBoxStreamType.PlainText); box.Clear(); box.LoadFile("a.txt", RichTextBoxStreamType.PlainText);
      Say(box.Text + box.Modified); });`);
  running.input({ type: "type", text: "hi" });
  press(running, "Tell");
  expect(running.output).toBe("True True\n\nhiFalse\n");
});

Deno.test("a menu tells of the item that was picked from it, and a split button of its click", async () => {
  const running = await startForm(`var strip = new ToolStrip { Parent = this };
    var sizes = new ToolStripDropDownButton("Size"); sizes.DropDownItems.Add("Large");
    sizes.DropDownOpening += (s, e) => Say("open"); sizes.DropDownItemClicked += (s, e) => Say(e.ClickedItem.Text);
    var go = new ToolStripSplitButton("Go"); go.ButtonClick += (s, e) => Say("go");
    strip.Items.AddRange(new ToolStripItem[] { sizes, go });`);
  for (const text of ["Size", "Large", "Go"]) press(running, text);
  expect(running.output).toBe("open\nLarge\ngo\n");
});

Deno.test("a date's text sets a picker, and a limit moves a calendar", async () => {
  const running = await startForm(
    `var picker = new DateTimePicker { Text = "3/4/2020" };
    Say(new DateTimePicker { Text = picker.Text }.Value.Day);
    Say(new MonthCalendar { MaxDate = picker.Value }.SelectionStart.Year);`,
  );
  expect(running.output).toBe("4\n2020\n");
});

Deno.test("a saved picture can be opened again, and a GIF announces its frames", async () => {
  const running = await startForm(
    `new Bitmap(7, 5).Save("art.png", System.Drawing.Imaging.ImageFormat.Png); Say(Image.FromFile("art.png").Width);
    var runner = Image.FromFile("run.gif"); int frames = 0;
    ImageAnimator.Animate(runner, (s, e) => { Say(++frames); if (frames == 2) ImageAnimator.StopAnimate(runner, null); });`,
    "",
    { assets: [{ path: "run.gif" }] },
  );
  tick(running, 60);
  expect(running.output).toBe("7\n1\n2\n");
});

Deno.test("the rarer curves and texts are drawn where they are asked for", async () => {
  const running = await startForm(`Paint += (s, e) => {
    e.Graphics.DrawBezier(Pens.Red, 1, 2, 5, 5, 9, 9, 30, 40);
    e.Graphics.FillClosedCurve(Brushes.Red, new[] { new Point(3, 4), new Point(50, 4), new Point(9, 60) });
    TextRenderer.DrawText(e.Graphics, "Go on", Font, new Rectangle(0, 0, 10, 50), Color.Red, TextFormatFlags.Right); };`);
  const [bezier, ring, text] = running.screen().windows[0].shapes;
  expect([bezier.points.at(-1), ring.points[0]]).toEqual([{ x: 30, y: 40 }, {
    x: 3,
    y: 4,
  }]);
  expect([text.text, Math.round(text.x + text.width)]).toEqual(["Go on", 10]);
});

Deno.test("a list of fonts can be picked from, and a list knows the row at a point", async () => {
  const running = await startForm(`var list = new ListBox { Parent = this };
    foreach (var family in FontFamily.Families) list.Items.Add(family.Name);
    list.MouseDown += (s, e) => Text = (string)list.Items[list.IndexFromPoint(e.Location)];`);
  click(running, 5, 5);
  expect(running.screen().windows[0].title).toBe("Arial");
});

Deno.test("a bound label follows an object that announces its changes", async () => {
  const running = await startForm(
    `var pet = new Pet(); var label = new Label { Parent = this }; label.DataBindings.Add("Text", pet, "Age");
    Load += (s, e) => { pet.Grow(); Say(label.Text); };`,
    `class Pet : System.ComponentModel.INotifyPropertyChanged {
      public event System.ComponentModel.PropertyChangedEventHandler PropertyChanged;
      public int Age { get; private set; }
      public void Grow() { Age++; PropertyChanged?.Invoke(this, new("Age")); } }`,
  );
  expect(running.output).toBe("1\n");
});
