// Tells which clicks caught an apple, from the picture and the counter.
import {
  bottom,
  type Case,
  commonest,
  findCounter,
  type Frame,
  readoutNamed,
  risesBetween,
  spoken,
  type Track,
  type Trial,
} from "../../../checker/kit.ts";
import type { Click } from "./clicks.ts";

const COUNTER = /caught|catch|score|hit|collected|picked|points/;
const NOT_THE_COUNTER =
  /miss|ratio|rate|percent|high|best|time|left|li[fv]e|lost|streak|combo/;

export class Harvest {
  /** The name of the readout that counts the catches. */
  readonly counter?: string;
  /** The lowest that an apple's bottom is drawn when nobody clicks. */
  readonly landing: number;
  /** How the numbers changed over each of the first apples that fell with no click. */
  readonly misses: { apple: Track; end: Frame; rises: Map<string, number> }[];
  readonly #trial: Trial;
  readonly #clicks: Click[];
  readonly #gains = new Map<Click, number>();

  /** `missed` fell in a game with no clicks. */
  constructor(trial: Trial, clicks: Click[], missed: Track[]) {
    this.#trial = trial;
    this.#clicks = clicks;
    this.landing = commonest(missed.map(({ last }) => bottom(last.figure))) ??
      Infinity;
    this.misses = missed.slice(0, 8).flatMap((apple, i) => {
      const end = missed.slice(i + 1).find(({ entry }) =>
        entry!.frame.tick >= apple.gone?.tick!
      )?.last.frame;
      return end
        ? { apple, end, rises: risesBetween(apple.entry!.frame, end) }
        : [];
    });
    const onTarget = clicks.filter(isOnTarget);
    const stopped = onTarget.filter(({ hasStopped }) => hasStopped);
    this.counter = findCounter(
      [
        ...(stopped.length > 0 ? stopped : onTarget).map((click) => ({
          rises: risesAfter(click),
          due: 1,
        })),
        ...this.misses.map(({ rises }) => ({ rises, due: 0 })),
      ],
      (name) =>
        NOT_THE_COUNTER.test(name) ? false : COUNTER.test(name) || undefined,
    );
  }

  /** How much more the counter rose than it does in the same game without the click. */
  gain(click: Click): number {
    const rise = risesAfter(click).get(this.counter!) ?? 0;
    const risesByItself = this.misses.some(({ rises }) =>
      rises.get(this.counter!)
    );
    if (rise === 0 || isOnTarget(click) && rise === 1 && !risesByItself) {
      return rise;
    }
    if (!this.#gains.has(click)) {
      const control = this.#trial.control(
        click.before,
        click.later ?? click.after,
      ).look();
      this.#gains.set(
        click,
        rise - (risesBetween(click.before, control).get(this.counter!) ?? 0),
      );
    }
    return this.#gains.get(click)!;
  }

  /** It went well before it would have landed. */
  isRemoved({ hasStopped, apple }: Click): boolean {
    return hasStopped && !!apple.gone &&
      bottom(apple.last.figure) < this.landing - apple.stride;
  }

  isCaught = (click: Click): boolean =>
    this.isRemoved(click) || this.gain(click) > 0;

  /** A click in the wrong place may cost the apple or end the game, and that is no catch. */
  isRewarded(click: Click): boolean {
    const isCounting = this.#clicks.some((one) =>
      isOnTarget(one) && this.gain(one) > 0
    );
    return isCounting || click.spot === "empty"
      ? this.gain(click) > 0
      : this.isRemoved(click);
  }

  /** What the counter did, as part of a sentence. */
  clause({ before, after, later = after }: Click): string {
    const [was, now] = [before, later].map((frame) =>
      readoutNamed(this.counter, frame)?.value
    );
    if (was === undefined || now === undefined) {
      return "no counter showed the catch";
    }
    return was === now
      ? `the counter stayed at ${spoken(was)}`
      : `the counter went from ${spoken(was)} to ${spoken(now)}`;
  }

  evidence(click: Click): Case {
    const { before, after, later, figure, point } = click;
    const was = readoutNamed(this.counter, before)?.value;
    return {
      frame: after,
      until: later,
      mark: {
        ...figure,
        x: point.x - figure.width / 2,
        y: point.y - figure.height / 2,
      },
      places: [figure.place],
      cause: (writes) =>
        writes.changing(
          before,
          after,
          (from, to) =>
            from === (was ?? from) && to - from === (this.gain(click) || 1),
        ),
    };
  }
}

export function isOnTarget({ zone, spot }: Click): boolean {
  return zone === "ground" && spot === "middle";
}

/** A counter that was blank until the first catch was 0. */
function risesAfter(
  { before, after, later = after }: Click,
): Map<string, number> {
  const ones = later.readouts.filter(({ value }) => value === 1).map((
    { name },
  ) => [name, 1] as const);
  return new Map([...ones, ...risesBetween(before, later)]);
}
