// Reads what the circle did at the edges, along one axis at a time.
import {
  centre,
  contains,
  differences,
  type Figure,
  groupBy,
  isOpaque,
  largest,
  overlaps,
  type Sighting,
  spread,
  widen,
} from "../../../checker/kit.ts";
import { areaAround } from "./flights.ts";

export const ACROSS = {
  position: "x",
  length: "width",
  edges: ["left", "right"],
  adverb: "horizontally",
} as const;
export const DOWN = {
  position: "y",
  length: "height",
  edges: ["top", "bottom"],
  adverb: "vertically",
} as const;
export type Axis = typeof ACROSS | typeof DOWN;

export interface Bounce {
  /** `turned` is right. `early` and `late` are turns in the wrong place, and `escaped` is no turn at all. */
  outcome: "turned" | "early" | "late" | "escaped" | "stuck";
  edge: string;
  /** Where that edge is, and how far the circle moves at a time. */
  edgeAt: number;
  move: number;
  /** It is at an edge of the other axis too. */
  isInCorner: boolean;
  before: Sighting;
  at: Sighting;
  after: Sighting;
}

/** A circle that stays at an edge for this many moves is stuck. */
const STUCK_MOVES = 24;
/** For rounding, and for an edge that is counted as the last pixel or the first one past it. */
export const LEEWAY = 2;

export function positionsOf(path: Sighting[], axis: Axis): number[] {
  return path.map(({ figure }) => centre(figure)[axis.position]);
}

/** It stops at the first that is `stuck` or `escaped`, as nothing after that means much. */
export function bouncesIn(path: Sighting[], axis: Axis): Bounce[] {
  const positions = positionsOf(path, axis);
  const moves = differences(positions);
  const bounces: Bounce[] = [];
  let heading = 0;
  for (let i = 1; i < path.length; i++) {
    const { figure } = path[i];
    const area = areaAround(path[i]);
    const [radius, span] = [figure[axis.length] / 2, area[axis.length]];
    const nearby = moves.slice(Math.max(0, i - 4), i + 4).map(Math.abs);
    // A circle that speeds up with each bounce gets too fast to follow in the end.
    if (
      nearby.filter((length) => length > (span - 2 * radius) / 4).length > 1
    ) break;
    const move = largest(nearby.filter((length) => length < span / 2));
    // A side is -1 for the edge at 0, and 1 for the other.
    const edgeOn = (side: number): number =>
      area[axis.position] + (side < 0 ? 0 : span);
    const centrePast = (side: number): number =>
      side * (positions[i] - edgeOn(side));
    const note = (
      outcome: Bounce["outcome"],
      side: number,
      later = 0,
    ): number =>
      bounces.push({
        outcome,
        edge: axis.edges[side < 0 ? 0 : 1],
        edgeAt: edgeOn(side),
        move,
        isInCorner: sidewaysRoom(path[i], axis) < radius + move + LEEWAY,
        before: path[Math.max(0, i - 2)],
        at: path[i + later],
        after: path[Math.min(i + later + 2, path.length - 1)],
      });

    heading = Math.sign(moves[i - 1]) || heading;
    if (heading === 0) continue;
    const nearest = centrePast(-1) > centrePast(1) ? -1 : 1;
    // A circle that has left by an edge of the other axis may be turned by that edge's test.
    const hasLeft = (one: Sighting): boolean => sidewaysRoom(one, axis) < 0;
    if (
      centrePast(nearest) < 0 && path.slice(i, i + STUCK_MOVES).every(hasLeft)
    ) break;
    if (centrePast(nearest) >= -radius - move && isStuck(positions, i, move)) {
      if (!hasLeft(path[i + STUCK_MOVES])) note("stuck", nearest, STUCK_MOVES);
      break;
    }
    const wrapsRound = -heading * moves[i] >= span / 2 &&
      centrePast(heading) > -radius - 2 * move;
    if (wrapsRound || centrePast(heading) > 3 * radius + 4 * move + 60) {
      note("escaped", heading);
      break;
    }
    if (Math.sign(moves[i]) !== -heading) continue;
    // A circle that changes its size as it turns is held to the larger one.
    const reach = largest(
      path.slice(i - 1, i + 2).map(({ figure }) => figure[axis.length] / 2),
    ) + move + LEEWAY;
    note(
      centrePast(heading) > move + LEEWAY
        ? "late"
        : centrePast(heading) >= -reach
        ? "turned"
        : "early",
      heading,
    );
  }
  return bounces;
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
  const moves = differences(stay);
  const turns = moves.filter((step, i) => step * moves[i + 1] < 0).length;
  const approach = differences(
    positions.slice(Math.max(0, from - 4), from + 1),
  );
  return turns >= STUCK_MOVES / 3 && spread(stay) <= 2 * move + 0.01 ||
    approach.length === 4 && !approach.includes(0) && spread(stay) === 0 &&
      positions.findLastIndex((position) => position !== stay[0]) < from;
}

/** Whether it keeps one speed from each turn to the next, as it doesn't under gravity, wind or friction. */
export function isSteady(paths: Sighting[][], axis: Axis): boolean {
  const legs = paths.flatMap((path) => {
    let turns = 0;
    const moves = differences(positionsOf(path, axis)).filter(Boolean);
    const signed = moves.map((move, i) => ({
      move,
      leg: move * moves[i - 1] < 0 ? ++turns : turns,
    }));
    return [...groupBy(signed, ({ leg }) => leg).values()].map((leg) =>
      leg.slice(1, -1).map(({ move }) => move)
    );
  }).filter(({ length }) => length > 2);
  return legs.filter((moves) => spread(moves) > 1.01).length <= legs.length / 2;
}

/** Something is drawn where it turned, such as a bat, a wall or another circle, or fills the room that it leaves. */
export function isObstructed(
  { at, move, edgeAt }: Bounce,
  axis: Axis,
): boolean {
  const { figure, frame } = at;
  const area = areaAround(at);
  const reach = widen(figure, 2 * move + LEEWAY);
  const [position] = positionsOf([at], axis);
  const margin = {
    ...area,
    [axis.position]: Math.min(position, edgeAt),
    [axis.length]: Math.abs(position - edgeAt),
  };
  const isOther = (other: Figure): boolean =>
    other.kind !== "text" && !contains(other, area) &&
    !contains(widen(figure, figure.width / 4), other) &&
    // The trail that it leaves is nothing to bounce off.
    (other.kind !== figure.kind ||
      isOpaque(other.fill) &&
        other.shape?.origin.frame === figure.shape?.origin.frame);
  return frame.figures.some((other) =>
    isOther(other) && overlaps(reach, other)
  ) ||
    axis === DOWN &&
      frame.captions.some((caption) =>
        contains(margin, caption) &&
        margin.height < 4 * caption.height + figure.height
      );
}
