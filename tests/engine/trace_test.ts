// @ts-nocheck: Tests have no type annotations.
import { parse } from "csv-parse/sync";
import { expect } from "expect";
import { withDefaults } from "../../engine/settings.ts";
import { csvCell, traceLines } from "../../engine/trace.ts";
import { exercise as fish } from "../../exercises/fish/mod.ts";
import { anyPlay, check, games, playLive } from "../support/games.ts";

function table({ game, explain }, recording, detail) {
  return parse(
    [...traceLines(game, explain, recording, detail)].map(({ text }) => text)
      .join(""),
    {
      columns: true,
      bom: true,
    },
  );
}

for (const exercise of games) {
  Deno.test(`${exercise.slug}: the trace has every variable and rule of every step`, async () => {
    await check(5, anyPlay(exercise, 20), (script) => {
      const live = [];
      const { recording } = playLive(
        exercise,
        script,
        (state, { applied, run }) => {
          const cells = Object.entries(exercise.game.variables(state)).map((
            [name, value],
          ) => [
            name,
            Array.isArray(value) ? JSON.stringify(value) : String(value),
          ]);
          live.push({
            ...Object.fromEntries(cells),
            step: String(run.position),
            rules: applied.map(({ rule }) => rule).join(" "),
          });
        },
      );
      const steps = table(exercise, recording, "steps");
      expect(steps).toMatchObject(live);
      expect(table(exercise, recording, "events")).toEqual(
        steps.filter(({ step, input, rules }) =>
          step === "0" || input || rules
        ),
      );
    });
  });
}

Deno.test("the first row sets up the same situation: arrays, seed and settings", () => {
  const timeline = playLive(fish, {
    seed: 7,
    settings: withDefaults(fish.fields),
    script: [[0, { type: "up" }]],
  });
  const [first, start, up] = table(fish, timeline.recording, "events");
  expect(first).toMatchObject({
    step: "0",
    fishX: "-40",
    x: JSON.stringify(timeline.run.state.x),
    "setting.seed": "7",
    "setting.pace": "3",
  });
  expect([start.input, up.input, up.rules]).toEqual(["start", "up", "F5"]);
});

Deno.test("negative numbers stay numbers, and no text can run as a formula", () => {
  expect(
    [-40, "=1+1", "-x", "@a", " +1", 'a "b", c', [1, -2]].map((value) =>
      csvCell(value)
    ),
  )
    .toEqual([
      "-40",
      "'=1+1",
      "'-x",
      "'@a",
      "' +1",
      '"a ""b"", c"',
      '"[1,-2]"',
    ]);
});

Deno.test("the tick column counts ticks, and the step column counts inputs too", () => {
  const { recording } = playLive(fish, {
    seed: 7,
    settings: withDefaults(fish.fields),
    script: [[2, { type: "up" }]],
  });
  expect(
    table(fish, recording, "steps").map(({ step, tick }) => `${step} ${tick}`),
  )
    .toEqual(["0 0", "1 0", "2 1", "3 2", "4 2"]);
});
