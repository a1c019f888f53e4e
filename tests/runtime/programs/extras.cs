using System;
using System.Collections;
using System.Collections.Generic;
using System.Collections.ObjectModel;
using System.Data;
using System.Drawing;
using System.IO;
using System.Linq;
using System.Text;
using System.Threading.Tasks;
using System.Windows.Forms;

class Backwards : IComparer {
  public int Compare(object a, object b) { return b.ToString().CompareTo(a.ToString()); }
}

class Player {
  public int Score { get; set; } = 3;
}

class Watched : Form {
  public string log = "";
  protected override void SetVisibleCore(bool isShown) { log += isShown; base.SetVisibleCore(isShown); }
}

class Program {
  static void Say(object what) { Console.WriteLine(what); }
  static string Outcome(Action action) {
    try { action(); return "fine"; } catch (Exception e) { return e.GetType().Name; }
  }
  static string Rows(ListView list) { return string.Concat(list.Items.Cast<ListViewItem>().Select(row => row.Text)); }

  static void Collections() {
    var numbers = new List<int> { 3, 1, 3 };
    var walker = numbers.GetEnumerator(); walker.MoveNext();
    var copy = new int[4]; numbers.CopyTo(copy, 1);
    Say(walker.Current + 1 + " " + string.Concat(copy) + " " + numbers.FindIndex(1, n => n == 3) + " " + new int[0].DefaultIfEmpty().Max()); // expect: 4 0313 2 0
    var pet = new Player(); var team = new List<Player> { pet };
    Say(new List<Player>(team) { pet }.Count + " " + new System.Collections.Generic.List<Player>(team.Count) { pet, pet, pet }.Count); // expect: 2 3
    bool required; int partial = 1; required = true; partial++;
    Say(required + " " + partial); // expect: True 2
    var scores = new[] { 9, 2, 5 }; var names = new[] { "a", "b", "c" };
    Array.Sort(scores, names);
    var plain = new ArrayList(names); plain.Sort(new Backwards());
    var watched = new ObservableCollection<string>(names) { "d" };
    Say(string.Concat(names) + " " + plain[0] + " " + watched[3] + new Collection<int>(numbers).Count); // expect: bca c d3
    Say(BitConverter.ToString(Encoding.UTF8.GetBytes("é1")) + " " + Encoding.ASCII.GetBytes("é")[0] + " " + Convert.ToBase64String(Encoding.Unicode.GetBytes("hi"))); // expect: C3-A9-31 63 aABpAA==
    Say(Encoding.UTF8.GetString(Convert.FromBase64String("aGk=")) + " " + Outcome(() => Convert.FromBase64String("a")) + " " + Guid.NewGuid().ToString().Length); // expect: hi FormatException 36
    File.WriteAllText("note.txt", "four");
    Say(new FileInfo("note.txt").Length + new FileInfo("note.txt").Extension); // expect: 4.txt
    string order = "";
    var first = new Task(() => order += "a"); var second = first.ContinueWith(done => { order += "b"; });
    first.Start(); second.Wait();
    Say(order + Task.FromResult(4).Result); // expect: ab4
    var table = new DataTable();
    table.Columns.Add(new DataColumn("No") { AutoIncrement = true, AutoIncrementSeed = 5, AutoIncrementStep = 2 });
    table.Columns.Add("Price").DataType = Type.GetType("System.Double");
    table.Rows.Add(null, "1.5"); table.Rows.Add(table.NewRow());
    Say(table.Rows[1]["No"] + " " + ((double)table.Rows[0]["Price"] + 1) + " " + table.Columns.Contains("No")); // expect: 7 2.5 True
  }

  static void Controls(Form form) {
    var player = new Player();
    var label = new Label { Parent = form }; label.DataBindings.Add("Text", player, "Score");
    var box = new TextBox { Parent = form }; box.DataBindings.Add("Text", player, "Score", false, DataSourceUpdateMode.OnPropertyChanged);
    Say(label.Text + box.Text + " " + Outcome(() => box.DataBindings.Add("Text", player, "Score"))); // expect: 33 ArgumentException
    box.Text = "12";
    Say(player.Score); // expect: 12
    var sizes = new DomainUpDown { Parent = form }; sizes.Items.AddRange(new[] { "S", "M" }); sizes.SelectedIndex = 0; sizes.DownButton(); sizes.DownButton();
    Say(sizes.Text + sizes.SelectedIndex + sizes.SelectedItem); // expect: M1M
    var list = new ListView { Parent = form, CheckBoxes = true, Sorting = SortOrder.Ascending };
    list.Items.Add("b").SubItems.AddRange(new[] { "two" }); list.Items.Add("c").Checked = true; list.Items.Add("a").Selected = true;
    list.SelectedItems.Clear();
    Say(Rows(list) + " " + list.CheckedItems[0].Text + list.SelectedItems.Count + list.FindItemWithText("tw").Text); // expect: abc c0b
    var menu = new ListBox { Items = { "tea", "toast", "jam" }, SelectedIndex = 1 }; menu.SelectedItems.Clear();
    Say(menu.FindString("t", 0) + " " + menu.FindString("t", 1) + " " + menu.SelectedIndex); // expect: 1 0 -1
    var editor = new RichTextBox { Parent = form, Text = "cat scat\nCat" };
    Say(editor.Find("CAT", 1, RichTextBoxFinds.None) + " " + editor.Find("dog") + " " + editor.GetFirstCharIndexFromLine(1)); // expect: 5 -1 9
    var grid = new DataGridView { ColumnCount = 1 }; grid.Columns[0].HeaderCell.Value = "Price";
    var file = new ToolStripMenuItem("File");
    Say(grid.Columns[0].HeaderText + file.DropDownItems.Add("Open").OwnerItem.Text + Color.Red.ToKnownColor()); // expect: PriceFileRed
  }

  static void Main() {
    Collections();
    var form = new Watched(); form.Show();
    Controls(form);
    Say(form.log); // expect: True
    form.Dispose();
  }
}
