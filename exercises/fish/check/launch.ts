// Finds the fish, and what it takes to make it swim.
import { type Opening, OPENINGS } from "../../../checker/opening.ts";
import { type Control, seconds } from "../../../checker/robot.ts";
import { isSameSize } from "../../../checker/sight/boxes.ts";
import type { Figure } from "../../../checker/sight/figures.ts";
import type { Trial } from "../../../checker/trial.ts";
import { likeliestBody, LIKENESS } from "./fish_sight.ts";
import { answersArrows } from "./helm.ts";
import { type Launch, PADDLE_TICKS } from "./swim.ts";

/** The assignment doesn't say what moves the fish, so it may be a key or a click. */
const PADDLES: (Control | undefined)[] = [
  undefined,
  "ArrowRight",
  " ",
  "d",
  { x: 60, y: 60 },
];
/** On some boards the fish crashes as soon as it starts, again and again. */
const TRIES = 3;
const MOVES_TO_SEE = 2;

export interface Found extends Launch {
  swims: boolean;
}

export function findFish(trial: Trial): Found | undefined {
  let stillFish: Found | undefined;
  for (const paddle of PADDLES) {
    let swimmer: Found | undefined;
    for (const opening of OPENINGS) {
      const found = tryOpening(trial, opening, paddle);
      // One that ignores the arrow keys may only decorate the start screen, so we look on.
      if (found?.swims && answersArrows(trial, found)) return found;
      if (found?.swims) swimmer ??= found;
      stillFish ??= found;
    }
    if (swimmer) return swimmer;
  }
  return stillFish;
}

function tryOpening(
  trial: Trial,
  opening: Opening,
  paddle?: Control,
): Found | undefined {
  let found: Found | undefined;
  for (
    let tries = 0;
    tries < TRIES && trial.hasTime && !found?.swims;
    tries++
  ) {
    found = tryLaunch(trial, opening, paddle) ?? found;
    // Another board can only help if this one had a fish on it, or may have had.
    if (!found && opening !== OPENINGS[0]) break;
  }
  return found;
}

function tryLaunch(
  trial: Trial,
  opening: Opening,
  paddle?: Control,
): Found | undefined {
  const robot = trial.start();
  opening(robot);
  const patience = robot.ticks + seconds(paddle ? 2.5 : 5);
  let stillFish: Found | undefined;
  let last: Figure | undefined;
  let moves = 0;
  do {
    for (const frame of robot.newFrames()) {
      const { body, likeness = 0 } = likeliestBody(frame) ?? {};
      if (!body || likeness < LIKENESS.swimming) continue;
      if (!last || !isSameSize(body, last) || body.x < last.x) moves = 0;
      else if (body.x > last.x) moves++;
      last = body;
      const found = { opening, paddle, model: body };
      if (moves >= MOVES_TO_SEE) return { ...found, swims: true };
      if (likeness >= LIKENESS.still) stillFish = { ...found, swims: false };
    }
    if (paddle) robot.tap(paddle);
    robot.wait(paddle ? PADDLE_TICKS : 1);
  } while (robot.ticks < patience && robot.isRunning && trial.hasTime);
  return stillFish;
}
