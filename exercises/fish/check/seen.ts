// The stages in which a fish game is played.
import type { Found, RuleCheck, Trial } from "../../../checker/kit.ts";
import type { FishSettings } from "../settings.ts";
import { surveyBoards } from "./boards.ts";
import { findClock, findPause } from "./extras.ts";
import { playGames } from "./games.ts";
import { findHelm, ignoresEverything } from "./helm.ts";
import { Outcomes } from "./outcomes.ts";
import { type Fish, watchSwimming } from "./swim.ts";

export type Seen = ReturnType<typeof observe>;
export type Rule = RuleCheck<Seen>;

export function observe(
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
    const [{ step, longestStep, portraits }, { legend, boards }] = [
      swimming(),
      survey(),
    ];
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
