// A thing's description as a sentence of menus.
import {
  type Description,
  DESCRIPTIONS,
  roleOf,
} from "../../../checker/assignment/game/file.ts";
import { thingsOf } from "../../../checker/assignment/game/interpret.ts";
import type { Sentence } from "./sentence.ts";

/** Each has the least that describes a thing of its kind. */
const KINDS: { words: string; least: Description }[] = [
  { words: "moves by itself", least: { moves: "by itself" } },
  { words: "falls", least: { moves: "down" } },
  {
    words: "is steered up and down",
    least: { moves: "up and down", place: "left" },
  },
  {
    words: "is steered left and right",
    least: { moves: "left and right", place: "bottom" },
  },
  { words: "stands still", least: { count: "many" } },
  { words: "is a number", least: { shape: "number" } },
];

/** How each further word reads, and how its absence does. */
const DETAILS = {
  place: ["Its place", "at the ", "anywhere"],
  size: ["Its size", "", "of any size"],
  colour: ["Its colour", "", "of any colour"],
  count: ["How many", "one of ", "alone or not"],
} as const;

/** The menus start from `proposed`. */
export function pickDescription(
  sentence: Sentence,
  proposed: Description = {},
): Description {
  const proposedKind = KINDS.find(({ least }) =>
    least.moves === proposed.moves && least.shape === proposed.shape &&
    Object.keys(proposed).length > 0
  );
  sentence.say("It");
  const kind = sentence.pick(
    "What it does",
    KINDS,
    ({ words }) => words,
    proposedKind,
  );
  sentence.say("and is");
  let description = kind === proposedKind ? proposed : kind.least;
  for (const word of Object.keys(DETAILS) as (keyof typeof DETAILS)[]) {
    const [label, lead, absent] = DETAILS[word];
    const { [word]: usual, ...others } = description;
    const options = [...new Set([undefined, ...DESCRIPTIONS[word], usual])]
      .map((value): Description => ({
        ...others,
        ...value && { [word]: value },
      }))
      .filter(isValid);
    if (options.length < 2) continue;
    description = sentence.pick(
      label,
      options,
      (option) => option[word] ? lead + option[word] : absent,
      description,
    );
  }
  return description;
}

/** What such a thing is usually called. */
export function usualName(description: Description): string {
  const { moves, place } = description;
  return {
    free: moves === "down" ? "star" : "ball",
    steered: place === "bottom" ? "paddle" : `${place} paddle`,
    still: "brick",
    number: "score",
  }[roleOf(description)];
}

/** The file's reader knows which words go together, so the menus ask it. */
function isValid({ count, ...words }: Description): boolean {
  let isRefused = false;
  thingsOf(
    { it: { ...words, ...count && { count: String(count) } } },
    () => isRefused = true,
  );
  return !isRefused;
}
