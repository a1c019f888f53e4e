// Small forms for playing. Each says what has happened to it in a label, which the canvas's name repeats.

const form = (body) => ({
  "Form1.cs": `using System;
using System.Drawing;
using System.Windows.Forms;
public class Form1 : Form {
  Label said = new Label { Left = 10, Top = 210, Width = 300, Text = "Ready" };
  void Say(object what) { said.Text = "[" + what + "]"; }
  public Form1() {
    ClientSize = new Size(320, 240);
    ${body}
    Controls.Add(said);
  }
  static void Main() { Application.Run(new Form1()); }
}`,
});

export const LOGIN = form(`Text = "Sign in";
    var name = new TextBox { Left = 100, Top = 20, Width = 150 };
    var password = new TextBox { Left = 100, Top = 60, Width = 150, PasswordChar = '*' };
    var login = new Button { Text = "&Login", Left = 100, Top = 100 };
    var clear = new Button { Text = "Clear", Left = 180, Top = 100 };
    login.Click += (s, e) => { Say(name.Text + "/" + password.Text); MessageBox.Show("Welcome"); };
    clear.Click += (s, e) => { name.Clear(); password.Clear(); name.Focus(); };
    AcceptButton = login;
    Controls.AddRange(new Control[] {
      new Label { Text = "Username:", Left = 10, Top = 22, Width = 80 }, name,
      new Label { Text = "Password:", Left = 10, Top = 62, Width = 80 }, password, login, clear });`);

export const MENU_OVER_LIST = form(`Text = "Picks";
    var list = new ListBox { Left = 10, Top = 30, Width = 120, Height = 70 };
    for (int i = 0; i < 20; i++) list.Items.Add("Row " + i);
    list.SelectedIndexChanged += (s, e) => Say(list.SelectedItem);
    var combo = new ComboBox { Left = 190, Top = 30 };
    combo.Items.AddRange(new object[] { "Rock", "Paper", "Scissors" });
    combo.SelectedIndexChanged += (s, e) => Say(combo.SelectedItem);
    var file = new ToolStripMenuItem("&File");
    file.DropDownItems.Add(new ToolStripMenuItem("&Open", null, (s, e) => Say("opened")) { ShortcutKeys = Keys.Control | Keys.O });
    file.DropDownItems.Add(new ToolStripMenuItem("&About", null, (s, e) => Say("about")));
    var menu = new MenuStrip();
    menu.Items.Add(file);
    Controls.AddRange(new Control[] { list, combo, menu,
      new Label { Left = 10, Top = 120, Width = 120, Height = 80, Text = "Paper beats rock, rock beats scissors, and scissors beats paper. Have fun!" } });`);

export const CASCADE = form(`Text = "Maker";
    int count = 0;
    var create = new Button { Text = "Create", Left = 20, Top = 20 };
    create.Click += (s, e) => {
      var made = new Form { Text = "No. " + ++count, StartPosition = FormStartPosition.Manual, Location = new Point(30 * count, 30 * count) };
      made.Move += (s2, e2) => Say(made.Text + " moved");
      made.Show();
    };
    Controls.Add(create);`);

export const WIDE_SKETCH = {
  "wide.pde": `int clicks = 0;
void setup() { size(1280, 400); }
void draw() {
  background(200);
  ellipse(640, 200, 200, 200);
  text("[" + clicks + (dist(mouseX, mouseY, 640, 200) < 100 ? " inside]" : "]"), 20, 20);
}
void mousePressed() { clicks++; }`,
};
