// @ts-nocheck: Tests have no type annotations.
// What a class's results say to their teacher.
import { expect } from "expect";
import { keptIn } from "../../../checker/class/table.ts";
import { partsOf } from "../../../checker/parts.ts";
import { summarize } from "../../../checker/report.ts";
import { classReport } from "../../../cli/reports/class.ts";
import { paperFor, submissionFor } from "../support/marking.ts";
import { briefFor } from "../support/programs.ts";

function resultOf({ rules, parts }, verdicts = {}) {
  return {
    status: "checked",
    parts,
    rules: rules.map(({ id }) => ({ id, verdict: verdicts[id] ?? "kept" })),
  };
}

Deno.test("fault 67: a rule that doesn't apply to a program is in none of its counts", () => {
  const brief = briefFor("circle");
  const result = resultOf(brief, { C2: "skipped" });
  expect(keptIn(brief.parts[0], { result })).toEqual({ kept: 3, of: 3 });
  expect(partsOf(result)).toMatchObject([{ kept: 3, state: "complete" }]);
  expect(summarize(result)).toBe("Your program keeps all 3 required rules.");
});

Deno.test("fault 67: no headline calls a student's program the teacher's", () => {
  const result = resultOf(briefFor("fish"), { F7: "broken" });
  for (
    const status of [
      "checked",
      "does-not-compile",
      "crashed",
      "unsupported",
      "other-exercise",
    ]
  ) {
    const headline = summarize({ ...result, status }, "teacher");
    expect(headline).toContain("The program");
    expect(headline).not.toMatch(/your/i);
  }
});

Deno.test("fault 67: the terminal's table has only the rules that are judged, under headings", () => {
  const paper = paperFor("fish?part=B&skip=F4");
  const report = classReport(
    [submissionFor(paper, [{ F7: "broken" }], {}, { name: "Ada" })],
    paper,
    [],
  );
  expect(report.split("\n").slice(0, 3)).toEqual([
    "               Part A          Part B  Required rules kept",
    "name  status   F1  F2  F3  F5  F6  F7  Part A  Part B       marks",
    "Ada   checked  ✓   ✓   ✓   ✓   ✓   ✗   4 of 4  1 of 2       27.5 of 45",
  ]);
  expect(report).toMatch(/\nRules\n {2}F1 {2}\w/);
});
