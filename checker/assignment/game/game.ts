// All that a hearing knows of a game, once a rule has had its play.
import type { Frame } from "../../kit.ts";
import type { Cast } from "./cast.ts";
import { Counting } from "./counting.ts";
import { type Counts, roleOf, type Thing, type When } from "./file.ts";
import type { Meeting } from "./flights.ts";
import { claimsOf, isOf, type Played } from "./play.ts";

export interface Game {
  things: Thing[];
  cast: Cast;
  rules: When[];
  played: Played;
  /** By the name of each thing that is a number. */
  countings: Map<string, Counting>;
}

export function gameOf(known: Omit<Game, "countings">): Game {
  const { things, cast, played } = known;
  const countings = things.filter((thing) => roleOf(thing) === "number")
    .map((thing) => [thing.name, new Counting(thing, cast, played)] as const);
  return { ...known, countings: new Map(countings) };
}

export function falls(thing: string, { things }: Game): boolean {
  return things.some(({ name, moves }) => name === thing && moves === "down");
}

/** For each rule that changes this number: how, and which of these meetings it is about. */
export function changesTo(
  number: string,
  meetings: Meeting[],
  { rules, things }: Game,
): { then: Counts; own: Meeting[] }[] {
  return rules.flatMap((rule) => {
    const { then } = rule;
    if (then.type !== "counts" || then.number !== number || then.by === 0) {
      return [];
    }
    const claims = claimsOf(rule, things);
    const own = meetings.filter((one) =>
      claims.some((claim) => isOf(claim, one))
    );
    return [{ then, own }];
  });
}

/** One of the file's numbers may have changed between the two. */
export function isCounted(before: Frame, after: Frame, game: Game): boolean {
  return [...game.countings.values()].some((one) =>
    one.hasChanged(before, after)
  );
}
