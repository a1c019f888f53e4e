import type { Scenario } from "../../engine/scenario.ts";
import type { FishEvent, FishInput, FishState } from "./state.ts";

type FishScenario = Scenario<FishState, FishInput, FishEvent>;

export const changeRow: FishScenario = {
  play: ({ fishX, fishY, settings }) =>
    fishX === 2 * settings.fishWidth
      ? { type: fishY > 0 ? "up" : "down" }
      : undefined,
};

function isRed(state: FishState, x: number, y: number): boolean {
  return state.x.some((_, i) =>
    state.x[i] === x && state.y[i] === y && !state.isFood[i]
  );
}

/** Whether the fish could be in the row at `y`, and make its next move there. */
function isOpen(state: FishState, y: number): boolean {
  const { fishX, settings: { fishWidth, fishHeight, rows } } = state;
  return y >= 0 && y < rows * fishHeight && !isRed(state, fishX, y) &&
    !isRed(state, fishX + fishWidth, y);
}

function sidestep(state: FishState): FishInput | undefined {
  const { fishY, settings: { fishHeight } } = state;
  if (isOpen(state, fishY)) return undefined;
  if (isOpen(state, fishY - fishHeight)) return { type: "up" };
  return isOpen(state, fishY + fishHeight) ? { type: "down" } : undefined;
}

/** Sidesteps red barriers. It looks only one move ahead, so some boards beat it. */
export const dodge: FishScenario = { play: sidestep };

/** Swims into view on any first board, by stopping short of a crash that it can't avoid. */
export const pose: FishScenario = {
  ...dodge,
  stopWhen: (state) =>
    state.fishX === 3 * state.settings.fishWidth ||
    !isOpen(state, state.fishY) && !sidestep(state),
};

/** Swims on until the whole fish is in view. */
export const swimIntoView: FishScenario = {
  ...dodge,
  stopWhen: (state) => state.fishX === 3 * state.settings.fishWidth,
};

/** Swims straight on until it meets something, far enough in to be seen doing so. */
export function hit(rule: "F9" | "F13"): FishScenario {
  return {
    until: (event, state) =>
      event.rule === rule && "x" in event &&
      event.x >= 3 * state.settings.fishWidth,
  };
}
