// Matches a teacher's names with a student's captions, by their words.
import { largest } from "../statistics.ts";
import type { AssignmentFile } from "./file.ts";

const FILLER = new Set(
  "a an the of in for to from and or your is are enter please type here".split(
    " ",
  ),
);
/** Words that buttons use for one another. */
const SYNONYMS = [["clear", "reset"], ["exit", "quit", "close"]];
const SHORTEST_PREFIX = 4;
/** Shorter words that are a letter apart are different words, as "weight" and "height" are. */
const SHORTEST_MISSPELT = 7;
/** Less than 1, since "employer" may be no slip for "employee". */
const WORTH_OF_MISSPELT = 0.9;
/** It only breaks ties, as between "Celsius to Fahrenheit" and "Fahrenheit to Celsius". */
const WORTH_OF_ORDER = 0.01;

export class Names {
  /** All that the file's examples use. */
  readonly all: string[];
  /** Those that are typed in. */
  readonly filled: string[];
  /** Only names of one kind compete for a caption, so an output's name never takes a button's. */
  readonly ofButtons: string[];
  readonly ofFields: string[];
  readonly #captions: Map<string, string[]>;
  readonly #fits = new Map<string, number>();

  constructor({ names, rules }: AssignmentFile) {
    const examples = rules.flatMap(({ examples }) => examples);
    const steps = examples.flatMap((
      { actions, expectations },
    ) => [...actions, ...expectations]);
    const usedBy = (...types: string[]): string[] => [
      ...new Set(
        steps.flatMap((one) =>
          types.includes(one.type) && "name" in one && one.name || []
        ),
      ),
    ];
    const buttons = usedBy("click", "choose");
    const fields = usedBy("fill", "see", "masked", "empty");
    const ofEitherKind = usedBy("has").filter((name) =>
      !buttons.includes(name) && !fields.includes(name)
    );
    this.filled = usedBy("fill");
    this.ofButtons = [...buttons, ...ofEitherKind];
    this.ofFields = [...fields, ...ofEitherKind];
    this.all = [...new Set([...buttons, ...this.ofFields])];
    this.#captions = new Map(
      names.map(([name, captions]) => [name.toLowerCase(), captions]),
    );
  }

  /** From 0, where the caption has none of the name's words, to 1 or a little more, where it has them all. */
  fit(name: string, caption: string): number {
    const key = `${name}\n${caption}`;
    if (!this.#fits.has(key)) {
      const wordings = [name, ...this.#captions.get(name.toLowerCase()) ?? []];
      this.#fits.set(
        key,
        largest(wordings.map((wording) => fitOf(wording, caption))),
      );
    }
    return this.#fits.get(key)!;
  }

  /** The names that fit a caption best, if any does. */
  ownersOf(caption: string, among: string[] = this.all): string[] {
    return fittest(among, (name) => this.fit(name, caption));
  }

  /** As `ownersOf`, but "Total sales tax" may be both "Total tax" and "Total sale", though it isn't "Total". */
  bearersOf(caption: string, among: string[]): string[] {
    const owners = this.ownersOf(caption, among);
    const isPartOfOwner = (name: string): boolean =>
      owners.some((owner) => this.fit(name, owner) >= 1);
    return among.filter((name) =>
      owners.includes(name) ||
      this.fit(name, caption) >= 1 && wordsOf(name).length > 1 &&
        !isPartOfOwner(name)
    );
  }

  /** Of the things whose captions no other name fits better, those that this one fits best. */
  find<Captioned extends { caption: string }>(
    name: string,
    things: Captioned[],
    among: string[],
  ): Captioned[] {
    const own = things.filter(({ caption }) =>
      this.ownersOf(caption, among).includes(name)
    );
    return fittest(own, ({ caption }) => this.fit(name, caption));
  }

  /** Some caption has all the name's words. */
  isPlain(name: string, things: { caption: string }[]): boolean {
    return things.some(({ caption }) => this.fit(name, caption) >= 1);
  }

  /** No name has all its words in this caption. */
  isFree(caption: string, among: string[] = this.all): boolean {
    return among.every((name) => this.fit(name, caption) < 1);
  }
}

/** A button that leaves or starts afresh is never taken for one that does the work. */
export function isHousekeeping(caption: string): boolean {
  return wordsOf(caption).some((word) =>
    [...SYNONYMS.flat(), "cancel", "about", "help"].includes(word)
  );
}

export function wordsOf(text: string): string[] {
  return text.normalize("NFKC").toLowerCase().match(
    /\p{L}[\p{L}\p{M}]*|\d+(?:[.,]\d+)*/gu,
  ) ?? [];
}

function fittest<T>(items: T[], fitOf: (item: T) => number): T[] {
  const most = largest(items.map(fitOf));
  return most > 0 ? items.filter((item) => fitOf(item) === most) : [];
}

function fitOf(name: string, caption: string): number {
  const [all, shown] = [wordsOf(name), wordsOf(caption)];
  // A button such as "+" has no words.
  if (all.length === 0) return Number(caption.trim() === name.trim());
  const isMark = (word: string): boolean =>
    /^\d/.test(word) ||
    word.length === 1 && (word !== "a" || /\S\s+A\b|^A$/.test(name));
  const telling = all.filter((word) => isMark(word) || !FILLER.has(word));
  const wanted = telling.length > 0 ? telling : all;
  const initials = (words: string[]): string =>
    words.map(([letter]) => letter).join("");
  if (wanted.length > 2 && shown.includes(initials(wanted))) return 1;
  const isShown = (word: string): boolean =>
    shown.some((other) => isAlike(word, other)) ||
    word.length > 2 && name.includes(word.toUpperCase()) &&
      initials(shown).includes(word);
  // "Class A" is no kind of "Class B".
  if (wanted.some((word) => isMark(word) && !shown.includes(word))) return 0;
  const isNear = (word: string, other = ""): boolean =>
    isAlike(word, other) || isMisspelt(word, other);
  const inOrder = all.slice(1).filter((word, i) =>
    shown.some((other, j) =>
      isNear(word, other) && isNear(all[i], shown[j - 1])
    )
  );
  const worthOf = (word: string): number =>
    isShown(word)
      ? 1
      : WORTH_OF_MISSPELT * Number(shown.some((other) => isNear(word, other)));
  const share = wanted.reduce((sum, word) => sum + worthOf(word), 0) /
    wanted.length;
  return share && share + WORTH_OF_ORDER * inOrder.length;
}

function isAlike(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return a === b || long === `${short}s` && short.length > 2 ||
    short.length >= SHORTEST_PREFIX && !/^\d/.test(short) &&
      long.startsWith(short) ||
    SYNONYMS.some((words) => words.includes(a) && words.includes(b));
}

/** One letter is wrong, missing or extra, or two have changed places. */
function isMisspelt(a: string, b: string): boolean {
  if (Math.min(a.length, b.length) < SHORTEST_MISSPELT) return false;
  const at = [...a].findIndex((letter, i) => letter !== b[i]);
  if (at < 1) return false;
  const [left, right] = [a.slice(at), b.slice(at)];
  return left.slice(1) === right.slice(1) || left.slice(1) === right ||
    left === right.slice(1) || left[1] + left[0] + left.slice(2) === right;
}
