// @ts-nocheck: Tests have no type annotations.
// Where the runtime isn't the platform, no verdict may go the wrong way, and a plain one must stay plain.
import { expect } from "expect";
import { heldEitherWay } from "../../../checker/either_way.ts";
import { samples } from "../../../exercises/samples.ts";
import { compiled, edited, examined, idsThatAre } from "../support/programs.ts";

const sky = (from, to) => ({
  "Brushes.PaleTurquoise":
    `new System.Drawing.Drawing2D.LinearGradientBrush(new Rectangle(0, 0, 9, HorizonY), Color.${from}, Color.${to}, 90f)`,
});
const fadeIn = (form) =>
  `${form}.Opacity = 0; var fade = new Timer { Interval = 100, Enabled = true };
  fade.Tick += (a, b) => { ${form}.Opacity += 0.1; fade.Enabled = ${form}.Opacity < 1; };`;
const fadingIn = (line) => ({ [line]: line + fadeIn("this") });
const PLAY = "new SoundPlayer(file).Play();";
const RPS = "rock-paper-scissors";

/** Each is [exercise, edits to its sample, the rules that are broken, those that are unsure]. */
const PROGRAMS = {
  "a sky that fades to white": ["apples", sky("DeepSkyBlue", "White")],
  "a sunset": ["apples", sky("Blue", "Orange"), "", "A1"],
  "a backdrop that wasn't given": [
    "apples",
    {
      "graphics.FillRectangle(Brushes.PaleTurquoise, 0, 0, FieldWidth, HorizonY);":
        `graphics.DrawImage(Image.FromFile("sky.png"), 0, 0);`,
    },
    "",
    "A1",
  ],
  "a sound that the next one cuts off": [RPS, {
    [PLAY]: `${PLAY} new SoundPlayer("click.wav").Play();`,
  }, "R10 R11 R12"],
  "a sound that is stopped at once": [RPS, {
    [PLAY]: `${PLAY} new SoundPlayer().Stop();`,
  }, "R10 R11 R12"],
  "a sound that cuts off a click": [RPS, {
    [PLAY]: `new SoundPlayer("click.wav").Play(); ${PLAY}`,
  }],
  "a sound that is played to its end first": [RPS, {
    [PLAY]:
      `new SoundPlayer(file).PlaySync(); new SoundPlayer("click.wav").Play();`,
  }],
  "windows that can't be seen": [
    "windows",
    { "window.Show();": "window.Opacity = 80 / 100; window.Show();" },
    "W2",
    "W3 W4 W5",
  ],
  "windows that fade in": ["windows", {
    "window.Show();": `${fadeIn("window")} window.Show();`,
  }],
  "a login that fades in": ["login", fadingIn("AcceptButton = loginButton;")],
  "a circle that fades in": ["circle", fadingIn("timer.Start();")],
  "apples that fade in": ["apples", fadingIn("timer.Tick += Advance;")],
  "a number box beside Create": ["windows", {
    "Controls.Add(createButton);":
      "Controls.Add(createButton); Controls.Add(new NumericUpDown());",
  }],
  "a form that is see-through behind its circle": ["circle", {
    "timer.Start();": "timer.Start(); TransparencyKey = BackColor;",
  }],
  "a circle that only a moving control repaints": [
    "circle",
    {
      "Invalidate();": "cover.Left ^= 1;",
      "private int x = 120;":
        "private int x = 120; Panel cover = new Panel { BackColor = Color.Transparent };",
      "timer.Start();":
        "timer.Start(); cover.Size = ClientSize; Controls.Add(cover);",
    },
    "",
    "C1 C2 C3 C4",
  ],
};

for (
  const [name, [slug, edits, broken = "", unsure = ""]] of Object.entries(
    PROGRAMS,
  )
) {
  Deno.test(name, async () => {
    const program = await compiled(edited(samples[slug], edits));
    const examine = (one) => examined(slug, one);
    const result = heldEitherWay(examine(program), program, examine);
    expect([
      result.status,
      ...["broken", "unsure"].map((verdict) =>
        idsThatAre(verdict, result).sort().join(" ")
      ),
    ])
      .toEqual(["checked", broken, unsure]);
  });
}
