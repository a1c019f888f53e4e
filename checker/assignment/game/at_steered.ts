// What happened as a free thing came to a steered one, such as a paddle.
import {
  along,
  backOf,
  type Box,
  centre,
  distance,
  frontOf,
  isAbout,
  isOnShow,
  isSameBox,
  isSameSize,
  largest,
  lengthOn,
  originOf,
  otherAxis,
  pairsOf,
  type Sighting,
  type Track,
} from "../../kit.ts";
import { boxOfSteered, type Steered } from "./cast.ts";
import {
  type Fate,
  fateAtEnd,
  type Flight,
  frameAfter,
  framesBetween,
  HALVES,
  indexWhere,
  LAG,
  leadAt,
  type Meeting,
} from "./flights.ts";
import type { Rally } from "./rally.ts";

/** A touch is within this share of a paddle's length from its middle, and a miss is clear of it by this share. */
const [WELL_WITHIN, WELL_CLEAR] = [0.36, 0.3];
/** In moves. */
const SLIDE = 3;

/** How far a flight got with a paddle. The numbers are places in its path. */
interface Approach {
  paddle: Box;
  /** Where it got to the paddle's face, and where it was wholly past the paddle. */
  arrival: number;
  behind?: number;
  /** Where it got deep enough for a touch to be plain, or would have. */
  level: number;
  seen?: Fate;
  /** It ended before it got there. */
  isShort: boolean;
}

export function meetSteered(
  steered: Steered,
  flight: Flight,
  rally: Rally,
): Meeting | undefined {
  const approach = approachOf(steered, flight, rally);
  if (!approach) return undefined;
  const { track: { path, gone }, peak, turn, falls } = flight;
  const { paddle, arrival, behind = peak, seen, isShort } = approach;
  const { event, circumstance } = aimOf(steered, flight, approach);
  const fate = isShort
    ? undefined
    : sureFate(seen, event, paddle, flight, rally);
  const contact = path[arrival];
  const done = falls && turn === undefined && gone || path[behind].frame;
  const after = frameAfter(rally, done, LAG);
  return {
    ...flight.base,
    event,
    target: steered.thing.name,
    contact,
    fate,
    end: path[fate === "turned" ? turn! : behind],
    before: frameAfter(rally, contact.frame, -LAG),
    afters: fate ? [after] : [],
    circumstance,
    ...falls && event === "touches" && fate === "gone" && {
      sinking: framesBetween(rally, contact.frame, after),
      hasSidestepped: hasSidestepped(flight.track, rally),
    },
  };
}

function approachOf(
  steered: Steered,
  flight: Flight,
  rally: Rally,
): Approach | undefined {
  const { track: { path }, boxes, heading, start, peak, turn, stride, size } =
    flight;
  const paddle = paddleAt(steered, path[peak]) ??
    paddleAt(steered, path[start]);
  if (!paddle) return undefined;
  const [face, far] = [backOf(paddle, heading), frontOf(paddle, heading)];
  const near = face - size - 2 * stride;
  const ending = turn === undefined ? fateAtEnd(flight, rally) : "turned";
  const reached = indexWhere(flight, (i) => leadAt(flight, i) + stride >= face);
  // A generous test of contact acts before the two are seen to touch.
  const arrival = reached ??
    (ending && leadAt(flight, peak) >= near ? peak : undefined);
  if (arrival === undefined || leadAt(flight, start) > near) return undefined;

  const behind = indexWhere(
    flight,
    (i) => leadAt(flight, i) - size > far + stride,
  );
  // A ball that gets to the middle of a deep paddle, such as a round one, has plainly touched it.
  const depth = flight.falls ? far : Math.min(far, (face + far) / 2 + size);
  const sunk = indexWhere(flight, (i) => along(boxes[i], heading) > depth);
  const moves = Math.ceil((depth - along(boxes[arrival], heading)) / stride);
  const hasSlid = !flight.falls && turn === undefined &&
    hasSlidAlong(steered, path.slice(arrival, sunk), moves);
  const seen = hasSlid ? "slid" : behind === undefined ? ending : "through";
  return {
    paddle,
    arrival,
    behind,
    level: Math.max(hasSlid ? arrival + moves : sunk ?? peak, arrival),
    seen,
    isShort: seen !== "turned" && reached === undefined && !flight.falls,
  };
}

