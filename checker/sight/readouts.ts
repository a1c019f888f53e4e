// Reads the numbers that are on show, and finds the one that counts something.
import type { WindowView } from "../../runtime/mod.ts";
import { best, shareOf } from "../statistics.ts";
import { areaOf } from "./boxes.ts";
import { type Caption, labelOf } from "./captions.ts";

/** A number on show, such as a score. */
export interface Readout {
  /** Its words, in lower case. It is the same from frame to frame, and unique in each. */
  name: string;
  value: number;
  caption: Caption;
}

/** How each number changed when something happened, and how the one that is sought should have. */
export interface Change {
  rises: Map<string, number>;
  due: number;
}

const DIGITS = [
  /[1-9]\d{0,2}(?:\.\d{3})+,\d+/,
  /(?<grouped>[1-9]\d{0,2}(?:,\d{3})+(?!\d)(?:\.\d+)?)/,
  /\d+(?:[.,]\d+)?/,
].map(({ source }) => source).join("|");
/** The dash in "3-2" is no minus sign. */
const NUMBER = new RegExp(
  `(?<minus>(?<!\\d)[-−])?[$£€]?(?<digits>${DIGITS})`,
  "g",
);
/** How well a number must follow the changes, from 0 to 1, if its words don't say that it should. */
const FIT = { unnamed: 0.5, misnamed: 0.9, worthOfName: 0.25 };

export interface NumberIn {
  value: number;
  decimals: number;
  /** Those that lead up to it, or that follow it if a number comes first in its text. */
  words: string;
  /** The text before it and after it, as far as the next numbers. */
  around: string[];
}

export function numbersIn(text: string): NumberIn[] {
  const matches = [...text.matchAll(NUMBER)];
  const between = [0, ...matches.map((match) => match.index + match[0].length)]
    .map((start, i) => text.slice(start, matches[i]?.index));
  const isNumberFirst = !/\p{L}/u.test(between[0]);
  return matches.map(({ groups }, i) => {
    const { minus, digits, grouped } = groups!;
    const plain = grouped?.replaceAll(",", "") ??
      digits.replace(/\.(?=.*,)/g, "").replace(",", ".");
    return {
      value: (minus ? -1 : 1) * Number(plain),
      decimals: plain.split(".")[1]?.length ?? 0,
      words: between[isNumberFirst ? i + 1 : i],
      around: between.slice(i, i + 2),
    };
  });
}

/** The title bar counts too, as if it were at the window's top-left corner. */
export function readoutsIn(window: WindowView, captions: Caption[]): Readout[] {
  const title: Caption = {
    ...areaOf({ width: window.width / 4, height: 0 }),
    text: window.kind === "form" ? window.title : "",
    place: window.source,
  };
  const readouts: Readout[] = [];
  for (const caption of [...captions.toSorted((a, b) => a.x - b.x), title]) {
    for (const [i, { value, words }] of numbersIn(caption.text).entries()) {
      const label = i === 0 && /^\P{L}*\d/u.test(caption.text)
        ? labelOf(caption, captions)
        : undefined;
      let name =
        (label?.text ?? words).toLowerCase().match(/\p{L}+/gu)?.join(" ") ?? "";
      while (readouts.some((other) => other.name === name)) name += "+";
      readouts.push({ name, value, caption });
    }
  }
  return readouts;
}

/** For `findCounter`: a name that matches `isNot` is some other number's, whatever else it says. */
export function called(
  is: RegExp,
  isNot: RegExp,
): (name: string) => boolean | undefined {
  return (name) => isNot.test(name) ? false : is.test(name) || undefined;
}

/**
 * The number that changes most nearly as it should. `isCalledSo` says whether its words name it as
 * the one that is sought, or as something else, such as a high score. Most say neither.
 */
export function findCounter(
  changes: Change[],
  isCalledSo: (name: string) => boolean | undefined,
): string | undefined {
  const names = new Set(changes.flatMap(({ rises }) => [...rises.keys()]));
  const events = changes.filter(({ due }) => due !== 0);
  const quiet = changes.filter(({ due }) => due === 0);
  return best([...names], (name) => {
    const fit = shareOf(events, ({ rises, due }) => rises.get(name) === due) -
      shareOf(quiet, ({ rises }) => rises.get(name));
    const isNamed = isCalledSo(name);
    if (isNamed) return fit + FIT.worthOfName;
    const least = isNamed === false ? FIT.misnamed : FIT.unnamed;
    return fit >= least ? fit : -Infinity;
  });
}
