// Processing's simple shapes.
import type { Box } from "../../engine/shapes.ts";
import type { Members } from "../binder/library.ts";
import {
  arcPoints,
  bezierAt,
  bezierPoints,
  centreOf,
  splinePoints,
} from "../drawing/curves.ts";
import type { Point } from "../screen.ts";
import { canvas } from "./canvas.ts";
import { C } from "./constants.ts";
import { takingFloats, THREE_D } from "./signatures.ts";

/** The box that four numbers mean in a `rectMode`, `ellipseMode` or `imageMode`. */
export function boxOf(
  mode: number,
  a: number,
  b: number,
  c: number,
  d: number,
): Box {
  switch (mode) {
    case C.CORNERS:
      return { x: a, y: b, width: c - a, height: d - b };
    case C.CENTER:
      return { x: a - c / 2, y: b - d / 2, width: c, height: d };
    case C.RADIUS:
      return { x: a - c, y: b - d, width: 2 * c, height: 2 * d };
    default:
      return { x: a, y: b, width: c, height: d };
  }
}

export function pointsOf(coordinates: number[]): Point[] {
  return Array.from({ length: coordinates.length / 2 }, (_, i) => ({
    x: coordinates[2 * i],
    y: coordinates[2 * i + 1],
  }));
}

export function polygon(points: Point[], closed = true): void {
  const current = canvas();
  current.picture.polygon(current.ink(), points, closed);
}

export function line(from: Point, to: Point): void {
  const current = canvas();
  current.picture.line(current.ink(), from, to);
}

/** A dot as wide as the stroke. */
export function point({ x, y }: Point): void {
  const current = canvas();
  const { stroke, strokeWeight } = current.style;
  const ink = { ...current.ink(), fill: stroke, stroke: undefined };
  current.picture.ellipse(
    ink,
    boxOf(C.CENTER, x, y, strokeWeight, strokeWeight),
  );
}

function rect(a: number, b: number, c: number, d = c, cornerRadius = 0): void {
  const current = canvas();
  current.picture.rect(
    current.ink(),
    boxOf(current.style.rectMode, a, b, c, d),
    cornerRadius,
  );
}

function ellipse(a: number, b: number, c: number, d = c): void {
  const current = canvas();
  current.picture.ellipse(
    current.ink(),
    boxOf(current.style.ellipseMode, a, b, c, d),
  );
}

function arc(
  a: number,
  b: number,
  c: number,
  d: number,
  start: number,
  stop: number,
  mode = 0,
): void {
  if (!(stop > start)) return;
  const current = canvas();
  const box = boxOf(current.style.ellipseMode, a, b, c, d);
  const rim = arcPoints(box, start, stop - start);
  const slice = [...rim, centreOf(box)];
  if (mode !== 0) return polygon(mode === C.PIE ? slice : rim, mode !== C.OPEN);
  // Left to itself, an arc is filled like a slice of pie, but outlined only along its rim.
  current.picture.polygon({ ...current.ink(), stroke: undefined }, slice, true);
  current.picture.polygon({ ...current.ink(), fill: undefined }, rim, false);
}

export const SHAPES: Members = {
  "void rectMode(int)": (mode: number) => canvas().style.rectMode = mode,
  "void ellipseMode(int)": (mode: number) => canvas().style.ellipseMode = mode,
  ...takingFloats("void rect", [4, 5, 8], rect),
  ...takingFloats("void square", [3], rect),
  ...takingFloats("void ellipse", [4], ellipse),
  ...takingFloats("void circle", [3], ellipse),
  ...takingFloats("void arc", [6], arc),
  "void arc(float, float, float, float, float, float, int)": arc,
  ...takingFloats("void point", [2], (x: number, y: number) => point({ x, y })),
  ...takingFloats(
    "void line",
    [4],
    (x1: number, y1: number, x2: number, y2: number) =>
      line({ x: x1, y: y1 }, { x: x2, y: y2 }),
  ),
  ...takingFloats(
    "void triangle",
    [6],
    (...corners: number[]) => polygon(pointsOf(corners)),
  ),
  ...takingFloats(
    "void quad",
    [8],
    (...corners: number[]) => polygon(pointsOf(corners)),
  ),
  ...takingFloats("void bezier", [8], (...coordinates: number[]) => {
    const [a, b, c, d] = pointsOf(coordinates);
    polygon([a, ...bezierPoints(a, b, c, d)], false);
  }),
  ...takingFloats(
    "void curve",
    [8],
    (...coordinates: number[]) =>
      polygon(splinePoints(pointsOf(coordinates)), false),
  ),
  ...takingFloats(
    "float bezierPoint",
    [5],
    (a: number, b: number, c: number, d: number, t: number) =>
      Math.fround(bezierAt(a, b, c, d, t)),
  ),
  ...takingFloats("void point", [3], THREE_D),
  ...takingFloats("void line", [6], THREE_D),
  ...takingFloats("void bezier", [12], THREE_D),
  ...takingFloats("void curve", [12], THREE_D),
};
