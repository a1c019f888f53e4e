// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import {
  check,
  jsonProgram,
  outcomeOf,
  programGame,
  rulesThatAre,
  sampleProject,
  summarize,
} from "../../../checker/mod.ts";
import { Session } from "../../../engine/session.ts";
import { judges } from "../../../exercises/judges.ts";
import { assignments } from "../../../exercises/mod.ts";
import { samples } from "../../../exercises/samples.ts";
import { describeChanges } from "../../../islands/check/changes.ts";
import { CHECK_OPTIONS } from "../support/options.ts";
import { briefFor, edited, idsThatAre, program } from "../support/programs.ts";

const { circle, fish } = samples;
const faulty = sampleProject(circle, circle.mistakes);
const run = (slug, project, { onProgress, ...terms } = {}) =>
  check(project, briefFor(slug, terms), { ...CHECK_OPTIONS, onProgress });

function replayed(compiled, { recording }) {
  const session = new Session(programGame(compiled), recording);
  session.handle({ type: "seek", position: recording.length });
  return structuredClone(session.snapshot());
}

Deno.test("a result can be sent to a page, and its replay stops on what it marks", async () => {
  const fractions = [];
  const onProgress = ({ fraction }) => fractions.push(fraction);
  const { result, program } = await run("circle", faulty, { onProgress });
  expect(structuredClone(result)).toEqual(result);
  expect(summarize(result)).toBe(
    "Your program keeps 2 of 4 rules. It breaks 2 rules (C3, C4).",
  );
  expect(outcomeOf(result)).toBe("wrong");
  expect(fractions.length).toBeGreaterThan(5);
  expect(fractions).toEqual([...fractions].sort((a, b) => a - b));

  const { replay } = rulesThatAre("broken", result)[1];
  const { state, variables } = replayed(program, replay);
  expect(state.screen.windows[0].shapes).toMatchObject([replay.mark.box]);
  expect(variables.y).toBeGreaterThan(360);
});

Deno.test("a skipped rule is never broken", async () => {
  const { result } = await run("circle", faulty, { skip: ["C3", "C4"] });
  expect(idsThatAre("skipped", result)).toEqual(["C3", "C4", "C5"]);
  expect(outcomeOf(result)).toBe("right");
});

Deno.test("a program for part A alone breaks nothing when only part A is set", async () => {
  const partA = edited(fish, {
    "  drawBarriers();\n  drawFish();\n  drawScore();": "  drawFish();",
    "N_BARRIERS = 15": "N_BARRIERS = 0",
  });
  const { result } = await run("fish", partA, { stated: { part: "A" } });
  expect(idsThatAre("kept", result)).toEqual(["F1", "F2", "F3", "F4", "F5"]);
  expect(idsThatAre("skipped", result)).toHaveLength(12);
});

Deno.test("a crash keeps the verdicts reached, and can be replayed", async () => {
  const crashing = edited(circle, {
    "dy = -Math.Abs(dy);": "dy = 1 / (dy - dy);",
  });
  const { result, program } = await run("circle", crashing);
  expect(result).toMatchObject({
    status: "crashed",
    problem: { file: "CircleForm.cs", line: 37 },
  });
  expect(idsThatAre("kept", result)).toEqual(["C1", "C2"]);
  expect(idsThatAre("broken", result)).toEqual([]);
  expect(replayed(program, result.problem.replay)).toMatchObject({
    phase: "over",
    state: { problem: { line: 37 } },
  });
});

