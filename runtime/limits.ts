import { Stop } from "./problem.ts";

/** All are far above what a real exercise needs. docs/runtime.md explains each. */
export const LIMITS = {
  sourceFiles: 500,
  sourceCharacters: 500_000,
  nesting: 400,
  parserSteps: 30_000,
  parserBytes: 128 * 2 ** 20,
  instructionsPerMethod: 200_000,
  stepsPerTick: 20_000_000,
  callDepth: 5_000,
  callbackDepth: 40,
  threads: 500,
  /** A cell is a variable, an item of an array or list, or four characters of text. */
  memoryCells: 8_000_000,
  itemsPerValue: 4_000_000,
  shapesPerFrame: 100_000,
  shapesFromEarlierFrames: 2_000,
  windows: 500,
  controls: 5_000,
  sounds: 10_000,
  outputCharacters: 100_000,
};

export function pastLimit(what: string, limit: number): Stop {
  const figure = String(limit).replace(/\B(?=(\d{3})+$)/g, ",");
  return new Stop(
    "crashed",
    `The program has more than ${figure} ${what}, so Windfall stopped it. A loop that never ends can cause this.`,
  );
}
