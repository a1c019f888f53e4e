using System;
using System.Collections.Generic;
using System.Drawing;
using System.Windows.Forms;

public class CatcherForm : Form
{
    const int StarSize = 24;

    readonly List<Rectangle> stars = new List<Rectangle>();
    readonly Random random = new Random();
    readonly Timer timer = new Timer { Interval = 30 };
    Rectangle basket = new Rectangle(200, 340, 100, 24);
    int score;
    int ticks;

    public CatcherForm()
    {
        Text = "Catch the stars";
        ClientSize = new Size(500, 400);
        BackColor = Color.MidnightBlue;
        DoubleBuffered = true;
        timer.Tick += (sender, e) => Advance();
        timer.Start();
    }

    void Advance()
    {
        if (ticks++ % 40 == 0)
        {
            int x = random.Next(ClientSize.Width - StarSize);
            stars.Add(new Rectangle(x, -StarSize, StarSize, StarSize));
        }
        for (int i = stars.Count - 1; i >= 0; i--)
        {
            Rectangle star = stars[i];
            star.Y += 5;
            stars[i] = star;
            if (star.IntersectsWith(basket))
            {
                score += 1;
                stars.RemoveAt(i);
            }
            else if (star.Top > ClientSize.Height) stars.RemoveAt(i);
        }
        Invalidate();
    }

    protected override void OnKeyDown(KeyEventArgs e)
    {
        if (e.KeyCode == Keys.Left) basket.X -= 15;
        if (e.KeyCode == Keys.Right) basket.X += 15;
        basket.X = Math.Max(0, Math.Min(basket.X, ClientSize.Width - basket.Width));
    }

    protected override void OnPaint(PaintEventArgs e)
    {
        foreach (Rectangle star in stars) e.Graphics.FillEllipse(Brushes.Gold, star);
        e.Graphics.FillRectangle(Brushes.Peru, basket);
        e.Graphics.DrawString("Score: " + score, Font, Brushes.White, 10, 10);
    }

    [STAThread]
    static void Main()
    {
        Application.Run(new CatcherForm());
    }
}
