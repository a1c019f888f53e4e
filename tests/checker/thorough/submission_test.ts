// Which of a student's files and programs count, when they are not one tidy project.
import { expect } from "expect";
import { markPicked, markSubmission } from "../../../checker/class/mark.ts";
import { readRoster } from "../../../checker/class/roster.ts";
import { entriesOf } from "../../../checker/class/stored.ts";
import { needsPerson, noteOn } from "../../../checker/class/table.ts";
import { rulesThatAre } from "../../../checker/result.ts";
import { sampleProject } from "../../../checker/sample.ts";
import { samples } from "../../../exercises/samples.ts";
import { CHECK_OPTIONS } from "../support/options.ts";
import { bytesOf, zip } from "../../support/downloads.ts";
import { briefFor } from "../support/programs.ts";

const codeOf = (slug, mistakes = []) =>
  sampleProject(samples[slug], mistakes).sources[0].text;
const RIGHT = codeOf("login");
const WRONG = codeOf("login", samples.login.mistakes.slice(0, 1));

const UNFINISHED = RIGHT + "}";
const [CIRCLE, WINDOWS] = [codeOf("circle"), codeOf("windows")];
const app = (code) =>
  zip({
    "WindowsFormsApp1.sln": "",
    "WindowsFormsApp1/Form1.cs": code,
    "WindowsFormsApp1/bin/Debug/App.exe": "",
  });

/** Checks a student who uploaded these files to Canvas, in this order. */
async function mark(uploads, slug = "login", pick = undefined) {
  const files = Object.entries(uploads)
    .map(([name, file], index) => ({
      path: `a_4821_${index + 1}_${name}`,
      file,
    }));
  const [student] =
    (await readRoster([[...files, { path: "b_4822_text.html" }]], bytesOf))
      .students;
  const brief = briefFor(slug);
  let work = await markSubmission(
    entriesOf(student.files, bytesOf),
    [brief],
    CHECK_OPTIONS,
  );
  if (pick !== undefined) {
    work = await markPicked(work, 0, pick, brief, CHECK_OPTIONS);
  }
  const [marked] = work.answers;
  return {
    status: marked.result.status,
    broken: rulesThatAre("broken", marked.result).length,
    needs: needsPerson({ student, marked }),
    note: noteOn({ student, marked }),
    problem: marked.result.problem?.message,
  };
}
const says = (words) => expect.stringContaining(words);

Deno.test("of two versions, the later is checked, be it better or worse, and a person is asked", async () => {
  const needs = says("may be the hand-in");
  expect(await mark({ "Login.cs": WRONG, "LoginFixed.cs": RIGHT }))
    .toMatchObject({
      status: "checked",
      broken: 0,
      needs,
      note: says("We checked LoginFixed"),
    });
  expect(await mark({ "b.zip": app(RIGHT), "a.zip": app(WRONG) }))
    .toMatchObject({ broken: 1, needs });
  expect(await mark({ "App.zip": app(RIGHT), "App-1.zip": app(UNFINISHED) }))
    .toMatchObject({ status: "does-not-compile", needs });
});

Deno.test("a backup isn't checked, however much better it does", async () => {
  const both = zip({ "App/Form1.cs": UNFINISHED, "App/old/Form1.cs": RIGHT });
  expect(await mark({ "App.zip": both })).toMatchObject({
    status: "does-not-compile",
  });
});

Deno.test("a name decides the question, whatever the other programs do", async () => {
  const midterm = {
    "Mid-Q2.zip": app(RIGHT),
    "Mid-Q3.zip": zip({ "App.exe": "" }),
    "Mid-Q4.zip": "cut short",
  };
  expect(await mark(midterm, "login")).toMatchObject({
    status: "not-answered",
    needs: says("named for another question"),
  });
  expect(await mark(midterm, "circle")).toMatchObject({
    status: "other-exercise",
    needs: "Not recognised.",
  });
  expect(await mark(midterm, "windows")).toMatchObject({
    status: "no-source",
    problem: says("App.exe is a compiled program"),
  });
  expect(await mark(midterm, "rock-paper-scissors")).toMatchObject({
    status: "no-source",
    problem: says("Mid-Q4.zip can't be opened"),
  });
});

Deno.test("without names, what each program shows decides", async () => {
  const midterm = { "A.cs": WINDOWS, "B.cs": RIGHT };
  for (const slug of ["login", "windows"]) {
    expect(await mark(midterm, slug)).toMatchObject({
      status: "checked",
      broken: 0,
      needs: "",
    });
  }
  for (const uploads of [midterm, { "A.cs": WINDOWS }]) {
    expect(await mark(uploads, "circle")).toMatchObject({
      status: "not-answered",
      needs: "",
    });
    expect(await mark(uploads, "rock-paper-scissors")).toMatchObject({
      status: "not-answered",
      needs: "The paper requires this question.",
    });
  }
});

