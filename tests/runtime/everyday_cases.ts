// @ts-nocheck: Tests have no type annotations.
// Each case is its name, its statements, and what Mono or Java prints for them.
// Mono differs from Windows in raising no `CheckStateChanged` when `Checked` is set,
// and no `ItemClicked` for `PerformClick`.
export const CSHARP = [
  [
    "an initializer fills in what an object already has",
    `var panel = new Panel { Controls = { new Button { FlatAppearance = { BorderSize = 3 } }, new Label() } };
    Say(panel.Controls.Count); Say(((Button) panel.Controls[0]).FlatAppearance.BorderSize);`,
    "2 3",
  ],
  [
    "a time can be negated, and a text shows as itself under any member's name",
    `Say((-TimeSpan.FromSeconds(2)).TotalSeconds);
    var box = new ComboBox { DisplayMember = "0" }; box.Items.Add("tea"); box.SelectedIndex = 0; Say(box.Text);`,
    "-2 tea",
  ],
  [
    "goto case starts a switch again, even from inside a loop",
    `for (int n = 0; n < 4; n++) { int turns;
      switch (n) { case 0: Say("a"); goto case 2; case 1: while (true) goto case 0; case 2: turns = n; break; default: turns = 9; break; }
      Say(turns); }`,
    "a 0 a 1 2 9",
  ],
  [
    "a method may stand on either side of a delegate",
    `Action<object> say = Say; (Say + say)(1); (say + Say - say)(2);`,
    "1 1 2",
  ],
  [
    "dates are read in an exact format",
    `Say(DateTime.ParseExact("25/12/2024 7:05", "dd/MM/yyyy H:mm", null).ToString("yy.MM.dd.HH.mm")); DateTime date;
    foreach (var text in new[] { "20240229", "20230229", "2024229", "x" }) Say(DateTime.TryParseExact(text, "yyyyMMdd", null, System.Globalization.DateTimeStyles.None, out date));`,
    "24.12.25.07.05 True False False False",
  ],
  [
    "numbers, texts and paths have their rarer helpers",
    `int rest; Say(Math.DivRem(-7, 2, out rest)); Say(rest); Say(string.CompareOrdinal("a", "B")); Say(char.ConvertFromUtf32(65));
    Say(System.IO.Path.ChangeExtension("a.b.txt", "csv"));`,
    "-3 -1 31 A a.b.csv",
  ],
  [
    "a list shows each form by its title",
    `var list = new ListBox { DisplayMember = "Text" }; list.Items.Add(new Form { Text = "Seven" });
    list.SelectedIndex = 0; Say(list.Text);`,
    "Seven",
  ],
  [
    "a form that sizes itself grows to hold its children",
    `var form = new Form { ClientSize = new Size(200, 100), AutoSize = true };
    form.Controls.Add(new Panel { Bounds = new Rectangle(0, 150, 50, 50) }); Say(form.ClientSize.Width + " " + form.ClientSize.Height);`,
    "200 203",
  ],
  [
    "a table's styles and cells can be changed",
    `var table = new TableLayoutPanel { ColumnCount = 2 }; var label = new Label { Dock = DockStyle.Fill }; table.Controls.Add(label);
    table.ColumnStyles.Add(new ColumnStyle(SizeType.Absolute, 30)); table.ColumnStyles[0].Width = 50; Say(table.ColumnStyles[0].SizeType);
    table.SetCellPosition(label, new TableLayoutPanelCellPosition(1, 0)); Say(label.Left - label.Margin.Left);`,
    "Absolute 50",
  ],
  [
    "a menu item tells of its tick",
    `var item = new ToolStripMenuItem { CheckOnClick = true }; item.CheckedChanged += (s, e) => Say(item.CheckState);
    item.PerformClick(); item.Checked = true; item.Checked = false;`,
    "Checked Unchecked",
  ],
  [
    "buffering by reflection and suggestions for typing are harmless",
    `var hidden = System.Reflection.BindingFlags.Instance | System.Reflection.BindingFlags.NonPublic;
    typeof(Panel).GetProperty("DoubleBuffered", hidden).SetValue(new Panel(), true, null);
    typeof(Panel).InvokeMember("DoubleBuffered", hidden | System.Reflection.BindingFlags.SetProperty, null, new Panel(), new object[] { true });
    new TextBox().AutoCompleteCustomSource.AddRange(new[] { "tea" }); Say("done");`,
    "done",
  ],
  [
    "numbers go to and from other bases",
    `long big = -2; Say(Convert.ToString(big, 16)); Say(Convert.ToString((short) -1, 2)); Say(Convert.ToString(-9, 10));
    Say(Convert.ToInt32("101", 2)); Say(Convert.ToInt32("0xFFFFFFFF", 16)); Say(Convert.ToInt64("777", 8)); Say(Convert.ToByte("ff", 16));
    foreach (var text in new[] { "12", "-1", "", "111111111" }) try { Convert.ToByte(text, 2); } catch (Exception e) { Say(e.GetType().Name); }`,
    "fffffffffffffffe 1111111111111111 -9 5 -1 511 255 FormatException ArgumentException ArgumentOutOfRangeException OverflowException",
  ],
  [
    "a split stops at its count",
    `for (int most = 0; most < 5; most++) Say("[" + string.Join("|", "a,b;c".Split(new[] { ',', ';' }, most)) + "]");
    Say("k=v=w".Split('=', 2)[1]);`,
    "[] [a,b;c] [a|b;c] [a|b|c] [a|b|c] v=w",
  ],
  [
    "characters are tested in place, and builders are cut short",
    `Say(char.IsDigit("a1", 1)); Say(char.GetNumericValue('7')); Say(char.GetNumericValue('x')); Say("tree".IndexOfAny(new[] { 'e', 'r' }));
    var line = new System.Text.StringBuilder().Append('-', 4).Replace('-', '+'); line.Length--; Say(line);`,
    "True 7 -1 1 +++",
  ],
  [
    "arrays and lists have their usual helpers",
    `int[] marks = { 9, 7, 3, 1 }; Array.Sort(marks, 1, 2); Array.ForEach(marks, mark => Say(mark)); Say(Array.IndexOf(marks, 9, 1));
    Say(marks.Aggregate((a, b) => a * b)); Say(marks.Aggregate("", (text, mark) => mark + text));
    Say(marks.Zip(new[] { 1, 2 }, (a, b) => a * b).Sum()); Say(marks.ToDictionary(mark => -mark)[-3]);
    float mean = new[] { 1f, 2f }.Average(); Say(mean);
    int place = new System.Collections.ArrayList().Add(5); Say(place);`,
    "9 3 7 1 -1 189 1739 15 3 1.5 0",
  ],
  [
    "dates are read from text",
    `foreach (var text in new[] { "2/29/2024", "2024-03-04 17:05", "3/4/2024 12:30:09 AM" }) Say(DateTime.Parse(text).ToString("yy.MM.dd.HH.mm.ss"));
    DateTime date; Say(DateTime.TryParse("soon", out date)); Say(DateTime.TryParse("12", out date)); Say(Convert.ToDateTime("1:05 pm").Hour);`,
    "24.02.29.00.00.00 24.03.04.17.05.00 24.03.04.00.30.09 False False 13",
  ],
  [
    "a list box's selection is a collection that follows it",
    `var list = new ListBox(); list.Items.AddRange(new object[] { "x", "y" });
    var picked = list.SelectedItems; Say(picked.Count); list.SetSelected(1, true);
    Say(picked[0]); Say(list.SelectedIndices[0]); Say(list.GetSelected(0)); list.SetSelected(1, false); Say(picked.Count);`,
    "0 y 1 False 0",
  ],
  [
    "a designer's rarer lines are accepted",
    `new TabControl().Padding = new Point(6, 3); Say(new MenuStrip().Items.Add(new ToolStripMenuItem()));
    var box = new CheckBox(); box.TabIndexChanged += (s, e) => Say("moved"); box.CheckStateChanged += (s, e) => Say("ticked");
    box.TabIndex = 4; box.Checked = true;`,
    "0 moved ticked",
  ],
  [
    "a list shows one property and gives another",
    `var box = new ComboBox(); new Form().Controls.Add(box); box.FindForm().Show();
    box.DataSource = new[] { new Town { Name = "Ely", Code = 7 }, new Town { Name = "Rye", Code = 9 } };
    box.DisplayMember = "Name"; box.ValueMember = "Code"; Say(box.Text); Say(box.SelectedValue);
    box.SelectedValue = 9; Say(box.Text); Say(((Town[]) box.DataSource).Length);`,
    "Ely 7 Rye 2",
  ],
  [
    "a flow panel can fill from its far end, and need not wrap",
    `var row = new FlowLayoutPanel { Width = 100, FlowDirection = FlowDirection.RightToLeft, WrapContents = false };
    for (int i = 0; i < 2; i++) row.Controls.Add(new Button { Width = 60 });
    foreach (Control child in row.Controls) Say(child.Left + "," + child.Top);`,
    "37,3 -29,3",
  ],
  [
    "a thread can be given a value",
    `var thread = new System.Threading.Thread(what => Say(what)); thread.Start("go"); thread.Join();
    (thread = new System.Threading.Thread(() => Say("on"))).Start(); thread.Join();`,
    "go on",
  ],
  [
    "settings that change only looks are accepted",
    `new ToolTip { IsBalloon = true, ToolTipIcon = ToolTipIcon.Info }.Popup += (s, e) => Say("never");
    new ErrorProvider().BlinkStyle = ErrorBlinkStyle.NeverBlink; new Panel().AutoScrollMinSize = new Size(1, 1);
    new ToolStripStatusLabel().BorderSides = ToolStripStatusLabelBorderSides.Left | ToolStripStatusLabelBorderSides.Top;
    var bar = new MenuStrip { RenderMode = ToolStripRenderMode.System };
    bar.ItemClicked += (s, e) => Say(e.ClickedItem.Text); bar.Items.Add("Help").PerformClick();`,
    "Help",
  ],
];

