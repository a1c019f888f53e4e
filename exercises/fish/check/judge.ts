import { unsure } from "../../../checker/findings.ts";
import type { Findings, Judge } from "../../../checker/judge.ts";
import { best, largest } from "../../../checker/statistics.ts";
import type { Trial } from "../../../checker/trial.ts";
import { rulebook } from "../rulebook.ts";
import { fields, type FishSettings } from "../settings.ts";
import {
  isSameLayout,
  judgeBarriers,
  judgeDrawing,
  judgeFoodShare,
  judgeOverlaps,
  type NewBoard,
  rowOffsetOf,
} from "./board_rules.ts";
import { barriersOf, boardIn, isSmeared, learnLegend } from "./board_sight.ts";
import { judgeCrossings, judgeNewBoard } from "./crossing_rules.ts";
import { judgeClock, judgePause } from "./extra_rules.ts";
import {
  judgeBody,
  judgeMove,
  judgeStart,
  judgeSteering,
} from "./fish_rules.ts";
import type { View } from "./fish_sight.ts";
import { findHelm } from "./helm.ts";
import { judgeCrashes, judgeMeals, judgePhantoms } from "./hit_rules.ts";
import { findFish } from "./launch.ts";

import {
  movesIn,
  type Pilot,
  playGames,
  type Start,
  surveyStarts,
  usualMove,
  watchLaps,
} from "./robot.ts";
import { findScore, judgeScorePlace } from "./score.ts";
import { judgeTail } from "./tail_rule.ts";

type Stated = Partial<FishSettings>;

export const judge: Judge<FishSettings> = {
  exercise: { slug: "fish", fields, rules: rulebook },
  // Gliding comes last: it is very common, and does the game no harm.
  breakable: "F9 F13 F10 F8 F5 F6 F7 F12 F11 F3 F2 F1 F4".split(" "),
  binding: [
    "fishWidth",
    "fishHeight",
    "columns",
    "rows",
    "barriers",
    "food",
    "part",
  ],
  lookedFor: "a fish swim across the window",
  examine,
};

function examine(trial: Trial, stated: Stated): Findings | undefined {
  trial.begin("Looking for the fish", 16_000, 0.05);
  const launch = findFish(trial);
  if (!launch) return undefined;
  trial.begin("Starting many games", 10_000, 0.15);
  const starts = surveyStarts(trial, launch);
  if (starts.length === 0) return {};
  trial.begin("Watching the fish swim", 4_000, 0.2);
  const laps = launch.swims ? watchLaps(trial, launch) : [];
  const views = portraits(starts, laps);
  const legend = learnLegend(starts.slice(0, 12).map(({ settled }) => settled));
  const boards = starts.map(({ first, settled: view }): NewBoard => {
    const board = boardIn(view, legend);
    const isStill = isSameLayout(board.red, boardIn(first, legend).red);
    return { ...board, view, isStill };
  });
  const findings: Findings = {
    F1: judgeBody(views[0], stated),
    F2: judgeTail(views),
  };
  const isLegible = !isSmeared(views[0], legend);
  Object.assign(findings, isLegible ? judgeBoards(boards, stated) : smeared());
  const step = usualMove(laps);
  if (step === undefined) return { ...findings, F4: stillFish() };

  trial.begin("Trying Up and Down", 8_000, 0.3);
  const helm = findHelm(trial, launch, views[0]);
  const motion = { step, isPaddled: launch.paddle !== undefined };
  findings.F3 = judgeStart(starts, laps, motion, rowOffsetOf(boards));
  findings.F4 = judgeMove(trial, laps, step);
  findings.F5 = judgeSteering(trial, laps, helm);

  const { part = "F" } = stated;
  if (part >= "C" && isLegible) {
    const longestStep = largest(laps.flatMap(movesIn));
    const pilot = { launch, legend, helm, step, longestStep };
    judgePlay(trial, pilot, { view: views[0], boards, stated }, findings);
  }
  if (part === "F") {
    trial.begin("Trying to pause", 3_000, 0.9);
    findings.F14 = judgePause(trial, launch, views[0]);
    trial.begin("Waiting for the time to run out", 9_000, 1);
    findings.F15 = judgeClock(trial, launch);
  }
  return findings;
}

/** A few views of one fish, with its tail in the window if it ever gets that far. */
function portraits(starts: Start[], laps: View[][]): View[] {
  const lap = best(laps, (views) => views.at(-1)?.body.x ?? -Infinity) ?? [];
  const inView = lap.filter(({ body }) => body.x >= body.width);
  return inView.length > 0 ? inView.slice(0, 30) : [starts[0].settled];
}

function judgeBoards(boards: NewBoard[], stated: Stated): Findings {
  const F6 = judgeDrawing(boards, stated);
  if (boards.every((board) => barriersOf(board).length === 0)) return { F6 };
  return {
    F6,
    F7: judgeBarriers(boards, stated),
    F12: judgeFoodShare(boards, [], stated),
    F16: judgeOverlaps(boards),
  };
}

/** Adds to the findings, and corrects those that play shows in a new light. */
function judgePlay(
  trial: Trial,
  pilot: Pilot,
  { view, boards, stated }: { view: View; boards: NewBoard[]; stated: Stated },
  findings: Findings,
): void {
  trial.begin("Crossing, eating and crashing", 24_000, 0.85);
  const play = playGames(trial, pilot);
  const score = findScore(view, play.encounters);
  const match = { ...play, trial, step: pilot.longestStep, score };
  findings.F8 = judgeNewBoard(match);
  findings.F9 = judgeCrashes(match);
  findings.F10 = judgeCrossings(match);
  findings.F11 = judgeScorePlace(view, play.encounters, score);
  findings.F13 = judgeMeals(match);
  const phantom = judgePhantoms(match);
  if (phantom && findings[phantom.rule].verdict !== "broken") {
    findings[phantom.rule] = phantom.finding;
  }
  if (findings.F12?.verdict === "broken") {
    const later = play.encounters.filter(({ met }) => met === "edge")
      .map(({ boards }) => boards.after);
    findings.F12 = judgeFoodShare(boards, later, stated);
  }
}

function smeared(): Findings {
  return {
    F6: unsure(
      "Your old pictures stay on the screen, so we couldn't tell which barriers are real.",
      "Paint the background at the start of each frame, and check again.",
    ),
  };
}

function stillFish() {
  return unsure(
    "Your fish didn't move forward, by itself or for the keys that we tried.",
    "Check that it moves one body width at a time.",
  );
}
