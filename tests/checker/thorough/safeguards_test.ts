// @ts-nocheck: Tests have no type annotations.
// One small program for each safeguard: against an extra, a start screen, a gap, or a thing unseen.
import { expect } from "expect";
import { sampleProject, standingOf } from "../../../checker/mod.ts";
import { samples } from "../../../exercises/samples.ts";
import {
  checked,
  compiled,
  edited,
  examined,
  idsThatAre,
  program,
  reseeded,
} from "../support/programs.ts";

const { apples, circle, fish, login, windows } = samples;
const match = samples["rock-paper-scissors"];
const FAST = { "FRAMES_PER_MOVE = 20": "FRAMES_PER_MOVE = 5" };
const CHART = {
  "Controls.Add(menu);": `Controls.Add(menu);
    drawsLabel.TextChanged += (s, e) => Invalidate();
    Paint += (s, e) => e.Graphics.FillRectangle(Brushes.Gray, 0, 280, 1 + 8 * draws, 8);`,
};
const fishWith = (code, edits) =>
  edited(fish, {
    ...FAST,
    "  drawScore();\n}": `  drawScore();\n${code}\n}`,
    ...edits,
  });
const circleStartedBy = (code) => edited(circle, { "timer.Start();": code });
const loginWithTick = (words, edits) =>
  edited(login, {
    "AcceptButton = loginButton;":
      `Controls.Add(tick); tick.Text = "${words}";`,
    "public LoginForm()":
      "CheckBox tick = new CheckBox { Top = 125 }; public LoginForm()",
    ...edits,
  });
const ball = (start, move) =>
  program(
    "Ball.pde",
    `float x = 100, y = 100, dx = 3, dy = 2;
    void setup() { size(300, 400); ${start} }
    void draw() {
      background(255); circle(x, y, 20); x += dx; y += dy; ${move}
      if (x < 10 || x > 290) dx = -dx;
      if (y < 10) { y = 10; dy = abs(dy); }
      if (y > 390) { y = 390; dy = -abs(dy); }
    }`,
  );

