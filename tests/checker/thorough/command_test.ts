// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { unzipSync } from "fflate";
import { samples } from "../../../exercises/samples.ts";
import { mark } from "../../support/command.ts";
import { BAD, DOWNLOADS, GOOD, zip } from "../../support/downloads.ts";
import { canvasGradebook } from "../../support/gradebooks.ts";
import { midtermDownload, studentOf } from "../../support/midterm.ts";

Deno.test("mark: a correct program exits with 0", () => {
  const { code, out } = mark({ "Ball.CS": GOOD }, "circle", "Ball.CS");
  expect(out).toContain(
    "Ball.CS: checked\n  Your program keeps all 4 required rules",
  );
  expect(code).toBe(0);
});

Deno.test("mark: it exits with 3 if nothing is wrong but a rule is unsure, and with 1 if another program is wrong", () => {
  const files = {
    "stuck.cs": GOOD.replace("timer.Start();", "Controls.Add(new TextBox());"),
    "bad.cs": BAD,
  };
  expect(mark(files, "circle", "stuck.cs")).toMatchObject({
    code: 3,
    out: expect.stringContaining("C1 unsure"),
  });
  expect(mark(files, "circle", "stuck.cs", "bad.cs").code).toBe(1);
});

Deno.test("mark: a file, a folder and a zip are each one program, in JSON", () => {
  const { code, out } = mark(
    {
      "one.cs": "class {",
      "two/src/Form.cs": GOOD,
      "two/obj/Junk.cs": "not code",
      "three.zip": zip({ "deep/Form.cs": BAD }),
      "four.docx": "words",
    },
    ...["circle", "one.cs", "two/", "three.zip", "four.docx", "--json"],
  );
  const { format, exercise, programs } = JSON.parse(out);
  expect([code, format, exercise]).toEqual([1, 1, "circle"]);
  expect(programs.map(({ name, status }) => `${name} ${status}`)).toEqual([
    "one.cs does-not-compile",
    "two checked",
    "three.zip checked",
    "four.docx no-source",
  ]);
  expect(programs[0].problem).toMatchObject({ file: "one.cs", line: 1 });
  expect(Object.keys(programs[1])).toEqual([
    "name",
    "status",
    "rules",
    "marks",
  ]);
  expect(programs[2].rules[3]).toEqual({
    id: "C4",
    verdict: "broken",
    message: expect.stringContaining("past the bottom edge"),
    file: "Form.cs",
    line: BAD.split("\n").findIndex((line) => line.includes(">= Height")) + 1,
  });
});

Deno.test("mark: a link's skip leaves a rule out, and its stated settings bind", () => {
  const link = "https://example.org/circle/check?";
  const files = { "a.cs": BAD };
  expect(mark(files, `${link}skip=c4&radius=20&dx=9`, "a.cs").code).toBe(0);
  expect(mark(files, `${link}skip=C4&radius=10`, "a.cs")).toMatchObject({
    code: 1,
    out: expect.stringContaining("C1 broken: Your circle's radius is 20 px"),
  });
});

Deno.test("mark: several programs in one path are listed, not guessed at", () => {
  const files = { "all/a/A.cs": GOOD, "all/b/B.cs": BAD };
  expect(mark(files, "circle", "all")).toMatchObject({
    code: 1,
    out: expect.stringContaining("This holds 2 programs: a, b."),
  });
});

Deno.test("mark: a wrong call exits with 2, and says what is wrong", () => {
  for (
    const [args, words] of [
      [["circle"], "at least one program"],
      [["squares", "a.cs"], "names no exercise"],
      [["circle", "b.cs"], "no file or folder b.cs"],
      [["circle", "a.cs", "--xml"], "no option --xml"],
      [
        ["circle", "a.cs", "--class", "--gradebook"],
        "--gradebook needs a value",
      ],
      [["circle", "a.cs", "--csv", "--json"], "not both"],
      [["circle?radius=0", "a.cs"], "radius accepts"],
      [["circle?skip=F4", "a.cs"], "F4"],
      [["circle?skp=C3", "a.cs"], "Did you mean “skip”?"],
    ]
  ) {
    expect(mark({ "a.cs": GOOD }, ...args))
      .toEqual({ code: 2, out: "", error: expect.stringContaining(words) });
  }
});

Deno.test("mark --class: a folder of folders, in JSON, with an empty folder and a stray file", () => {
  const { code, out } = mark({
    "all/Student A/Circle/Form.cs": GOOD,
    "all/Student B.zip": zip({ "Old/Form.cs": BAD, "New/Form.cs": GOOD }),
    "all/Student C/": "",
    "all/Student D/Circle/Form.cs": "class {",
    "all/Student D/Login/Form.cs": "class {",
    "all/marks.xlsx": "",
  }, ...["circle", "all", "--class", "--json"]);
  const { format, programs, strays } = JSON.parse(out);
  expect([code, format, strays]).toEqual([1, 1, ["marks.xlsx"]]);
  expect(programs).toMatchObject([
    { name: "Student A", status: "checked", parts: [{ kept: 4, of: 4 }] },
    { program: "New", note: expect.stringContaining("We checked New.") },
    { name: "Student C", status: "no-source", rules: [] },
    { program: "Circle", status: "does-not-compile" },
  ]);
});

