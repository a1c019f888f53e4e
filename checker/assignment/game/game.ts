// All that a hearing knows of a game, once a rule has had its play.
import type { Frame } from "../../kit.ts";
import type { Cast } from "./cast.ts";
import { Counting } from "./counting.ts";
import { roleOf, type Thing, type When } from "./file.ts";
import type { Played } from "./play.ts";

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

/** One of the file's numbers may have changed between the two. */
export function isCounted(before: Frame, after: Frame, game: Game): boolean {
  return [...game.countings.values()].some((one) =>
    one.hasChanged(before, after)
  );
}
