// @ts-nocheck: Tests have no type annotations.
// What a second hand-in changes, and what it leaves alone.
import { expect } from "expect";
import { asHandedIn } from "../../../checker/class/handed_in.ts";
import { markPicked, markSubmission } from "../../../checker/class/mark.ts";
import { readRoster } from "../../../checker/class/roster.ts";
import { entriesOf } from "../../../checker/class/stored.ts";
import { needsPerson, noteOn } from "../../../checker/class/table.ts";
import { callsForPerson } from "../../../checker/marking/overall.ts";
import { samples } from "../../../exercises/samples.ts";
import { CHECK_OPTIONS } from "../support/options.ts";
import { BAD, bytesOf, GOOD, zip } from "../../support/downloads.ts";
import { paperFor } from "../support/marking.ts";

const paper = paperFor("midterm");
const { briefs } = paper;
const LOGIN = samples.login.sources[0].text;
const FIRST = { "Q1/Form.cs": LOGIN, "Q2/Form.cs": BAD };

function mark(files, before) {
  const entries = Object.entries(files).map(([path, text]) => ({
    path,
    bytes: bytesOf(text),
  }));
  return markSubmission(entries, briefs, CHECK_OPTIONS, before);
}

/** As if an older Windfall had found otherwise. */
async function markedEarlier(files) {
  const work = await mark(files);
  for (const { result } of work.answers.slice(0, 2)) {
    result.rules[0].message = "As it was.";
  }
  return work;
}
const areAsTheyWere = ({ answers }) =>
  answers.slice(0, 2).map(({ result }) =>
    result.rules[0].message === "As it was."
  );

Deno.test("only the answer that changed is checked again, even if the other is renamed", async () => {
  const work = await mark(
    { "Question 1/Form.cs": LOGIN, "Q2/Form.cs": GOOD },
    await markedEarlier(FIRST),
  );
  expect([work.changed, areAsTheyWere(work)]).toEqual([[1], [true, false]]);
});

Deno.test("an answer that the new hand-in lacks stands, with its program, however often that is given", async () => {
  const once = await mark({ "Q2/Form.cs": GOOD }, await markedEarlier(FIRST));
  const twice = await mark({ "Q2/Form.cs": GOOD }, once);
  expect([once.changed, twice.changed, areAsTheyWere(twice)]).toEqual([
    [1],
    [],
    [true, false],
  ]);
  expect(twice.programs.map(({ name }) => name)).toEqual([
    "Q1",
    "Q2",
    "Q2 (version 2)",
  ]);
});

Deno.test("a teacher's choice of program outlasts a change to another question", async () => {
  const versions = { "Q2 v1/Form.cs": GOOD, "Q2 v2/Form.cs": BAD };
  const picked = await markPicked(
    await mark(versions),
    1,
    "Q2 v1",
    briefs[1],
    CHECK_OPTIONS,
  );
  const { answers, changed } = await mark(
    { ...versions, "Q1/Form.cs": LOGIN },
    picked,
  );
  expect([picked.changed, changed, answers[1].result.name]).toEqual([
    [1],
    [0],
    "Q2 v1",
  ]);
});

Deno.test("one unreadable answer in place of another counts as a change", async () => {
  const before = await mark({ "Q1/Form.cs": LOGIN, "Q2.exe": "MZ" });
  expect((await mark({ "Q1/Form.cs": LOGIN, "Q2.exe": "MZ" }, before)).changed)
    .toEqual([]);
  expect((await mark({ "Q1/Form.cs": LOGIN, "Q2.exe": "MZ2" }, before)).changed)
    .toEqual([1]);
});

Deno.test("an older, damaged, codeless or unrelated hand-in replaces nothing", async () => {
  const mended = await mark({ "Q2/Form.cs": GOOD }, await mark(FIRST));
  const results = ({ answers }) => answers.map(({ result }) => result);
  for (
    const files of [FIRST, { "Q2.zip": "PK" }, { "feedback.html": "" }, {
      "Fish/Fish.pde": samples.fish.sources[0].text,
    }]
  ) {
    const work = await mark(files, mended);
    expect([work.changed, results(work), work.answers[1].isCarriedOver])
      .toEqual([[], results(mended), true]);
  }
});

Deno.test("choosing no program in place of an unreadable one is a change", async () => {
  const work = await mark({ "Q1/Form.cs": LOGIN, "Q2.exe": "MZ" });
  expect((await markPicked(work, 1, null, briefs[1], CHECK_OPTIONS)).changed)
    .toEqual([1]);
});

Deno.test("a damaged first answer that comes late is undecided", async () => {
  const { answers, changed } = await mark(
    { "Q3.zip": "PK" },
    await mark(FIRST),
  );
  expect([changed, answers[2].result.status]).toEqual([[2], "no-source"]);
});

