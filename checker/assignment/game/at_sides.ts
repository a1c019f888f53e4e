// What happened as a free thing came to a side of the window, and after it had got past.
import {
  areaOf,
  backOf,
  bodyOf,
  centre,
  frontOf,
  HEADINGS,
  lengthOn,
  otherAxis,
  overlaps,
  widen,
} from "../../kit.ts";
import {
  boxOfSteered,
  type Cast,
  crowdOf,
  hasLook,
  type Steered,
} from "./cast.ts";
import type { Side } from "./file.ts";
import {
  fateAtEnd,
  type Flight,
  frameAfter,
  indexWhere,
  LAG,
  leadAt,
  type Meeting,
} from "./flights.ts";
import type { Rally } from "./rally.ts";

/** A wall may stand this far in from the edge, as a share of the window. */
const WALL = 1 / 6;
/** A form's frame, and a little more, may hide a late bounce. */
const LATE = 50;

export function meetSide(
  side: Side,
  flight: Flight,
  rally: Rally,
  cast: Cast,
): Meeting | undefined {
  const {
    track: { path },
    boxes,
    heading,
    start,
    peak,
    turn,
    stride,
    size,
    edge,
  } = flight;
  const lead = (i: number): number => leadAt(flight, i);
  const area = areaOf(path[peak].frame.window);
  const wall = edge - WALL * lengthOn(area, heading.axis);
  const beyond = edge + size + Math.max(LATE, 2 * stride);
  const hasTurned = turn !== undefined && lead(peak) <= beyond;
  if (
    lead(peak) + stride < (hasTurned ? wall : edge) ||
    lead(start) + stride >= edge
  ) {
    return undefined;
  }
  const arrival = indexWhere(flight, (i) => lead(i) + stride >= edge) ?? peak;
  const end = indexWhere(flight, (i) => lead(i) > beyond) ?? peak;
  const axis = otherAxis(heading.axis);
  const slide = Math.abs(
    centre(boxes.at(-1)!)[axis] - centre(boxes[peak])[axis],
  );
  const hasSlid = stride >= 1 && slide > lengthOn(area, axis) / 4 &&
    lead(boxes.length - 1) + stride >= edge;
  const fate = hasTurned
    ? "turned"
    : lead(peak) > beyond
    ? "through"
    : hasSlid
    ? "slid"
    : fateAtEnd(flight, rally);
  // In a corner, or beside something else, it may have been that which it met.
  const isClear = (i: number): boolean => {
    const near = widen(boxes[i], size + flight.track.stride);
    const { frame } = path[Math.max(0, i - 1)];
    const isBehind = (steered: Steered): boolean => {
      const [box, way] = [
        boxOfSteered(steered, frame),
        HEADINGS[steered.thing.place!],
      ];
      return !box ||
        steered.thing.place !== side && frontOf(near, way) > backOf(box, way);
    };
    return overlaps(
      boxes[i],
      widen(
        area,
        ...axis === "x"
          ? [-size, beyond + LATE] as const
          : [beyond + LATE, -size] as const,
      ),
    ) &&
      !cast.steered.some(isBehind) &&
      (lead(peak) + stride >= edge ||
        cast.still.every((one) => crowdOf(one, frame, near).length === 0));
  };
  const across = centre(boxes.at(-1)!)[axis] / lengthOn(area, axis);
  const isPlain = isClear(arrival) &&
    (fate !== "gone" && fate !== "stopped" ||
      isClear(boxes.length - 1) && across > WALL && across < 1 - WALL);
  return {
    ...flight.base,
    event: isPlain ? "touches" : "grazes",
    target: side,
    contact: path[arrival],
    fate,
    end:
      path[fate === "turned" ? turn! : fate === "slid" ? path.length - 1 : end],
    before: frameAfter(rally, path[arrival].frame, -LAG),
    afters: [],
  };
}

/** What follows when a thing has got past. Undefined if the rally ended too soon to tell. */
export function aftermathOf(
  { track, turn, peak, falls, base: { look } }: Flight,
  rally: Rally,
): Pick<Meeting, "afters" | "serve" | "hasBounced"> | undefined {
  const { frames, nudges, tracks } = rally;
  const area = areaOf(track.path[peak].frame.window);
  if (turn !== undefined) {
    return {
      afters: [frameAfter(rally, track.path[turn].frame, LAG)],
      serve: track.path[turn],
      hasBounced: true,
    };
  }
  if (falls) {
    const out = track.path.find(({ figure }) => figure.y > area.height + LATE);
    const done = out?.frame ?? track.gone;
    return done && { afters: [frameAfter(rally, done, LAG)] };
  }
  const inPlay = track.path.findLast(({ figure }, i) =>
    i <= peak && overlaps(bodyOf(figure), area)
  );
  if (!inPlay) return undefined;
  const next = track.gone &&
    tracks.find(({ first }) =>
      first.frame.position >= track.gone!.position &&
      hasLook(first.figure, look)
    );
  const tried = nudges.filter(({ before }) =>
    before.position > inPlay.frame.position &&
    before.position < (next?.entry?.frame.position ?? Infinity)
  );
  const served = next?.entry;
  const afters = [
    ...tried.slice(0, 1).map(({ before }) => before),
    ...served && !tried.at(-1)?.isBlind
      ? [frameAfter(rally, served.frame, 2 * LAG)]
      : [],
  ];
  if (afters.length === 0) return undefined;
  const cause = next &&
    tried.findLast(({ before }) => before.position < next.first.frame.position);
  const hasTriedAll = tried.at(-1)?.isBlind && frames.at(-1)!.isWhole &&
    rally.robot.isRunning;
  return {
    afters,
    serve: next
      ? cause?.isBlind ? undefined : next.first
      : hasTriedAll
      ? "none"
      : undefined,
  };
}
