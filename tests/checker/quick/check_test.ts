// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import {
  check,
  isFaultless,
  programGame,
  rulesThatAre,
  sampleProject,
  summarize,
} from "../../../checker/mod.ts";
import { marginOfError } from "../../../checker/statistics.ts";
import { Session } from "../../../engine/session.ts";
import { judges } from "../../../exercises/judges.ts";
import { samples } from "../../../exercises/samples.ts";
import { loadWasm } from "../../../scripts/wasm.ts";
import { edited, idsThatAre, program } from "../support/programs.ts";

const { circle, fish } = samples;
const faulty = sampleProject(circle, circle.mistakes);
const run = (slug, project, options) =>
  check(project, judges[slug], { loadWasm, ...options });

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
    "Your program breaks 2 rules (C3, C4) and keeps 2.",
  );
  expect(isFaultless(result)).toBe(false);
  expect(fractions.length).toBeGreaterThan(10);
  expect(fractions).toEqual([...fractions].sort((a, b) => a - b));

  const { replay } = rulesThatAre("broken", result)[1];
  const { state, variables } = replayed(program, replay);
  expect(state.screen.windows[0].shapes).toMatchObject([replay.mark.box]);
  expect(variables.y).toBeGreaterThan(360);
});

Deno.test("a skipped rule is never broken", async () => {
  const { result } = await run("circle", faulty, { skip: ["C3", "C4"] });
  expect(idsThatAre("skipped", result)).toEqual(["C3", "C4", "C5"]);
  expect(isFaultless(result)).toBe(true);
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
      [{
        ...program("A.pde", "int x = Helper.count(1) +;"),
        otherFiles: ["Helper.java"],
      }, "unsupported"],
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

Deno.test("only required rules can be broken, and only settings can bind", () => {
  for (const { exercise, breakable, binding } of Object.values(judges)) {
    const required = exercise.rules({}).filter(({ source }) =>
      source === "required"
    );
    expect([...breakable].sort()).toEqual(required.map(({ id }) => id).sort());
    expect(Object.keys(exercise.fields)).toEqual(
      expect.arrayContaining(binding),
    );
  }
});

Deno.test("too few boards settle nothing about chance", () => {
  const alternating = (length) => Array.from({ length }, (_, i) => i % 2 * 20);
  expect(marginOfError(alternating(39))).toBe(Infinity);
  expect(marginOfError(alternating(50))).toBeCloseTo(10);
});