Deno.test("each program that can't be judged says why", async () => {
  const blank = program(
    "A.pde",
    "void setup() {}\nvoid draw() { background(0); }",
  );
  for (
    const [project, status] of [
      [blank, "other-exercise"],
      [program("A.pde", "int x = 2.5;"), "does-not-compile"],
      [
        program(
          "Form1.cs",
          "partial class A : Form { A() { InitializeComponent(); } }",
        ),
        "no-source",
      ],
      [
        program(
          "Form1.Designer.cs",
          "partial class A { void InitializeComponent() { Text = 1; } }",
        ),
        "no-source",
      ],
      [program("A.pde", 'void setup() { loadXML("a.xml"); }'), "unsupported"],
      [program("A.pde", "void setup() { int[] a = {}; a[0] = 1; }"), "crashed"],
    ]
  ) {
    const { result } = await run("circle", { otherFiles: [], ...project });
    expect(result).toMatchObject({
      status,
      problem: { message: expect.any(String) },
      rules: [],
    });
  }
});

Deno.test("each required rule has cases, and only settings can bind", () => {
  for (
    const { slug, fields } of assignments.filter(({ slug }) => judges[slug])
  ) {
    const { rules, parts } = briefFor(slug);
    const judged = Object.keys(judges[slug].rules);
    expect(judged).toEqual(
      expect.arrayContaining(parts.flatMap(({ required }) => required)),
    );
    expect(rules.map(({ id }) => id)).toEqual(expect.arrayContaining(judged));
    expect(Object.keys(fields)).toEqual(
      expect.arrayContaining(judges[slug].binding),
    );
  }
});

Deno.test("a finished part A leads with its progress, and the rest is not started", async () => {
  const partA = edited(fish, {
    "  drawBarriers();\n  drawFish();\n  drawScore();": "  drawFish();",
    "N_BARRIERS = 15": "N_BARRIERS = 0",
  });
  const { result } = await run("fish", partA);
  expect(summarize(result)).toBe("Part A is complete. Next: part B, barriers.");
  const { rules } = JSON.parse(JSON.stringify(jsonProgram(result)));
  expect(
    rules.filter(({ notStarted }) => notStarted).map((
      { id, verdict, line },
    ) => [id, verdict, line]),
  )
    .toEqual(
      ["F6", "F7", "F8", "F9", "F10", "F11", "F12", "F13"].map((
        id,
      ) => [id, "broken", undefined]),
    );
  const whole = (await run("fish", sampleProject(fish, fish.mistakes))).result;
  expect(describeChanges({ result }, { result: whole })).toBe(
    "F6, F7, F10, F11, F12, and F13 are done. F8 and F9 are started, but not right yet.",
  );
  expect(describeChanges({ result: whole }, { result })).not.toContain(
    "broken",
  );

  const undecided = {
    ...whole,
    rules: whole.rules.map((rule) =>
      ["F1", "F9"].includes(rule.id) ? { ...rule, verdict: "unsure" } : rule
    ),
  };
  expect(describeChanges({ result: undecided }, { result: whole })).toBe(
    "F1 is now kept. F9 is broken, as we can now tell. F8 is still broken.",
  );

  const flawed = {
    ...result,
    rules: result.rules.map((rule) =>
      rule.id === "F2" ? { ...rule, verdict: "broken" } : rule
    ),
  };
  expect(summarize(flawed)).toContain("Next: the rest of part A");
});

Deno.test("an assignment of one part names the next rule, and counts those that wait", async () => {
  const unwired = edited(samples.login, { ".Click += ": ".DoubleClick += " });
  const { result } = await run("login", { otherFiles: [], ...unwired });
  expect(summarize(result)).toBe(
    "Your program keeps 2 of 4 rules so far. Next: L3. Clicking Login does nothing yet. 1 rule waits for another.",
  );
});

Deno.test("a slip at InitializeComponent isn't taken for a missing file", async () => {
  const design = "void InitializeComponent() {}";
  const half = (code) =>
    `partial class A : System.Windows.Forms.Form { ${code} }`;
  for (
    const files of [
      [half("A() { InitializeComponent() }"), half(design)],
      [half("A() { InitialiseComponent(); }"), half(design)],
      [half(`A() { InitializeComponent() } ${design}`)],
    ]
  ) {
    const sources = files.map((text, i) => ({ path: `${i}.cs`, text }));
    const project = { ...circle, sources, otherFiles: [] };
    expect((await run("circle", project)).result).toMatchObject({
      status: "does-not-compile",
      problem: { file: "0.cs", line: 1 },
    });
  }
});

