using System;
using System.Drawing;
using System.Threading;
using System.Windows.Forms;
using Timer = System.Windows.Forms.Timer;

class Question : Form {
  public Question() {
    var yes = new Button { DialogResult = DialogResult.Yes };
    var timer = new Timer { Interval = 30, Enabled = true };
    timer.Tick += (sender, e) => {
      if (!Visible) return;
      timer.Stop();
      Console.WriteLine("ticking while modal: " + Modal);
      yes.PerformClick();
    };
    Controls.Add(yes);
  }
}

class MainForm : Form {
  readonly Panel panel = new Panel { Dock = DockStyle.Bottom, Height = 50, BackColor = Color.Yellow };
  readonly Label label = new Label { Location = new Point(10, 10), Anchor = AnchorStyles.Right | AnchorStyles.Top };
  readonly RadioButton rock = new RadioButton { Checked = true }, paper = new RadioButton();
  readonly TextBox box = new TextBox();
  bool hasRefused;

  MainForm() {
    ClientSize = new Size(400, 300);
    Controls.AddRange(new Control[] { box, panel, rock, paper });
    panel.Controls.Add(label);
    Load += (sender, e) => Console.WriteLine("load"); // expect: load
    Shown += Run;
    box.TextChanged += (sender, e) => Console.WriteLine("text " + ((Control)sender).Text);
  }

  void Run(object sender, EventArgs e) {
    Console.WriteLine(panel.Bounds + " " + label.BackColor.Name); // expect: {X=0,Y=250,Width=400,Height=50} Yellow
    panel.Dock = DockStyle.None;
    panel.Size = new Size(400, 50);
    int before = label.Left;
    panel.Width = 500;
    Console.WriteLine(label.Left - before + " " + label.Size); // expect: 100 {Width=100, Height=23}
    panel.Hide();
    Console.WriteLine(label.Visible + " " + Controls.Count); // expect: False 4
    box.Text = "a"; // expect: text a
    box.Text = "a";
    paper.Checked = true;
    Console.WriteLine(rock.Checked); // expect: False

    var list = new ListBox();
    list.Items.AddRange(new object[] { "one", 2, "three" });
    list.SelectedItem = 2;
    Console.WriteLine(list.SelectedIndex + " " + list.Text); // expect: 1 2

    Thread.Sleep(20);
    Console.WriteLine(new Question().ShowDialog());
    // expect: ticking while modal: True
    // expect: Yes
    Close(); // expect: closing
    Close(); // expect: closing
  }

  protected override void OnFormClosing(FormClosingEventArgs e) {
    Console.WriteLine("closing");
    e.Cancel = !hasRefused;
    hasRefused = true;
  }

  static void Main() {
    Application.Run(new MainForm());
    Console.WriteLine("done"); // expect: done
  }
}