Deno.test("a later program that may or may not be the answer leaves the old one standing, and asks a person", async () => {
  const unnamed = await mark(
    { "fixed/Form.cs": `${GOOD}}` },
    await mark(FIRST),
  );
  const [circle] = paperFor("circle").briefs;
  const alone = (path, text, before) =>
    markSubmission(
      [{ path, bytes: bytesOf(text) }],
      [circle],
      CHECK_OPTIONS,
      before,
    );
  const unrelated = await alone(
    "Lab/Lab.pde",
    "void setup() {}",
    await alone("Circle/Form.cs", GOOD),
  );
  for (
    const [{ answers, changed }, question] of [[unnamed, 1], [unrelated, 0]]
  ) {
    expect([changed, answers[question].result.status]).toEqual([[], "checked"]);
    expect(answers[question].choice.doubt).toContain("came later");
  }
});

const rowIn = ({ answers }, question) => ({
  student: { name: "Student A" },
  marked: answers[question],
});

Deno.test("an unnamed program doesn't displace a named answer, but a named one does", async () => {
  const first = await mark({ "Q2/Form.cs": GOOD });
  const unnamed = await mark({ "practice/Form.cs": BAD }, first);
  expect([unnamed.changed, needsPerson(rowIn(unnamed, 1))]).toEqual([
    [],
    "practice came later, and may be meant in place of Q2.",
  ]);
  expect((await mark({ "Q2/Form.cs": BAD }, first)).changed).toEqual([1]);
});

Deno.test("a later answer that can't be read leaves the old one standing, and is named until a person chooses", async () => {
  const first = await mark({ "Q2/Form.cs": GOOD });
  for (
    const [files, name] of [
      [{ "Q2/Form.cs": "\0".repeat(1300) }, "Q2 (version 2)"],
      [{ "Q2.zip": "PK" }, "Q2.zip"],
      [{ "Q2.exe": "MZ" }, "Q2.exe"],
      [{ "all.rar": "Rar!" }, "all.rar"],
      [{ "Q2/Form.cs": GOOD, "Q2 mended.zip": "PK" }, "Q2 mended.zip"],
    ]
  ) {
    const note = `${name} came later, but couldn't be read.`;
    const work = await mark({ "Q2/Form.cs": GOOD }, await mark(files, first));
    expect(work.answers[1].result).toBe(first.answers[1].result);
    expect(needsPerson(rowIn(work, 1))).toBe(note);

    const picked = await markPicked(work, 1, "Q2", briefs[1], CHECK_OPTIONS);
    const again = rowIn(await mark(files, picked), 1);
    expect(needsPerson(again)).toBe("");
    expect(noteOn(again)).toContain(note);
  }
});

Deno.test("a damaged file that was there from the first isn't news", async () => {
  const files = { "Q1.zip": "PK", "Q2/Form.cs": GOOD, "more.zip": "PK" };
  const first = await mark(files);
  expect((await mark(files, first)).answers).toEqual(first.answers);
});

Deno.test("a later program that is held back goes by its zip, and says what it would earn", async () => {
  const work = await mark(
    { "stuff.zip": zip({ "WindowsFormsApp1/Form.cs": GOOD }) },
    await mark(FIRST),
  );
  const { student } = rowIn(work, 1);
  const call = ({ answers }) =>
    callsForPerson({ student, answers, decisions: {} }, paper);
  expect(call(work)).toContain(
    "Q2: stuff.zip came later, and may be meant in place of Q2. stuff.zip would earn 50 of 50.",
  );
  expect(
    [0, 1].map((question) =>
      noteOn(rowIn(work, question)).includes("nothing to replace")
    ),
  )
    .toEqual([true, false]);
  expect(call(await markPicked(work, 1, "Q2", briefs[1], CHECK_OPTIONS)))
    .not.toContain("stuff.zip");
});

Deno.test("one student's zip names its program, and them unless a folder in it does", async () => {
  const first = await mark(FIRST);
  for (
    const [path, name] of [
      ["WindowsFormsApp1/Form.cs", "lee_q2"],
      ["Form.cs", "lee_q2"],
      ["Sam Lee/Form.cs", "Sam Lee"],
    ]
  ) {
    const given = [{ path: "lee_q2.zip", file: zip({ [path]: GOOD }) }];
    const { students: [student] } = asHandedIn(
      await readRoster([given], bytesOf),
      "lee_q2.zip",
    );
    const entries = entriesOf(student.files, bytesOf);
    const { answers } = await markSubmission(
      entries,
      briefs,
      CHECK_OPTIONS,
      first,
    );
    expect([student.name, answers[1].result.name]).toEqual([
      name,
      "lee_q2.zip",
    ]);
  }
});
