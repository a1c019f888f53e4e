// Whether a ball is in the middle of the window, or on its way back there.
import {
  areaOf,
  centre,
  type Heading,
  HEADINGS,
  lengthOn,
  pairsOf,
  type Point,
  type Sighting,
} from "../../kit.ts";

/** The middle reaches this far from the centre, as a share of the window. */
const MIDDLE = 0.17;
/** The cosine of the widest angle between two moves on one course. */
const ON_COURSE = 0.99;
/** In pixels, two moves at one pace differ by no more than this. */
const STEADY = 0.05;

export function isInMiddle(
  { frame, figure }: Sighting,
  { axis }: Heading,
): boolean {
  const area = areaOf(frame.window);
  return Math.abs(centre(figure)[axis] - centre(area)[axis]) <=
    MIDDLE * lengthOn(area, axis);
}

export function isAtCentre(sighting: Sighting): boolean {
  return [HEADINGS.left, HEADINGS.up].every((one) => isInMiddle(sighting, one));
}

/**
 * Where it set off from. One that glides makes straight for the centre, and changes its pace or course there.
 * Undefined if it was still on its way there when last seen.
 */
export function settingOff(path: Sighting[]): Sighting | undefined {
  const places = path.map(({ figure }) => centre(figure));
  const moves = pairsOf(places).map(([from, to]) => wayBetween(from, to));
  const goal = centre(areaOf(path[0].frame.window));
  const leadsThere = (i: number): boolean =>
    isOneCourse(moves[0], wayBetween(places[i], goal));
  if (moves.length === 0) return undefined;
  if (!leadsThere(0)) return path[0];
  for (let i = 1; i < moves.length; i++) {
    const change = wayBetween(moves[i - 1], moves[i]);
    if (isAtCentre(path[i]) && Math.hypot(change.x, change.y) > STEADY) {
      return path[i];
    }
    if (!isOneCourse(moves[0], moves[i])) return path[0];
  }
  return leadsThere(moves.length) ? undefined : path[0];
}

function wayBetween(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

function isOneCourse(a: Point, b: Point): boolean {
  return a.x * b.x + a.y * b.y >
    ON_COURSE * Math.hypot(a.x, a.y) * Math.hypot(b.x, b.y);
}
