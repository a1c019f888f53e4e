// A form with a Start button, buttons to steer with and the score in a label.
using System;
using System.Collections.Generic;
using System.Drawing;
using System.Windows.Forms;

class Aquarium : Form
{
    const int Cell = 30;
    readonly Random dice = new Random();
    readonly List<Rectangle> rocks = new List<Rectangle>();
    readonly List<Rectangle> weed = new List<Rectangle>();
    readonly Timer clock = new Timer { Interval = 250 };
    readonly Label scoreLabel = new Label { Left = 4, Top = 4, Width = 90, Text = "Score: 0" };
    Rectangle fish = new Rectangle(-Cell, 4 * Cell, Cell, Cell);
    int score;

    Aquarium()
    {
        ClientSize = new Size(18 * Cell, 10 * Cell + 40);
        BackColor = Color.LightCyan;
        Controls.Add(scoreLabel);
        MakeButton("Start", 10).Click += (s, e) => clock.Start();
        MakeButton("Up", 100).Click += (s, e) => Swim(0, fish.Top > 0 ? -Cell : 0);
        MakeButton("Down", 190).Click += (s, e) => Swim(0, fish.Bottom < 10 * Cell ? Cell : 0);
        clock.Tick += (s, e) => Swim(Cell, 0);
        Scatter();
    }

    Button MakeButton(string text, int left)
    {
        var button = new Button { Text = text, Left = left, Top = 10 * Cell + 8 };
        Controls.Add(button);
        return button;
    }

    void Scatter()
    {
        rocks.Clear();
        weed.Clear();
        while (rocks.Count + weed.Count < 16)
        {
            var place = new Rectangle(dice.Next(1, 18) * Cell, dice.Next(10) * Cell, Cell, Cell);
            if (rocks.Contains(place) || weed.Contains(place)) continue;
            (dice.NextDouble() < 0.3 ? weed : rocks).Add(place);
        }
    }

    void Swim(int across, int down)
    {
        fish.Offset(across, down);
        score += weed.RemoveAll(w => w.IntersectsWith(fish));
        if (rocks.Exists(r => r.IntersectsWith(fish)))
        {
            score -= 3;
            fish.X = -Cell;
        }
        if (fish.Left - Cell >= ClientSize.Width)
        {
            score += 3;
            fish.X = -Cell;
            Scatter();
        }
        scoreLabel.Text = "Score: " + score;
        Invalidate();
    }

    protected override void OnPaint(PaintEventArgs e)
    {
        Graphics g = e.Graphics;
        foreach (Rectangle r in rocks) g.FillRectangle(Brushes.Crimson, r);
        foreach (Rectangle w in weed) g.FillRectangle(Brushes.ForestGreen, w);
        g.FillRectangle(Brushes.Navy, fish);
        g.FillEllipse(Brushes.Lime, fish.X + 11, fish.Y + 11, 8, 8);
        for (int i = 0; i < 5; i++)
        {
            g.DrawLine(Pens.Black, fish.X, fish.Y + Cell / 2, fish.X - Cell, fish.Y + i * Cell / 4);
        }
    }

    static void Main() => Application.Run(new Aquarium());
}
