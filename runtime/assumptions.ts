// Behaviour that we can't know. A program takes one way, and offers the checker the other.
import { machine } from "./evaluator/machine.ts";
import type { Assumption, Program } from "./program.ts";

type Noted = Omit<Assumption, "otherwise">;

export interface Assumptions {
  /** By cause. All the runs of a program add to it. */
  met: Map<string, Noted>;
  /** The cause of the one that goes the other way. */
  reversed?: string;
}

/** It is false, except in the program that the checker plays to see whether its verdicts hold either way. */
export function isOtherwise(cause: string, isCertain = false): boolean {
  return isReversed(cause, isCertain, false);
}

/** The same, where the other way is an extreme that can clear a program but says nothing against it. */
export function mayExcuse(cause: string): boolean {
  return isReversed(cause, false, true);
}

function isReversed(
  cause: string,
  isCertain: boolean,
  onlyExcuses: boolean,
): boolean {
  const { met, reversed } = machine.image.assumptions;
  if (!met.has(cause)) {
    met.set(cause, { cause, isCertain, onlyExcuses, ...machine.source() });
  }
  return cause === reversed;
}

export function withAssumptions(
  build: (assumptions: Assumptions) => Program,
): Program {
  const met = new Map<string, Noted>();
  const assumptions = (): Assumption[] =>
    [...met.values()].map((noted) => ({
      ...noted,
      otherwise: build({ met: new Map(), reversed: noted.cause }),
    }));
  return { ...build({ met }), assumptions };
}
