// Part F's suggestions, which a program may leave out.
import {
  areaOf,
  centre,
  type Found,
  type Observation,
  seconds,
  type Trial,
  type Way,
  wordsOnShow,
} from "../../../checker/kit.ts";
import type { Rule } from "./judge.ts";
import { type Fish, startSwim } from "./swim.ts";

const CLOCK = /time|sec|left|remaining|clock/;

export const F14: Rule = {
  expected: "The game can be paused and unpaused.",
  *cases({ pause, fish }) {
    yield fish.swims && pause()
      ? { frame: fish.frame }
      : { missing: "We found no pause on P, Space, a click or a button." };
  },
};

export function findPause(trial: Trial, fish: Found<Fish>): boolean {
  const button = fish.frame.caption("Pause");
  const middle = centre(areaOf(fish.frame.window));
  return [button ? centre(button) : "p", " ", middle].some((control, i) => {
    const swim = startSwim(trial, fish);
    const tap: Way = (robot) => robot.tap(control);
    const swimsAfter = (step: Way): boolean => {
      step(swim.robot);
      swim.wake();
      // The press may take a frame or two to tell.
      swim.wait(seconds(1));
      const { x } = swim.fish.figure;
      return swim.until(() => swim.fish.figure.x !== x);
    };
    // Start may be what resumes it.
    return swim.move() && swim.move() && !swimsAfter(tap) &&
      (swimsAfter(tap) || i === 0 && swimsAfter(fish.way));
  });
}

export const F15: Rule = {
  expected: "The game lasts a set time, and then an end screen shows.",
  cases: ({ clock }) => [clock()],
};

export function findClock(trial: Trial, fish: Found<Fish>): Observation {
  const swim = startSwim(trial, fish);
  const { robot } = swim;
  swim.linger(3);
  const early = robot.look();
  swim.wait(seconds(3));
  const rises = robot.look().risesSince(early);
  const hasClock = robot.look().readouts.some(({ name, caption }) =>
    (CLOCK.test(name) || /\d:\d\d/.test(caption.text)) && rises.get(name)
  );
  if (!hasClock) return { missing: "We saw no clock for the game's time." };
  const usual = wordsOnShow(robot.windows);
  // A fish that crashes at once may seem to stand still long before the end.
  while (robot.isRunning) {
    const hasStopped = !swim.wait(seconds(1));
    swim.path.splice(0, swim.path.length - 3);
    if (!hasStopped) continue;
    const isNews = wordsOnShow(robot.windows).some((it) => !usual.includes(it));
    if (isNews || robot.messagesDismissed > 0) return { frame: robot.look() };
    swim.wake();
  }
  return { unless: "Your game has a clock, but we didn't see it end." };
}
