// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { Robot } from "../../../checker/hands/robot.ts";
import { Watch } from "../../../checker/hands/watch.ts";
import { compiled, program } from "../support/programs.ts";

/** How long one allowance lasts in a sketch of this many circles, if the robot follows some of them. */
async function ticksWith(circles, followed) {
  const sketch = program(
    "Crowd.pde",
    `void setup() { size(600, 400); }
    void draw() {
      background(255);
      for (int i = 0; i < ${circles}; i++) circle(i, frameCount, 9);
    }`,
  );
  const robot = new Robot(await compiled(sketch), 1, { left: 500 });
  const pick = ({ fresh }) => fresh.slice(0, followed);
  new Watch(robot, { pick }).until(() => false);
  return robot.ticks;
}

Deno.test("telling one figure from a crowd of its like uses up the allowance sooner", async () => {
  expect(await ticksWith(500, 1)).toBeLessThan(await ticksWith(500, 0) / 2);
});

Deno.test("looking at a simple picture costs nothing more", async () => {
  expect(await ticksWith(40, 40)).toBe(await ticksWith(40, 0));
});

Deno.test("shapes that pile up cost as much on a control as on the form", async () => {
  const ticks = [];
  for (const surface of ["this", "box"]) {
    const form = program(
      "Smear.cs",
      `using System.Drawing; using System.Windows.Forms;
      class Smear : Form {
        Smear() {
          var box = new PictureBox { Width = 200, Height = 200 };
          Controls.Add(box);
          var timer = new Timer { Interval = 20 };
          int x = 0;
          timer.Tick += (s, e) => ${surface}.CreateGraphics().FillEllipse(Brushes.Red, x++, 9, 9, 9);
          timer.Start();
        }
        static void Main() { Application.Run(new Smear()); }
      }`,
    );
    const robot = new Robot(await compiled(form), 1, { left: 500 });
    robot.wait(10_000);
    ticks.push(robot.ticks);
  }
  expect(ticks[1]).toBe(ticks[0]);
});
