// @ts-nocheck: Tests have no type annotations.
// What a second hand-in changes, and what it leaves alone.
import { expect } from "expect";
import { markPicked, markSubmission } from "../../../checker/class/mark.ts";
import { samples } from "../../../exercises/samples.ts";
import { CHECK_OPTIONS } from "../../../scripts/mark/options.ts";
import { BAD, bytesOf, GOOD } from "../../support/downloads.ts";
import { paperFor } from "../support/marking.ts";

const { briefs } = paperFor("midterm");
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
  expect(work.answers[0].result.name).toBe("Question 1");
});

Deno.test("an answer that the new hand-in lacks stands, with its program, however often that is given", async () => {
  const once = await mark({ "Q2/Form.cs": GOOD }, await markedEarlier(FIRST));
  const twice = await mark({ "Q2/Form.cs": GOOD }, once);
  expect([once.changed, twice.changed, areAsTheyWere(twice)]).toEqual([
    [1],
    [],
    [true, false],
  ]);
  expect(twice.programs.map(({ name }) => name)).toEqual(["Q2", "Q1"]);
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
