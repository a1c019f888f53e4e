// One clock moves the apple and a slower one paints it. The panel is a control, a hit is anywhere
// in the apple's square once it is wholly past the horizon, and a message box ends the game.
using System;
using System.Drawing;
using System.Timers;
using System.Windows.Forms;

namespace Orchard
{
    public class Window : Form
    {
        static System.Timers.Timer motion = new System.Timers.Timer(10);
        static System.Timers.Timer refresh = new System.Timers.Timer(40);
        static Random generator = new Random();
        Panel bar = new Panel();
        Button go = new Button();
        TextBox tally = new TextBox();
        RectangleF apple = new RectangleF(0, -100, 16, 16);
        int taken = 0, dropped = 0;

        public Window()
        {
            Size = new Size(900, 640);
            BackColor = Color.SaddleBrown;
            bar.BackColor = Color.LightGray;
            bar.Location = new Point(0, 520);
            bar.Size = new Size(900, 90);
            go.Text = "&Go!";
            go.Location = new Point(30, 25);
            go.Click += new EventHandler(Begin);
            tally.Location = new Point(300, 25);
            tally.Text = "0";
            bar.Controls.Add(go);
            bar.Controls.Add(tally);
            Controls.Add(bar);
            MouseClick += Clicked;
            motion.Elapsed += Step;
            refresh.Elapsed += delegate { Invalidate(); };
        }

        void Begin(object sender, EventArgs e)
        {
            Hang();
            motion.Enabled = true;
            refresh.Enabled = true;
        }

        void Hang()
        {
            apple.X = generator.Next(0, ClientSize.Width - 16);
            apple.Y = -generator.Next(20, 250);
        }

        void Step(object sender, ElapsedEventArgs e)
        {
            apple.Y += 1.5f;
            if (apple.Top > ClientSize.Height) Next();
        }

        void Next()
        {
            Hang();
            if (++dropped < 6) return;
            motion.Enabled = false;
            MessageBox.Show("You took " + taken + " apples.");
        }

        void Clicked(object sender, MouseEventArgs e)
        {
            if (apple.Top < 300 || !apple.Contains(e.X, e.Y)) return;
            taken += 1;
            tally.Text = taken.ToString();
            Next();
        }

        protected override void OnPaint(PaintEventArgs e)
        {
            e.Graphics.FillRectangle(Brushes.DeepSkyBlue, 0, 0, Width, 300);
            e.Graphics.FillEllipse(Brushes.DarkRed, apple);
            e.Graphics.DrawEllipse(Pens.Black, apple);
        }

        public static void Main()
        {
            Application.Run(new Window());
        }
    }
}
