// Reads what the circle did at the edges, along one axis at a time.
import {
  type Caption,
  centre,
  contains,
  differences,
  type Figure,
  type Frame,
  isOpaque,
  largest,
  overlaps,
  pairsOf,
  shareOf,
  type Sighting,
  spread,
  widen,
} from "../../../checker/kit.ts";
import { areaAround } from "./flights.ts";

export const AXES = [
  { position: "x", length: "width", edges: ["left", "right"] },
  { position: "y", length: "height", edges: ["top", "bottom"] },
] as const;
export const [ACROSS, DOWN] = AXES;
export type Axis = typeof AXES[number];

export interface Bounce {
  /** `turned` is right. `early` and `late` are turns in the wrong place, and `escaped` is no turn at all. */
  outcome: "turned" | "early" | "late" | "escaped" | "stuck";
  axis: Axis;
  edge: string;
  /** Where that edge is, where the circle's centre is, and how far it moves at a time. */
  edgeAt: number;
  centreAt: number;
  move: number;
  /** It is at an edge of the other axis too. */
  isInCorner: boolean;
  before: Frame;
  at: Sighting;
  after: Frame;
}

/** A circle that stays at an edge for this many moves is stuck. */
const STUCK_MOVES = 24;
/** For rounding, and for an edge that is counted as the last pixel or the first one past it. */
export const LEEWAY = 2;

function positionsOf(path: Sighting[], axis: Axis): number[] {
  return path.map(({ figure }) => centre(figure)[axis.position]);
}

/** It stops at the first that is `stuck` or `escaped`, as nothing after that means much. */
export function bouncesIn(path: Sighting[], axis: Axis): Bounce[] {
  const positions = positionsOf(path, axis);
  const moves = differences(positions);
  const radiusOf = ({ figure }: Sighting): number => figure[axis.length] / 2;
  // A circle that has left by an edge of the other axis may be turned by that edge's test.
  const hasLeft = (one: Sighting): boolean => sidewaysRoom(one, axis) < 0;
  const bounces: Bounce[] = [];
  let heading = 0;
  for (let i = 1; i < path.length; i++) {
    const { [axis.position]: start, [axis.length]: span } = areaAround(path[i]);
    const radius = radiusOf(path[i]);
    const nearby = moves.slice(Math.max(0, i - 4), i + 4).map(Math.abs);
    // A circle that speeds up with each bounce gets too fast to follow in the end.
    if (nearby.filter((one) => one > (span - 2 * radius) / 4).length > 1) break;
    const move = largest(nearby.filter((length) => length < span / 2));
    // A side is -1 for the edge at 0, and 1 for the other.
    const edgeOn = (side: number): number => side < 0 ? start : start + span;
    const past = (side: number): number => side * (positions[i] - edgeOn(side));
    const bounce = (outcome: Bounce["outcome"], side: number, at = i) => ({
      outcome,
      axis,
      edge: axis.edges[side < 0 ? 0 : 1],
      edgeAt: edgeOn(side),
      centreAt: positions[at],
      move,
      isInCorner: sidewaysRoom(path[i], axis) < radius + move + LEEWAY,
      before: path[Math.max(0, i - 2)].frame,
      at: path[at],
      after: path[Math.min(at + 2, path.length - 1)].frame,
    });

    heading = Math.sign(moves[i - 1]) || heading;
    if (heading === 0) continue;
    const nearest = past(-1) > past(1) ? -1 : 1;
    const later = i + STUCK_MOVES;
    if (past(nearest) < 0 && path.slice(i, later).every(hasLeft)) break;
    if (past(nearest) >= -radius - move && isStuck(positions, i, move)) {
      if (!hasLeft(path[later])) bounces.push(bounce("stuck", nearest, later));
      break;
    }
    const over = past(heading);
    const wraps = -heading * moves[i] >= span / 2 && over > -radius - 2 * move;
    if (wraps || over > 3 * radius + 4 * move + 60) {
      return [...bounces, bounce("escaped", heading)];
    }
    if (Math.sign(moves[i]) !== -heading) continue;
    // A circle that changes its size as it turns is held to the larger one.
    const reach = largest(path.slice(i - 1, i + 2).map(radiusOf));
    const unlessLate = over >= -reach - move - LEEWAY ? "turned" : "early";
    bounces.push(bounce(over > move + LEEWAY ? "late" : unlessLate, heading));
  }
  return bounces;
}

