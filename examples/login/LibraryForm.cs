using System;
using System.Drawing;
using System.Windows.Forms;

public class LibraryForm : Form
{
    private readonly TextBox cardBox = new TextBox();
    private readonly TextBox pinBox = new TextBox { PasswordChar = '*' };

    public LibraryForm()
    {
        Text = "Library";
        ClientSize = new Size(300, 140);
        AddRow("Card number:", cardBox, 20);
        AddRow("PIN:", pinBox, 55);
        AddButton("Sign in", 155, 95, SignIn);
    }

    private void SignIn(object sender, EventArgs e)
    {
        bool isKnown = cardBox.Text == "00417" && pinBox.Text == "2468";
        MessageBox.Show(isKnown ? "Welcome back" : "Try again");
    }

    private void AddRow(string caption, Control field, int top)
    {
        Controls.Add(new Label { Text = caption, Location = new Point(20, top + 3), AutoSize = true });
        field.SetBounds(130, top, 150, 23);
        Controls.Add(field);
    }

    private void AddButton(string text, int left, int top, EventHandler onClick)
    {
        Button button = new Button { Text = text };
        button.SetBounds(left, top, 125, 28);
        button.Click += onClick;
        Controls.Add(button);
    }

    [STAThread]
    static void Main()
    {
        Application.Run(new LibraryForm());
    }
}
