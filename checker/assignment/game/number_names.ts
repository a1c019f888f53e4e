// What the words beside a number say that it counts.
import type { Frame } from "../../kit.ts";
import type { Thing } from "./file.ts";

/** Words that mean the same, among the numbers that games show. */
const MEANINGS = [
  /score|point|pts|caught|catche[ds]|saved|collected|\bp[ou]n[kt]/,
  /\b(li[fv]e|vidas?\b|vies?\b|leben)/,
  /time|\bsec(ond)?s?$|clock/,
  /level|round|stage/,
  /speed|fps/,
  /miss|death/,
];
export const RECORD = /high|best|record/;
/** “Goal: 10” is what to aim for, but “Goals: 0” is a score. */
export const TARGET = /target|goal|win|max/;

/** Undefined if the words say neither that it is, nor that it is something else. */
export function isNameOf(thing: Thing, name: string): boolean | undefined {
  const own = thing.name.toLowerCase();
  if (RECORD.test(name) && !RECORD.test(own)) return false;
  const meanings = MEANINGS.filter((words) => words.test(name));
  return name.includes(own) || meanings.some((words) => words.test(own)) ||
    (meanings.length > 0 ? false : undefined);
}

/** Before any play, a number is known only by its words. */
export function showsNumberOf(things: Thing[], { readouts }: Frame): boolean {
  return things.some((thing) =>
    thing.shape && readouts.some(({ name }) => isNameOf(thing, name))
  );
}

/** Its words say that it counts something else, however well it fits. */
export function isTaken(name: string): boolean {
  return MEANINGS.some((words) => words.test(name));
}
