// This file is type-checked, and each `@ts-expect-error` fails if its mistake is let through.
import { expect } from "expect";
import type { Exercise } from "../../engine/exercise.ts";
import { exercise as apples } from "../../exercises/apples/mod.ts";
import { exercise as fish } from "../../exercises/fish/mod.ts";
import { stageOf } from "../../islands/stages/mod.tsx";

export const mismatched: (typeof apples)[] = [
  // @ts-expect-error: Another game's sentences.
  { ...apples, explain: fish.explain },
  // @ts-expect-error: Another game's rulebook.
  { ...apples, rules: fish.rules },
  // @ts-expect-error: Another game's settings.
  { ...apples, fields: fish.fields },
  // @ts-expect-error: Another game's scene.
  { ...apples, canvas: { ...apples.canvas, scene: fish.canvas.scene } },
  // @ts-expect-error: A switch that is no setting.
  { ...apples, switches: ["gale"] },
  // @ts-expect-error: An event that is never reported.
  { ...apples, announced: ["A1"] },
];

export const misspelt: typeof fish.game.inputs = {
  start: {},
  up: {},
  // @ts-expect-error: A misspelt input.
  dwon: {},
};

// @ts-expect-error: An input's field is left out, so links would lose it.
export const incomplete: typeof apples.game.inputs.click = {
  x: { min: 0, max: 9 },
};

// @ts-expect-error: A canvas with no game to draw.
export const gameless: Exercise = { ...fish, game: undefined };

Deno.test("an exercise with neither a canvas nor a stage of its own is refused by name", () => {
  expect(() => stageOf({ ...fish, slug: "snake", canvas: undefined }))
    .toThrow("snake has no canvas, so it needs a stage");
});
