// The stages in which an apple game is played.
import type { Found, RuleCheck, Trial } from "../../../checker/kit.ts";
import type { AppleSettings } from "../settings.ts";
import { letAllFall } from "./ending.ts";
import { fieldIn } from "./field.ts";
import { Game } from "./game.ts";
import { Harvest } from "./harvest.ts";
import type { Orchard } from "./launch.ts";
import { Picker } from "./picker.ts";

export type Seen = ReturnType<typeof observe>;

/** Only a few starts in a thousand may be out of view, so it takes many games to see one. */
const FIRST_APPLES = 280;

export function observe(
  trial: Trial,
  orchard: Found<Orchard>,
  stated: Partial<AppleSettings>,
) {
  const field = fieldIn(orchard.frame);
  const start = (): Game => new Game(trial.start(orchard.way), orchard.model!);
  const missed = trial.stage(
    "Letting every apple fall",
    60_000,
    () => letAllFall(start()),
  );
  const aiming = trial.stage("Clicking on apples", 10_000, () => {
    const picker = new Picker(trial, start, field);
    const { game, end, fallen } = missed();
    const canCatch = picker.takeAim((click) =>
      new Harvest(trial, picker.clicks, game.apples).isCaught(click)
    );
    return {
      picker,
      canCatch,
      caught: canCatch
        ? picker.catchAll(end === "ended" ? fallen.most + 3 : 0)
        : undefined,
    };
  });
  return {
    orchard,
    field,
    stated,
    missed,
    aiming,
    opening: trial.stage(
      "Reading the panel",
      1_000,
      () => trial.start().look(),
    ),
    clicking: trial.stage(
      "Clicking too high, too low and beside them",
      14_000,
      () => {
        const [{ picker }, { apples }] = [aiming(), missed().game];
        picker.probe(
          apples.some(({ stride, last }, i) =>
            i === 0 && stride > last.figure.height / 4
          ),
        );
        return { picker, harvest: new Harvest(trial, picker.clicks, apples) };
      },
    ),
    firstApples: trial.stage(
      "Starting many games",
      10_000,
      () =>
        trial.repeat(FIRST_APPLES, () => {
          const game = start();
          game.until(() => game.apples.length > 0);
          return game.apples;
        }),
    ),
  };
}

/** The rules about falling apples can't be tried until one falls. */
export function onceFalling(
  cases: RuleCheck<Seen>["cases"],
): RuleCheck<Seen>["cases"] {
  return function* (seen) {
    const { isPlain, model, isThorough, isStill } = seen.orchard;
    if (isPlain) return yield* cases(seen);
    yield model || !isThorough || !isStill
      ? { needs: "A2" }
      : { missing: "This comes once an apple falls." };
  };
}
