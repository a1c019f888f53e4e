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
  /** The real stacks overflow at about this depth, or well before it. */
  callDepth: 25_000,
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

/** The limit is ours, so the program is to blame only if it is in a loop that can't end. */
export class PastLimit extends Stop {
  constructor(message: string) {
    super("unsupported", message);
  }
}

export function pastLimit(what: string, limit: number): PastLimit {
  const figure = String(limit).replace(/\B(?=(\d{3})+$)/g, ",");
  return new PastLimit(
    `Windfall can't run a program with more than ${figure} ${what}. That limit is ours. If you didn't mean to have so many, look for a loop that goes on too long.`,
  );
}

export function tooLong(): PastLimit {
  return new PastLimit(
    "This part of the program ran for so long that Windfall stopped it. We can't tell whether it would have ended. If your program doesn't freeze when you run it, the limit is ours, not a mistake of yours.",
  );
}
