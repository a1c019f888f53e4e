// What happened as a free thing came to a side of the window.
import {
  areaOf,
  backOf,
  centre,
  frontOf,
  HEADINGS,
  lengthOn,
  otherAxis,
  overlaps,
  spread,
  widen,
} from "../../kit.ts";
import { boxOfSteered, type Cast, crowdOf, type Steered } from "./cast.ts";
import type { Side } from "./file.ts";
import {
  type Fate,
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
export const LATE = 50;

export function meetSide(
  side: Side,
  flight: Flight,
  rally: Rally,
  cast: Cast,
): Meeting | undefined {
  const { track: { path }, boxes, heading, start, peak, stride, edge } = flight;
  const area = areaOf(path[peak].frame.window);
  const wall = edge - WALL * lengthOn(area, heading.axis);
  const [fate, end] = fateAtSide(flight, rally);
  const hasReached = (i: number, line: number): boolean =>
    leadAt(flight, i) + stride >= line;
  if (
    !hasReached(peak, fate === "turned" ? wall : edge) ||
    hasReached(start, edge)
  ) return undefined;

  const arrival = indexWhere(flight, (i) => hasReached(i, edge)) ?? peak;
  const [axis, last] = [otherAxis(heading.axis), boxes.length - 1];
  const across = centre(boxes[last])[axis] / lengthOn(area, axis);
  const isPlain = isClearAt(arrival, side, flight, cast) &&
    (fate !== "gone" && fate !== "stopped" ||
      isClearAt(last, side, flight, cast) && across > WALL &&
        across < 1 - WALL);
  return {
    ...flight.base,
    event: isPlain ? "touches" : "grazes",
    target: side,
    contact: path[arrival],
    fate,
    end: path[end],
    before: frameAfter(rally, path[arrival].frame, -LAG),
    afters: [],
  };
}

/** Past this line it has left the window for good. */
function beyond({ edge, size, stride }: Flight): number {
  return edge + size + Math.max(LATE, 2 * stride);
}

/** With the index at which that shows best. */
function fateAtSide(flight: Flight, rally: Rally): [Fate | undefined, number] {
  const { track, boxes, heading, peak, turn, stride, edge } = flight;
  const out = indexWhere(flight, (i) => leadAt(flight, i) > beyond(flight));
  if (out !== undefined) return ["through", out];
  if (turn !== undefined) return ["turned", turn];
  const [axis, last] = [otherAxis(heading.axis), boxes.length - 1];
  const slide = spread(boxes.slice(peak).map((box) => centre(box)[axis]));
  const room = lengthOn(areaOf(track.first.frame.window), axis);
  const hasSlid = stride >= 1 && slide > room / 4 &&
    leadAt(flight, last) + stride >= edge;
  return hasSlid ? ["slid", last] : [fateAtEnd(flight, rally), peak];
}

/** In a corner, or beside something else, it may have been that which it met. */
function isClearAt(
  index: number,
  side: Side,
  flight: Flight,
  cast: Cast,
): boolean {
  const { track, boxes, heading, peak, stride, size, edge } = flight;
  const near = widen(boxes[index], size + track.stride);
  const { frame } = track.path[Math.max(0, index - 1)];
  const isBehind = (steered: Steered): boolean => {
    const { place } = steered.thing;
    const [box, way] = [boxOfSteered(steered, frame), HEADINGS[place!]];
    return !box || place !== side && frontOf(near, way) > backOf(box, way);
  };
  const [area, far] = [areaOf(frame.window), beyond(flight) + LATE];
  const betweenCorners = heading.axis === "y"
    ? widen(area, -size, far)
    : widen(area, far, -size);
  return overlaps(boxes[index], betweenCorners) &&
    !cast.steered.some(isBehind) &&
    (leadAt(flight, peak) + stride >= edge ||
      cast.still.every((one) => crowdOf(one, frame, near).length === 0));
}
