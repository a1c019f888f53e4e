import type { Controls } from "../../engine/exercise.ts";
import { count } from "../wording.ts";
import { successRatio } from "./rules.ts";
import { scene } from "./scene.ts";
import {
  type Apple,
  type AppleGame,
  type AppleInput,
  HORIZON_Y,
  RADIUS,
} from "./state.ts";

export const controls: Controls<AppleGame, AppleInput> = {
  size: scene.size,
  isFluid: (game) =>
    game.settings.width === undefined && game.phase === "ready",
  buttons: { Start: "play", Pause: "pause", Clear: "newGame", Exit: "exit" },
  keys: { " ": { type: "space" } },
  press: (x, y, reach) =>
    reach === undefined
      ? { type: "click", x, y }
      : { type: "tap", x, y, reach: Math.max(reach, RADIUS) },
  readouts,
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

function describeApple({ x, y }: Apple): string {
  const height = y + RADIUS < HORIZON_Y
    ? "too high to catch"
    : "low enough to catch";
  return `An apple at x ${Math.round(x)}, y ${Math.round(y)} is ${height}.`;
}