Deno.test("mark --class: it exits with 0 only if there are students and all are faultless", () => {
  const files = { "all/a.cs": GOOD, "all/b.cs": BAD, "none/": "" };
  expect(mark(files, "circle?skip=C4", "all", "--class").code).toBe(0);
  expect(mark(files, "circle", "all", "--class")).toMatchObject({
    code: 1,
    out: expect.stringContaining("Most broken\n  C4 by 1 of 2"),
  });
  expect(mark(files, "circle", "none", "--class")).toMatchObject({
    code: 1,
    error: expect.stringContaining("no student's work"),
  });
});

Deno.test("mark: a class's download is never taken for one program", () => {
  expect(mark({ "all.zip": zip(DOWNLOADS.Canvas) }, "circle", "all.zip"))
    .toMatchObject({ code: 1, out: expect.stringContaining("Add --class") });
});

Deno.test("mark --class: of a midterm's four programs, each exercise takes its own", () => {
  const slugs = ["login", "circle", "windows", "rock-paper-scissors"];
  const midterm = zip(
    Object.fromEntries(
      slugs.flatMap((slug, index) =>
        samples[slug].sources.map((
          { path, text },
        ) => [`Q${index + 1}/${path}`, text])
      ),
    ),
  );
  for (const [index, slug] of slugs.entries()) {
    const { out } = mark(
      { "all/a_11_12_Midterm.zip": midterm },
      slug,
      "all",
      "--class",
      "--json",
    );
    const [{ program, status, needsPerson }] = JSON.parse(out).programs;
    expect([program, status, needsPerson]).toEqual([
      `Q${index + 1}`,
      "checked",
      undefined,
    ]);
  }
});

Deno.test("mark midterm: one student's folder gets four questions and its marks", () => {
  const files = Object.fromEntries(
    Object.entries(
      unzipSync(midtermDownload({ 501: "- wrong right uncompiled" })),
    ).map(([path, bytes]) => [`a/${path.split("/")[1]}`, bytes]),
  );
  const { code, out } = mark(files, "midterm", "a", "--json");
  const { exercise, programs: [{ marks, questions }] } = JSON.parse(out);
  expect([code, exercise, marks]).toEqual([1, "midterm", {
    earned: 87.5,
    undecided: 100,
    outOf: 200,
  }]);
  expect(
    questions.map((
      { status, counted, rules },
    ) => [status, counted, rules.length > 0]),
  ).toEqual([
    ["not-answered", false, false],
    ["checked", true, true],
    ["checked", true, true],
    ["does-not-compile", true, false],
  ]);
  expect(mark(files, "midterm", "a").out).toContain(
    "Suggested marks: 87.5 of 200, and 100 undecided",
  );
});

Deno.test("mark: paths that end alike are named by as much as tells them apart", () => {
  const paths = ["a/src/Form.cs", "b/src/Form.cs", "c/Ball.cs"];
  const files = Object.fromEntries(paths.map((path) => [path, GOOD]));
  const { programs } = JSON.parse(
    mark(files, "circle", ...paths, "--json").out,
  );
  expect(programs.map(({ name }) => name))
    .toEqual(["a/src/Form.cs", "b/src/Form.cs", "Ball.cs"]);
});

Deno.test("mark: a doubt about the hand-in is in the JSON, and exits with 3", () => {
  const files = {
    "all/a/First/Form.cs": GOOD,
    "all/a/Second/Form.cs": GOOD.replace("dx = 4", "dx = 5"),
    "all/b/Form.cs": GOOD,
  };
  const { code, out } = mark(files, "circle", "all", "--class", "--json");
  expect(JSON.parse(out).programs.map(({ doubt }) => doubt))
    .toEqual([expect.stringContaining("Second"), undefined]);
  expect(code).toBe(3);
});

Deno.test("mark midterm: a missing choice isn't blamed on the question that stands for it", () => {
  expect(mark({ "a/Q2/Form.cs": GOOD }, "midterm", "a").out)
    .toContain("Login (0 of 50, for a choice that wasn't made)");
});

Deno.test("mark --gradebook: it prints the teacher's file with the totals, and says what it left", () => {
  const gradebook = canvasGradebook([501, 502].map(studentOf), "100.00");
  const files = {
    "all.zip": midtermDownload({ 501: "- wrong - -", 502: "- crashing - -" }),
    "g.csv": gradebook,
  };
  const call = ["circle", "all.zip", "--class", "--gradebook", "g.csv"];
  expect(mark(files, ...call, "--column", "Midterm")).toEqual({
    code: 1,
    out: gradebook.replace("8.50,,", "8.50,75,").replace(
      / +Points Possible/,
      '"$&"',
    ),
    error: expect.stringMatching(
      /scaled from 50.*\nNot decided yet.*: Student B\n$/,
    ),
  });
  expect(mark(files, ...call)).toEqual({
    code: 2,
    out: "",
    error: expect.stringContaining("“Midterm (802)”"),
  });
});
