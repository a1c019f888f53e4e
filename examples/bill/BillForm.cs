using System;
using System.Drawing;
using System.Windows.Forms;

public class BillForm : Form
{
    private readonly TextBox billBox = new TextBox();
    private readonly TextBox peopleBox = new TextBox();
    private readonly Label shareLabel = new Label { BorderStyle = BorderStyle.FixedSingle };

    public BillForm()
    {
        Text = "Split the bill";
        ClientSize = new Size(300, 180);
        AddRow("Bill:", billBox, 20);
        AddRow("People:", peopleBox, 55);
        AddRow("Each pays:", shareLabel, 90);
        AddButton("Split", 20, 132, SplitBill);
        AddButton("Clear", 155, 132, ClearForm);
    }

    private void SplitBill(object sender, EventArgs e)
    {
        if (!decimal.TryParse(billBox.Text, out decimal bill) ||
            !int.TryParse(peopleBox.Text, out int people) || people < 1)
        {
            MessageBox.Show("Give the bill and a whole number of people.");
            return;
        }
        shareLabel.Text = (bill / people).ToString("C");
    }

    private void ClearForm(object sender, EventArgs e)
    {
        billBox.Clear();
        peopleBox.Clear();
        shareLabel.Text = "";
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
        Application.Run(new BillForm());
    }
}
