// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { samples } from "../../../exercises/samples.ts";
import { mark } from "../../support/command.ts";
import { BAD, GOOD } from "../../support/downloads.ts";

const EMPTY_FORM =
  "class A : System.Windows.Forms.Form { static void Main() { System.Windows.Forms.Application.Run(new A()); } }";
const STUCK = GOOD.replace("timer.Start();", "Controls.Add(new TextBox());");

function gradescope(link, files) {
  const work = Object.entries(files).map((
    [path, text],
  ) => [`work/${path}`, text]);
  return JSON.parse(
    mark(Object.fromEntries(work), link, "work", "--gradescope").out,
  );
}

const outcomes = ({ tests }) =>
  tests.map(({ name, status, score, max_score }) =>
    `${name.split(/[:,.]/)[0]} ${status} ${score}/${max_score}`
  );

Deno.test("--gradescope: a fault fails, with its hint and its line", () => {
  const results = gradescope("circle", { "Form.cs": BAD });
  expect(outcomes(results)).toEqual([
    "The program runs passed 0/0",
    "C1 passed 12.5/12.5",
    "C2 passed 12.5/12.5",
    "C3 passed 12.5/12.5",
    "C4 failed 0/12.5",
  ]);
  expect(results).toMatchObject({ score: 37.5, output_format: "text" });
  expect(results.output).not.toContain("Waiting");
  expect(results.tests[4].output).toMatch(
    /past the bottom edge[^]*\nHint: .+\nSee: .*Form.cs, line \d+/,
  );
});

Deno.test("--gradescope: marks that are unsure or by hand wait, and are no test", () => {
  const unsure = gradescope("circle", { "Form.cs": STUCK });
  expect(outcomes(unsure)).toEqual(["The program runs passed 0/0"]);
  expect(unsure.output).toMatch(
    /0 of 50, and 50 undecided[^]*Waiting for your teacher[^]*- C1: .*\(12.5 marks\)/,
  );

  const byHand = gradescope("circle?scheme=C2:hand&byHand=Style:5", {
    "Form.cs": GOOD,
  });
  expect(outcomes(byHand).join()).not.toMatch(/C2|Style/);
  expect(byHand.score).toBe(37.5);
  expect(byHand.output).toMatch(/- C2: .*\n- Style \(5 marks\)/);
});

Deno.test("--gradescope: code that doesn't compile fails once, at its line, and its marks wait", () => {
  const results = gradescope("circle", { "Form.cs": "class {" });
  expect(outcomes(results)).toEqual(["The program runs failed 0/0"]);
  expect(results.tests[0].output).toMatch(/Form.cs, line 1: .*$/);
  expect(results.output).toContain("50 undecided");
});

Deno.test("--gradescope: what Windfall can't run fails nothing", () => {
  const results = gradescope("circle", {
    "Sketch.pde":
      "void setup() { size(400, 400, P3D); } void draw() { box(9); }",
  });
  expect(results.tests).toEqual([]);
  expect(results.output).toMatch(/- The program runs, .*can't run/);
});

Deno.test("--gradescope: a midterm's tests add up to its score, and leave out the spare question", () => {
  const answers = ["login", "circle", "windows", "rock-paper-scissors"].map((
    slug,
    index,
  ) => [`Q${index + 1}/Form.cs`, samples[slug].sources[0].text]);
  const { score, tests } = gradescope("midterm", Object.fromEntries(answers));
  expect(
    tests.filter(({ name }) => name.includes("The program runs")).map((
      { name },
    ) => name.slice(0, 2)),
  ).toEqual(["Q1", "Q2", "Q4"]);
  expect(tests.reduce((sum, test) => sum + test.score, 0)).toBeCloseTo(
    score,
    0,
  );
});

Deno.test("--gradescope: an empty form fails, and is told its first step", () => {
  const results = gradescope("windows", { "Form.cs": EMPTY_FORM });
  expect(outcomes(results)).toEqual(["The program runs failed 0/0"]);
  expect(results.tests[0].output).toContain("The first step");
});

Deno.test("--gradescope: of two programs it takes this exercise's, and a doubt between two waits", () => {
  const windows = samples.windows.sources[0].text;
  const beside = gradescope("circle", {
    "a/Form.cs": GOOD,
    "b/Form.cs": windows,
  });
  expect(beside).toMatchObject({
    score: 50,
    output: expect.not.stringContaining("Waiting"),
  });
  expect(beside.tests[0].output).toContain("We checked a.");

  const versions = gradescope("circle", {
    "v1/Form.cs": BAD,
    "v2/Form.cs": GOOD,
  });
  expect(versions.output).toMatch(
    /Waiting[^]*v1 may be the hand-in, and not v2/,
  );
});

Deno.test("--gradescope: a missing answer of the midterm is one test, which waits if a program may be it", () => {
  const answers = {
    "Q2/Form.cs": GOOD,
    "Q4/Form.cs": samples["rock-paper-scissors"].sources[0].text,
  };
  expect(
    outcomes(gradescope("midterm", answers)).filter((one) =>
      one.includes("failed")
    ),
  )
    .toEqual(["Enough questions are answered failed 0/50"]);
  const { output } = gradescope("midterm", {
    ...answers,
    "a/Form.cs": "class {",
  });
  expect(output).toMatch(
    /- Enough questions are answered\. \(50 marks\) .* doesn't compile: .*Form.cs, line 1: .* such as Q2/,
  );
});

Deno.test("--gradescope: one exercise knows no question numbers, and shows the error of what may be its answer", () => {
  expect(gradescope("circle", { "Q3/Form.cs": GOOD }).score).toBe(50);
  const { tests } = gradescope("circle", {
    "x/Form.cs": samples.windows.sources[0].text,
    "y/Form.cs": "class {",
  });
  expect(tests).toMatchObject([{
    status: "failed",
    output: expect.stringContaining("Form.cs, line 1"),
  }]);
});

Deno.test("--gradescope takes one student", () => {
  for (const more of ["a.cs", "--class"]) {
    expect(mark({ "a.cs": GOOD }, "circle", "a.cs", more, "--gradescope"))
      .toMatchObject({
        code: 2,
        error: expect.stringContaining("one student's work"),
      });
  }
});

Deno.test("--junit: each student is a suite, in which what waits is skipped, and names stay text", () => {
  const { code, out } = mark(
    { 'class/<a> & "b"/Form.cs': BAD, "class/stuck/Form.cs": STUCK },
    ...["circle", "class", "--class", "--junit"],
  );
  expect(code).toBe(1);
  expect(out.match(/<testsuite .*/g)).toEqual([
    '<testsuite name="&#60;a&#62; &#38; &#34;b&#34;" tests="5" failures="1" errors="0" skipped="0">',
    '<testsuite name="stuck" tests="5" failures="0" errors="0" skipped="4">',
  ]);
  expect(out).toMatch(/<testcase name="C4: .* file=".*Form.cs" line="\d+">/);
  expect(out.match(/<skipped message="Waiting for the teacher/g)).toHaveLength(
    4,
  );
});
