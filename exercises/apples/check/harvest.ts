// Tells which clicks caught an apple, from the picture and the counter.
import { bottom } from "../../../checker/sight/boxes.ts";
import { readoutNamed, riseOf } from "../../../checker/sight/readouts.ts";
import { best } from "../../../checker/statistics.ts";
import type { Trial } from "../../../checker/trial.ts";
import type { Click } from "./clicks.ts";
import type { Zones } from "./robot.ts";

export interface Harvest {
  trial: Trial;
  clicks: Click[];
  repeats: Click[];
  zones: Zones;
  /** The lowest that an apple's bottom is drawn when nobody clicks. */
  landing: number;
  /** The name of the readout that counts the catches. */
  counter?: string;
  /** The counter rises for apples that nobody clicked, so a rise proves nothing. */
  countsMisses: boolean;
}

const COUNTER = /caught|catch|score|hit|collected|points/;
const NOT_THE_COUNTER =
  /miss|ratio|rate|percent|high|best|time|left|li[fv]e|lost/;
/** The name of the readout that rises by 1 with a catch, or else says that it should. */
export function findCounter(clicks: Click[]): string | undefined {
  const onTarget = clicks.filter(isOnTarget);
  const names = new Set(
    onTarget.flatMap(({ readouts }) => readouts.after.map(({ name }) => name)),
  );
  const agreement = (name: string): number =>
    onTarget.filter((click) => riseAfter(click, name) === 1).length;
  const stopped = onTarget.filter(({ hasStopped }) => hasStopped).length;
  // A number may stand before its label, and so be read under the name of the one before.
  const candidates = [...names].filter((name) =>
    agreement(name) > stopped / 2 ||
    !NOT_THE_COUNTER.test(name) &&
      (COUNTER.test(name) ||
        onTarget.some((click) => riseAfter(click, name)! > 0))
  );
  return best(
    candidates,
    (name) => agreement(name) + (COUNTER.test(name) ? 0.5 : 0),
  );
}

/** A counter that was blank until the first catch was 0. */
export function riseAfter(
  { readouts }: Click,
  name?: string,
): number | undefined {
  const { before, after, later = after } = readouts;
  const now = readoutNamed(name, later);
  return riseOf(name, before, later) ?? (now?.value === 1 ? 1 : undefined);
}

export function isOnTarget({ zone, spot }: Click): boolean {
  return zone === "ground" && spot === "middle";
}

/** It went well before it would have landed. */
export function isRemoved(
  { hasStopped, hasVanished, apple }: Click,
  landing: number,
): boolean {
  return hasStopped && hasVanished &&
    bottom(apple.last.figure) < landing - apple.stride;
}

export function isCounted(
  { readouts }: Click,
  { counter, countsMisses }: Harvest,
): boolean {
  return !countsMisses &&
    (riseOf(counter, readouts.before, readouts.after) ?? 0) > 0;
}

export function isCaught(click: Click, harvest: Harvest): boolean {
  return isRemoved(click, harvest.landing) || isCounted(click, harvest);
}

/** A click in the wrong place may cost the apple or end the game, and that is no catch. */
export function isRewarded(click: Click, harvest: Harvest): boolean {
  const { clicks, counter, countsMisses } = harvest;
  const isCounting = !countsMisses &&
    clicks.some((one) => isOnTarget(one) && riseAfter(one, counter)! > 0);
  return isCounting ? riseAfter(click, counter)! > 0 : isCaught(click, harvest);
}
