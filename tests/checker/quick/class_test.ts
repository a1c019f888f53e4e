// @ts-nocheck: Tests have no type annotations.
import { parse } from "csv-parse/sync";
import { expect } from "expect";
import {
  keptIn,
  mostBroken,
  needsPerson,
} from "../../../checker/class/table.ts";
import { tableCsv } from "../../../checker/marking/exports.ts";
import { briefOf } from "../../../checker/mod.ts";
import { exercise as fish } from "../../../exercises/fish/mod.ts";
import { paperFor, submissionFor } from "../support/marking.ts";

const columns = briefOf(fish, { stated: { part: "B" }, skip: ["F4"] });
const row = (name, verdicts) => ({
  student: { name },
  marked: {
    result: {
      status: "checked",
      rules: columns.rules.map(({ id }) => ({
        id,
        verdict: verdicts[id] ?? "kept",
      })),
    },
  },
});

Deno.test("the counts leave out what the variant doesn't require", () => {
  expect(columns.parts.map(({ required }) => required.join(" ")))
    .toEqual(["F1 F2 F3 F5", "F6 F7"]);
  const rows = [
    row("A", { F1: "broken", F2: "differs", F3: "unsure", F7: "broken" }),
    row("B", { F1: "skipped", F7: "broken" }),
    { student: { name: "C" } },
  ];
  expect(rows.map(({ marked }) => keptIn(columns.parts[0], marked)))
    .toEqual([{ kept: 2, of: 4 }, { kept: 3, of: 3 }, undefined]);
  expect(mostBroken(rows, columns)).toMatchObject([
    { id: "F7", broken: 2, of: 2 },
    { id: "F1", broken: 1, of: 1 },
  ]);
  expect(rows.map(needsPerson)).toEqual(["Unsure of F3.", "", ""]);
});

Deno.test("a rule that is not started isn't among the most broken", () => {
  const rows = [
    row("A", { F6: "broken", F7: "broken" }),
    row("B", { F7: "broken" }),
  ];
  for (const rule of rows[0].marked.result.rules) {
    rule.notStarted = rule.verdict === "broken";
  }
  expect(mostBroken(rows, columns)).toMatchObject([{
    id: "F7",
    broken: 1,
    of: 1,
  }]);
});

Deno.test("in the CSV, accents are kept and no name runs as a formula", () => {
  const given = ['=HYPERLINK("x")', "+1", "-A", "@B", 'Élève, "A"'];
  const paper = paperFor("fish");
  const csv = tableCsv(
    given.map((name) => submissionFor(paper, [{}], {}, { name })),
    paper,
    [],
  );
  expect(csv[0]).toBe("\uFEFF");
  expect(parse(csv, { bom: true, columns: true }).map(({ name }) => name))
    .toEqual(['\'=HYPERLINK("x")', "'+1", "'-A", "'@B", 'Élève, "A"']);
});
