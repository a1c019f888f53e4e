import type { Found, Judge, RuleCheck, Trial } from "../../../checker/kit.ts";
import type { FishSettings } from "../settings.ts";
import { F12, F16, F6, F7 } from "./board_rules.ts";
import { surveyBoards } from "./boards.ts";
import { F14, F15, findClock, findPause } from "./extras.ts";
import { F1, F2, F3, F4, F5 } from "./fish_rules.ts";
import { playGames } from "./games.ts";
import { findHelm, ignoresEverything } from "./helm.ts";
import { F10, F11, F13, F8, F9 } from "./hit_rules.ts";
import { findFish } from "./launch.ts";
import { Outcomes } from "./outcomes.ts";
import { type Fish, watchSwimming } from "./swim.ts";

export type Seen = ReturnType<typeof observe>;
export type Rule = RuleCheck<Seen>;

const SIZES = ["fishWidth", "fishHeight", "columns", "rows"];
const PLAY = { F9, F13, F10, F8, F5 };
const LOOKS = { F6, F7, F12, F11, F3, F2, F1 };

export const judge: Judge<Seen, Fish, FishSettings> = {
  lookedFor: "a fish",
  firstStep: "The first step is to draw its body, a blue rectangle.",
  binding: [...SIZES, "barriers", "food", "part"],
  find: findFish,
  observe,
  // Gliding comes last: it is very common, and does the game no harm.
  rules: { ...PLAY, ...LOOKS, F4, F14, F15, F16 },
};

function observe(
  trial: Trial,
  fish: Found<Fish>,
  stated: Partial<FishSettings>,
) {
  const stage = <T>(
    doing: string,
    allowance: number,
    play: (trial: Trial, fish: Found<Fish>) => T,
  ): () => T => trial.stage(doing, allowance, () => play(trial, fish));
  const survey = stage("Starting many games", 10_000, surveyBoards);
  const swimming = stage("Watching the fish swim", 4_000, watchSwimming);
  const helm = stage("Trying Up and Down", 8_000, findHelm);
  const isDeaf = stage("Trying every other key", 30_000, ignoresEverything);
  const outcomes = stage("Crossing, eating and crashing", 24_000, () => {
    const { step, longestStep, portraits } = swimming();
    const { legend, boards } = survey();
    const steering = step ? helm() : undefined;
    const pilot = { fish, legend, helm: steering, step, longestStep };
    const games = step ? playGames(trial, pilot) : [];
    const calm = [portraits[0], ...boards.slice(0, 5).map(({ fish }) => fish)];
    return new Outcomes(trial, pilot, games, calm.map(({ frame }) => frame));
  });
  const pause = stage("Trying to pause", 3_000, findPause);
  const clock = stage("Waiting for the time to run out", 9_000, findClock);
  const played = { survey, swimming, helm, isDeaf, outcomes };
  return { fish, stated, ...played, pause, clock };
}