/** Each is [exercise, program, the rules that must be kept]. None may be accused. */
const CORRECT = {
  "a net that also costs 3": [
    "fish",
    fishWith(
      "stroke(0); line(300, 0, 300, 130 + frameCount % 9); if (fishX == 280 && fishY < 130) crash();",
    ),
    "F6 F9 F10",
  ],
  "a current that moves the fish": [
    "fish",
    fishWith("if (frameCount % 20 == 0 && fishY < 360) fishY += 40;"),
    "F5 F6",
  ],
  "a clock that takes a point at each crossing's time": [
    "fish",
    fishWith("if (frameCount % 86 == 0) score--;"),
    "F9 F13",
  ],
  "a choice of level, and then Enter": [
    "fish",
    fishWith("", {
      "void draw() {": `int level; boolean isOn;
      void draw() { if (!isOn) { background(0); text("Press E for easy or H for hard", 9, 99); text("Then ENTER", 9, 199); return; }`,
      "void keyPressed() {":
        "void keyPressed() { if (key == 'e') level = 1; if (key == ENTER && level > 0) isOn = true;",
    }),
    "F5 F9 F10",
  ],
  "a name to type": [
    "fish",
    fishWith("", {
      "void draw() {": `String name = ""; boolean isOn;
      void draw() { if (!isOn) { background(0); text("Type your name, and press ENTER to start: " + name, 9, 99); return; }`,
      "void keyPressed() {":
        "void keyPressed() { if (key == ENTER) isOn = name.length() > 1; else if (!isOn) name += key;",
    }),
    "F5 F9 F10",
  ],
  "a golden apple that is worth 5": [
    "apples",
    edited(apples, {
      "private int missed;": "private int missed; private bool isGolden;",
      "y = -Radius;": "y = -Radius; isGolden = random.Next(3) == 0;",
      "caught++;": "caught++; bonus += isGolden ? 4 : 0;",
      "private int caught;": "private int caught, bonus;",
      "{caught}": "{caught + bonus}",
      "Brushes.Red": "isGolden ? Brushes.Gold : Brushes.Red",
    }),
    "A2 A5 A6 A7",
  ],
  "an apple that is a control, painted once, on a form that is painted often": [
    "apples",
    edited(apples, {
      "private int missed;": `private int missed; private Panel apple;
      private void PlaceApple() {
        if (apple == null) {
          apple = new Panel { Size = new Size(16, 16), BackColor = Color.Transparent, Parent = this };
          apple.Paint += (s, e) => e.Graphics.FillEllipse(Brushes.Red, 0, 0, 16, 16);
          apple.MouseDown += (s, e) => OnMouseDown(new MouseEventArgs(e.Button, 1, apple.Left + e.X, apple.Top + e.Y, 0));
        }
        apple.Location = new Point(x - Radius, y - Radius);
        apple.Visible = isFalling;
      }`,
      "graphics.FillEllipse(Brushes.Red, x - Radius, y - Radius, 2 * Radius, 2 * Radius);":
        "",
      "base.OnPaint(e);": "PlaceApple();",
    }),
    "A2 A4",
  ],
  "a title panel that covers the game until Play": [
    "rock-paper-scissors",
    edited(match, {
      "Place(computerPicture, 215, 100, 110, 110);":
        `Place(computerPicture, 215, 100, 110, 110);
      var cover = new Panel { Bounds = new Rectangle(0, 24, 900, 900), BackColor = Color.Navy, Parent = this };
      new Button { Text = "Play", Parent = cover }.Click += (s, e) => cover.Hide();
      Shown += (s, e) => cover.BringToFront();`,
    }),
    "R5 R7 R9",
  ],
  "a box that must be ticked first": [
    "login",
    loginWithTick("Remember the rules", {
      "if (usernameBox": "if (tick.Checked && usernameBox",
    }),
    "L1 L2",
  ],
  "gravity": [
    "circle",
    ball("y = random(10, 390);", "dy = dy * 0.99 + 0.5;"),
    "C1 C3",
  ],
  "a speed that is 0 once in a while": [
    "circle",
    ball("if (random(40) < 1) dx = 0;", ""),
    "C1 C4",
  ],
  "one button that enables another": [
    "circle",
    circleStartedBy(`
    var start = new Button { Text = "Start", Enabled = false, Parent = this };
    new Button { Text = "Prepare", Left = 90, Parent = this }.Click += (s, e) => start.Enabled = true;
    start.Click += (s, e) => timer.Start();`),
    "C1 C2 C3 C4",
  ],
  "a speed to type": [
    "circle",
    circleStartedBy(`
    var speed = new TextBox { Left = 90, Parent = this };
    new Button { Text = "Start", Parent = this }.Click += (s, e) => { dx = int.Parse(speed.Text); timer.Start(); };`),
    "C1 C3 C4",
  ],
  "a second window in front": [
    "circle",
    circleStartedBy("timer.Start(); Shown += (s, e) => new Form().Show();"),
    "C1 C3 C4",
  ],
  "a password to type before it starts": [
    "circle",
    circleStartedBy(`
    var word = new TextBox { Parent = this };
    word.TextChanged += (s, e) => timer.Enabled = word.Text == "bounce";`),
    "",
  ],
};

for (const [name, [slug, project, kept]] of Object.entries(CORRECT)) {
  Deno.test(`${slug}: no accusation on 5 seeds: ${name}`, async () => {
    const built = await compiled(project);
    for (const seed of [1, 2, 3, 4, 5]) {
      const result = examined(slug, reseeded(built, seed), { seed });
      expect([seed, result.status, idsThatAre("broken", result)]).toEqual([
        seed,
        "checked",
        [],
      ]);
      expect(idsThatAre("kept", result)).toEqual(
        expect.arrayContaining(kept.match(/\w+/g) ?? []),
      );
    }
  });
}