Deno.test("a program that doesn't run is nobody's answer until a person says so", async () => {
  const midterm = { "a.zip": app(CIRCLE), "b.zip": app(UNFINISHED) };
  expect(await mark(midterm)).toMatchObject({
    status: "not-answered",
    needs: expect.stringMatching(
      /^Nothing says which question b\/WindowsFormsApp1 answers. It doesn't compile: Form1.cs, line 61: /,
    ),
  });
  expect(await mark(midterm, "login", "b/WindowsFormsApp1")).toMatchObject({
    status: "does-not-compile",
    needs: "",
    note: "The teacher chose b/WindowsFormsApp1.",
  });
  expect(await mark(midterm, "login", null)).toMatchObject({
    status: "not-answered",
    needs: "",
  });
  expect(await mark({ "a.zip": app(UNFINISHED) }))
    .toMatchObject({ status: "does-not-compile", needs: says("Nothing says") });
  expect(await mark({ "Login.cs": UNFINISHED })).toMatchObject({
    status: "does-not-compile",
    needs: "",
  });
});

Deno.test("one bad file costs only its own program", async () => {
  const tooDeep = [1, 2, 3, 4].reduce((inner) => zip({ "a.zip": inner }), "");
  for (const bad of ["cut short", tooDeep, app("i\0n\0t\0")]) {
    expect(await mark({ "Q1.zip": app(RIGHT), "Q4.zip": bad }))
      .toMatchObject({ status: "checked", needs: "" });
    expect(await mark({ "Q1.zip": bad, "Q4.zip": app(RIGHT) }))
      .toMatchObject({ status: "no-source" });
  }
  expect(
    await mark({ "Login.cs": RIGHT, "More.zip": "cut short", "Rest.rar": "" }),
  )
    .toMatchObject({
      status: "checked",
      needs: "Windfall couldn't open More.zip and Rest.rar.",
    });
});

Deno.test("a character that couldn't be decoded decides no verdict, and hides no fault", async () => {
  const saved = (code) => ({
    "Login.cs": Uint8Array.from(code, (c) => c.charCodeAt(0)),
  });
  expect(
    await mark(saved(RIGHT.replace("Access Granted", "Access\xa0Granted"))),
  )
    .toMatchObject({
      status: "checked",
      broken: 0,
      needs: says("Unsure of L3"),
    });
  const withWords = (code) =>
    code.replace(
      /\}\s*$/,
      'void F(string s) { switch (s) { case "\xe4\xe0": case "\xed\xe5": break; } } }',
    );
  expect(await mark(saved(withWords(RIGHT))))
    .toMatchObject({
      status: expect.stringMatching(/^(checked|unsupported)$/),
      broken: 0,
    });
  expect(await mark(saved(WRONG.replace(/\}\s*$/, 'string s = "caf\xe9"; }'))))
    .toMatchObject({ status: "checked", broken: 1, needs: "" });
});

Deno.test("no answer goes unremarked unless all else that was given is another question's", async () => {
  const windows = { "Wins.zip": app(WINDOWS) };
  for (
    const [beside, needs] of [
      [
        { "Q3.zip": zip({ "App/Form1.cs": RIGHT }) },
        "named for another question",
      ],
      [{ "Form1.cs.txt": RIGHT }, "isn't source code"],
      [{ "Login.pdf": "" }, "isn't source code"],
      [
        { "a.zip": zip({ "A.sln": "", "A/A.csproj": "" }) },
        "isn't source code",
      ],
      [{ "a.zip": zip({}) }, "couldn't open a.zip"],
    ]
  ) {
    expect(await mark({ ...windows, ...beside })).toMatchObject({
      status: "not-answered",
      needs: says(needs),
    });
  }
  expect(await mark({ ...windows, "Read me.pdf": "" })).toMatchObject({
    status: "not-answered",
    needs: "",
  });
  expect(await mark({ ...windows, "OldSchool.zip": app(RIGHT) }))
    .toMatchObject({ status: "checked", needs: says("may be only a backup") });
});

Deno.test("an unnamed rival is pointed out, and an untouched project isn't", async () => {
  expect(await mark({ "Q1.zip": app(WRONG), "fixed.zip": app(RIGHT) }))
    .toMatchObject({ broken: 1, needs: says("may be the hand-in") });
  const untouched =
    "class Form1 : Form { static void Main() { Application.Run(new Form1()); } }";
  expect(await mark({ "a.zip": app(RIGHT), "b.zip": app(untouched) }))
    .toMatchObject({ status: "checked", needs: "" });
});

Deno.test("a lost letter that ends in a backslash's byte is no missing quote mark", async () => {
  const code = RIGHT.replace(/\}\s*$/, 'string s = "\x95\x5c"; }');
  expect(
    await mark({ "Login.cs": Uint8Array.from(code, (c) => c.charCodeAt(0)) }),
  )
    .toMatchObject({ status: "unsupported", problem: says("UTF-8") });
});
