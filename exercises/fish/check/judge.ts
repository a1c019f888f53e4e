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
import {
  barriersOf,
  boardIn,
  isSmeared,
  learnLegend,
  type Legend,
} from "./board_sight.ts";
import { judgeCrossings, judgeNewBoard } from "./crossing_rules.ts";
import { judgeClock, judgePause } from "./extra_rules.ts";
import {
  judgeBody,
  judgeMove,
  judgeNoSteering,
  judgeStart,
  judgeSteering,
} from "./fish_rules.ts";
import type { View } from "./fish_sight.ts";
import { findDeadPress, findHelm } from "./helm.ts";
import { judgeCrashes, judgeMeals, judgePhantoms } from "./hit_rules.ts";
import { findFish, type Found } from "./launch.ts";
import type { Match } from "./match.ts";

import {
  movesIn,
  playGames,
  type Start,
  surveyStarts,
  usualMove,
  watchLaps,
} from "./robot.ts";
import { findScore, judgeScorePlace } from "./score.ts";
import { judgeTail } from "./tail_rule.ts";

type Stated = Partial<FishSettings>;

const SMEARED = unsure(
  "Your old pictures stay on the screen, so we couldn't tell which barriers are real.",
  "Paint the background at the start of each frame, and check again.",
);
const NEVER_MOVED = unsure(
  "Your fish didn't move forward, by itself or for the keys that we tried.",
  "Check that it moves one body width at a time.",
);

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

/** What the robot sees before it steers. */
interface Survey {
  starts: Start[];
  laps: View[][];
  /** A few views of one fish. */
  portraits: View[];
  legend: Legend;
  boards: NewBoard[];
}

function examine(trial: Trial, stated: Stated): Findings | undefined {
  trial.begin("Looking for the fish", 16_000, 0.05);
  const launch = findFish(trial);
  if (!launch) return undefined;
  const seen = survey(trial, launch);
  if (!seen) return {};
  const { starts, laps, portraits, legend, boards } = seen;
  const [view] = portraits;
  const isLegible = !isSmeared(view, legend);
  const findings: Findings = {
    F1: judgeBody(view, stated),
    F2: judgeTail(portraits),
    ...isLegible ? judgeBoards(seen, stated) : { F6: SMEARED },
  };
  const step = usualMove(laps);
  if (step === undefined) return { ...findings, F4: NEVER_MOVED };

  trial.begin("Trying Up and Down", 8_000, 0.3);
  const helm = findHelm(trial, launch, view);
  const motion = { step, isPaddled: launch.paddle !== undefined };
  findings.F3 = judgeStart(starts, laps, motion, rowOffsetOf(boards));
  findings.F4 = judgeMove(trial, laps, step);
  if (helm) findings.F5 = judgeSteering(trial, laps, helm);
  else {
    trial.begin("Trying every other key", 30_000, 0.35);
    findings.F5 = judgeNoSteering(findDeadPress(trial, launch, view));
  }

  const { part = "F" } = stated;
  if (part >= "C" && isLegible) {
    trial.begin("Crossing, eating and crashing", 24_000, 0.85);
    const longestStep = largest(laps.flatMap(movesIn));
    const play = playGames(trial, { launch, legend, helm, step, longestStep });
    const score = findScore(view, play.encounters);
    const match = { ...play, trial, step: longestStep, score };
    Object.assign(findings, judgePlay(match, seen, stated));
    // A fault that is plain to see says more than one that we work out from unseen crashes.
    const phantom = judgePhantoms(match);
    if (phantom && findings[phantom.rule].verdict !== "broken") {
      findings[phantom.rule] = phantom.finding;
    }
  }
  if (part === "F") {
    trial.begin("Trying to pause", 3_000, 0.9);
    findings.F14 = judgePause(trial, launch, view);
    trial.begin("Waiting for the time to run out", 9_000, 1);
    findings.F15 = judgeClock(trial, launch);
  }
  return findings;
}

function survey(trial: Trial, launch: Found): Survey | undefined {
  trial.begin("Starting many games", 10_000, 0.15);
  const starts = surveyStarts(trial, launch);
  if (starts.length === 0) return undefined;
  trial.begin("Watching the fish swim", 4_000, 0.2);
  const laps = launch.swims ? watchLaps(trial, launch) : [];
  const legend = learnLegend(starts.slice(0, 12).map(({ settled }) => settled));
  const boards = starts.map(({ first, settled: view }): NewBoard => {
    const board = boardIn(view, legend);
    const isStill = isSameLayout(board.red, boardIn(first, legend).red);
    return { ...board, view, isStill };
  });
  const portraits = portraitsOf(starts, laps);
  return { starts, laps, portraits, legend, boards };
}

/** They have the tail in the window, if the fish ever gets that far. */
function portraitsOf(starts: Start[], laps: View[][]): View[] {
  const lap = best(laps, (views) => views.at(-1)?.body.x ?? -Infinity) ?? [];
  const inView = lap.filter(({ body }) => body.x >= body.width);
  return inView.length > 0 ? inView.slice(0, 30) : [starts[0].settled];
}

function judgeBoards({ boards, portraits }: Survey, stated: Stated): Findings {
  const F6 = judgeDrawing(boards, portraits[0], stated);
  if (!hasBarriers(boards)) return { F6 };
  return {
    F6,
    F7: judgeBarriers(boards, stated),
    F12: judgeFoodShare(boards, [], stated),
    F16: judgeOverlaps(boards),
  };
}

function judgePlay(
  match: Match,
  { boards, portraits }: Survey,
  stated: Stated,
): Findings {
  const laterBoards = match.encounters.filter(({ met }) => met === "edge")
    .map(({ boards }) => boards.after);
  return {
    F8: judgeNewBoard(match),
    F9: judgeCrashes(match),
    F10: judgeCrossings(match),
    F11: judgeScorePlace(portraits[0], match.encounters, match.score),
    ...hasBarriers(boards) &&
      { F12: judgeFoodShare(boards, laterBoards, stated) },
    F13: judgeMeals(match),
  };
}

function hasBarriers(boards: NewBoard[]): boolean {
  return boards.some((board) => barriersOf(board).length > 0);
}
