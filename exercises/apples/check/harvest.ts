// Tells which clicks caught an apple, from the picture and the counter.
import {
  bottom,
  boxAround,
  called,
  commonest,
  type Evidence,
  findCounter,
  type Frame,
  spokenChange,
  type Track,
  type Trial,
  widen,
} from "../../../checker/kit.ts";
import type { Game } from "./game.ts";
import type { Click, Picker } from "./picker.ts";

const COUNTER = called(
  /caught|catch|score|hit|collected|picked|points/,
  /miss|ratio|rate|percent|high|best|time|left|li[fv]e|lost|streak|combo/,
);

/** How the numbers changed over one of the first apples that fell with no click. */
export interface Miss {
  apple: Track;
  end: Frame;
  rises: Map<string, number>;
  /** How many apples had ended meanwhile, itself included. */
  fallen: number;
}

export class Harvest {
  /** The name of the readout that counts the catches. */
  readonly counter?: string;
  /** The lowest that an apple's bottom is drawn when nobody clicks. */
  readonly landing: number;
  readonly misses: Miss[];
  readonly #gains = new Map<Click, number>();

  /** The `apples` fell in a game with no clicks. */
  constructor(private trial: Trial, readonly picker: Picker, { apples }: Game) {
    const ends = apples.map(({ figure }) => bottom(figure));
    this.landing = commonest(ends) ?? Infinity;
    this.misses = apples.slice(0, 8).flatMap((apple, i) => {
      const next = apples.slice(i + 1)
        .find(({ entry }) => entry!.frame.tick >= apple.gone?.tick!);
      if (!next) return [];
      const [start, end] = [apple.entry!.frame, next.last.frame];
      const fallen = apples.filter(({ gone }) =>
        gone && gone.tick > start.tick && gone.tick <= end.tick
      ).length;
      return { apple, end, rises: end.risesSince(start), fallen };
    });
    const onTarget = picker.clicks.filter(isOnTarget);
    const stopped = onTarget.filter(({ hasStopped }) => hasStopped);
    const catches = (stopped.length > 0 ? stopped : onTarget)
      .map((click) => ({ rises: risesAfter(click), due: 1 }));
    const quiet = this.misses.map(({ rises }) => ({ rises, due: 0 }));
    this.counter = findCounter([...catches, ...quiet], COUNTER);
  }

  clicksIn(zone: Click["zone"]): Click[] {
    return this.picker.clicks.filter((click) => click.zone === zone);
  }

  /** How much more the counter rose than it does in the same game without the click. */
  gain(click: Click): number {
    const riseIn = (rises: Map<string, number>): number =>
      rises.get(this.counter!) ?? 0;
    const rise = riseIn(risesAfter(click));
    const isPlain = isOnTarget(click) && rise === 1 &&
      !this.misses.some(({ rises }) => riseIn(rises));
    if (rise === 0 || isPlain) return rise;
    if (!this.#gains.has(click)) {
      const control = this.trial.control(click.before, click.later).look();
      this.#gains.set(click, rise - riseIn(control.risesSince(click.before)));
    }
    return this.#gains.get(click)!;
  }

  /** It went well before it would have landed. */
  isRemoved({ hasStopped, apple }: Click): boolean {
    return hasStopped && !!apple.gone &&
      bottom(apple.figure) < this.landing - apple.stride;
  }

  isCaught = (click: Click): boolean =>
    this.isRemoved(click) || this.gain(click) > 0;

  /** A click in the wrong place may cost the apple or end the game, and that is no catch. */
  isRewarded(click: Click): boolean {
    const isCounted = click.spot === "empty" ||
      this.picker.clicks.some((one) => isOnTarget(one) && this.gain(one) > 0);
    return isCounted ? this.gain(click) > 0 : this.isRemoved(click);
  }

  /** What the counter did, as part of a sentence. */
  clause({ before, later }: Click): string {
    const [was, now] = [before, later].map((one) => one.readout(this.counter));
    return was && now
      ? `the counter ${spokenChange(was.value, now.value)}`
      : "no counter showed the catch";
  }

  evidence(click: Click): Evidence {
    const { before, after, later, figure, point } = click;
    const was = before.readout(this.counter)?.value;
    const isCount = (from: number, to: number): boolean =>
      from === (was ?? from) && to - from === (this.gain(click) || 1);
    return {
      frame: after,
      until: later,
      mark: widen(boxAround([point]), figure.width / 2, figure.height / 2),
      places: [figure.place],
      cause: (writes) => writes.changing(before, after, isCount),
    };
  }
}

export function isOnTarget({ zone, spot }: Click): boolean {
  return zone === "ground" && spot === "middle";
}

/** A counter that was blank until the first catch was 0. */
function risesAfter({ before, later }: Click): Map<string, number> {
  const rises = later.risesSince(before);
  for (const { name, value } of later.readouts) {
    if (value === 1 && !rises.has(name)) rises.set(name, 1);
  }
  return rises;
}
