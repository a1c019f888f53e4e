// The stages in which an apple game is played.
import type { Found, RuleCheck, Trial } from "../../../checker/kit.ts";
import type { AppleSettings } from "../settings.ts";
import { letAllFall } from "./ending.ts";
import { fieldIn } from "./field.ts";
import { Game } from "./game.ts";
import { Harvest } from "./harvest.ts";
import type { Orchard } from "./launch.ts";
import { tryPanel } from "./panel_rule.ts";
import { Picker } from "./picker.ts";

export type Seen = ReturnType<typeof observe>;
export type Rule = RuleCheck<Seen>;

/** Only a few starts in a thousand may be out of view, so it takes many games to see one. */
const FIRST_APPLES = 280;

export function observe(
  trial: Trial,
  orchard: Found<Orchard>,
  stated: Partial<AppleSettings>,
) {
  const field = fieldIn(orchard.frame);
  const start = (): Game => new Game(trial.start(orchard.way), orchard.model!);
  const picker = new Picker(trial, start, field);
  const harvest = (): Harvest => new Harvest(trial, picker, missed().game);
  const missed = trial.stage(
    "Letting every apple fall",
    60_000,
    () => letAllFall(start()),
  );
  // It gives a game in which every apple was clicked, if a click can catch one.
  const catching = trial.stage("Clicking on apples", 10_000, () => {
    const { end, most } = missed();
    const canCatch = picker.takeAim((click) => harvest().isCaught(click));
    return canCatch && picker.catchAll(end === "ended" ? most + 3 : 0);
  });
  const opening = trial.stage(
    "Reading the panel",
    1_000,
    () => trial.start().look(),
  );
  const clicking = trial.stage("Clicking where none should be", 14_000, () => {
    catching();
    picker.probe(missed().game.apples[0]);
    return harvest();
  });
  const firstApples = trial.stage(
    "Starting many games",
    10_000,
    () =>
      trial.repeat(FIRST_APPLES, () => {
        const game = start();
        game.until(() => game.apples.length > 0);
        return game.apples;
      }),
  );
  const panel = trial.stage(
    "Trying the panel",
    2_000,
    () => catching() ? [...tryPanel(picker.catchSecond())] : [],
  );
  const played = { missed, catching, opening, clicking, firstApples, panel };
  return { orchard, field, stated, ...played };
}

/** The rules about falling apples can't be tried until one falls. */
export function onceFalling(cases: Rule["cases"]): Rule["cases"] {
  return (seen) => {
    const { isPlain, model, isThorough, isStill } = seen.orchard;
    if (isPlain) return cases(seen);
    return model || !isThorough || !isStill
      ? [{ needs: "A2" }]
      : [{ missing: "This comes once an apple falls." }];
  };
}
