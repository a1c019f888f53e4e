import type { Controls } from "../../engine/exercise.ts";
import { count } from "../wording.ts";
import { isTooHigh, successRatio } from "./rules.ts";
import { scene } from "./scene.ts";
import {
  type Apple,
  type AppleInput,
  type AppleState,
  awaitsWidth,
  RADIUS,
} from "./state.ts";

const BUTTONS = {
  Start: "play",
  Pause: "pause",
  Clear: "newGame",
  Exit: "exit",
} as const;

export const controls: Controls<AppleState, AppleInput> = {
  size: scene.size,
  isFluid: awaitsWidth,
  buttons: BUTTONS,
  keys: { " ": { type: "space" } },
  press: (x, y, reach) =>
    reach === undefined
      ? { type: "click", x, y }
      : { type: "tap", x, y, reach: Math.max(reach, RADIUS) },
  readouts,
  corners: (state) =>
    state.phase === "ready"
      ? ["Press Start, then catch each apple below the horizon."]
      : [],
  ending: (state) =>
    `You caught ${state.caught} of ${
      count(state.settings.apples, "apple")
    }. Success ratio: ${successRatio(state)}`,
  describe: (state) =>
    ["Blue sky over brown ground.", ...state.falling.map(describeApple)].join(
      " ",
    ),
};

function readouts(state: AppleState): Record<string, string | number> {
  return {
    "Apples caught": state.caught,
    "Apples missed": state.missed,
    "Success ratio": successRatio(state),
  };
}

function describeApple(apple: Apple): string {
  const { x, y } = apple;
  const height = isTooHigh(apple) ? "too high to catch" : "low enough to catch";
  return `An apple at x ${Math.round(x)}, y ${Math.round(y)} is ${height}.`;
}
