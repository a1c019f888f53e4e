using System;
using System.Drawing;
using System.Linq;
using System.Windows.Forms;

class Program {
  static void Say(object what) { Console.WriteLine(what); }
  static string Outcome(Action action) {
    try { action(); return "fine"; } catch (Exception e) { return e.GetType().Name; }
  }

  static void Main() {
    var form = new Form();
    var heard = "";
    var slider = new TrackBar { Parent = form };
    var tabs = new TabControl { Parent = form };
    var split = new SplitContainer { Size = new Size(300, 100), SplitterDistance = 100, Parent = form };
    var table = new ListView { View = View.Details, Parent = form };
    var ticks = new CheckedListBox { Parent = form };
    var phone = new MaskedTextBox { Mask = "(000) 000-0099", Parent = form };
    var date = new DateTimePicker { Value = new DateTime(2024, 1, 31), Format = DateTimePickerFormat.Custom, CustomFormat = "dd/MM/yyyy", Parent = form };
    form.Show();

    slider.ValueChanged += (sender, e) => heard += slider.Value + ";";
    slider.Value = 7; slider.Value = 7;
    Say(slider.Maximum + " " + slider.LargeChange + " " + heard); // expect: 10 5 7;
    slider.SetRange(1, 4);
    Say(slider.Minimum + " " + Outcome(() => new ProgressBar { Minimum = -1 }.Show())); // expect: 1 ArgumentOutOfRangeException

    var second = new TabPage("Two") { Name = "two" };
    var inner = new Button { Parent = second };
    tabs.TabPages.Add("One"); tabs.Controls.Add(second); tabs.TabPages.Add("three", "Three");
    heard = "";
    tabs.SelectedIndexChanged += (sender, e) => heard += tabs.SelectedIndex;
    Say(tabs.TabCount + " " + tabs.SelectedTab.Text + " " + inner.Visible + " " + tabs.TabPages["three"].Text); // expect: 3 One False Three
    tabs.SelectedTab = second; tabs.SelectTab("two");
    Say(heard + " " + inner.Visible + " " + Outcome(() => tabs.Controls.Add(new Label()))); // expect: 1 True ArgumentException
    tabs.TabPages.RemoveAt(0);
    Say(tabs.SelectedIndex + " " + tabs.SelectedTab.Text); // expect: 0 Two

    Say(split.Panel1.Bounds + " " + split.Panel2.Bounds); // expect: {X=0,Y=0,Width=100,Height=100} {X=104,Y=0,Width=196,Height=100}
    split.Width = 600;
    Say(split.SplitterDistance); // expect: 200
    split.SplitterDistance = 5;
    Say(split.SplitterDistance); // expect: 25
    split.Panel1Collapsed = true;
    Say(split.Panel2.Bounds + " " + split.Panel1.Visible); // expect: {X=0,Y=0,Width=600,Height=100} False

    table.Columns.Add("Name", 80); table.Columns.Add("Score");
    var ann = table.Items.Add("Ann");
    ann.SubItems.Add("3");
    table.Items.Insert(0, new ListViewItem(new[] { "Bo", "5" }));
    heard = "";
    table.SelectedIndexChanged += (sender, e) => heard += table.SelectedItems.Count;
    ann.Selected = true; ann.Text = "Anna";
    Say(ann.Index + " " + ann.SubItems.Count + " " + table.SelectedItems[0].SubItems[0].Text + table.SelectedIndices[0] + " " + heard + " " + table.Columns[0].Width); // expect: 1 2 Anna1 1 80
    Say(Outcome(() => table.Items.Add(ann)) + " " + Outcome(() => Say(ann.SubItems[2]))); // expect: ArgumentException ArgumentOutOfRangeException
    foreach (ListViewItem row in table.SelectedItems) row.Remove();
    Say(table.Items.Count + " " + ann.Index + " " + table.Items[0].SubItems[1].Text); // expect: 1 -1 5

    ticks.Items.AddRange(new object[] { "a", "b" }); ticks.Items.Add("c", true);
    heard = "";
    ticks.ItemCheck += (sender, e) => heard += e.Index + " " + e.NewValue + " " + ticks.CheckedItems.Count;
    ticks.SetItemChecked(0, true); ticks.SetItemChecked(0, true);
    ticks.Items.RemoveAt(1);
    Say(heard + " " + string.Join("", ticks.CheckedItems.Cast<string>()) + ticks.CheckedIndices[1] + " " + ticks.GetItemCheckState(1)); // expect: 0 Checked 1 ac1 Checked
    var sorted = new ListBox { Sorted = true };
    sorted.Items.AddRange(new object[] { "pear", "Apple" });
    Say(sorted.Items.Add("fig") + " " + sorted.Items[0] + " " + sorted.FindString("PE")); // expect: 1 Apple 2

    Say("[" + phone.Text + "] " + phone.MaskCompleted); // expect: [(   )    -] False
    phone.Text = "55512345";
    Say("[" + phone.Text + "] " + phone.MaskCompleted + " " + phone.MaskFull); // expect: [(555) 123-45] True False
    phone.Text = "(123) 4";
    phone.TextMaskFormat = MaskFormat.IncludePromptAndLiterals;
    Say(phone.Text); // expect: (123) 4__-____
    phone.TextMaskFormat = MaskFormat.ExcludePromptAndLiterals;
    Say(phone.Text + " " + new MaskedTextBox(@">LL<L\0-&") { Text = "abC!" }.Text + " " + new MaskedTextBox { Text = "free" }.Text); // expect: 1234 ABc0-! free

    heard = "";
    date.ValueChanged += (sender, e) => heard += date.Value.Day + ";";
    date.Value = date.Value.AddMonths(1);
    date.MaxDate = new DateTime(2024, 2, 10);
    Say(heard + " " + date.Text + " " + date.MinDate.Year + " " + Outcome(() => date.Value = date.Value.AddYears(1))); // expect: 29;10; 10/02/2024 1753 ArgumentOutOfRangeException

    var amount = new NumericUpDown { Parent = form };
    Say(amount.Text + " " + amount.Maximum + " " + amount.Increment + " " + amount.Width); // expect: 0 100 1 120
    ((System.ComponentModel.ISupportInitialize)amount).BeginInit();
    amount.Value = new decimal(new int[] { 1500, 0, 0, 0 });
    amount.Maximum = new decimal(new int[] { 2000, 0, 0, 0 });
    amount.Increment = new decimal(new int[] { 25, 0, 0, 131072 });
    amount.DecimalPlaces = 1;
    ((System.ComponentModel.ISupportInitialize)amount).EndInit();
    heard = "";
    amount.ValueChanged += (sender, e) => heard += amount.Value + ";";
    amount.UpButton(); amount.Value = 1500.250m; amount.ThousandsSeparator = true;
    Say(amount.Text + " " + Outcome(() => amount.Value = 2001) + " " + Outcome(() => amount.Increment = -1)); // expect: 1,500.3 ArgumentOutOfRangeException ArgumentOutOfRangeException
    amount.Maximum = -2; amount.DownButton();
    Say(heard + " " + amount.Minimum + " " + (int)amount.Value); // expect: 1500.25;-2; -2 -2

    var pictures = new ImageList { ImageSize = new Size(32, 24) };
    pictures.Images.Add(new Bitmap(5, 5)); pictures.Images.Add("Rock", new Bitmap(90, 90));
    var shown = new Label { ImageList = pictures, ImageKey = "Rock" };
    Say(pictures.Images.Count + " " + pictures.Images["rock"].Size + " " + (pictures.Images["x"] == null) + " " + Outcome(() => Say(pictures.Images[2])) + " " + shown.Image.Width + shown.ImageIndex); // expect: 2 {Width=32, Height=24} True ArgumentOutOfRangeException 32-1

    var menu = new ContextMenuStrip();
    menu.Items.Add("Copy", null, (sender, e) => heard += "copy");
    menu.Opening += (sender, e) => heard += "opening ";
    inner.ContextMenuStrip = menu;
    heard = "";
    Say(menu.Visible); // expect: False
    inner.ContextMenuStrip.Show(inner, 5, 5);
    Say(menu.Visible); // expect: True
    menu.Items[0].PerformClick();
    Say(heard); // expect: opening copy
    form.Close();
  }
}
