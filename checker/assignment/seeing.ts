// Judges `see`: whether a number or some text is on show, and under the right name.
import { type Evidence, numbersIn, quoted } from "../kit.ts";
import type { Attempt } from "./attempts.ts";
import { type Doubt, notFound } from "./doubts.ts";
import type { Example, See } from "./file.ts";
import { type Names, wordsOf } from "./names.ts";
import {
  captionFor,
  type Line,
  numbersOf,
  ownersOf,
  type Shown,
} from "./outputs.ts";

export type Outcome = Holding | Fault | Doubt;

interface Holding {
  holds: true;
  /** Where it shows, if no caption says that it is this name's. */
  unnamed?: { name: string; places: string[] };
  evidence?: Evidence;
}

export interface Fault {
  wrong: string;
  evidence?: Evidence;
  /** Nothing showed in its place, so another button might have shown it. */
  isAbsent?: boolean;
}

export interface Scene {
  attempt: Attempt;
  example: Example;
  lines: Line[];
  names: Names;
}

type Match = "right" | "nearly" | "wrong";

const NUMBER = /^[-−]?[$£€]?\s?[-−]?(\d[\d,]*(\.\d+)?|\.\d+)\s?%?$/;
/** Sums of decimals are a little off in binary. */
const SLACK = 1e-9;
const MOST_QUOTED = 4;

export function isNumber({ value, isExact }: See): boolean {
  return !isExact && NUMBER.test(value);
}

export function judgeSee(see: See, scene: Scene): Outcome {
  const { attempt, example, lines, names } = scene;
  const { name, value } = see;
  const all: (Line | Shown)[] = isNumber(see) ? numbersOf(lines) : lines;
  const match = (one: Line | Shown): Match =>
    "line" in one
      ? compare(one, value)
      : shows(one.text, see)
      ? "right"
      : "wrong";
  const right = all.filter((one) => match(one) === "right");
  const fresh = all.filter((one) => lineOf(one).isNew);
  if (name === undefined) {
    const isInTitle = attempt.end.screen.windows.some(({ title }) =>
      shows(title, see)
    );
    const isOnButton = !isNumber(see) &&
      attempt.end.captions.some(({ text, control }) =>
        control?.kind === "button" && shows(text, see)
      );
    if (right.length > 0 || isInTitle || isOnButton) {
      return { holds: true, evidence: right[0] && evidenceOf(right[0]) };
    }
    return nearly(all.find((one) => match(one) === "nearly"), value) ??
      absent(quoted(value), lines);
  }

  const among = example.expectations.flatMap((one) =>
    one.type === "see" && one.name || []
  );
  const isOwn = (one: Line | Shown, own = name): boolean =>
    ownersOf(one, among, names).includes(own);
  const isUnnamed = (one: Line | Shown): boolean =>
    ownersOf(one, among, names).length === 0;
  // What never changed counts only where nothing did, as the 15 of "Tip (15%):" is no answer.
  const named = fresh.filter((one) => isOwn(one));
  // A box that was typed in may bear a result's name too, and be tidied to the very value that is due.
  const results = named.filter((one) =>
    !attempt.typed.has(lineOf(one).caption.control?.id ?? -1)
  );
  const changed = results.length > 0 ? results : named;
  const own = changed.length > 0 ? changed : all.filter((one) => isOwn(one));
  const shown = own.find((one) => right.includes(one));
  if (shown) return { holds: true, evidence: evidenceOf(shown) };

  const answer = answerAmong(changed, name, scene);
  const elsewhere = fresh.filter((one) => right.includes(one));
  const unnamed = elsewhere.filter(isUnnamed);
  const unfound = notFound({
    name,
    frame: attempt.end,
    things: fresh.filter((one) => lineOf(one).frame === attempt.end).map((
      one,
    ) => ({
      id: one.place,
      caption: captionFor(one),
      box: lineOf(one).caption,
    })),
  });
  if (unnamed.length > 0 && !answer) {
    return {
      holds: true,
      unnamed: { name, places: unnamed.map(({ place }) => place) },
      evidence: evidenceOf(unnamed[0]),
    };
  }
  // The value stands under another name. That is a mix-up only if we can find every name.
  const isMixUp = unnamed.length === 0 &&
    among.every((other) => fresh.some((one) => isOwn(one, other)));
  if (elsewhere.length > 0 && !isMixUp) return unfound;
  const near = nearly(
    (answer ? changed : fresh).find((one) => match(one) === "nearly"),
    value,
  );
  if (near) return near;
  if (!answer) return absent(`${quoted(value)} for ${quoted(name)}`, lines);
  const says = inFull(answer, name, names);
  // A caption with only some of the name's words may belong to another value.
  const forName = names.fit(name, says) >= 1 ? "" : ` for ${quoted(name)}`;
  return {
    wrong: `your program shows ${quoted(says)}, where ${
      quoted(value)
    }${forName} is due`,
    evidence: evidenceOf(answer),
  };
}

