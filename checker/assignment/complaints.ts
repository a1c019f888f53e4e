// How the reader says what is wrong with a file.
import leven from "leven";
import { best } from "../statistics.ts";

/** The keys and indexes that lead to a place in the file. */
export type Path = PropertyKey[];
export type Complain = (path: Path, message: string) => void;

const LONGEST_QUOTE = 40;

export function suggest(given: string, words: string[]): string {
  const distance = (word: string): number =>
    leven(given.slice(0, LONGEST_QUOTE).toLowerCase(), word.toLowerCase());
  const nearest = best(words, (word) => -distance(word));
  if (nearest === undefined) return "";
  return distance(nearest) <= nearest.length / 2
    ? `Did you mean “${nearest}”?`
    : `It can be ${words.join(", ")}.`;
}

export function quote(value: unknown): string {
  return String(value).slice(0, LONGEST_QUOTE);
}
