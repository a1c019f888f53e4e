// Curves as runs of points.
import type { Box } from "../../engine/shapes.ts";
import type { Point } from "../screen.ts";

const POINTS_PER_TURN = 48;
const POINTS_PER_CURVE = 16;

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function cornersOf({ x, y, width, height }: Box): Point[] {
  const [right, bottom] = [x + width, y + height];
  return [{ x, y }, { x: right, y }, { x: right, y: bottom }, { x, y: bottom }];
}

/** The smallest box that holds some points, of which there is at least one. */
export function boxAround(points: Point[]): Box {
  const extreme = (pick: typeof Math.min, axis: keyof Point) =>
    points.reduce((most, point) => pick(most, point[axis]), points[0][axis]);
  const [x, y] = [extreme(Math.min, "x"), extreme(Math.min, "y")];
  return {
    x,
    y,
    width: extreme(Math.max, "x") - x,
    height: extreme(Math.max, "y") - y,
  };
}

/** Part of the ellipse in a box. Angles are in radians, clockwise from the right. */
export function arcPoints(box: Box, start: number, sweep: number): Point[] {
  const { x, y } = centreOf(box);
  const turns = Math.max(-1, Math.min(sweep / (2 * Math.PI), 1));
  const count = Math.ceil(Math.abs(turns) * POINTS_PER_TURN) || 1;
  return Array.from({ length: count + 1 }, (_, i) => {
    const angle = start + 2 * Math.PI * turns * i / count;
    return {
      x: x + Math.cos(angle) * box.width / 2,
      y: y + Math.sin(angle) * box.height / 2,
    };
  });
}

/** A cubic Bézier curve, without its first point. */
export function bezierPoints(a: Point, b: Point, c: Point, d: Point): Point[] {
  return Array.from({ length: POINTS_PER_CURVE }, (_, i) => {
    const t = (i + 1) / POINTS_PER_CURVE;
    return {
      x: bezierAt(a.x, b.x, c.x, d.x, t),
      y: bezierAt(a.y, b.y, c.y, d.y, t),
    };
  });
}

export function bezierAt(
  a: number,
  b: number,
  c: number,
  d: number,
  t: number,
): number {
  const u = 1 - t;
  return a * u ** 3 + 3 * b * t * u * u + 3 * c * t * t * u + d * t ** 3;
}

/** A Catmull-Rom spline, which passes through all of its points but the first and the last. */
export function splinePoints(points: Point[]): Point[] {
  const toward = (from: Point, before: Point, after: Point) => ({
    x: from.x + (after.x - before.x) / 6,
    y: from.y + (after.y - before.y) / 6,
  });
  const curves = points.slice(3).flatMap((d, i) => {
    const [a, b, c] = points.slice(i, i + 3);
    return bezierPoints(b, toward(b, a, c), toward(c, d, b), c);
  });
  return curves.length > 0 ? [points[1], ...curves] : [];
}
