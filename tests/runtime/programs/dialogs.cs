using System;
using System.ComponentModel;
using System.Drawing;
using System.Reflection;
using System.Threading;
using System.Windows.Forms;

enum Outcome { [Description("A \"clear\" win")] Win, Draw }

class Badge : UserControl {
  public Badge() { Load += (sender, e) => Console.WriteLine("badge loads"); }
}

class MainForm : Form {
  MainForm() {
    Controls.Add(new Badge()); // expect: badge loads
    Load += (sender, e) => Console.WriteLine("form loads"); // expect: form loads
    Shown += (sender, e) => {
      Radios();
      Lists();
      Boxes();
      Pictures();
      Menus();
      Dialogs();
      Colours();
      Panels();
      Tables();
      Descriptions();
      Close();
    };
  }

  static void Say(object what) { Console.WriteLine(what); }

  void Radios() {
    var group = new GroupBox();
    RadioButton a = new RadioButton { Text = "a", Checked = true }, b = new RadioButton { Text = "b" };
    var apart = new RadioButton { Checked = true };
    group.Controls.AddRange(new Control[] { a, b });
    Controls.AddRange(new Control[] { group, apart });
    foreach (RadioButton one in group.Controls) {
      one.CheckedChanged += (sender, e) => Say(((Control)sender).Text + " changed " + a.Checked + " " + b.Checked);
      one.Click += (sender, e) => Say(((Control)sender).Text + " clicked");
    }
    b.PerformClick();
    // expect: a changed False True
    // expect: b changed False True
    // expect: b clicked
    b.PerformClick(); // expect: b clicked
    b.Checked = false; // expect: b changed False False
    Say(apart.Checked); // expect: True
  }

  void Lists() {
    var combo = new ComboBox { DropDownStyle = ComboBoxStyle.DropDownList };
    Controls.Add(combo);
    combo.Items.AddRange(new object[] { "one", "two", "three" });
    Say(combo.SelectedIndex + " " + (combo.SelectedItem == null) + " [" + combo.Text + "]"); // expect: -1 True []
    combo.SelectedValueChanged += (sender, e) => Say("value " + combo.SelectedItem);
    combo.SelectedIndexChanged += (sender, e) => Say("index " + combo.SelectedIndex + " " + combo.Text);
    combo.SelectionChangeCommitted += (sender, e) => Say("only a person commits");
    combo.SelectedIndex = 1;
    // expect: value two
    // expect: index 1 two
    combo.SelectedIndex = 1;
    combo.SelectedItem = "three";
    // expect: value three
    // expect: index 2 three
    try { combo.SelectedIndex = 3; }
    catch (ArgumentOutOfRangeException) { Say("no fourth"); } // expect: no fourth

    var list = new ListBox();
    Controls.Add(list);
    list.DataSource = new[] { "x", "y" };
    Say(list.Items.Count + " " + list.SelectedItem); // expect: 2 x

    var log = new ListBox();
    Controls.Add(log);
    log.Items.AddRange(new object[] { "a", "b", "c" });
    log.SelectedIndexChanged += (sender, e) => Say("row " + log.SelectedIndex);
    log.SelectedItem = "b"; // expect: row 1
    log.Items.Remove("c");
    Say(log.Text + " " + log.Items.Count + " " + log.Items.IndexOf("c")); // expect: b 2 -1
    log.ClearSelected(); // expect: row -1
  }

  void Boxes() {
    var box = new TextBox { PasswordChar = '*', MaxLength = 3 };
    Controls.Add(box);
    box.Text = "secret";
    Say(box.Text + " " + box.TextLength); // expect: secret 6
    box.Clear();
    Say(box.Text == ""); // expect: True

    var name = new TextBox();
    Controls.Add(name);
    name.TextChanged += (sender, e) => Say("text [" + name.Text + "]");
    name.Text = "guest"; // expect: text [guest]
    name.Text = "guest";
    name.Text = null; // expect: text []

    var notes = new RichTextBox { ScrollBars = RichTextBoxScrollBars.ForcedBoth };
    Controls.Add(notes);
    notes.AppendText("one\n");
    notes.AppendText("two");
    Say(notes.Lines.Length + " " + notes.Lines[1] + " " + (int)notes.ScrollBars); // expect: 2 two 19
  }

