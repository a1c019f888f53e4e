// Finds the way past greetings, start screens and choices to the thing that is to be checked.
import type { WindowView } from "../../runtime/mod.ts";
import type { Frame } from "../sight/frame.ts";
import { type Robot, seconds } from "./robot.ts";
import { isDemanding, type Step, stepsFrom } from "./steps.ts";
import type { Trial, Way } from "./trial.ts";

/** What was seen at the end of a way. */
export interface Sign {
  /** It is plainly the thing, and working, so the search is over. */
  isPlain: boolean;
  /** Of two that aren't plain, the higher is taken. */
  rank?: number;
}

export type Found<Seen extends Sign = Sign> = Seen & {
  way: Way;
  /** Every step that the program offers was tried, so what never happened is not for want of one. */
  isThorough: boolean;
};

const MOST_STEPS = 5;
const MOST_WAYS = 80;
const MOST_GREETINGS = 5;

/** A start screen may be decorated with the game's own figures, so what it says to do is done first. `guesses` are tried last. */
export function findGame<Seen extends Sign>(
  trial: Trial,
  probe: (way: Way) => Seen | undefined,
  guesses?: (frame: Frame) => Step[],
): Found<Seen> | undefined {
  const wayOf = (steps: Step[]): Way => (robot) => {
    for (const [i, step] of steps.entries()) {
      if (i > 0) robot.wait(seconds(0.5));
      dismissAll(robot);
      // What a start screen shows is no part of the game.
      robot.newFrames();
      step.take(robot);
    }
    dismissAll(robot);
  };
  const queue: Step[][] = [[]];
  const looks = new Set<string>();
  while (queue.length <= MOST_STEPS && trial.hasTime) {
    const frame = lookAfter(trial, wayOf(queue[0]));
    const [next] = stepsFrom(frame);
    if (next.kind !== "start" || looks.has(lookOf(frame))) break;
    looks.add(lookOf(frame));
    // A Start button that is still there has done its work.
    if (next.words && next.words === queue[0].at(-1)?.words) break;
    queue.unshift([...queue[0], next]);
  }
  return search(trial, queue, wayOf, probe, guesses);
}

export function findForm(
  trial: Trial,
  probe: (window: WindowView) => Sign | undefined,
): Found | undefined {
  const wayOf = (steps: Step[]): Way => (robot) => {
    robot.passMessages();
    for (const step of steps) {
      step.take(robot);
      robot.passMessages();
    }
  };
  return search(trial, [[]], wayOf, (way) => {
    const frame = trial.start(way).look();
    return frame.isWhole ? probe(frame.window) : undefined;
  });
}

export function findFormThat(
  trial: Trial,
  isIt: (window: WindowView) => boolean,
): Found | undefined {
  return findForm(trial, (form) => isIt(form) ? { isPlain: true } : undefined);
}

/** Tries the shortest ways first, and goes on from each screen that it hasn't seen before. */
function search<Seen extends Sign>(
  trial: Trial,
  queue: Step[][],
  wayOf: (steps: Step[]) => Way,
  probe: (way: Way) => Seen | undefined,
  guesses?: (frame: Frame) => Step[],
): Found<Seen> | undefined {
  const looks = new Set<string>();
  let fallback: Seen & { way: Way } | undefined;
  let isThorough = true;
  let tried = 0;
  for (; tried < Math.min(queue.length, MOST_WAYS) && trial.hasTime; tried++) {
    const steps = queue[tried];
    const way = wayOf(steps);
    const warily: Way = (robot) => (robot.isOnOddPath = true, way(robot));
    const seen = probe(warily);
    if (seen?.isPlain) {
      for (const robot of trial.stops) robot.isOnOddPath = true;
      return { ...seen, way, isThorough };
    }
    if (seen && (!fallback || (seen.rank ?? 0) > (fallback.rank ?? 0))) {
      fallback = { ...seen, way };
    }

    const frame = lookAfter(trial, warily);
    const hasEnded = !frame.isWhole || frame.screen.windows.length === 0;
    if (hasEnded || steps.length >= MOST_STEPS) continue;
    isThorough &&= !isDemanding(frame);
    // A choice of level may change nothing that can be read, and still be wanted before Start.
    const wanted = (step: Step): boolean =>
      !looks.has(lookOf(frame)) ||
      steps.at(-1)?.kind === "offered" &&
        (step.kind === "start" ||
          step.kind === "offered" && steps.length === 1);
    const next = [...stepsFrom(frame), ...guesses?.(frame) ?? []];
    for (const step of next.filter(wanted)) queue.push([...steps, step]);
    looks.add(lookOf(frame));
  }
  // With no better way, a crash on the way is what a player would meet too.
  for (const robot of trial.stops) robot.isOnOddPath = false;
  isThorough &&= tried === queue.length && trial.hasTime;
  return fallback && { ...fallback, isThorough };
}

/** Presses its way past the message boxes that greet a player. */
export function dismissAll(robot: Robot): void {
  for (let i = 0; i < MOST_GREETINGS; i++) robot.dismissMessage();
}

function lookAfter(trial: Trial, way: Way): Frame {
  const robot = trial.start(way);
  robot.wait(seconds(0.5));
  dismissAll(robot);
  return robot.look();
}

/** Numbers are left out, as a clock doesn't make a new screen. */
function lookOf({ window, captions }: Frame): string {
  const looks = captions.map(({ text, control }) =>
    String([text, control?.enabled, control?.checked, control?.selected])
  );
  return `${window.title} ${looks}`.replace(/[-\d]+/g, "0");
}
