// @ts-nocheck: Tests have no type annotations.
import { sample } from "../../../exercises/circle/check/sample.ts";
import boxText from "../programs/circle_in_a_box.cs" with { type: "text" };
import sketchText from "../programs/circle_sketch.pde" with { type: "text" };
import { edited, program } from "../support/programs.ts";

const sketch = program("circle_sketch.pde", sketchText);
const inABox = program("circle_in_a_box.cs", boxText);

export const correct = {
  "the sample": { project: sample },
  "a sketch that turns at its centre": { project: sketch },
  "in a picture box, behind a Start button": { project: inABox },
  "a fast circle that leaves a trail": {
    project: edited(sketch, {
      "  background(20);\n": "",
      "random(2, 7), -random(2, 7)": "31, -23",
    }),
  },
  "sets off at any angle, and is drawn at whole pixels": {
    project: edited(sketch, {
      "new PVector(random(2, 7), -random(2, 7))":
        "PVector.fromAngle(radians(int(random(360)))).mult(6)",
      "circle(place.x, place.y,": "circle(int(place.x), int(place.y),",
    }),
  },
  "moved in the paint handler, and held at the edge": {
    project: edited(sample, {
      "        x += dx;\n        y += dy;\n": "",
      "        e.Graphics.Fill":
        `        x = Math.Min(x + dx, ClientSize.Width - Radius);
        y = Math.Max(y + dy, Radius);
        e.Graphics.Fill`,
    }),
  },
};

/** Each is [rule, what is wrong, program, edits, the settings that the link states]. */
export const mistakes = [
  ["C1", "moves only across", sample, { "        y += dy;\n": "" }],
  ["C1", "the timer never starts", sample, { "        timer.Start();\n": "" }],
  ["C1", "a random speed may be 0", sketch, {
    "random(2, 7), -": "int(random(5)), -",
  }],
  ["C1", "not the stated radius", sample, {}, { radius: 10 }],
  ["C2", "each paint asks for the next", sample, {
    "        timer.Start();\n": "",
    "        e.Graphics.Fill":
      "        MoveCircle(sender, e);\n        e.Graphics.Fill",
  }],
  ["C2", "the timer draws it", sample, {
    "        Paint += DrawCircle;\n": "",
    "        Invalidate();": `        Graphics graphics = CreateGraphics();
        graphics.Clear(BackColor);
        graphics.FillEllipse(Brushes.Blue, x - Radius, y - Radius, 2 * Radius, 2 * Radius);`,
  }],
  ["C3", "no test on the left", sketch, { "place.x < 0 || ": "" }],
  ["C3", "the height for the width", sample, {
    ">= ClientSize.Width": ">= ClientSize.Height",
  }],
  ["C3", "its corner is tested, not its rim", inABox, {
    "Bounds.Right + 7": "Bounds.Left",
  }],
  ["C3", "it may start stuck", sketch, {
    "place.x < 0 || place.x > width": "place.x < 22 || place.x > width - 22",
  }],
  ["C3", "the test at the sides turns the wrong speed", sketch, {
    "velocity.x *= -1": "velocity.y *= -1",
  }],
  ["C4", "it comes round to the top", sample, {
    "ClientSize.Height) dy = -Math.Abs(dy);": "ClientSize.Height) y = Radius;",
  }],
  ["C4", "it stops at the bottom", sample, {
    "dy = -Math.Abs(dy);": "dy = 0;",
  }],
  ["C4", "the form's size for the box's", inABox, { "> room.Height": "> 340" }],
];
