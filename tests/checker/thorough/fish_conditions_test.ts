// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { marksOf } from "../../../checker/marking/marks.ts";
import { mistakes } from "../cases/fish.ts";
import { paperFor } from "../support/marking.ts";
import { checked, edited } from "../support/programs.ts";

for (
  const [rule, name, missesCondition, earned] of [
    ["F6", "no loop", true, 49],
    ["F6", "some barriers aren't drawn", undefined, 66.5],
    ["F2", "no loop", true, 82],
    ["F2", "four spikes", undefined, 82],
  ]
) {
  Deno.test(`fish: ${rule}, ${name}, leaves ${earned} of the 84 that are checked`, async () => {
    const [, , base, edits] = mistakes.find((one) =>
      one[0] === rule && one[1] === name
    );
    const result = await checked("fish", edited(base, edits));
    expect(result.rules.find(({ id }) => id === rule).missesCondition).toBe(
      missesCondition,
    );
    const { parts } = marksOf({
      student: {},
      answers: [{ result }],
      decisions: {},
    }, paperFor("fish"));
    // A rule that waits for the broken one is undecided, and costs nothing yet.
    expect(
      parts.slice(0, 5).reduce(
        (sum, part) => sum + part.earned + part.undecided,
        0,
      ),
    ).toBe(earned);
  });
}
