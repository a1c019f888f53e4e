// @ts-nocheck: Tests have no type annotations.
// Each judge on its sample, with and without two mistakes. `deno task test:checker` has the whole proof.
import { expect } from "expect";
import { sampleProject } from "../../../checker/mod.ts";
import { samples } from "../../../exercises/samples.ts";
import { briefFor, checked, idsThatAre } from "../support/programs.ts";

const FAULTS = {
  "apples": { A2: /its radius is 4 px/, A5: /still above the horizon/ },
  "fish": {
    F8: /40 px of it would still be in view/,
    F9: /moved (up|down) into a red barrier and carried on/,
  },
  "login": { L2: /can be read/, L4: /“letmein”, we got “Access Granted!”/ },
  "circle": { C3: /20 px short of the left/, C4: /21 px past the bottom/ },
  "windows": { W4: /“11” came the title “21”/, W5: /the same background/ },
  "rock-paper-scissors": {
    R6: /never picked Scissors/,
    R12: /isn't the second in a row/,
  },
};
/** Clicks beside an apple wait for its right size, and a computer that never picks scissors leaves three pairings unseen. */
const UNSURE = ["A6", "R7"];

for (const [slug, sample] of Object.entries(samples)) {
  Deno.test(`${slug}: the correct sample keeps every rule`, async () => {
    const result = await checked(slug, sampleProject(sample, []));
    expect(idsThatAre("kept", result)).toEqual(
      expect.arrayContaining(
        briefFor(slug).parts.flatMap(({ required }) => required),
      ),
    );
  });

  Deno.test(`${slug}: the sample's two mistakes are broken, and the other rules kept`, async () => {
    const { status, rules } = await checked(
      slug,
      sampleProject(sample, sample.mistakes),
    );
    expect(status).toBe("checked");
    for (const id of briefFor(slug).parts.flatMap(({ required }) => required)) {
      const fault = FAULTS[slug][id];
      expect(rules.find((rule) => rule.id === id)).toMatchObject(
        fault
          ? { verdict: "broken", message: expect.stringMatching(fault) }
          : { verdict: UNSURE.includes(id) ? "unsure" : "kept" },
      );
    }
  });
}
