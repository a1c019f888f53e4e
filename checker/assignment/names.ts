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
/** It only breaks ties, as between "Celsius to Fahrenheit" and "Fahrenheit to Celsius". */
const WORTH_OF_ORDER = 0.01;

export class Names {
  /** All that the file's examples use. */
  readonly all: string[];
  /** Those of them that are clicked. */
  readonly clicked: string[];
  readonly #captions: Map<string, string[]>;
  readonly #fits = new Map<string, number>();

  constructor({ names, rules }: AssignmentFile) {
    const examples = rules.flatMap(({ examples }) => examples);
    const steps = examples.flatMap((
      { actions, expectations },
    ) => [...actions, ...expectations]);
    this.all = [
      ...new Set(
        steps.flatMap((one) =>
          "name" in one && one.type !== "answer" && one.name || []
        ),
      ),
    ];
    this.clicked = steps.flatMap((one) => one.type === "click" ? one.name : []);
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

  /** Of the things whose captions no other name fits better, those that this one fits best. */
  find<Thing extends { caption: string }>(
    name: string,
    things: Thing[],
  ): Thing[] {
    const own = things.filter(({ caption }) =>
      this.ownersOf(caption).includes(name)
    );
    return fittest(own, ({ caption }) => this.fit(name, caption));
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
  const inOrder = all.slice(1).filter((word, i) =>
    shown.some((other, j) =>
      isAlike(word, other) && isAlike(all[i], shown[j - 1] ?? "")
    )
  );
  const share = wanted.filter(isShown).length / wanted.length;
  return share && share + WORTH_OF_ORDER * inOrder.length;
}

function isAlike(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return a === b || long === `${short}s` && short.length > 2 ||
    short.length >= SHORTEST_PREFIX && !/^\d/.test(short) &&
      long.startsWith(short) ||
    SYNONYMS.some((words) => words.includes(a) && words.includes(b));
}
