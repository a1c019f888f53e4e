import type {
  Found,
  Frame,
  Judge,
  KindOfLuck,
  RuleCheck,
  Trial,
} from "../../../checker/kit.ts";
import type { AppleSettings } from "../settings.ts";
import { A5, A6, A7 } from "./click_rules.ts";
import { fieldIn } from "./field.ts";
import { findApples, Game, hasBasket, type Orchard } from "./game.ts";
import {
  A11,
  A12,
  A3,
  A4,
  A8,
  type Ending,
  letAllFall,
  startMany,
} from "./game_rules.ts";
import { Harvest } from "./harvest.ts";
import { Picker } from "./picker.ts";
import { A1, A2, A9, tryPanel } from "./scene_rules.ts";

export type Seen = ReturnType<typeof observe>;
export type Rule = RuleCheck<Seen>;

export const judge: Judge<Seen, Orchard, AppleSettings> = {
  lookedFor: "any falling apples to click on",
  firstStep: "The first step is to paint a blue sky above brown ground.",
  binding: ["width", "apples"],
  find(trial) {
    const orchard = findApples(trial);
    if (!orchard?.isPlain) return orchard;
    // Things that fall with no ground, or into a basket, are this game only if a click catches them.
    const { field, catching } = observe(trial, orchard, {});
    const isOurs = field.ground && !hasBasket(trial, orchard.way) || catching();
    return isOurs ? orchard : undefined;
  },
  observe,
  // The radius comes last: another one is very common, and does the game no harm.
  rules: { A6, A8, A5, A7, A4, A3, A1, A2, A9, A11, A12 },
};

function observe(
  trial: Trial,
  orchard: Found<Orchard>,
  stated: Partial<AppleSettings>,
) {
  const field = fieldIn(orchard.frame);
  const start = (luck?: KindOfLuck): Game =>
    new Game(trial.start(orchard.way, luck), orchard.model!);
  const picker = new Picker(trial, start, field);
  const harvest = (): Harvest => new Harvest(trial, picker, missed().game);
  const missAll = (): Ending => letAllFall(start());
  const missed = trial.stage("Letting every apple fall", 60_000, missAll);
  // It gives a game in which every apple was clicked, if a click can catch one.
  const catching = trial.stage("Clicking on apples", 10_000, () => {
    const { end, most } = missed();
    const canCatch = picker.takeAim((click) => harvest().isCaught(click));
    return canCatch && picker.catchAll(end === "ended" ? most + 3 : 0);
  });
  const look = (): Frame => trial.start().look();
  const opening = trial.stage("Reading the panel", 1_000, look);
  const clicking = trial.stage("Clicking where none should be", 14_000, () => {
    catching();
    picker.probe(missed().game.apples[0]);
    return harvest();
  });
  const firstApples = trial.stage("Starting many games", 10_000, () => {
    return startMany(
      trial,
      () => start({ leansToEnds: true, swapsSeeds: true }),
    );
  });
  const panel = trial.stage("Trying the panel", 2_000, () => {
    return catching() ? [...tryPanel(picker.catchSecond())] : [];
  });
  const played = { missed, catching, opening, clicking, firstApples, panel };
  return { orchard, field, stated, ...played };
}