  void Pictures() {
    var box = new PictureBox();
    Controls.Add(box);
    Say(box.Size + " " + (box.Image == null) + " " + box.SizeMode); // expect: {Width=100, Height=50} True Normal
    var picture = new Bitmap(30, 20);
    box.Image = picture;
    box.SizeMode = PictureBoxSizeMode.Zoom;
    Say(box.Width + " " + (box.Image == picture)); // expect: 100 True
    box.SizeMode = PictureBoxSizeMode.AutoSize;
    Say(box.Size); // expect: {Width=30, Height=20}
    box.Location = new Point(0x20005);
    Say(box.Location); // expect: {X=5,Y=2}
  }

  void Menus() {
    var strip = new MenuStrip();
    var game = new ToolStripMenuItem("&Game");
    var item = game.DropDownItems.Add("Again", null, (sender, e) => Say(((ToolStripItem)sender).Text));
    strip.Items.Add(game);
    Controls.Add(strip);
    item.PerformClick(); // expect: Again
    item.Enabled = false;
    item.PerformClick();

    var older = new MainMenu();
    older.MenuItems.Add("File").MenuItems.Add(new MenuItem("Old", (sender, e) => Say(((MenuItem)sender).Text)));
    Menu = older;
    older.MenuItems[0].MenuItems[0].PerformClick(); // expect: Old

    var nested = new MainMenu(new[] { new MenuItem("A", new[] { new MenuItem("B") }) });
    var added = nested.MenuItems.Add("C", new[] { new MenuItem("D") });
    nested.MenuItems.Add(0, new MenuItem("E"));
    Say(nested.MenuItems[0].Text + nested.MenuItems[1].MenuItems[0].Text + added.MenuItems[0].Text + nested.MenuItems.IndexOf(added)); // expect: EBD2
    var quit = new ToolStripMenuItem("Quit", null, (sender, e) => Say("quit"), Keys.Control | Keys.Q) { Name = "quit" };
    strip.Items.Insert(0, new ToolStripMenuItem("File", null, new ToolStripMenuItem("Open"), quit));
    Say(strip.Items[0].Text + strip.Items.IndexOf(game) + strip.Items.ContainsKey("quit")); // expect: File1False
    ((ToolStripMenuItem)strip.Items[0]).DropDownItems.Find("quit", true)[0].PerformClick(); // expect: quit
    try { strip.Items.Insert(5, quit); } catch (ArgumentOutOfRangeException) { Say("no place"); } // expect: no place
  }

  DialogResult Ask(Action<Form> answer) {
    var dialog = new Form();
    var timer = new System.Windows.Forms.Timer { Interval = 30 };
    timer.Tick += (sender, e) => { timer.Stop(); answer(dialog); };
    dialog.Shown += (sender, e) => timer.Start();
    return dialog.ShowDialog();
  }

  void Dialogs() {
    Say(Ask(dialog => dialog.Close())); // expect: Cancel
    Say(Ask(dialog => dialog.DialogResult = DialogResult.Retry)); // expect: Retry
    Say(Ask(dialog => {
      Say("inner " + Ask(inner => inner.DialogResult = DialogResult.No)); // expect: inner No
      dialog.DialogResult = DialogResult.OK;
    })); // expect: OK

    var modeless = new Form();
    modeless.FormClosed += (sender, e) => Say("closed");
    modeless.Show();
    Say(modeless.Modal + " " + modeless.Visible + " " + Application.OpenForms.Count); // expect: False True 2
    try { modeless.ShowDialog(); }
    catch (InvalidOperationException) { Say("already showing"); } // expect: already showing
    modeless.Close(); // expect: closed
    try { modeless.Show(); }
    catch (ObjectDisposedException) { Say("gone"); } // expect: gone

    Form owner = new Form(), owned = new Form();
    owner.Show();
    owned.Show(owner);
    Say(Application.OpenForms.Count + " " + (owned.Owner == owner)); // expect: 3 True
    owned.Close();
    owner.Close();
    Say(Application.OpenForms.Count); // expect: 1

    var ticker = new System.Windows.Forms.Timer { Interval = 10, Enabled = true };
    int ticks = 0;
    ticker.Tick += (sender, e) => ticks++;
    Thread.Sleep(60);
    ticker.Stop();
    Say("ticks while asleep: " + ticks); // expect: ticks while asleep: 0
  }