Deno.test("a form's third file doesn't pass for its designer's", async () => {
  const sources = ["A() { InitializeComponent(); }", "int x;"].map((
    code,
    i,
  ) => ({
    path: `${i}.cs`,
    text: `partial class A : System.Windows.Forms.Form { ${code} }`,
  }));
  const { result } = await run("circle", {
    ...circle,
    sources,
    otherFiles: [],
  });
  expect(result.problem.message).toMatch(/^A.Designer.cs is missing/);
});

Deno.test("another game's sun or cloud isn't taken for a faulty circle", async () => {
  const ground = "graphics.FillRectangle(Brushes.DarkGoldenrod,";
  for (
    const [x, height] of [["900", 70], ["Environment.TickCount / 50 % 900", 30]]
  ) {
    const project = edited(samples.apples, {
      [ground]:
        `graphics.FillEllipse(Brushes.White, ${x}, 30, 70, ${height}); ${ground}`,
    });
    const { result } = await run("circle", { otherFiles: [], ...project });
    expect(result.problem).toMatchObject({ lookalike: "apples" });
  }
});

Deno.test("a circle that moves one way is still the circle while snow falls", async () => {
  const snowy = program(
    "A.pde",
    `int x = 50, dx = 3;
    void setup() { size(400, 300); }
    void draw() {
      background(0);
      x += dx;
      if (x < 20 || x > 380) dx = -dx;
      circle(x, 150, 40);
      circle(300, frameCount % 60 * 5, 4);
    }`,
  );
  const { result } = await run("circle", { otherFiles: [], ...snowy });
  expect(idsThatAre("broken", result)).toEqual(["C1"]);
});

Deno.test("a program that shows nothing of the exercise is given a next step", async () => {
  const cover = "Controls.Add(new PictureBox { Dock = DockStyle.Fill });";
  for (
    const [project, problem] of [
      [sampleProject(samples.login), {
        message: expect.stringContaining("It looks like “Login”"),
        lookalike: "login",
      }],
      [edited(circle, { "Paint += DrawCircle;": "" }), {
        message: expect.stringContaining("DrawCircle is never attached"),
        line: 41,
      }],
      [edited(circle, { "timer.Start();": `timer.Start(); ${cover}` }), {
        message: expect.stringContaining("covers it"),
        line: 27,
      }],
      [program("A.pde", "\nvoid Draw() { circle(9, 9, 9); }"), {
        message: expect.stringContaining("a Draw() but no draw()"),
        line: 2,
      }],
      [
        program(
          "A.pde",
          "void draw() {}\nvoid drawBall() { circle(9, 9, 9); }",
        ),
        {
          message: expect.stringContaining("drawBall() is never called"),
          line: 2,
        },
      ],
      [
        program(
          "A.cs",
          `using System.Windows.Forms;
        class A : Form {
          void InitializeComponent() {}
          static void Main() { Application.Run(new A()); }
        }`,
        ),
        {
          message: expect.stringContaining(
            "InitializeComponent() is never called",
          ),
          line: 3,
        },
      ],
      [program("A.pde", "void draw() {}"), {
        message: expect.stringContaining("Nothing was drawn"),
      }],
    ]
  ) {
    const { result } = await run("circle", { otherFiles: [], ...project });
    expect(result).toMatchObject({ status: "other-exercise", problem });
  }
});

Deno.test("only a required rule that is unsure leaves a program undecided", () => {
  const outcome = ([id, verdict]) =>
    outcomeOf({
      status: "checked",
      rules: [{ id, verdict }],
      parts: [{ required: ["F1"] }],
    });
  expect(
    [["F1", "differs"], ["F1", "unsure"], ["F14", "unsure"], ["F1", "broken"]]
      .map(outcome),
  ).toEqual(["right", "undecided", "right", "wrong"]);
});
