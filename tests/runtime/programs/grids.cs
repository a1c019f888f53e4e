using System;
using System.Collections.Generic;
using System.ComponentModel;
using System.Data;
using System.Linq;
using System.Windows.Forms;

class Pupil {
  public string Name { get; set; }
  public int Mark { get; set; }
  public string Secret = "hidden";
  public override string ToString() { return Name; }
}

class Program {
  static void Say(object what) { Console.WriteLine(what); }
  static string Outcome(Action action) {
    try { action(); return "fine"; } catch (Exception e) { return e.GetType().Name; }
  }
  static string Sum(string text) {
    object result = null;
    var outcome = Outcome(() => result = new DataTable().Compute(text, null));
    return result == null ? outcome : result + ":" + result.GetType().Name;
  }

  static void Main() {
    var form = new Form();
    var grid = new DataGridView { Parent = form };
    var bound = new DataGridView { Parent = form };
    var box = new ListBox { Parent = form };
    form.Show();

    Say(Outcome(() => grid.Rows.Add("a")) + " " + grid.RowCount); // expect: InvalidOperationException 0
    grid.Columns.Add("name", "Name");
    grid.Columns.Add(new DataGridViewTextBoxColumn { Name = "mark", HeaderText = "Mark" });
    grid.Rows.Add("Bo", 4);
    Say(grid.Rows.Add("Al", 9) + " " + grid.Rows.Count + " " + grid.Rows[2].IsNewRow + " " + grid[1, 0].Value); // expect: 1 3 True 4
    grid.Rows[1].Cells["mark"].Value = 2;
    grid.Sort(grid.Columns[1], ListSortDirection.Ascending);
    Say(string.Join(",", grid.Rows.Cast<DataGridViewRow>().Select(row => row.Cells[0].Value ?? "none"))); // expect: Al,Bo,none
    Say(Outcome(() => grid.Rows.RemoveAt(2)) + " " + Outcome(() => grid.Rows[5].Height = 9)); // expect: InvalidOperationException ArgumentOutOfRangeException
    grid.SelectionMode = DataGridViewSelectionMode.FullRowSelect;
    grid.ClearSelection();
    grid.Rows[1].Selected = true;
    Say(grid.SelectedRows.Count + " " + grid.SelectedRows[0].Index + " " + grid.SelectedCells.Count); // expect: 1 1 2
    grid.AllowUserToAddRows = false;
    grid.RowCount = 5;
    grid.ColumnCount = 3;
    Say(grid.Rows.Count + " " + (grid[2, 4].Value == null) + " " + grid.Columns["mark"].Index); // expect: 5 True 1

    var pupils = new List<Pupil> { new Pupil { Name = "Cy", Mark = 3 } };
    bound.DataSource = pupils;
    Say(bound.ColumnCount + " " + bound.Columns[1].HeaderText + " " + bound[1, 0].Value + " " + bound.Rows[0].DataBoundItem); // expect: 2 Mark 3 Cy
    var live = new BindingList<Pupil>(pupils);
    bound.AllowUserToAddRows = false;
    bound.DataSource = box.DataSource = live;
    live.Add(new Pupil { Name = "Di" });
    bound[1, 1].Value = 8;
    Say(bound.RowCount + " " + box.Items.Count + " " + pupils[1].Mark); // expect: 2 2 8
    box.DataSource = new[] { 5, 6 };
    Say((int) box.SelectedItem + box.Items.Count); // expect: 7

    var table = new DataTable();
    table.Columns.Add("Item");
    table.Columns.Add("Count", typeof(int));
    table.Rows.Add(12, "7");
    var line = table.NewRow();
    line["item"] = "pen";
    table.Rows.Add(line);
    Say((string) table.Rows[0][0] + ((int) table.Rows[0]["Count"] + 1) + " " + (line[1] == DBNull.Value)); // expect: 128 True
    Say(Outcome(() => line[1] = "x") + " " + Outcome(() => table.Rows.Add(line)) + " " + Outcome(() => table.Columns.Add("Item"))); // expect: ArgumentException ArgumentException DuplicateNameException
    bound.DataSource = table;
    Say(bound.RowCount + " " + bound["Item", 1].Value); // expect: 2 pen

    Say(Sum("1+2*3") + " " + Sum("7/2") + " " + Sum("1.50*2") + " " + Sum("-(2--3)%4") + " " + Sum("1/4+0.5")); // expect: 7:Int32 3.5:Double 3.00:Decimal -1:Int32 0.75:Double
    Say(Sum("1+") + " " + Sum("2**3") + " " + Sum("(1") + " " + Sum("1,5") + " " + Sum("1.2.3") + " " + Sum("2(3)") + " " + Sum("")); // expect: SyntaxErrorException SyntaxErrorException SyntaxErrorException SyntaxErrorException SyntaxErrorException SyntaxErrorException :DBNull
    Say(Sum("1.0/0") + " " + Sum("5%0") + " " + Sum("99999*99999") + " " + Sum("5.+.5")); // expect: DivideByZeroException DivideByZeroException OverflowException 5.5:Double
  }
}
