import type { Exercise } from "../engine/exercise.ts";
import { MAX_SEED } from "../engine/random.ts";
import type { Fields } from "../engine/settings.ts";

/** An exercise's own settings and, for a game, the seed. */
export function formFields({ fields, game }: Exercise): Fields {
  if (!game) return fields;
  return {
    ...fields,
    seed: {
      kind: "number",
      label: "Seed",
      min: 0,
      max: MAX_SEED,
      unset: "a fresh one each game",
    },
  };
}
