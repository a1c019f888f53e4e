// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { sampleProject } from "../../../checker/mod.ts";
import { looksDifferent, untilTheyPart } from "../../../checker/parting.ts";
import { pairedGame } from "../../../checker/program_game.ts";
import { Run } from "../../../engine/run.ts";
import { mistakes as classic } from "../../../exercises/mistakes.ts";
import { samples } from "../../../exercises/samples.ts";
import { compiled, examined, idsThatAre } from "../support/programs.ts";

const AT_LEAST = { "fish": 5, "apples": 5, "rock-paper-scissors": 5 };

for (const [slug, sample] of Object.entries(samples)) {
  Deno.test(`${slug}: each classic mistake breaks just its rule and can be seen to, and the sample breaks none`, async () => {
    const correct = await compiled(sampleProject(sample));
    expect(idsThatAre("broken", examined(slug, correct))).toEqual([]);
    expect(classic[slug].length).toBeGreaterThanOrEqual(AT_LEAST[slug] ?? 3);

    for (const mistake of classic[slug]) {
      const { name, rule, plainAfterTicks } = mistake;
      const faulty = await compiled(sampleProject(sample, [mistake]));
      const result = examined(slug, faulty);
      expect([name, result.status, ...idsThatAre("broken", result)]).toEqual([
        name,
        "checked",
        rule,
      ]);

      const pair = pairedGame(faulty, correct);
      const { replay } = result.rules.find(({ id }) => id === rule);
      const { recording } = untilTheyPart(pair, replay, plainAfterTicks);
      const differsAtEnd = (game) =>
        looksDifferent(
          new Run(game, recording).replay(recording, recording.length).state,
        );
      expect([name, differsAtEnd(pair)]).toEqual([name, true]);
      expect(differsAtEnd(pairedGame(correct, correct))).toBe(false);
    }
  });
}

Deno.test("the mark goes on what differs, such as the score, even if the verdict's is on the barrier", async () => {
  const mistake = classic.fish.find(({ name }) =>
    name === "minus-after-equals"
  );
  const [faulty, correct] = await Promise.all(
    [[mistake], []].map((made) => compiled(sampleProject(samples.fish, made))),
  );
  const { replay } = examined("fish", faulty).rules.find(({ id }) =>
    id === "F9"
  );
  expect(replay.mark.box).toMatchObject({ width: 40, height: 40 });
  const { box } = untilTheyPart(pairedGame(faulty, correct), replay).mark;
  expect([box.x, box.y < 28]).toEqual([10, true]);
});

Deno.test("fault 74: nothing in the picture is marked where only the sound differs", async () => {
  const slug = "rock-paper-scissors";
  const mistake = classic[slug].find(({ name }) =>
    name === "run-of-draws-never-ends"
  );
  const [faulty, correct] = await Promise.all(
    [[mistake], []].map((made) => compiled(sampleProject(samples[slug], made))),
  );
  const { replay } = examined(slug, faulty).rules.find(({ id }) =>
    id === "R12"
  );
  expect(replay.mark).toBeDefined();
  expect(untilTheyPart(pairedGame(faulty, correct), replay).mark)
    .toBeUndefined();
});
