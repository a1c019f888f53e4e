using System;
using System.Drawing;
using System.Linq;
using System.Windows.Forms;

class Program {
  static void Say(object what) { Console.WriteLine(what); }

  static void Main() {
    var form = new Form();
    var heard = "";
    var tree = new TreeView { Parent = form };
    var name = new TextBox { Parent = form };
    var stage = new Panel { Parent = form };
    var strip = new ToolStrip { Parent = form };
    var calendar = new MonthCalendar { Parent = form };
    form.Show();

    var fish = tree.Nodes.Add("Animals").Nodes.Add("fish", "Fish");
    fish.Nodes.AddRange(new[] { new TreeNode("Eel"), new TreeNode("Pike") });
    tree.AfterSelect += (sender, e) => heard += e.Node.Text;
    tree.SelectedNode = tree.Nodes[0].Nodes["fish"].Nodes[1];
    Say(heard + " " + tree.SelectedNode.FullPath + " " + tree.SelectedNode.Index + " " + fish.Level + " " + (tree.Nodes[0].Parent == null)); // expect: Pike Animals\Fish\Pike 1 1 True
    fish.Nodes[0].Remove();
    Say(fish.Nodes.Count + " " + fish.Nodes.Cast<TreeNode>().First().Text); // expect: 1 Pike

    name.Validating += (sender, e) => e.Cancel = name.Text == "";
    name.Validated += (sender, e) => heard = "valid";
    Say(form.ValidateChildren()); // expect: False
    name.Text = "Ada";
    Say(form.ValidateChildren() + " " + heard); // expect: True valid

    var page = new Form { TopLevel = false, FormBorderStyle = FormBorderStyle.None, Dock = DockStyle.Fill };
    page.Load += (sender, e) => heard = "loaded";
    stage.Controls.Add(page);
    page.Show();
    Say(heard + " " + page.Width + " " + stage.Controls.Count); // expect: loaded 200 1
    page.Close();
    Say(stage.Controls.Count); // expect: 0

    var toppings = new ListBox { SelectionMode = SelectionMode.MultiSimple, Parent = form };
    toppings.Items.AddRange(new object[] { "ham", "egg", "corn" });
    toppings.SetSelected(2, true);
    toppings.SetSelected(0, true);
    Say(string.Join("+", toppings.SelectedItems.Cast<string>()) + " " + toppings.GetSelected(1)); // expect: ham+corn False

    var limited = new Panel { MinimumSize = new Size(50, 50), MaximumSize = new Size(80, 80) };
    limited.Size = new Size(10, 300);
    Say(limited.Size); // expect: {Width=50, Height=80}

    var sizes = new ToolStripComboBox();
    strip.Items.Add(sizes);
    sizes.Items.AddRange(new object[] { "S", "M" });
    sizes.SelectedIndex = 1;
    Say(sizes.Text + sizes.SelectedItem); // expect: MM
    calendar.SetDate(new DateTime(2024, 2, 29));
    Say(calendar.SelectionStart.Day + " " + calendar.SelectionRange.End.Month); // expect: 29 2

    // Left to Mono's finalizer, the strip's combo box may measure a font that has gone.
    form.Dispose();
  }
}