/** Whether it came within the paddle's length or clear of it, and on which half. */
function aimOf(
  steered: Steered,
  flight: Flight,
  { paddle, arrival, behind, level, seen }: Approach,
): Pick<Meeting, "event" | "circumstance"> {
  const { track: { path, gone }, boxes, heading, peak, stride, size } = flight;
  const axis = otherAxis(heading.axis);
  const offsetOf = (ball: Box, own: Box | undefined): number =>
    own ? (centre(ball)[axis] - centre(own)[axis]) / lengthOn(own, axis) : NaN;
  /** A program may test a paddle's new place a frame or two before it draws it there. */
  const offsets = (last: number, lag: number): number[] =>
    path.slice(arrival - 1, last + lag + 1).map((one, step) =>
      offsetOf(
        boxes[Math.min(arrival - 1 + step, last)],
        paddleAt(steered, one),
      )
    );
  const passing = offsets(behind ?? peak, seen === "turned" ? LAG : 0);
  // On its way to the next, the basket may have caught this one after all.
  if (flight.falls && gone) {
    const box = boxOfSteered(steered, gone);
    const isLevel = box &&
      leadAt(flight, peak) - size <= frontOf(paddle, heading) + 2 * stride;
    if (isLevel) passing.push(offsetOf(boxes[peak], box));
  }
  const clear = 0.5 + WELL_CLEAR +
    0.75 * lengthOn(boxes[peak], axis) / lengthOn(paddle, axis);
  const within = offsets(level, seen === "through" ? 1 : 0);
  return {
    event: within.every((one) => Math.abs(one) <= WELL_WITHIN)
      ? "touches"
      : passing.every((one) => Math.abs(one) >= clear)
      ? "misses"
      : "grazes",
    circumstance: HALVES[within[1] < 0 ? 0 : 1],
  };
}

function paddleAt(steered: Steered, sighting?: Sighting): Box | undefined {
  return sighting && boxOfSteered(steered, sighting.frame);
}

/** It went on moving at the paddle's face for far longer than it takes to get through. */
function hasSlidAlong(
  steered: Steered,
  path: Sighting[],
  usual: number,
): boolean {
  // A ball that a paddle holds goes along with it.
  const slides = pairsOf(path).filter((pair) => {
    const [was, now] = pair.map(({ frame }) => boxOfSteered(steered, frame));
    return distance(pair[0].figure, pair[1].figure) > 0 && was && now &&
      isSameBox(was, now);
  });
  return slides.length > 2 * usual + SLIDE;
}

/** Only its place across the window was reset. */
function hasSidestepped(
  { gone, figure, stride }: Track,
  { tracks }: Rally,
): boolean {
  return tracks.some(({ first, last }) =>
    first.frame === gone && originOf(first.figure) === originOf(figure) &&
    isSameSize(first.figure, figure) && isOnShow(first.figure, first.frame) &&
    isAbout(first.figure.y, figure.y, figure.height + stride) &&
    last.figure.y > first.figure.y
  );
}

/** What seemed to happen at the paddle, unless something else would have looked the same. */
function sureFate(
  seen: Fate | undefined,
  event: Meeting["event"],
  paddle: Box,
  flight: Flight,
  { tracks }: Rally,
): Fate | undefined {
  const { track, boxes, heading, peak, turn, stride, size, edge, falls } =
    flight;
  const face = backOf(paddle, heading);
  const lead = leadAt(flight, peak);
  const isAtEdge = lead + stride >= edge;
  if (seen === "turned" && event === "misses") {
    const leaps = pairsOf(boxes.slice(peak, turn! + 1)).map(([a, b]) =>
      distance(a, b)
    );
    // It may have been served again from close by.
    if (largest(leaps) > 2 * distance(boxes[peak - 1], boxes[peak]) + 2) {
      return undefined;
    }
    // It bounced off the side behind. If the paddle stands against that, the two can't be told apart.
    if (isAtEdge) {
      return lead - face > 2 * stride || lead >= edge ? "through" : undefined;
    }
  }
  if (seen === "turned" && event === "touches") {
    // It may have been the side behind that turned it.
    if (isAtEdge && along(boxes[peak], heading) > face + 2 * stride) {
      return undefined;
    }
  }
  const hasSunk = isAtEdge && lead - face > size + 2 * stride;
  if (seen === "gone" && event === "touches" && !falls && !hasSunk) {
    // A fast ball that is set clear of the paddle seems to vanish, and another to appear.
    const next = tracks.find(({ first }) => first.frame === track.gone);
    const across = otherAxis(heading.axis);
    const isBeside = (box: Box): boolean =>
      Math.abs(along(box, heading) - face) < 4 * stride + 2 * size &&
      Math.abs(centre(box)[across] - centre(boxes[peak])[across]) <
        4 * track.stride + lengthOn(paddle, across);
    if (next && isBeside(next.first.figure)) return undefined;
  }
  return seen;
}