/** Each is [exercise, program, the one rule that is broken, some of its message, its cited code]. */
const FAULTY = {
  "a main form that is disabled under its new window": [
    "windows",
    edited(windows, { "window.Show();": "window.Show(); Enabled = false;" }),
    "W2",
    "disabled",
    "CreateWindow",
  ],
  "a circle that stands still among stars": [
    "circle",
    program(
      "Ball.pde",
      `void draw() { background(0);
      for (int i = 0; i < 20; i++) circle(5 * i, 9, 3);
      circle(50, 50, 40); }`,
    ),
    "C1",
    "doesn't move",
    "circle(50",
  ],
  "five windows in a row at each place": [
    "windows",
    edited(windows, { "PlaceOf(count)": "PlaceOf(count / 5)" }),
    "W3",
    "the same place",
    "window.",
  ],
  "the player's picture twice, beside a chart that changes": [
    "rock-paper-scissors",
    edited(match, { ...CHART, "PictureOf(computer)": "PictureOf(player)" }),
    "R8",
    "the computer's picture",
    "computerPicture",
  ],
  "the wrong words, beside a check box that changes no answer": [
    "login",
    loginWithTick("Dark mode", { "Access Granted!": "Welcome!" }),
    "L3",
    "Welcome!",
    "Welcome!",
  ],
  "a board that is never replaced": [
    "fish",
    fishWith("", {
      "    makeBoard();\n    restartFish();\n  }": "    restartFish();\n  }",
    }),
    "F8",
    "still where they were",
    "x[i] = int(random",
  ],
  "eaten food stays eaten on the next board": [
    "fish",
    fishWith("", { "    isEaten[i] = false;\n": "" }),
    "F8",
    "has only",
    "random(",
  ],
  "a crossing earns 1, with a mark for the fish's row": [
    "fish",
    fishWith(
      "if (fishX < 0) { fill(255); triangle(2, fishY + 9, 2, fishY + 29, 14, fishY + 19); }",
      {
        "score += 3;": "score += 1;",
      },
    ),
    "F10",
    "crossed safely",
    "score += 1;",
  ],
  "a crossing earns 1, and a meal sends up a bubble": [
    "fish",
    fishWith(
      "if (bubble-- > 0) { fill(255); circle(fishX - 9 * bubble % 30, fishY + bubble, 6); }",
      {
        "int score = 0;": "int score = 0; int bubble;",
        "isEaten[i] = true;": "isEaten[i] = true; bubble = 9;",
        "score += 3;": "score += 1;",
      },
    ),
    "F10",
    "crossed safely",
    "score += 1;",
  ],
  "a fish that starts in view": [
    "fish",
    edited(fish, { "fishX = -fishWidth;": "fishX = 0;" }),
    "F3",
    "already in view",
    "fishX = 0;",
  ],
  "a white score on white": [
    "fish",
    fishWith("", { "#59B5BC": "255", "fill(0);": "fill(255);" }),
    "F11",
    "can't be seen",
    "text(",
  ],
  "apples only on the left": [
    "apples",
    edited(apples, { "FieldWidth - Radius + 1": "FieldWidth / 2" }),
    "A4",
    "started between",
    "x = random",
  ],
  "apples that appear in the sky": [
    "apples",
    edited(apples, { "y = -Radius;": "y = 100;" }),
    "A2",
    "in the open sky",
    "FillEllipse",
  ],
  "misses that aren't counted": [
    "apples",
    edited(apples, { "{missed}": "0" }),
    "A7",
    "stayed at 0",
    "missed++",
  ],
  "misses that aren't counted, beside a number that changes": [
    "apples",
    edited(apples, {
      "Apples missed: {missed}": "Left: {10 - fallen}",
      "Controls.Add(counters);": `Controls.Add(counters);
      Controls.Add(new Label { Text = "Apples missed", Left = 20, Top = PanelY });
      Controls.Add(new Label { Text = "0", Left = 130, Top = PanelY });`,
    }),
    "A7",
    "stayed at 0",
    "missed++",
  ],
  "one jump down, and then only across": [
    "circle",
    edited(circle, { "y += dy;": "y = +dy + Radius + 50;" }),
    "C1",
    "only horizontally",
    "y = +dy",
  ],
  "a square": [
    "circle",
    edited(circle, { "FillEllipse": "FillRectangle" }),
    "C1",
    "not a circle",
    "FillRectangle",
  ],
  "a picture box in place of Paint": [
    "circle",
    edited(circle, {
      "Paint += DrawCircle;": "Controls.Add(box);",
      "private int dy = 3;":
        "private int dy = 3; private PictureBox box = new PictureBox { Dock = DockStyle.Fill };",
      "Invalidate();": `box.Image = new Bitmap(640, 360);
      Graphics.FromImage(box.Image).FillEllipse(Brushes.Red, x - Radius, y - Radius, 40, 40);`,
    }),
    "C2",
    "doesn't draw",
    "FromImage",
  ],
  "a message that comes back for ever": [
    "login",
    edited(login, {
      'MessageBox.Show("Access Denied!");':
        'while (true) MessageBox.Show("Access Denied!");',
    }),
    "L4",
    "again and again",
    "while (true)",
  ],
  "each window closes the last": [
    "windows",
    edited(windows, {
      "window.Show();": "window.Show(); (Tag as Form)?.Close(); Tag = window;",
    }),
    "W2",
    "closed an earlier window",
    "void CreateWindow",
  ],
  "three colours in turn": [
    "windows",
    edited(windows, {
      "random.Next(256), random.Next(256), random.Next(256)":
        "count % 3 * 99, 0, 0",
    }),
    "W5",
    "3 colours in turn",
    "window.Show()",
  ],
  "a random number that can't be the third": [
    "rock-paper-scissors",
    sampleProject(match, match.mistakes.slice(0, 1)),
    "R6",
    "never picked",
    "random.Next(1, 3)",
  ],
  "picks in turn": [
    "rock-paper-scissors",
    edited(match, {
      "random.Next(1, 4)": "(playerWins + computerWins + draws) % 3 + 1",
    }),
    "R6",
    "followed from the computer's last",
    "computerPicture.Image",
  ],
};