/** Of the values under a name, the last that it fits best, and if possible not one that we typed. */
function answerAmong(
  values: (Line | Shown)[],
  name: string,
  { attempt, names }: Scene,
): Line | Shown | undefined {
  const worked = values.filter((one) => !isEcho(one, attempt));
  const fitOf = (one: Line | Shown): number =>
    names.fit(name, inFull(one, name, names));
  return (worked.length > 0 ? worked : values)
    .toSorted((a, b) => fitOf(a) - fitOf(b)).at(-1);
}

/** Its line, after its label unless the line names it. */
function inFull(one: Line | Shown, name: string, names: Names): string {
  const { text, label } = lineOf(one);
  const namesItself = /\p{L}{2}/u.test(text) && names.fit(name, text) > 0;
  return namesItself ? text : `${label} ${text}`;
}

/** Whole words count, whatever their case or punctuation, unless those very characters are asked for. */
export function shows(
  text: string,
  { value, isExact }: Pick<See, "value" | "isExact">,
): boolean {
  const [words, wanted] = [wordsOf(text), wordsOf(value)];
  if (wanted.length === 0) return value.trim() ? text.includes(value) : false;
  // "Correct" isn't shown by "Not correct".
  const isDenied = (at: number): boolean =>
    ["not", "t"].includes(words[at - 1]);
  return (!isExact || text.includes(value)) &&
    words.some((_, at) =>
      !isDenied(at) && wanted.every((word, i) => word === words[at + i])
    );
}

function compare({ value: shown, decimals }: Shown, wanted: string): Match {
  const [due] = numbersIn(
    wanted.replace(/(?<!\d)\./, "0.").replace(/^([$£€])\s?([-−])/, "$2"),
  );
  const gap = Math.abs(shown - due.value) - SLACK;
  if (gap <= 0.01 || decimals === 1 && gap <= 0.05) return "right";
  // The teacher's own number may be the rounded one.
  return decimals === 0 && gap < 1 - 2 * SLACK ||
      due.decimals === 1 && gap <= 0.05
    ? "nearly"
    : "wrong";
}

function nearly(
  one: Line | Shown | undefined,
  value: string,
): Doubt | undefined {
  return one &&
    {
      unless: `Your program shows ${quoted(lineOf(one).text)}, which is ${
        quoted(value)
      } only if one of them is rounded.`,
    };
}

function absent(what: string, lines: Line[]): Outcome {
  const fresh = lines.filter(({ isNew }) => isNew);
  const instead = fresh.slice(0, MOST_QUOTED).map(({ text }) => quoted(text))
    .join(", ");
  return {
    wrong: fresh.length > 0
      ? `your program shows ${instead}, but not ${what}`
      : `your program shows nothing new, where ${what} is due`,
    evidence: fresh[0] && evidenceOf(fresh[0]),
    isAbsent: true,
  };
}

/** A sentence may repeat what was typed. */
function isEcho(one: Line | Shown, { typed }: Attempt): boolean {
  return "line" in one &&
    [...typed.values()].some((text) => Number(text) === one.value);
}

function lineOf(one: Line | Shown): Line {
  return "line" in one ? one.line : one;
}

export function evidenceOf(one: Line | Shown): Evidence {
  const { frame, window, caption } = lineOf(one);
  return { frame, window, mark: caption, places: [caption.place] };
}
