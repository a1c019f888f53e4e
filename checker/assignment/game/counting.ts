// Finds which number on show is one of the file's, and whether it changed as a rule says.
import { hundredths } from "../../../engine/numbers.ts";
import {
  best,
  boxOf,
  type Case,
  type Change,
  contains,
  findCounter,
  type Frame,
  isUnchanged,
  overlaps,
  quoted,
  type Readout,
  shareOf,
  spokenChange,
  widen,
  wrong,
} from "../../kit.ts";
import {
  boxOfSteered,
  type Cast,
  figuresOf,
  isInPlace,
  isOfCrowd,
} from "./cast.ts";
import type { Counts, Thing } from "./file.ts";
import type { Meeting } from "./flights.ts";
import type { Played } from "./play.ts";

export interface Judged extends Partial<Case> {
  /** The number went the right way, if by the wrong amount. */
  isNear?: boolean;
}

/** The circumstance of a number that was still 0. */
export const FROM_NOTHING = "from nothing";

/** Words that mean the same, among the numbers that games show. */
const MEANINGS = [
  /score|point|pts/,
  /\bli[fv]e/,
  /time|sec|clock/,
  /level|round|stage/,
  /speed|fps/,
  /miss/,
];
const RECORD = /high|best|record|target|goal|win|max/;
/** A number that changes in this share of the lulls runs by itself, as a clock does. */
const DRIFT = 0.1;

/** The numbers that may be one thing of the file's. */
export class Counting {
  readonly #drifting: Set<string>;

