// A .NET 6 program: the circle is in a picture box above a Start button, and looks one move ahead.
namespace Bounce;

enum Heading { Back = -1, On = 1 }

class Ball
{
    public Rectangle Bounds = new(30, 30, 50, 50);
    Heading across = Heading.On, down = Heading.On;

    public void Step(Size room)
    {
        if (Bounds.Right + 7 > room.Width) across = Heading.Back;
        else if (Bounds.Left - 7 < 0) across = Heading.On;
        if (Bounds.Bottom + 5 > room.Height) down = Heading.Back;
        else if (Bounds.Top - 5 < 0) down = Heading.On;
        Bounds.Offset(7 * (int)across, 5 * (int)down);
    }
}

class MainForm : Form
{
    readonly Ball ball = new();
    readonly PictureBox canvas = new() { Bounds = new Rectangle(20, 20, 420, 260), BackColor = Color.White };
    readonly System.Timers.Timer timer = new(30);

    public MainForm()
    {
        ClientSize = new Size(460, 340);
        var start = new Button { Text = "Start", Location = new Point(20, 295) };
        start.Click += (_, _) => timer.Start();
        timer.Elapsed += (_, _) =>
        {
            ball.Step(canvas.ClientSize);
            canvas.Invalidate();
        };
        canvas.Paint += (_, e) => e.Graphics.DrawEllipse(Pens.Purple, ball.Bounds);
        Controls.Add(canvas);
        Controls.Add(start);
    }

    static void Main()
    {
        ApplicationConfiguration.Initialize();
        Application.Run(new MainForm());
    }
}
