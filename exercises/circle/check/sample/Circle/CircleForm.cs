using System;
using System.Drawing;
using System.Windows.Forms;

// A circle that travels diagonally and bounces off all four edges.
public class CircleForm : Form
{
    private const int Radius = 20;

    private readonly Timer timer = new Timer();

    // The centre, and how far it moves on each tick.
    private int x = 120;
    private int y = 90;
    private int dx = 4;
    private int dy = 3;

    public CircleForm()
    {
        Text = "Bouncing circle";
        ClientSize = new Size(640, 360);
        BackColor = Color.AliceBlue;
        DoubleBuffered = true;
        Paint += DrawCircle;
        timer.Interval = 15;
        timer.Tick += MoveCircle;
        timer.Start();
    }

    private void MoveCircle(object sender, EventArgs e)
    {
        x += dx;
        y += dy;
        if (x - Radius <= 0) dx = Math.Abs(dx);
        if (x + Radius >= ClientSize.Width) dx = -Math.Abs(dx);
        if (y - Radius <= 0) dy = Math.Abs(dy);
        if (y + Radius >= ClientSize.Height) dy = -Math.Abs(dy);
        Invalidate();
    }

    private void DrawCircle(object sender, PaintEventArgs e)
    {
        e.Graphics.FillEllipse(Brushes.RoyalBlue, x - Radius, y - Radius, 2 * Radius, 2 * Radius);
    }

    [STAThread]
    public static void Main()
    {
        Application.Run(new CircleForm());
    }
}
