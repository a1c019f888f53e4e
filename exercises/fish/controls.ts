import type { Controls } from "../../engine/exercise.ts";
import { count } from "../wording.ts";
import { secondsLeft } from "./rules.ts";
import { windowSize } from "./scene.ts";
import { hasPart } from "./settings.ts";
import type { FishInput, FishState } from "./state.ts";

export const controls: Controls<FishState, FishInput> = {
  size: windowSize,
  buttons: {
    Start: "play",
    Pause: "pause",
    Up: { type: "up" },
    Down: { type: "down" },
  },
  keys: { ArrowUp: { type: "up" }, ArrowDown: { type: "down" } },
  corners,
  ending: (state) => `Your score: ${state.score}`,
  describe,
};

/** The text in the window's top-left and top-right corners. */
function corners(state: FishState): [string?, string?] {
  return [
    hasPart(state.settings, "D") ? `Score: ${state.score}` : undefined,
    hasPart(state.settings, "F")
      ? `Time left: ${secondsLeft(state)}`
      : undefined,
  ];
}

function describe(state: FishState): string {
  const { fishX, fishY, settings: { fishWidth, fishHeight, rows, columns } } =
    state;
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
    .map(([name, y]) => `${name}: ${describeRow(state, y)}.`);
  return `Water, ${columns} columns by ${rows} rows. The fish is in row ${
    fishY / fishHeight
  }, ${place}. ${views.join(" ")}`;
}

/** The first thing that the fish would meet in the row at `rowY`. */
function describeRow(
  { x, y, isFood, isEaten, fishX, settings }: FishState,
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
