// Reads a rally afterwards for the times when a free thing ran squarely into one of a crowd.
import {
  areaOf,
  bodyOf,
  type Box,
  centre,
  contains,
  containsPoint,
  differences,
  type Figure,
  type Frame,
  isAmong,
  isSameBox,
  isUnchanged,
  originOf,
  overlaps,
  type Point,
  seconds,
  type Sighting,
  widen,
} from "../../kit.ts";
import { boxRound, type Cast, crowdOf, type Still } from "./cast.ts";
import { frameAfter, LAG, type Meeting } from "./flights.ts";
import { tracksOf } from "./meetings.ts";
import type { Rally } from "./rally.ts";

/** A corner takes this share of each side. */
const CORNER = { square: 0.12, round: 0.22 };
/** The cosine of the least turn that a round brick gives. */
const STRAIGHT_ON = 0.9;
const MOST_AT_ONCE = 8;
/** A brick may fade for this many frames before it goes. */
const FADING = seconds(0.5);

export function hitsIn(rally: Rally, { free, still }: Cast): Meeting[] {
  return free.flatMap((one) =>
    tracksOf(rally, one).flatMap(([{ path }, look]) => {
      const moves = path.filter(({ figure }, i) =>
        i === 0 || !isSameBox(figure, path[i - 1].figure)
      );
      return still.flatMap((crowd) =>
        [...hitsAlong(moves, crowd, rally)].map((hit) => ({
          thing: one.thing.name,
          target: crowd.thing.name,
          look,
          ...hit,
        }))
      );
    })
  );
}

function* hitsAlong(
  path: Sighting[],
  still: Still,
  rally: Rally,
): Generator<Omit<Meeting, "thing" | "target" | "look">> {
  const moveAt = (i: number): Point => ({
    x: path[i].figure.x - path[i - 1].figure.x,
    y: path[i].figure.y - path[i - 1].figure.y,
  });
  for (let i = 1; i < path.length; i++) {
    const { frame, figure } = path[i];
    const [ball, move] = [bodyOf(figure), moveAt(i)];
    const stride = Math.hypot(move.x, move.y);
    const reach = ball.width / 2 + stride;
    const near = crowdOf(still, frame, widen(ball, reach));
    const aimed = near.length > 0 && firstInTheWay(ball, move, near);
    if (!aimed) continue;

    const hasTurned = (j: number): boolean => {
      const { x, y } = moveAt(j);
      return x * move.x < 0 || y * move.y < 0 ||
        x * move.x + y * move.y < STRAIGHT_ON * stride * Math.hypot(x, y);
    };
    const zone = widen(aimed.figure, reach);
    let j = i + 1;
    while (
      j < path.length && !hasTurned(j) &&
      overlaps(bodyOf(path[j].figure), zone) &&
      !hasCrossed(path[j].figure, aimed.figure, move)
    ) j++;
    if (j >= path.length) return;
    const swept = widen(
      boxRound(path.slice(i, j).map(({ figure }) => bodyOf(figure))),
      reach,
    );
    const before = frameAfter(rally, frame, -1);
    const touched = crowdOf(still, before, swept);
    const after = frameAfter(rally, path[j].frame, LAG);
    const faded = frameAfter(rally, after, FADING);
    const later = crowdOf(still, faded, swept);
    const fate = touched.some((one) => !isAmong(later, one))
      ? "gone"
      : touched.some((one) => !looksTheSame(one, before, faded, figure))
      ? "changed"
      : "stayed";
    const lost = crowdOf(still, before).length - crowdOf(still, faded).length;
    // The end of a game or a level takes the whole wall away, or builds another.
    const isSweptAway = rally.unusual.has(faded) || lost < 0 ||
      lost > MOST_AT_ONCE;
    const last = bodyOf(path[j - 1].figure);
    // It may have turned at the window's side, short of the brick.
    const isPlain = aimed.isSquare && !isSweptAway &&
      (fate !== "stayed" || overlaps(widen(last, stride), aimed.figure) &&
          contains(areaOf(frame.window), widen(last, stride)));
    yield {
      event: isPlain ? "touches" : "grazes",
      contact: path[j - 1],
      fate: hasTurned(j) ? "turned" : "through",
      isSideways: aimed.figure.kind !== "ellipse" &&
        isSideways(path.slice(i - 1, j + LAG), aimed.figure),
      isRising: move.y < 0,
      end: path[j],
      before,
      afters: [after],
      struck: {
        sighting: {
          frame: frameAfter(rally, after, LAG),
          figure: aimed.figure,
        },
        fate,
        gone: crowdOf(still, before).length - crowdOf(still, after).length,
      },
    };
    i = j;
  }
}

/** It came at the top or the bottom of the brick, and only its way across was reversed. */
function isSideways(path: Sighting[], brick: Box): boolean {
  const places = path.map(({ figure }) => centre(figure));
  const [across, down] = (["x", "y"] as const).map((axis) =>
    differences(places.map((place) => place[axis]))
  );
  return !containsPoint(brick, places[0]) &&
    containsPoint(brick, { x: places[0].x, y: centre(brick).y }) &&
    across.some((move) => move * across[0] < 0) &&
    down.every((move) => move * down[0] > 0);
}

/** A crack or a number on it may show the damage. */
function looksTheSame(
  one: Figure,
  before: Frame,
  after: Frame,
  ball: Figure,
): boolean {
  const [was, now] = [before, after].map(({ figures }) =>
    figures.filter((figure) =>
      contains(one, figure) && originOf(figure) !== originOf(ball) ||
      isSameBox(one, figure)
    )
  );
  return was.length === now.length &&
    was.every((figure, i) => isUnchanged(figure, now[i]));
}

/** All of it is beyond all of the box, in the way that it moves. */
function hasCrossed(ball: Box, box: Box, { x, y }: Point): boolean {
  const [at, middle] = [centre(ball), centre(box)];
  const reach = Math.abs(x) * (box.width + ball.width) +
    Math.abs(y) * (box.height + ball.height);
  return (at.x - middle.x) * x + (at.y - middle.y) * y > reach / 2;
}

/** The one that its centre would come to first. It is hit squarely if a later move would put that well inside. */
function firstInTheWay(
  ball: Box,
  move: Point,
  crowd: Figure[],
): { figure: Figure; isSquare: boolean } | undefined {
  const { x, y } = centre(ball);
  const at = (moves: number): Point => ({
    x: x + moves * move.x,
    y: y + moves * move.y,
  });
  const most = 2 + 2 * ball.width / Math.hypot(move.x, move.y);
  for (let moves = 0; moves <= most; moves += 0.5) {
    const figure = crowd.find((one) => containsPoint(one, at(moves)));
    if (!figure) continue;
    const corner = figure.kind === "rect" ? CORNER.square : CORNER.round;
    const inner = widen(
      figure,
      -corner * figure.width,
      -corner * figure.height,
    );
    const isSquare = moves > 0 &&
      [0, 1, 2, 3, 4, 6, 8].some((more) =>
        containsPoint(inner, at(Math.ceil(moves) + more))
      );
    return { figure, isSquare };
  }
}
