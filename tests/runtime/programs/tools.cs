using System;
using System.Drawing;
using System.Windows.Forms;

class Program {
  static void Say(object what) { Console.WriteLine(what); }
  static string Outcome(Action action) {
    try { action(); return "fine"; } catch (Exception e) { return e.GetType().Name; }
  }

  static void Main() {
    var bitmap = new Bitmap(10, 10);
    var g = Graphics.FromImage(bitmap);
    var brush = new SolidBrush(Color.Red);
    var pen = new Pen(brush);
    brush.Dispose();
    Say(Outcome(() => g.FillRectangle(brush, 0, 0, 5, 5)) + " " + Outcome(() => g.DrawLine(pen, 0, 0, 5, 5))); // expect: ArgumentException fine
    Say(Outcome(() => Pens.Red.Width = 3) + " " + (Brushes.Red == Brushes.Red)); // expect: ArgumentException True
    g.Dispose();
    Say(Outcome(() => g.DrawLine(pen, 0, 0, 5, 5))); // expect: ArgumentException
    bitmap.Dispose();
    Say(Outcome(() => Say(bitmap.Width))); // expect: ArgumentException

    var form = new Form { ClientSize = new Size(200, 100), Padding = new Padding(1, 2, 3, 4) };
    var flow = new FlowLayoutPanel { Dock = DockStyle.Fill, Padding = new Padding(5), Parent = form };
    for (int i = 0; i < 3; i++) flow.Controls.Add(new Panel { Size = new Size(90, 20), Margin = new Padding(i) });
    Say(flow.Bounds + " " + flow.Controls[1].Location + " " + flow.Controls[2].Location); // expect: {X=1,Y=2,Width=196,Height=94} {X=96,Y=6} {X=7,Y=29}
    form.Opacity += 0.5;
    Say(form.Opacity + " " + form.MaximizeBox); // expect: 1 True

    foreach (var colour in new[] { Color.FromArgb(9, 10, 200, 3), Color.Red, Color.LightGray, Color.Empty })
      Console.Write(ColorTranslator.ToHtml(colour) + ";");
    Say(""); // expect: #0AC803;Red;LightGrey;;

    var box = new TextBox { Text = "abcdef" };
    box.Select(1, 2);
    Say(box.SelectedText + " " + box.SelectionStart); // expect: bc 1
    box.SelectedText = "X";
    Say(box.Text); // expect: aXdef
  }
}
