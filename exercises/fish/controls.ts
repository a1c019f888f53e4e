import type { Controls } from "../../engine/exercise.ts";
import { count } from "../wording.ts";
import { secondsLeft } from "./rules.ts";
import { windowSize } from "./scene.ts";
import { hasPart } from "./settings.ts";
import type { FishGame, FishInput } from "./state.ts";

export const controls: Controls<FishGame, FishInput> = {
  size: windowSize,
  buttons: {
    Start: "play",
    Pause: "pause",
    Up: { type: "up" },
    Down: { type: "down" },
  },
  keys: { ArrowUp: { type: "up" }, ArrowDown: { type: "down" } },
  corners,
  ending: (game) => `Your score: ${game.score}`,
  describe,
};

/** The text in the window's top-left and top-right corners. */
function corners(game: FishGame): [string?, string?] {
  return [
    hasPart(game.settings, "D") ? `Score: ${game.score}` : undefined,
    hasPart(game.settings, "F") ? `Time left: ${secondsLeft(game)}` : undefined,
  ];
}

function describe(game: FishGame): string {
  const { fishX, fishY, settings: { fishWidth, fishHeight, rows, columns } } =
    game;
  const place = fishX < 0
    ? "at the left edge"
    : `${count(fishX / fishWidth + 1, "move")} in`;
  const neighbours = {
    Above: fishY - fishHeight,
    Ahead: fishY,
    Below: fishY + fishHeight,
  };
  const views = Object.entries(neighbours)
    .filter(([, y]) => y >= 0 && y < rows * fishHeight)
    .map(([name, y]) => `${name}: ${describeRow(game, y)}.`);
  return `Water, ${columns} columns by ${rows} rows. The fish is in row ${
    fishY / fishHeight
  }, ${place}. ${views.join(" ")}`;
}

/** The first thing that the fish would meet in the row at `rowY`. */
function describeRow(
  { x, y, isFood, isEaten, fishX, settings }: FishGame,
  rowY: number,
): string {
  const [nearest] = [...x.keys()]
    .filter((i) => y[i] === rowY && x[i] >= fishX && !isEaten[i])
    .sort((a, b) => x[a] - x[b]);
  if (nearest === undefined) return "clear";
  return `${isFood[nearest] ? "food" : "a barrier"} in ${
    count((x[nearest] - fishX) / settings.fishWidth, "move")
  }`;
}
