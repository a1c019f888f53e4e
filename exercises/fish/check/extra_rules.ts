// Part F's suggestions, which a program may leave out.
import { kept, skipped, unsure } from "../../../checker/findings.ts";
import type { Finding } from "../../../checker/result.ts";
import { type Control, seconds } from "../../../checker/robot.ts";
import { areaOf, centre } from "../../../checker/sight/boxes.ts";
import { messageBox } from "../../../checker/sight/front_window.ts";
import {
  captionsIn,
  readoutsOn,
  riseOf,
} from "../../../checker/sight/readouts.ts";
import type { Trial } from "../../../checker/trial.ts";
import { TICKS_PER_SECOND } from "../../../engine/game.ts";
import type { View } from "./fish_sight.ts";
import { type Launch, Swim } from "./swim.ts";

const CLOCK = /time|sec|left|remaining|clock/;

/** F14 */
export function judgePause(trial: Trial, launch: Launch, view: View): Finding {
  const button = captionsIn(view.window)
    .find(({ text }) => /^\W*pause\W*$/i.test(text));
  const controls: Control[] = [centre(button ?? areaOf(view.window)), "p", " "];
  const canPause = controls.some((control) => {
    const swim = new Swim(trial, launch);
    const swimsOnAfterPress = (): boolean => {
      swim.robot.tap(control);
      // The press may take a frame or two to tell.
      const settled = swim.robot.ticks + seconds(1);
      swim.until(() => swim.robot.ticks >= settled);
      return swim.move();
    };
    if (!swim.move() || !swim.move() || swimsOnAfterPress()) return false;
    swim.wake();
    if (swimsOnAfterPress()) return true;
    // Start may be what resumes it.
    launch.opening(swim.robot);
    swim.wake();
    return control !== controls[0] || button ? swim.move() : false;
  });
  return canPause
    ? kept("The game can be paused and unpaused.")
    : skipped("We found no pause on P, Space, a click or a button.");
}

/** F15 */
export function judgeClock(trial: Trial, launch: Launch): Finding {
  const swim = new Swim(trial, launch);
  swim.watch(3);
  const atFirst = readoutsOn(swim.robot.look().screen);
  swim.until(({ tick }) => tick >= seconds(3));
  const later = readoutsOn(swim.robot.look().screen);
  const hasClock = later.some(({ name, caption }) =>
    (CLOCK.test(name) || /\d:\d\d/.test(caption.text)) &&
    riseOf(name, atFirst, later)
  );
  if (!hasClock) return skipped("We saw no clock that counts the game's time.");

  const words = (): string[] =>
    captionsIn(swim.robot.window).map(({ text }) => text.replace(/[-\d]/g, ""));
  const duringPlay = words();
  const hasEndScreen = (): boolean =>
    messageBox(swim.robot.look().screen) !== undefined ||
    words().some((text) => !duringPlay.includes(text));
  let movedAt = swim.robot.ticks;
  // A fish that crashes at once may seem to stand still long before the end.
  while (swim.robot.isRunning && trial.hasTime) {
    if (swim.move()) movedAt = swim.robot.ticks;
    else if (hasEndScreen()) {
      const length = Math.round(movedAt / TICKS_PER_SECOND);
      return kept(`An end screen showed after about ${length} seconds.`);
    }
    swim.views.splice(0, swim.views.length - 1);
    swim.wake();
  }
  return unsure(
    "Your game has a clock, but we didn't see it end.",
    "Let the time run out, and check that an end screen shows.",
  );
}
