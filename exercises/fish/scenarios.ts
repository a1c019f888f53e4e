import type { Scenario } from "../../engine/scenario.ts";
import type { FishEvent, FishInput, FishState } from "./state.ts";

type FishScenario = Scenario<FishState, FishInput, FishEvent>;

export const changeRow: FishScenario = {
  play: ({ fishX, fishY, settings }) =>
    fishX === 2 * settings.fishWidth
      ? { type: fishY > 0 ? "up" : "down" }
      : undefined,
};

/** Sidesteps red barriers. It looks only one move ahead, so some boards beat it. */
export const dodge: FishScenario = {
  play(state: FishState): FishInput | undefined {
    const { fishX, fishY, settings: { fishWidth, fishHeight, rows } } = state;
    const isRed = (x: number, y: number): boolean =>
      state.x.some((_, i) =>
        state.x[i] === x && state.y[i] === y && !state.isFood[i]
      );
    const isOpen = (y: number): boolean =>
      y >= 0 && y < rows * fishHeight && !isRed(fishX, y) &&
      !isRed(fishX + fishWidth, y);
    if (isOpen(fishY)) return undefined;
    if (isOpen(fishY - fishHeight)) return { type: "up" };
    return isOpen(fishY + fishHeight) ? { type: "down" } : undefined;
  },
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
