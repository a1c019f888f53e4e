// The things of a teacher's own game and the rules about them, as plain data.

export const SIDES = ["left", "right", "top", "bottom"] as const;
export const DIRECTIONS = ["left", "right", "up", "down"] as const;
export const EVENTS = ["touches", "misses", "passes"] as const;
export type Side = typeof SIDES[number];
export type Direction = typeof DIRECTIONS[number];
export type GameEvent = typeof EVENTS[number];

/** What each word of a thing's description can be. A `count` can be a number too. */
export const DESCRIPTIONS = {
  size: ["small"],
  place: SIDES,
  moves: ["by itself", "down", "up and down", "left and right"],
  shape: ["number"],
  colour: [
    "red",
    "orange",
    "yellow",
    "green",
    "blue",
    "purple",
    "pink",
    "brown",
    "grey",
    "black",
    "white",
  ],
  count: ["many"],
} as const;

export type Description =
  & {
    [Word in Exclude<keyof typeof DESCRIPTIONS, "count">]?:
      typeof DESCRIPTIONS[Word][number];
  }
  & { count?: "many" | number };

export interface Thing extends Description {
  name: string;
}

/** As a ball, a paddle, a brick or a score. Each is found in its own way. */
export type Role = "free" | "steered" | "still" | "number";

export function roleOf({ shape, moves }: Description): Role {
  if (shape) return "number";
  if (!moves) return "still";
  return moves === "by itself" || moves === "down" ? "free" : "steered";
}

export function directionsOf({ moves }: Description): Direction[] {
  return DIRECTIONS.filter((way) =>
    moves?.includes(" and ") && moves.includes(way)
  );
}

/** What may move a thing, apart from a key by its name. */
export const [MOUSE, ITSELF, ANY_KEY] = ["mouse", "itself", "any key"];

export interface Counts {
  type: "counts";
  number: string;
  by: number | "up" | "down";
}

export type Outcome =
  | { type: "turns back" | "goes on" | "disappears" | "goes to" }
  | Counts;

export interface When {
  type: "when";
  things: string[];
  event: GameEvent;
  /** Things and sides of the window. */
  targets: string[];
  then: Outcome;
}

export interface Moves {
  type: "moves";
  things: string[];
  /** Any one of a direction's controls will do. */
  controls: [Direction, string[]][];
}

export type GameRule =
  | { type: "exists" | "stays"; things: string[] }
  | Moves
  | When;

/** What can follow each event, by the role of the thing and of what it meets. */
export function outcomesOf(
  thing: Description,
  event: GameEvent,
  target: Role | "side",
): Outcome["type"][] {
  const outcomes: Record<string, Outcome["type"][]> = {
    "free touches side": ["turns back"],
    "free touches steered": ["turns back", "disappears", "counts"],
    "free touches still": ["turns back", "counts"],
    "still touches free": ["disappears", "counts"],
    "free misses steered": ["goes on", "counts"],
    // Of many things that fall, none can be told to be the one that came back.
    "free passes side": thing.moves === "down"
      ? ["counts"]
      : ["counts", "goes to"],
  };
  return outcomes[`${roleOf(thing)} ${event} ${target}`] ?? [];
}

export function isSide(name: string): name is Side {
  return SIDES.includes(name as Side);
}
