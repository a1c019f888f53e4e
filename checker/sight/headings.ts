// Measures boxes along the way that something is going, so that one rule serves all four sides.
import type { Box } from "../../engine/shapes.ts";
import { centre } from "./boxes.ts";

export type Axis = "x" | "y";

export interface Heading {
  axis: Axis;
  sign: 1 | -1;
}

const UP: Heading = { axis: "y", sign: -1 };
const DOWN: Heading = { axis: "y", sign: 1 };

/** By direction, and by the side of the window that it leads to. */
export const HEADINGS = {
  left: { axis: "x", sign: -1 } as Heading,
  right: { axis: "x", sign: 1 } as Heading,
  up: UP,
  top: UP,
  down: DOWN,
  bottom: DOWN,
};

export function otherAxis(axis: Axis): Axis {
  return axis === "x" ? "y" : "x";
}

export function lengthOn({ width, height }: Box, axis: Axis): number {
  return axis === "x" ? width : height;
}

/** How far its centre has got. */
export function along(box: Box, { axis, sign }: Heading): number {
  return sign * centre(box)[axis];
}

/** How far its leading edge has got. */
export function frontOf(box: Box, heading: Heading): number {
  return along(box, heading) + lengthOn(box, heading.axis) / 2;
}

export function backOf(box: Box, heading: Heading): number {
  return along(box, heading) - lengthOn(box, heading.axis) / 2;
}

/** A stretch of a path that goes one way. Its ends are indexes. */
export interface Approach {
  start: number;
  /** Where it first got furthest. */
  peak: number;
  /** Where it had clearly turned back, if it did. */
  turn?: number;
  /** Its longest move that way. */
  stride: number;
}

/** A thing that only trembles against a wall hasn't turned back. */
export function approachesIn(path: Box[], heading: Heading): Approach[] {
  const at = path.map((box) => along(box, heading));
  const approaches: Approach[] = [];
  let open: Approach = { start: 0, peak: 0, stride: 0 };
  for (let i = 1; i < path.length; i++) {
    const size = lengthOn(path[i], heading.axis);
    if (at[i] > at[open.peak]) {
      open.peak = i;
      open.stride = Math.max(open.stride, at[i] - at[i - 1]);
    } else if (at[open.peak] - at[i] > Math.max(size, 2.5 * open.stride, 12)) {
      approaches.push({ ...open, turn: i });
      open = { start: i, peak: i, stride: 0 };
    } else if (open.stride === 0) open = { start: i, peak: i, stride: 0 };
  }
  return [...approaches, open].filter(({ stride }) => stride > 0);
}
