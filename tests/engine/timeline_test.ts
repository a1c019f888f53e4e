// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import * as fc from "fast-check";
import { emptyRecording } from "../../engine/game.ts";
import { LOG_LIMIT, MARK_LIMIT } from "../../engine/journal.ts";
import { withDefaults } from "../../engine/settings.ts";
import { Timeline } from "../../engine/timeline.ts";
import { exercise as circle } from "../../exercises/circle/mod.ts";
import { anyPlay, check, games, playLive } from "../support/games.ts";

for (const exercise of games) {
  Deno.test(`${exercise.slug}: a seek to any step gives the state that live play had there`, async () => {
    await check(
      25,
      anyPlay(exercise, 40),
      fc.array(fc.nat(), { minLength: 20, maxLength: 20 }),
      (script, seeks) => {
        const live = [];
        const timeline = playLive(
          exercise,
          script,
          (state) => live.push(JSON.stringify(state)),
        );
        for (
          const step of [
            ...seeks.map((seek) => seek % live.length),
            0,
            live.length - 1,
          ]
        ) {
          timeline.seek(step);
          expect(JSON.stringify(timeline.run.state)).toBe(live[step]);
          expect(timeline.previousVariables()).toEqual(
            exercise.game.variables(JSON.parse(live[Math.max(0, step - 1)])),
          );
        }
      },
    );
  });

  Deno.test(`${exercise.slug}: the same seed and inputs give the same state, and another seed doesn't`, async () => {
    await check(25, anyPlay(exercise), (script) => {
      expect(playLive(exercise, script).run.state).toEqual(
        playLive(exercise, script).run.state,
      );
    });
    const first = (seed) =>
      playLive(exercise, {
        seed,
        settings: withDefaults(exercise.fields),
        script: [],
      }).run.state;
    expect(first(1)).not.toEqual(first(2));
  });

  Deno.test(`${exercise.slug}: Previous and Next event visit exactly the steps at which a rule applied`, async () => {
    await check(10, anyPlay(exercise, 40), (script) => {
      const steps = [];
      const timeline = playLive(
        exercise,
        script,
        (_, { applied, run }) =>
          applied.length > 0 && run.position > 0 && steps.push(run.position),
      );
      timeline.seek(0);
      expect(steps.map(() => (timeline.nextEvent(), timeline.run.position)))
        .toEqual(steps);
      expect(steps.map(() => (timeline.previousEvent(), timeline.run.position)))
        .toEqual([0, ...steps].slice(0, -1).reverse());
    });
  });
}

Deno.test("a circle left for twelve hours keeps moving, with a bounded log and marks all along", () => {
  const steps = 12 * 60 * 60 * 60;
  const timeline = new Timeline(
    circle.game,
    emptyRecording({ seed: 1, settings: withDefaults(circle.fields) }),
  );
  for (let step = 0; step < steps; step++) timeline.advance();
  const { journal, recording } = timeline;
  expect(recording).toMatchObject({ length: steps, inputs: [] });
  expect(journal.log(steps)).toHaveLength(LOG_LIMIT);
  expect(journal.marks.length).toBeLessThanOrEqual(MARK_LIMIT);
  expect(
    new Set(journal.marks.map((step) => Math.floor(4 * step / (steps + 1))))
      .size,
  ).toBe(4);
  timeline.seek(steps / 2);
  expect(journal.log(steps / 2).length).toBeLessThanOrEqual(2 * LOG_LIMIT);
});
