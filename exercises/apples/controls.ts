import type { Controls } from "../../engine/exercise.ts";
import { count } from "../wording.ts";
import { isTooHigh, successRatio } from "./rules.ts";
import { scene } from "./scene.ts";
import {
  type Apple,
  type AppleGame,
  type AppleInput,
  awaitsWidth,
  RADIUS,
} from "./state.ts";

const BUTTONS = {
  Start: "play",
  Pause: "pause",
  Clear: "newGame",
  Exit: "exit",
} as const;

export const controls: Controls<AppleGame, AppleInput> = {
  size: scene.size,
  isFluid: awaitsWidth,
  buttons: BUTTONS,
  keys: { " ": { type: "space" } },
  press: (x, y, reach) =>
    reach === undefined
      ? { type: "click", x, y }
      : { type: "tap", x, y, reach: Math.max(reach, RADIUS) },
  readouts,
  corners: (game) =>
    game.phase === "ready"
      ? ["Press Start, then catch each apple below the horizon."]
      : [],
  ending: (game) =>
    `You caught ${game.caught} of ${
      count(game.settings.apples, "apple")
    }. Success ratio: ${successRatio(game)}`,
  describe: (game) =>
    ["Blue sky over brown ground.", ...game.falling.map(describeApple)].join(
      " ",
    ),
};

function readouts(game: AppleGame): Record<string, string | number> {
  return {
    "Apples caught": game.caught,
    "Apples missed": game.missed,
    "Success ratio": successRatio(game),
  };
}

function describeApple(apple: Apple): string {
  const { x, y } = apple;
  const height = isTooHigh(apple) ? "too high to catch" : "low enough to catch";
  return `An apple at x ${Math.round(x)}, y ${Math.round(y)} is ${height}.`;
}
