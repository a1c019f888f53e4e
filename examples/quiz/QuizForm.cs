using System;
using System.Drawing;
using System.Windows.Forms;

public class QuizForm : Form
{
    private readonly RadioButton jupiterButton;
    private readonly ListBox moonsList = new ListBox();
    private readonly Label scoreLabel = new Label { Location = new Point(165, 206), AutoSize = true };

    public QuizForm()
    {
        Text = "Planets quiz";
        ClientSize = new Size(320, 245);
        Controls.Add(new Label { Text = "Which planet is the largest?", Location = new Point(20, 15), AutoSize = true });
        AddAnswer("Venus", 20);
        jupiterButton = AddAnswer("Jupiter", 115);
        AddAnswer("Saturn", 210);

        Controls.Add(new Label { Text = "How many moons has Mars?", Location = new Point(20, 85), AutoSize = true });
        moonsList.Items.AddRange(new object[] { "None", "One", "Two" });
        moonsList.SetBounds(20, 110, 125, 70);
        Controls.Add(moonsList);

        AddButton("Check", 20, 200, CheckAnswers);
        Controls.Add(scoreLabel);
    }

    private void CheckAnswers(object sender, EventArgs e)
    {
        if (moonsList.SelectedIndex < 0)
        {
            MessageBox.Show("Choose a number of moons first.");
            return;
        }
        int score = 0;
        if (jupiterButton.Checked) score++;
        if (moonsList.SelectedItem.ToString() == "Two") score++;
        scoreLabel.Text = "Score: " + score;
    }

    private RadioButton AddAnswer(string text, int left)
    {
        RadioButton answer = new RadioButton { Text = text };
        answer.SetBounds(left, 40, 90, 24);
        Controls.Add(answer);
        return answer;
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
        Application.Run(new QuizForm());
    }
}