for (const [name, [slug, project, id, words, code]] of Object.entries(FAULTY)) {
  Deno.test(`${slug}: only ${id} is broken, at its line: ${name}`, async () => {
    const result = await checked(slug, project);
    expect(idsThatAre("broken", result)).toEqual([id]);
    const { message, places: [{ line }] } = result.rules.find((rule) =>
      rule.id === id
    );
    expect(message).toContain(words);
    expect(project.sources[0].text.split("\n")[line - 1]).toContain(code);
  });
}

Deno.test("two drawn pictures that both follow the player's pick aren't kept", async () => {
  const verdictWith = async (second) => {
    const { rules } = await checked(
      "rock-paper-scissors",
      edited(match, {
        'if (pick == Rock) return Image.FromFile("rock.png");':
          `var drawn = new Bitmap(110, 110);
        Graphics.FromImage(drawn).FillEllipse(Brushes.Gray, 0, 0, 30 + 20 * pick, 30);
        if (pick >= 0) return drawn;`,
        "PictureOf(computer)": `PictureOf(${second})`,
        ...CHART,
      }),
    );
    return rules.find(({ id }) => id === "R8").verdict;
  };
  expect(await verdictWith("computer")).toBe("kept");
  expect(await verdictWith("player")).toBe("unsure");
});

Deno.test("a wrong winner in words that we can't read isn't blamed on the tallies or the sounds", async () => {
  const result = await checked(
    "rock-paper-scissors",
    edited(match, {
      "You win!": "Nice one!",
      "The computer wins.": "Bad luck.",
      "|| (first == Scissors && second == Paper)": "",
    }),
  );
  expect(idsThatAre("broken", result)).toEqual([]);
  expect(idsThatAre("unsure", result)).toContain("R7");
});

Deno.test("a picture that a gap of ours cut short is no evidence", async () => {
  const project = edited(apples, {
    "Graphics graphics = e.Graphics;":
      "Graphics graphics = e.Graphics; new System.Net.WebClient();",
  });
  const result = await checked("apples", project);
  expect([result.status, idsThatAre("broken", result)]).toEqual([
    "unsupported",
    [],
  ]);
});

Deno.test("a crash on an odd path is reported with its replay, and the other rules are judged", async () => {
  const project = edited(match, {
    "int player = PlayerPick();":
      "int player = PlayerPick() / (rockButton.Checked || paperButton.Checked || scissorsButton.Checked ? 1 : 0);",
    "Controls.Add(menu);":
      "Controls.Add(menu); Shown += (s, e) => rockButton.Checked = false;",
  });
  const result = await checked("rock-paper-scissors", project);
  expect(result).toMatchObject({
    status: "checked",
    oddCrash: {
      message: expect.stringContaining("DivideByZero"),
      replay: expect.anything(),
    },
  });
  expect([idsThatAre("unsure", result), idsThatAre("kept", result).length])
    .toEqual([["R5"], 11]);
});

