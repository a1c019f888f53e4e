// The least that runs, to start from.

const BLANK_SKETCH = `void setup() {
  size(400, 300);
}

void draw() {
  background(240);
}
`;

const BLANK_FORM = `using System;
using System.Drawing;
using System.Windows.Forms;

public class Form1 : Form
{
    public Form1()
    {
        Text = "Form1";
        ClientSize = new Size(400, 300);
    }

    [STAThread]
    static void Main()
    {
        Application.Run(new Form1());
    }
}
`;

/** By the words on their buttons. */
export const STARTERS = {
  "Blank sketch": BLANK_SKETCH,
  "Blank form": BLANK_FORM,
};
