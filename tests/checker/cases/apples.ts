// @ts-nocheck: Tests have no type annotations.
import { sample } from "../../../exercises/apples/check/sample.ts";
import sketchText from "../programs/apples_sketch.pde" with { type: "text" };
import clocksText from "../programs/apples_two_clocks.cs" with { type: "text" };
import { edited, program } from "../support/programs.ts";

const sketch = program("apples_sketch.pde", sketchText);
const twoClocks = program("apples_two_clocks.cs", clocksText);

const FALLS_THROUGH = {
  "y + Radius >= PanelY": "y - Radius >= PanelY + PanelHeight",
};

/** `unsure` lists the required rules that the picture can't settle. The rest must be kept. */
export const correct = {
  "the sample": { project: sample },
  "a gust that may come before the first picture": {
    project: edited(sample, {
      "        isFalling = true;\n":
        "        isFalling = true;\n        Fall();\n",
      "        y += Speed;\n":
        "        y += Speed;\n        if (y < 0 || y > 400) x += random.Next(-3, 4);\n",
    }),
  },
  "a sketch with two apples and lives": { project: sketch },
  "two clocks, a square to hit and a message box": { project: twoClocks },
  "no Start button, fast apples, and a look at the mouse on each frame": {
    project: edited(sketch, {
      "boolean playing;": "boolean playing = true;",
      '  text("Start", 45, 442);\n': "",
      "float speed = 3;": "float speed = 9;",
      "void mousePressed() {": "void pick() {",
      "void play() {": "void play() {\n  if (mousePressed) pick();",
    }),
  },
  "shiny apples, two shades of ground, numbers before their labels, and a wrong click costs the apple":
    {
      project: edited(sketch, {
        "    fill(0, 140, 0);":
          "    fill(255, 120, 120);\n    ellipse(a.x - 3, a.y - 3, 9, 9);\n    fill(0, 140, 0);",
        "  fill(60, 160, 60);":
          "  fill(90, 50, 20);\n  rect(0, 260, width, 140);\n  fill(60, 160, 60);",
        'text("Picked", 200, 442);':
          'text("missed", 200, 442);\n  text(3 - lives, 185, 442);\n  text("picked", 280, 442);',
        "      break;\n    }\n  }":
          "      return;\n    }\n  }\n  if (mouseY < 400 && !air.isEmpty()) air.remove(0);",
      }),
    },
  "a game of 200 apples": {
    project: edited(sketch, {
      "lives = 3": "lives = 200",
      "speed *= 1.04;": "speed = 9;",
      "random(900, 3500)": "random(900, 1500)",
      'text("Lives: " + lives, 400, 442);': "",
    }),
  },
  "a new game begins as soon as the message box is closed": {
    project: edited(twoClocks, {
      "motion.Enabled = false;": "dropped = 0;",
      "+= 1.5f": "+= 2.5f",
    }),
    unsure: ["A8"],
  },
  "apples fall through the panel, and the next starts at once": {
    project: edited(sample, {
      ...FALLS_THROUGH,
      "y + Radius >= HorizonY": "y >= HorizonY && y < PanelY",
      "random.Next(18, 91)": "1",
      "Speed = 2": "Speed = 5",
    }),
  },
};

/** Each is [rule, what is wrong, program, edits, the settings that the link states]. */
export const mistakes = [
  ["A1", "green ground", sample, { "Brushes.DarkGoldenrod": "Brushes.Green" }],
  ["A1", "a white sky", sketch, {
    "background(135, 206, 235)": "background(255)",
  }],
  ["A1", "no panel", sample, {
    "Brushes.Yellow": "Brushes.DarkGoldenrod",
    "Color.Yellow": "Color.DarkGoldenrod",
  }],
  ["A1", "not the stated width", sample, {}, { width: 800 }],
  ["A2", "a radius of 20", sample, { "Radius = 8": "Radius = 20" }],
  ["A2", "the radius drawn as the diameter", sample, {
    "2 * Radius, 2 * Radius": "Radius, Radius",
  }],
  ["A2", "a green apple", sample, { "Brushes.Red": "Brushes.Green" }],
  ["A2", "a square apple", sample, { "FillEllipse": "FillRectangle" }],
  ["A2", "it never falls", sample, { "y += Speed;": "y = Speed;" }],
  ["A3", "a fixed beat", sketch, { "int(random(900, 3500))": "2500" }],
  ["A3", "a random wait that is always the same", sample, {
    "random.Next(18, 91)": "random.Next(1, 2) * 45",
  }],
  ["A4", "always the same x", sample, {
    "random.Next(Radius, FieldWidth - Radius + 1)": "FieldWidth / 2",
  }],
  ["A4", "any x in the window", sketch, {
    "random(8, width - 8)": "random(width)",
  }],
  ["A4", "two starts in a thousand are out of view", sample, {
    "random.Next(Radius, ": "random.Next(Radius - 3, ",
  }],
  ["A4", "any x, from a remainder that no luck leans", sample, {
    "random.Next(Radius, FieldWidth - Radius + 1)": "random.Next() % 1330",
  }],
  ["A4", "x is chosen once", sample, {
    "        x = random.Next(Radius, FieldWidth - Radius + 1);\n":
      "        if (x == 0) x = random.Next(Radius, FieldWidth - Radius);\n",
  }],
  ["A5", "the horizon is tested too high", twoClocks, {
    "apple.Top < 300": "apple.Top < 240",
  }],
  ["A5", "no test of height", sketch, { "a.y > 200 && ": "" }],
  ["A6", "measured from the corner", sample, {
    "e.X - x;": "e.X - (x - Radius);",
    "e.Y - y;": "e.Y - (y - Radius);",
  }],
  ["A6", "the diameter for the radius", sketch, { "<= 8)": "<= 16)" }],
  ["A6", "half the radius", sample, { "<= Radius * Radius": "<= Radius * 2" }],
  ["A6", "only x is tested", sample, {
    "across * across + down * down": "across * across",
  }],
  ["A6", "the apple falls on", sketch, { "      air.remove(a);\n": "" }],
  ["A6", "a catch counts twice", sketch, { "picked++;": "picked += 2;" }],
  ["A6", "the counter isn't brought up to date", twoClocks, {
    "            tally.Text = taken.ToString();\n": "",
  }],
  ["A6", "a caught apple can be caught again", sample, {
    "timer.Enabled && isFalling &&": "timer.Enabled &&",
  }],
  ["A7", "apples fall through the panel", sample, FALLS_THROUGH],
  ["A7", "apples are lost only at the bottom", sketch, {
    "a.y > 400": "a.y > height",
  }],
  ["A8", "only catches count", sample, {
    "return caught + missed ==": "return caught ==",
  }],
  ["A8", "lives never run out", sketch, {
    "      lives--;\n": "",
    "speed *= 1.04;": "",
  }],
  ["A8", "not the stated number", sample, {}, { apples: 5 }],
];
