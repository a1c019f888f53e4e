import type { Box, Size } from "../../engine/shapes.ts";
import type { Point } from "../../runtime/mod.ts";
import { largest, smallest } from "../statistics.ts";

export function right(box: Box): number {
  return box.x + box.width;
}

export function bottom(box: Box): number {
  return box.y + box.height;
}

export function centre(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Between the centres of two boxes. */
export function distance(one: Box, other: Box): number {
  const [a, b] = [centre(one), centre(other)];
  const [across, down] = [a.x - b.x, a.y - b.y];
  return Math.sqrt(across * across + down * down);
}

/** True if nobody could see the difference between two lengths, in pixels. */
export function isAbout(a: number, b: number, leeway = 0.5): boolean {
  return Math.abs(a - b) <= leeway;
}

export function isSameSize(a: Size, b: Size, leeway = 0.5): boolean {
  return isAbout(a.width, b.width, leeway) &&
    isAbout(a.height, b.height, leeway);
}

export function isSamePoint(a: Point, b: Point, leeway = 0.5): boolean {
  return isAbout(a.x, b.x, leeway) && isAbout(a.y, b.y, leeway);
}

export function isSameBox(a: Box, b: Box): boolean {
  return isSamePoint(a, b) && isSameSize(a, b);
}

export function isAmong(boxes: Box[], box: Box): boolean {
  return boxes.some((other) => isSameBox(other, box));
}

/** Boxes that only touch don't overlap. */
export function overlaps(a: Box, b: Box): boolean {
  return a.x < right(b) && b.x < right(a) && a.y < bottom(b) && b.y < bottom(a);
}

export function contains(outer: Box, inner: Box): boolean {
  return inner.x >= outer.x - 0.5 && right(inner) <= right(outer) + 0.5 &&
    inner.y >= outer.y - 0.5 && bottom(inner) <= bottom(outer) + 0.5;
}

export function containsPoint(box: Box, { x, y }: Point): boolean {
  return x >= box.x && x <= right(box) && y >= box.y && y <= bottom(box);
}

export function boxAround(points: Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [smallest(xs), smallest(ys)];
  return { x, y, width: largest(xs) - x, height: largest(ys) - y };
}

/** Its place and size alone. */
export function boxOf({ x, y, width, height }: Box): Box {
  return { x, y, width, height };
}

/** A window's client area. */
export function areaOf({ width, height }: Size): Box {
  return { x: 0, y: 0, width, height };
}

/** They stand on one line. */
export function isLevel(a: Box, b: Box): boolean {
  return isAbout(centre(a).y, centre(b).y, Math.max(a.height, b.height) / 2);
}

export function isMultiple(length: number, unit: number): boolean {
  return isAbout(length, Math.round(length / unit) * unit);
}