Deno.test("a first step is this exercise, and a fish that never moves has not started to", async () => {
  const step = program(
    "A.pde",
    "void setup() { size(600, 400); } void draw() { background(255); fill(0, 0, 255); rect(200, 160, 40, 40); }",
  );
  const result = await checked("fish", step);
  expect(result.status).toBe("checked");
  expect(
    result.rules.filter(({ verdict, notStarted }) =>
      verdict === "broken" && !notStarted
    ).map(({ id }) => id),
  ).toEqual(["F1"]);
  expect(result.rules.find(({ id }) => id === "F4").notStarted).toBe(true);
});

Deno.test("a trail is mentioned, and isn't taken for barriers", async () => {
  const partA = fishWith("", {
    "  background(#59B5BC);\n  drawBarriers();\n": "",
    "  makeBoard();\n  restartFish();\n}\n\nvoid draw()":
      "  background(#59B5BC);\n  restartFish();\n}\n\nvoid draw()",
    "void drawScore() {": "void drawScore() { if (true) return;",
    "void checkBarriers() {": "void checkBarriers() { if (true) return;",
  });
  const { rules } = await checked("fish", partA);
  expect(rules.filter(({ id }) => ["F4", "F6"].includes(id))).toMatchObject([
    { verdict: "unsure", message: expect.stringContaining("leaves a trail") },
    { notStarted: true },
  ]);
});

Deno.test("with no score yet, a stale board is a fault, and a fish that never comes back is not started", async () => {
  const unscored = (edits) =>
    fishWith("", {
      "void drawScore() {": "void drawScore() { if (true) return;",
      "void checkBarriers() {": "void checkBarriers() { if (true) return;",
      ...edits,
    });
  const standings = [];
  for (
    const edits of [
      { "    makeBoard();\n    restartFish();": "    restartFish();" },
      { "  checkCrossing();\n": "" },
    ]
  ) {
    const { rules } = await checked("fish", unscored(edits));
    standings.push(standingOf(rules.find(({ id }) => id === "F8")));
  }
  expect(standings).toEqual(["broken", "not started"]);
});

Deno.test("with no test for a hit and a score that never changes, part D's play is not started on any seed", async () => {
  const unscored = await compiled(fishWith("", {
    "void checkBarriers() {": "void checkBarriers() { if (true) return;",
    "    score += 3;\n": "",
    "random(1, COLUMNS)": "random(COLUMNS)",
  }));
  for (const seed of [1, 2, 3]) {
    const { rules } = examined("fish", unscored, { seed });
    const hits = rules.filter(({ id }) => ["F9", "F10"].includes(id));
    expect(hits.map(standingOf)).toEqual(["not started", "not started"]);
  }
});

Deno.test("a barrier's outline cites its line as only where it is drawn", async () => {
  const { rules } = await checked(
    "fish",
    fishWith("", { "  noStroke();\n": "" }),
  );
  expect(rules.find(({ id }) => id === "F7")).toMatchObject({
    verdict: "broken",
    places: [{ isOnlyDrawn: true }],
  });
});

Deno.test("a panel is kept only if its Pause and its ratio work", async () => {
  const messages = [];
  for (
    const edits of [
      {},
      { "(sender, e) => timer.Stop()": "(sender, e) => {}" },
      { "((double)caught / fallen)": "(caught / fallen)" },
    ]
  ) {
    const { rules } = await checked("apples", edited(apples, edits));
    const { verdict, message } = rules.find(({ id }) => id === "A9");
    messages.push(`${verdict}: ${message}`);
  }
  expect(messages).toEqual([
    expect.stringMatching(/^kept/),
    expect.stringMatching(/^differs: .* go on falling/),
    expect.stringMatching(/^differs: With 1 caught and 1 missed/),
  ]);
});

Deno.test("an apple is not started only if nothing at all moves", async () => {
  const field = (code) =>
    program(
      "A.pde",
      `void setup() { size(600, 400); }
    void draw() { background(#88CCFF); fill(#8B4513); rect(0, 200, 600, 150); fill(#FFFF00); rect(0, 350, 600, 50); ${code} }`,
    );
  const verdicts = [];
  for (
    const code of [
      "",
      "stroke(255, 0, 0); strokeWeight(16); line(99, frameCount, 99, frameCount + 1);",
    ]
  ) {
    const { rules } = await checked("apples", field(code));
    verdicts.push(rules.find(({ id }) => id === "A2").verdict);
  }
  expect(verdicts).toEqual(["broken", "unsure"]);
});