  constructor(
    private readonly thing: Thing,
    private readonly cast: Cast,
    private readonly played: Played,
  ) {
    const lulls = played.lulls.map(([from, to]) => risesBetween(from, to));
    const names = new Set(lulls.flatMap((rises) => [...rises.keys()]));
    this.#drifting = new Set(
      [...names].filter((name) =>
        shareOf(lulls, (rises) => rises.get(name)) > DRIFT
      ),
    );
  }

  /** True or false if its words say so, and otherwise undefined. */
  isCalledSo = (name: string): boolean | undefined => {
    const own = this.thing.name.toLowerCase();
    if (RECORD.test(name) && !RECORD.test(own)) return false;
    const meanings = MEANINGS.filter((words) => words.test(name));
    return name.includes(own) || meanings.some((words) => words.test(own)) ||
      (meanings.length > 0 ? false : undefined);
  };

  /** Those in a frame that nothing speaks against. */
  candidatesIn(frame: Frame): Readout[] {
    return frame.readouts.filter(({ name, caption }) =>
      // The 1 in “Form1” is part of a name.
      (this.isCalledSo(name) ??
        (!this.#drifting.has(name) && !/^\p{L}+1$/u.test(caption.text))) &&
      isInPlace(caption, this.thing, frame)
    );
  }

  /** The number that these meetings change, or else should. */
  counterFor(meetings: Meeting[], { by }: Counts): string | undefined {
    const due = typeof by === "number" ? by : signOf(by);
    const changes: Change[] = meetings.map((one) => ({
      due,
      rises: new Map(
        [...risesIn(one)].filter(([name]) =>
          isInPlace(
            one.before.readout(name)!.caption,
            this.thing,
            one.before,
          ) &&
          (this.isCalledSo(name) || !this.#drifting.has(name) && !isTaken(name))
        ).map((
          [name, rise],
        ) => [name, typeof by === "number" ? rise : Math.sign(rise)]),
      ),
    }));
    const names = [
      ...new Set(changes.flatMap(({ rises }) => [...rises.keys()])),
    ];
    const share = (name: string): number =>
      shareOf(
        changes,
        ({ rises }) =>
          this.isCalledSo(name) ? rises.get(name) : rises.get(name)! * due > 0,
      );
    const changing = best(
      names.filter((name) => this.isCalledSo(name) !== false),
      (name) => share(name) >= 0.5 ? share(name) : -Infinity,
    );
    const found = findCounter(changes, this.isCalledSo);
    return found !== undefined && (share(found) > 0 || changing === undefined)
      ? found
      : changing;
  }

  /** Without a counter, it is a fault only if nothing else that might keep count has changed. */
  judge(
    meeting: Meeting,
    { by }: Counts,
    counter: string | undefined,
    happening: string,
  ): Judged {
    const { before, afters } = meeting;
    const shown = counter === undefined
      ? this.candidatesIn(before)[0]
      : before.readout(counter);
    const rises = risesIn(meeting);
    const rise = shown && rises.get(shown.name);
    if (!shown || rise === undefined) {
      return { unless: `We couldn't read ${this.#it} when ${happening}.` };
    }
    if (this.#drifting.has(shown.name)) {
      return { unless: `Your ${this.thing.name} also changes by itself.` };
    }
    const frame = afters.find((one) =>
      risesBetween(before, one).get(shown.name) === rise
    )!;
    const { caption } = frame.readout(shown.name)!;
    const evidence = {
      frame,
      mark: caption,
      places: [shown.caption.place],
      named: [{
        name: this.thing.name,
        box: boxOf(caption),
      }],
      circumstances: [shown.value === 0 ? FROM_NOTHING : "later"],
    };
    if (
      typeof by === "number"
        ? Math.abs(rise - by) < 1e-6
        : rise * signOf(by) > 0
    ) {
      return counter === undefined
        ? { unless: `We couldn't tell which number is ${this.#it}.` }
        : evidence;
    }
    if (rise === 0 && shown.value === 0 && signOf(by) < 0) {
      return { unless: `Your ${this.thing.name} had nothing left to lose.` };
    }
    const mayCountOtherwise = counter === undefined &&
      !this.isCalledSo(shown.name) &&
      (this.hasPictureChanged(meeting) ||
        [...rises].some(([name, other]) =>
          other !== 0 && this.isCalledSo(name) !== false
        ));
    if (mayCountOtherwise) {
      return { unless: `We couldn't tell which number is ${this.#it}.` };
    }
    const change = spokenChange(
      shown.value,
      hundredths(shown.value + rise),
    );
    return {
      ...evidence,
      isNear: rise * signOf(by) > 0,
      cause: (writes) => rise ? writes.adding(rise, before, frame) : [],
      fault: wrong(
        counter === undefined
          ? `When ${happening}, no number on show ${spokenDue(by)}. ${
            quoted(shown.caption.text)
          } ${change}.`
          : `When ${happening}, ${this.#it} ${change}.`,
        rise === 0
          ? "Does the line that changes it run at that moment, and is it shown afterwards?"
          : "Look at how much that line changes it by, and at how many frames it runs in.",
      ),
    };
  }

  /** Hearts or strokes may keep count in the place of a number. */
  hasPictureChanged({ before, afters }: Meeting): boolean {
    const [was, ...later] = [before, ...afters].map((frame) =>
      sceneryIn(frame, this.cast)
    );
    return later.some((now) =>
      now.length !== was.length ||
      now.some((one) => !was.some((other) => isUnchanged(one, other)))
    );
  }

  get #it(): string {
    return `the ${this.thing.name}`;
  }
}

/** Bare numbers are named by their order, so a countdown that comes between two would pass for one of them. */
function risesBetween(before: Frame, after: Frame): Map<string, number> {
  return new Map([...after.risesSince(before)].filter(([name]) => {
    const [was, now] = [before, after].map((frame) =>
      frame.readout(name)!.caption
    );
    return overlaps(widen(was, 1), widen(now, 1));
  }));
}

/** Each number's first change after the meeting, or else 0. */
export function risesIn({ before, afters }: Meeting): Map<string, number> {
  const rises = new Map<string, number>();
  for (const after of afters) {
    for (const [name, rise] of risesBetween(before, after)) {
      if (!rises.get(name)) rises.set(name, rise);
    }
  }
  return rises;
}

/** Its words say that it counts something else, however well it fits. */
function isTaken(name: string): boolean {
  return MEANINGS.some((words) => words.test(name));
}

function signOf(by: Counts["by"]): number {
  return by === "up" ? 1 : by === "down" ? -1 : Math.sign(by);
}

function spokenDue(by: Counts["by"]): string {
  const way = signOf(by) > 0 ? "went up" : "went down";
  return typeof by === "number" ? `${way} by ${Math.abs(by)}` : way;
}

/** The figures that are no words, and no part of any thing. */
export function sceneryIn(
  frame: Frame,
  { free, steered, still }: Cast,
): Frame["figures"] {
  const boxes = [
    ...free.flatMap((one) => figuresOf(one, frame)),
    ...steered.flatMap((one) => boxOfSteered(one, frame) ?? []),
    ...frame.fresh.filter((figure) =>
      still.some((one) => isOfCrowd(figure, one))
    ),
  ].map((box) => widen(box, 4));
  return frame.fresh.filter((figure) =>
    figure.kind !== "text" && !figure.control?.text &&
    !boxes.some((box) => contains(box, figure))
  );
}
