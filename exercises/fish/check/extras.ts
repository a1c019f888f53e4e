// Looks for part F's suggestions, which a program may leave out.
import {
  areaOf,
  centre,
  type Found,
  type Frame,
  type Readout,
  risesBetween,
  says,
  seconds,
  type Trial,
} from "../../../checker/kit.ts";
import { type Fish, startSwim, type Swim } from "./swim.ts";

const CLOCK = /time|sec|left|remaining|clock/;

export function findPause(
  trial: Trial,
  fish: Found<Fish>,
  { captions, window }: Frame,
): boolean {
  const button = captions.find(({ text }) => says(text, "Pause"));
  return [button ? centre(button) : "p", " ", centre(areaOf(window))].some(
    (control, i) => {
      const swim = startSwim(trial, fish);
      const swimsOnAfter = (act: () => void): boolean => {
        act();
        swim.wake();
        // The press may take a frame or two to tell.
        swim.wait(seconds(1));
        const { x } = swim.fish.figure;
        return swim.until(() => swim.fish.figure.x !== x);
      };
      const tap = (): void => swim.robot.tap(control);
      // Start may be what resumes it.
      return swim.move() && swim.move() && !swimsOnAfter(tap) &&
        (swimsOnAfter(tap) ||
          i === 0 && swimsOnAfter(() => fish.way(swim.robot)));
    },
  );
}

/** Undefined if no clock shows. `end` is the end screen, if that was reached. */
export function findClock(swim: Swim): { end?: Frame } | undefined {
  const { robot } = swim;
  swim.linger(3);
  const early = robot.look();
  swim.wait(seconds(3));
  const rises = risesBetween(early, robot.look());
  const isClock = ({ name, caption }: Readout): unknown =>
    (CLOCK.test(name) || /\d:\d\d/.test(caption.text)) && rises.get(name);
  if (!robot.look().readouts.some(isClock)) return undefined;

  const words = (): string[] =>
    robot.look().captions.map(({ text }) => text.replace(/[-\d]/g, ""));
  const duringPlay = words();
  // A fish that crashes at once may seem to stand still long before the end.
  while (robot.isRunning) {
    const hasStopped = !swim.wait(seconds(1));
    if (
      hasStopped &&
      (robot.messagesDismissed > 0 ||
        words().some((text) => !duringPlay.includes(text)))
    ) return { end: robot.look() };
    swim.path.splice(0, swim.path.length - 3);
    if (hasStopped) swim.wake();
  }
  return {};
}
