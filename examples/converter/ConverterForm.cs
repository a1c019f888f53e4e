using System;
using System.Drawing;
using System.Windows.Forms;

public class ConverterForm : Form
{
    private const double KilometresPerMile = 1.609344;

    private readonly TextBox distanceBox = new TextBox();
    private readonly Label answerLabel = new Label { BorderStyle = BorderStyle.FixedSingle };

    public ConverterForm()
    {
        Text = "Miles and kilometres";
        ClientSize = new Size(300, 145);
        AddRow("Distance:", distanceBox, 20);
        AddButton("To kilometres", 20, 55, (sender, e) => ShowScaled(KilometresPerMile, "km"));
        AddButton("To miles", 155, 55, (sender, e) => ShowScaled(1 / KilometresPerMile, "miles"));
        AddRow("Answer:", answerLabel, 100);
    }

    private void ShowScaled(double factor, string unit)
    {
        if (double.TryParse(distanceBox.Text, out double distance))
        {
            answerLabel.Text = $"{distance * factor:F2} {unit}";
        }
        else
        {
            MessageBox.Show("The distance must be a number.");
        }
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
        Application.Run(new ConverterForm());
    }
}
