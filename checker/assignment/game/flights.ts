// A free thing's approach to one side of the window, and what can come of it.
import {
  type Approach,
  type Box,
  distance,
  type Frame,
  frontOf,
  type Heading,
  seconds,
  type Sighting,
  type Track,
} from "../../kit.ts";
import type { Look } from "./cast.ts";
import type { GameEvent } from "./file.ts";
import type { Rally } from "./rally.ts";
import { extentOf, standInsFor } from "./scenery.ts";

/** What became of the free thing. */
export type Fate = "turned" | "through" | "gone" | "stopped" | "slid";

export interface Meeting {
  thing: string;
  /** One that only grazes is no case, but it may have changed the score. */
  event: GameEvent | "grazes";
  target: string;
  look: Look;
  contact: Sighting;
  /** Absent if that can't be told. */
  fate?: Fate;
  /** Where the fate shows best. */
  end: Sighting;
  /** The numbers are read in `before`, and then in the first of `afters` in which they have changed. */
  before: Frame;
  afters: Frame[];
  /** A good while later, but before anything else met anything. */
  settled?: Frame;
  /** Something else that fell went meanwhile, and we didn't see how. */
  isDisturbed?: boolean;
  /** Nothing else that may have been caught went meanwhile. */
  isClear?: boolean;
  /** Such as the half of a paddle that it came to. */
  circumstance?: string;
  /** After it passed: where the next one showed, or that none did. */
  serve?: Sighting | "none";
  /** It came back off the side that it passed, and `serve` is where it did. */
  hasBounced?: boolean;
  /** After it passed, something showed that may be the next one in another guise. */
  hasStandIn?: boolean;
  /** Of what fell and went: every frame from its touch until just after that. */
  sinking?: Frame[];
  /** Of what fell and went: it showed again at once, elsewhere at that height. */
  hasSidestepped?: boolean;
  /** Of a hit on a still thing's top or bottom: it turned aside, and went on up or down. */
  isSideways?: boolean;
  /** Of a hit on a still thing: it was on its way up. Each way may have a test of its own. */
  isRising?: boolean;
  /** Of a hit on a still thing: what became of that, and how many went in all. */
  struck?: {
    sighting: Sighting;
    fate: "gone" | "changed" | "stayed";
    gone: number;
  };
}

/** One approach of one free thing. */
export interface Flight extends Approach {
  track: Track;
  boxes: Box[];
  heading: Heading;
  size: number;
  edge: number;
  base: Pick<Meeting, "thing" | "look">;
  falls: boolean;
}

/** In ticks. */
const BLINK = 6;
/** A number may show its change this many frames late. */
export const LAG = 3;
/** Of a paddle, from its top or its left. */
export const HALVES = ["first half", "second half"];

export function frameAfter(
  { frames }: Rally,
  frame: Frame,
  count: number,
): Frame {
  const index = frames.findIndex(({ position }) => position >= frame.position);
  return frames[Math.max(0, index + count)] ?? frames.at(-1)!;
}

export function framesBetween(
  { frames }: Rally,
  first: Frame,
  last: Frame,
): Frame[] {
  return frames.filter(({ tick }) => tick >= first.tick && tick <= last.tick);
}

/** How far its leading edge had got. */
export function leadAt({ boxes, heading }: Flight, index: number): number {
  return frontOf(boxes[index], heading);
}

/** The first index on its way in at which this is so. */
export function indexWhere(
  { start, peak }: Flight,
  isSo: (index: number) => boolean,
): number | undefined {
  for (let i = start; i <= peak; i++) if (isSo(i)) return i;
}

/** How a flight ended that never turned back. Undefined if the rally ended first. */
export function fateAtEnd(
  { track, falls }: Flight,
  rally: Rally,
): Fate | undefined {
  if (!track.gone) {
    const hasStopped = rally.robot.ticks - track.last.frame.tick >= seconds(1);
    return hasStopped ? "stopped" : undefined;
  }
  const isInDoubt = falls
    ? isSweptAway(track.gone, rally)
    : hasBlinked(track, rally) || hasChangedGuise(track, rally);
  return isInDoubt ? undefined : "gone";
}

/** The end of a game or a level takes away all that is falling, wherever it is. */
function isSweptAway(frame: Frame, { unusual, tracks }: Rally): boolean {
  const hasOutlasted = ({ first, last }: Track): boolean =>
    first.frame.tick < frame.tick &&
    last.frame.tick > frame.tick;
  return unusual.has(frame) && !tracks.some(hasOutlasted) ||
    tracks.filter(({ gone }) => gone === frame).length > 2;
}

/** A flash of the background hides it for a frame or two, and then it is much where it was. */
function hasBlinked(track: Track, { robot, tracks }: Rally): boolean {
  const { tick } = track.gone!;
  return robot.ticks - tick < BLINK && robot.isRunning ||
    tracks.some(({ first: { frame, figure } }) =>
      frame.tick > tick && frame.tick <= tick + BLINK &&
      distance(figure, track.figure) < BLINK * track.stride
    );
}

/** A hit may squash it or recolour it, and then another line draws it. */
function hasChangedGuise(track: Track, { cast }: Rally): boolean {
  const last = track.path.at(-1)!;
  const extent = extentOf(last.figure);
  return standInsFor(last, track.gone!, cast).some((figure) =>
    distance(figure, last.figure) < extent + 2 * track.stride &&
    extentOf(figure) < 2 * extent
  );
}