Deno.test("a rule isn't kept for a click that there was no time to make", async () => {
  const slow = edited(apples, {
    "y += Speed;": "y += Speed; for (int i = 0; i < 60000; i++) x += 0;",
  });
  expect(
    (await checked("apples", slow)).rules.find(({ id }) => id === "A6").verdict,
  ).toBe("unsure");
});

Deno.test("the check's own seed never decides between kept and broken", async () => {
  const built = await compiled(ball("if (random(150) < 1) x = 0;", ""));
  const isKept = [1, 2, 3, 4, 5, 6].map((seed) =>
    idsThatAre("kept", examined("circle", built, { seed })).includes("C3")
  );
  expect(new Set(isKept).size).toBe(1);
});

Deno.test("a program that seeds itself isn't blamed for its one game's bad luck", async () => {
  const seededFish = (seed) =>
    edited(fish, { "size(600, 400);": `size(600, 400); randomSeed(${seed});` });
  for (
    const [slug, id, project] of [
      // No barrier is food.
      ["fish", "F12", seededFish(7)],
      // A barrier stands just ahead of the start.
      ["fish", "F4", seededFish(8)],
    ]
  ) {
    const result = await checked(slug, project);
    expect(idsThatAre("broken", result)).toEqual([]);
    expect(idsThatAre("unsure", result)).toContain(id);
  }
});

Deno.test("a fault that any seed would give is broken in a program that seeds itself", async () => {
  for (
    const edits of [
      { "random.Next(Radius, ": "new Random(5).Next(Radius, " },
      { "new Random()": "new Random(5)", "FieldWidth - Radius + 1": "400" },
      // No apple of this seed's first game is out of view.
      { "new Random()": "new Random(42)", "FieldWidth - Radius + 1": "1600" },
    ]
  ) {
    const result = await checked("apples", edited(apples, edits));
    expect(idsThatAre("broken", result)).toEqual(["A4"]);
  }
});

Deno.test("apples that start at the same places in every run only differ", async () => {
  // With this seed, all ten fall in the middle half.
  const seeded = edited(apples, { "new Random()": "new Random(14)" });
  const { rules } = await checked("apples", seeded);
  expect(rules.find(({ id }) => id === "A4")).toMatchObject({
    verdict: "differs",
    message: "Your apples vary, but start at the same places in every run.",
  });
});

Deno.test("a handler that is still empty, and windows with no colour, are not started", async () => {
  for (
    const [slug, id, project] of [
      [
        "login",
        "L3",
        edited(login, { "+= CheckLogin;": "+= (sender, e) => { };" }),
      ],
      [
        "windows",
        "W5",
        edited(windows, { "window.BackColor =": "var colour =" }),
      ],
    ]
  ) {
    const { rules } = await checked(slug, project);
    expect(rules.filter(({ verdict }) => verdict === "broken"))
      .toMatchObject([{ id, notStarted: true }]);
  }
});

Deno.test("a game with no pictures has not started on them, even under a logo", async () => {
  const unpictured = {
    "playerPicture.Image = PictureOf(player);": "",
    "computerPicture.Image = PictureOf(computer);": "",
  };
  const logo = {
    "Place(resultLabel,":
      `Place(new PictureBox { Image = Image.FromFile("rock.png") }, 0, 30, 20, 20); Place(resultLabel,`,
  };
  for (const edits of [unpictured, { ...unpictured, ...logo }]) {
    const { rules } = await checked(
      "rock-paper-scissors",
      edited(match, edits),
    );
    expect(rules.filter(({ verdict }) => verdict === "broken"))
      .toMatchObject([{ id: "R8", notStarted: true }]);
  }
});

Deno.test("a circle that bounces nowhere has not started to, and one whose first edge fails has", async () => {
  const standing = async (tests) => {
    const project = program(
      "Ball.pde",
      `int x = 100, y = 100, dx = 3, dy = 7;
      void setup() { size(300, 400); }
      void draw() { background(255); circle(x, y, 20); x += dx; y += dy; ${tests} }`,
    );
    const { rules } = await checked("circle", project);
    return standingOf(rules.find(({ id }) => id === "C4"));
  };
  expect(await standing("")).toBe("not started");
  expect(await standing("if (x > 290) dx = -dx; if (y == 390) dy = -dy;"))
    .toBe("broken");
});