export const JAVA = [
  [
    "Java's own colours have their parts",
    `java.awt.Color sky = new java.awt.Color(1, 2, 3); println(sky.getBlue() + sky.getAlpha()); println(java.awt.Color.LIGHT_GRAY);
    println(java.awt.Color.blue.getRGB()); println(new java.awt.Color(0x010203).equals(sky));`,
    "258 java.awt.Color[r=192,g=192,b=192] -16776961 true",
  ],
  [
    "a try closes its resources before its catch",
    `try (java.io.PrintWriter out = createWriter("n.txt")) { out.print(7); throw new RuntimeException(); }
    catch (RuntimeException e) { println(loadStrings("n.txt")[0]); }`,
    "7",
  ],
  [
    "a polygon knows which points it holds",
    `java.awt.Polygon ramp = new java.awt.Polygon(new int[] { 0, 10 }, new int[] { 0, 0 }, 2); ramp.addPoint(0, 10);
    println("" + ramp.contains(0, 0) + ramp.contains(4.5, 5) + ramp.contains(5, 5) + ramp.contains(0, 10));
    ramp.translate(1, 2); println(ramp.getBounds().y + ramp.npoints);`,
    "truetruefalsefalse 5",
  ],
  [
    "longs are divided downwards",
    `long far = -7; println("" + Math.floorMod(far, 3)); println("" + Math.floorDiv(far, 2)); println(Character.toString('a' + 1));`,
    "2 -4 b",
  ],
  [
    "a stack gives its last item first, and a clone is a list of its own",
    `java.util.Stack<Integer> moves = new java.util.Stack<Integer>(); moves.push(1); moves.push(2);
    println("" + moves.pop() + moves.peek() + moves.pop() + moves.empty());
    try { moves.pop(); } catch (java.util.EmptyStackException e) { println("none"); }
    ArrayList<Integer> one = new ArrayList<Integer>(), two = (ArrayList<Integer>) one.clone(); two.add(3); println("" + one + two);`,
    "211true none [][3]",
  ],
  [
    "a writer's text can be read once it is closed",
    `java.io.PrintWriter out = createWriter("best.txt"); out.print(4); out.println('x'); out.println(1.5);
    println(loadStrings("best.txt").length); out.close(); println(join(loadStrings("best.txt"), "/"));`,
    "0 4x/1.5",
  ],
  [
    "a scanner reads a text",
    `java.util.Scanner in = new java.util.Scanner(" 4 x rest\\nend");
    println(in.nextInt() + in.next() + in.hasNextInt() + in.nextLine());
    try { in.nextInt(); } catch (java.util.InputMismatchException e) { println(in.next() + in.hasNext()); }`,
    "4xfalse rest endfalse",
  ],
];

export function asProgram(statements) {
  return `using System; using System.Drawing; using System.Linq; using System.Windows.Forms;
    class Town { public string Name { get; set; } public int Code { get; set; } }
    class Program { static void Say(object what) { Console.WriteLine(what); }
    static void Main() { ${statements} } }`;
}
