// Which meetings came so close together that a change in a number may be either's.
import {
  type Figure,
  type Frame,
  overlaps,
  seconds,
  shiftsIn,
  widen,
} from "../../kit.ts";
import { type Cast, hasLook } from "./cast.ts";
import { isSide } from "./file.ts";
import { frameAfter, LAG, type Meeting } from "./flights.ts";
import type { Rally } from "./rally.ts";
import { extentOf, sceneryIn } from "./scenery.ts";

/** A number that creeps to its new value has got there by then. */
const SETTLING = seconds(2);

export function isDuring(
  other: Meeting,
  { before, afters, contact }: Meeting,
): boolean {
  return other.before.run === before.run &&
    other.contact.figure !== contact.figure &&
    other.before.tick < afters.at(-1)!.tick &&
    other.afters.at(-1)!.tick > before.tick;
}

function isClear(meeting: Meeting, all: Meeting[]): boolean {
  return !meeting.isDisturbed && meeting.afters.length > 0 &&
    !all.some((other) =>
      other.afters.length > 0 && other.event !== "misses" &&
      !isSide(other.target) && isDuring(other, meeting)
    );
}

/** What was falling at that moment, and is neither one of the things nor a part of one. */
export function othersFalling(
  { before, contact: { frame } }: Meeting,
  cast: Cast,
): Figure[] {
  const scenery = sceneryIn(frame, cast);
  const looks = cast.free.flatMap(({ looks }) => looks);
  const things = frame.fresh.filter((one) =>
    looks.some((look) => hasLook(one, look))
  );
  return shiftsIn(frame, before).filter(({ y }) => y > 0)
    .map(({ figure }) => figure).filter((one) =>
      scenery.includes(one) && extentOf(one) < frame.window.height / 4 &&
      !things.some((thing) => overlaps(widen(thing, 4), one))
    );
}

/** A rally's meetings in ordinary play, each with what went on round it. */
export function inContext(
  all: Meeting[],
  rally: Rally,
  falls: boolean,
): Meeting[] {
  const goings = falls ? unreadGoings(all, rally) : [];
  const usual = all.filter(({ before }) => !rally.unusual.has(before));
  const meetings = usual.map((one) => ({
    ...one,
    settled: one.settled ?? settledAfter(one, all, rally),
    isDisturbed: goings.some(([gone, shown]) =>
      shown.tick > one.before.tick &&
      gone.tick <= (one.afters.at(-1) ?? one.before).tick
    ),
  }));
  return meetings.map((one) => ({ ...one, isClear: isClear(one, meetings) }));
}

/** What met the basket as the rally began or ended is in no meeting that can be read. Each went in the one frame, and would be counted by the other. */
function unreadGoings(all: Meeting[], rally: Rally): [Frame, Frame][] {
  const read = new Set(
    all.filter(({ afters }) => afters.length > 0).map(({ contact }) => contact),
  );
  return rally.tracks.filter(({ path, last: { frame, figure } }) =>
    figure.y > frame.window.height / 2 && !path.some((one) => read.has(one))
  ).flatMap(({ gone }) => gone ? [[gone, frameAfter(rally, gone, LAG)]] : []);
}

function settledAfter(
  { afters }: Meeting,
  all: Meeting[],
  { frames }: Rally,
): Frame | undefined {
  const last = afters.at(-1)?.tick;
  if (last === undefined) return undefined;
  const next = all.filter(({ afters, contact }) =>
    afters.length > 0 && contact.frame.tick > last
  ).map(({ before }) => before.tick);
  const end = Math.min(last + SETTLING, ...next);
  return frames.findLast(({ tick }) => tick > last && tick <= end);
}