  void Colours() {
    Say((int)KnownColor.AliceBlue + " " + (int)KnownColor.YellowGreen + " " + (KnownColor)26 + " " + (KnownColor)174); // expect: 28 167 WindowText MenuHighlight
    Say(Color.FromKnownColor((KnownColor)141).Name); // expect: Red
    try { BackColor = Color.FromArgb(0x123456); }
    catch (ArgumentException) { Say("a form can't be clear"); } // expect: a form can't be clear
  }

  void Panels() {
    var table = new TableLayoutPanel { ColumnCount = 2, RowCount = 1, Size = new Size(200, 50) };
    table.ColumnStyles.Add(new ColumnStyle(SizeType.Absolute, 40));
    table.ColumnStyles.Add(new ColumnStyle(SizeType.Percent, 100));
    var cell = new Button { Dock = DockStyle.Fill };
    table.Controls.Add(cell, 1, 0);
    var flow = new FlowLayoutPanel { Size = new Size(170, 100) };
    flow.Controls.AddRange(new Control[] { new Button(), new Button(), new Button() });
    Controls.AddRange(new Control[] { table, flow });
    Say(cell.Bounds); // expect: {X=43,Y=3,Width=154,Height=44}
    Say(flow.Controls[1].Location + " " + flow.Controls[2].Location); // expect: {X=84,Y=3} {X=3,Y=32}
  }

  void Tables() {
    var table = new TableLayoutPanel { ColumnCount = 2, Size = new Size(300, 200), Padding = new Padding(10), Parent = this };
    Func<int, int, Panel> part = (width, height) => new Panel { Size = new Size(width, height) };
    Panel first = part(40, 20), wide = part(60, 30), last = part(50, 10), flowing = part(20, 20);
    table.Controls.Add(first, 0, 0);
    table.Controls.Add(wide, 1, 1);
    table.Controls.Add(last, 1, 2);
    Say(wide.Bounds + " " + last.Bounds); // expect: {X=59,Y=39,Width=60,Height=30} {X=59,Y=75,Width=50,Height=10}
    wide.Anchor = AnchorStyles.Left | AnchorStyles.Right;
    last.Anchor = AnchorStyles.Right | AnchorStyles.Bottom;
    table.Controls.Add(flowing);
    Say(wide.Width + " " + last.Location + " " + flowing.Location); // expect: 228 {X=237,Y=177} {X=59,Y=13}
    Say(table.GetColumn(flowing) + " " + table.GetPositionFromControl(flowing).Column); // expect: -1 1

    var grown = new TableLayoutPanel { AutoSize = true, AutoSizeMode = AutoSizeMode.GrowAndShrink, Parent = this };
    grown.Controls.AddRange(new Control[] { part(40, 90), part(70, 90) });
    var row = new FlowLayoutPanel { AutoSize = true, WrapContents = false, Parent = this };
    row.Controls.AddRange(new Control[] { part(150, 120), part(150, 20) });
    var plain = new Panel { AutoSize = true, Parent = this };
    plain.Controls.Add(new Panel { Bounds = new Rectangle(250, 150, 50, 50) });
    Say(grown.Size + " " + row.Size + " " + plain.Size); // expect: {Width=76, Height=192} {Width=312, Height=126} {Width=303, Height=203}
  }

  void Descriptions() {
    foreach (Outcome outcome in Enum.GetValues(typeof(Outcome))) {
      FieldInfo field = outcome.GetType().GetField(outcome.ToString());
      var found = (DescriptionAttribute[])field.GetCustomAttributes(typeof(DescriptionAttribute), false);
      Say(found.Length > 0 ? found[0].Description : outcome.ToString());
    }
    // expect: A "clear" win
    // expect: Draw
  }

  static void Main() {
    Application.Run(new MainForm());
  }
}