/** It never turns at all, and is seen to get clear of the window both ways, so no one edge's test is to blame. */
export function neverTurns(paths: Sighting[][]): boolean {
  const keepsOn = (path: Sighting[], axis: Axis): boolean =>
    spread(differences(positionsOf(path, axis)).map(Math.sign)) < 2;
  const isClear = (one: Sighting): boolean =>
    AXES.every((axis) => sidewaysRoom(one, axis) < -one.figure.width);
  return paths.every((path) => AXES.every((axis) => keepsOn(path, axis))) &&
    paths.flat().some(isClear);
}

/** How far its centre is from the nearer edge of the other axis. */
function sidewaysRoom(sighting: Sighting, axis: Axis): number {
  const { position, length } = axis === ACROSS ? DOWN : ACROSS;
  const area = areaAround(sighting);
  const along = centre(sighting.figure)[position] - area[position];
  return Math.min(along, area[length] - along);
}

/** It jitters on the spot, or came at speed and has stopped dead there. */
function isStuck(positions: number[], from: number, move: number): boolean {
  const stay = positions.slice(from, from + STUCK_MOVES + 1);
  if (stay.length <= STUCK_MOVES) return false;
  const turns = pairsOf(differences(stay)).filter(([a, b]) => a * b < 0).length;
  if (turns >= STUCK_MOVES / 3) return spread(stay) <= 2 * move + 0.01;
  return from >= 4 && spread(positions.slice(from)) === 0 &&
    !differences(positions.slice(from - 4, from + 1)).includes(0);
}

/** Whether it keeps one speed from each turn to the next, as it doesn't under gravity, wind or friction. */
export function isSteady(paths: Sighting[][], axis: Axis): boolean {
  const legs: number[][] = [];
  for (const path of paths) {
    const moves = differences(positionsOf(path, axis)).filter(Boolean);
    for (const [i, move] of moves.entries()) {
      if (move * moves[i - 1] > 0) legs.at(-1)!.push(move);
      else legs.push([]);
    }
  }
  // The first and the last move of a leg may be cut short by the turn.
  const whole = legs.map((leg) => leg.slice(0, -1)).filter((leg) => leg[2]);
  return shareOf(whole, (moves) => spread(moves) > 1.01) <= 1 / 2;
}

/** Something is drawn where it turned, such as a bat, a wall or another circle, or fills the room that it leaves. */
export function isObstructed(
  { at, axis, move, edgeAt, centreAt }: Bounce,
): boolean {
  const [{ figure, frame }, area] = [at, areaAround(at)];
  const isInTheWay = (other: Figure): boolean =>
    overlaps(widen(figure, 2 * move + LEEWAY), other) &&
    other.kind !== "text" && !contains(other, area) &&
    !contains(widen(figure, figure.width / 4), other) &&
    // The trail that it leaves is nothing to bounce off.
    (other.kind !== figure.kind || isOpaque(other.fill) &&
        other.shape?.origin.frame === figure.shape?.origin.frame);
  const [y, height] = [Math.min(centreAt, edgeAt), Math.abs(centreAt - edgeAt)];
  const fillsMargin = (caption: Caption): boolean =>
    axis === DOWN && contains({ ...area, y, height }, caption) &&
    height < 4 * caption.height + figure.height;
  return frame.figures.some(isInTheWay) || frame.captions.some(fillsMargin);
}
