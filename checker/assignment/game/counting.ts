// Finds which number on show is one of the file's, and whether it changed as a rule says.
import { hundredths } from "../../../engine/numbers.ts";
import {
  best,
  boxOf,
  type Caption,
  type Case,
  type Change,
  findCounter,
  type Frame,
  isUnchanged,
  lineOf,
  overlaps,
  quoted,
  type Readout,
  shareOf,
  spokenChange,
  widen,
  wrong,
} from "../../kit.ts";
import { type Cast, isInPlace } from "./cast.ts";
import type { Counts, Thing } from "./file.ts";
import type { Meeting } from "./flights.ts";
import { isNameOf, isTaken, RECORD, TARGET } from "./number_names.ts";
import type { Played } from "./play.ts";
import { sceneryIn } from "./scenery.ts";

export interface Judged extends Partial<Case> {
  /** The number went the right way, if by the wrong amount. */
  isNear?: boolean;
  /** It went the wrong way, which no misreading of the meeting would explain. */
  isBackwards?: boolean;
}

/** The circumstance of a number that was still 0. */
export const FROM_NOTHING = "from nothing";

/** A number that changes in this share of the lulls runs by itself, as a clock does. */
const DRIFT = 0.1;

/** The numbers that may be one thing of the file's. */
export class Counting {
  readonly #drifting: Set<string>;
  /** The numbers that were seen at 0. */
  readonly #fromNothing: Set<string>;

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
    this.#fromNothing = new Set(
      [...played.glimpses, ...played.meetings.map(({ before }) => before)]
        .flatMap(({ readouts }) => readouts)
        .filter(({ value }) => value === 0).map(({ name }) => name),
    );
  }

  /** True or false if its words say so, and otherwise undefined. */
  isCalledSo = (name: string): boolean | undefined => {
    const isTarget = TARGET.test(name) && !this.#fromNothing.has(name) &&
      !TARGET.test(this.thing.name.toLowerCase());
    return !isTarget && isNameOf(this.thing, name);
  };

  /** It runs by itself, and its words don't say what it is. */
  isUnnamedClock(name: string): boolean {
    return this.#drifting.has(name) && this.isCalledSo(name) === undefined;
  }

  /** Those in a frame that nothing speaks against. */
  candidatesIn(frame: Frame): Readout[] {
    return frame.readouts.filter(({ name, caption }) =>
      // The 1 in “Form1” is part of a name.
      (this.isCalledSo(name) ??
        (!this.#drifting.has(name) && !/^\p{L}+1$/u.test(caption.text))) &&
      isInPlace(caption, this.thing, frame)
    );
  }

  /** Some candidate that doesn't run by itself differs between the two. */
  hasChanged(before: Frame, after: Frame): boolean {
    const rises = risesBetween(before, after);
    return this.candidatesIn(before).some(({ name }) =>
      rises.get(name) && !this.#drifting.has(name)
    );
  }

  /** Some number changed just as it should, whatever its words say. */
  isMetBySome(meeting: Meeting, { by }: Counts): boolean {
    return by !== 0 &&
      [...risesIn(meeting)].some(([name, rise]) =>
        isAsDue(rise, by) && !this.#drifting.has(name) && !RECORD.test(name)
      );
  }

  /** It was wrong just after the meeting, and right once it had settled. */
  isLate(meeting: Meeting, { by }: Counts): boolean {
    const { before, settled } = meeting;
    const early = risesIn(meeting);
    const late = settled && risesBetween(before, settled);
    return this.candidatesIn(before).some(({ name }) =>
      !this.#drifting.has(name) && !isAsDue(early.get(name)!, by) &&
      isAsDue(late?.get(name)!, by)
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
    // Only a count that goes the wrong way ever gets below 0.
    const isTelling = (name: string): boolean =>
      this.isCalledSo(name) ||
      this.#fromNothing.has(name) &&
        meetings.some(({ afters }) => afters.at(-1)!.readout(name)?.value! < 0);
    const share = (name: string): number =>
      shareOf(
        changes,
        ({ rises }) =>
          isTelling(name) ? rises.get(name) : rises.get(name)! * due > 0,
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
    then: Counts,
    counter: string | undefined,
    happening: string,
  ): Judged {
    const { by } = then;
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
    if (isAsDue(rise, by)) {
      return counter === undefined
        ? { unless: `We couldn't tell which number is ${this.#it}.` }
        : evidence;
    }
    if (rise === 0 && shown.value === 0 && signOf(by) < 0) {
      return { unless: `Your ${this.thing.name} had nothing left to lose.` };
    }
    const wasHidden = afters.some((one) => !one.readout(shown.name));
    const mayBeReset = wasHidden || rise !== 0 && by !== 0;
    if (mayBeReset && this.#isReset(before, frame, shown.name)) {
      return { unless: "A new game may have begun." };
    }
    const mayCountOtherwise = counter === undefined &&
      !this.isCalledSo(shown.name) &&
      (this.isCountedOtherwise(meeting) || this.isMetBySome(meeting, then) ||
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
      isBackwards: rise * signOf(by) < 0,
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

  /** Hearts, strokes, words or a sketch's title may keep count in the place of a number. */
  isCountedOtherwise({ before, afters }: Meeting): boolean {
    const was = sceneryIn(before, this.cast);
    return afters.some((after) => {
      const now = sceneryIn(after, this.cast);
      return now.length !== was.length ||
        now.some((one) => !was.some((other) => isUnchanged(one, other))) ||
        isReworded(before, after);
    });
  }

  /** It is back at what it was as its run began. */
  #isReset(before: Frame, after: Frame, name: string): boolean {
    const own = this.played.meetings.map((one) => one.before)
      .filter(({ run }) => run === before.run);
    const first = best(own, ({ tick }) => -tick);
    return first?.readout(name)?.value === after.readout(name)!.value;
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

/** A sketch's title has changed, or else more than the digits of some caption. */
function isReworded(before: Frame, after: Frame): boolean {
  const wordsOf = ({ text }: Caption): string => text.replace(/[-\d]/g, "");
  return before.window.kind === "sketch" &&
      before.window.title !== after.window.title ||
    after.captions.some((now) => {
      const own = before.captions.filter(({ place }) =>
        lineOf(place) === lineOf(now.place)
      );
      return own.length > 0 &&
        own.every((was) => wordsOf(was) !== wordsOf(now));
    });
}

function isAsDue(rise: number, by: Counts["by"]): boolean {
  return typeof by === "number"
    ? Math.abs(rise - by) < 1e-6
    : rise * signOf(by) > 0;
}

function signOf(by: Counts["by"]): number {
  return by === "up" ? 1 : by === "down" ? -1 : Math.sign(by);
}

function spokenDue(by: Counts["by"]): string {
  const way = signOf(by) > 0 ? "went up" : "went down";
  return typeof by === "number" ? `${way} by ${Math.abs(by)}` : way;
}
