// We paint a control whole, which is the same as painting a part of it only if nothing else changes.
import type { Box } from "../../engine/shapes.ts";
import { cantTell } from "../csharp/project.ts";
import { boxAround, cornersOf } from "../drawing/curves.ts";
import { machine } from "../evaluator/machine.ts";
import type { DrawnShape, Point } from "../screen.ts";

/** Whole pixels are asked for, where shapes may be drawn between them. */
const SLACK = 1;

export function requireSameOutside(
  parts: Box[],
  before: DrawnShape[],
  after: DrawnShape[],
): void {
  machine.spend((before.length + after.length) * (20 + parts.length));
  const outside = (shapes: DrawnShape[]) =>
    JSON.stringify(
      shapes.filter((shape) => !parts.some((part) => holds(part, shape)))
        .map((shape) => ({ ...shape, origin: undefined })),
    );
  if (outside(before) === outside(after)) return;
  throw cantTell(
    "Only a part of the window was invalidated, but the picture has also changed outside that part, where Windows doesn't repaint it.",
  );
}

function holds(part: Box, shape: DrawnShape): boolean {
  const { x, y, width, height } = boxAround(pointsOf(shape));
  return x >= part.x - SLACK && x + width <= part.x + part.width + SLACK &&
    y >= part.y - SLACK && y + height <= part.y + part.height + SLACK;
}

function pointsOf(shape: DrawnShape): Point[] {
  if (shape.kind === "polygon") return shape.points;
  if (shape.kind === "line") {
    return [{ x: shape.x1, y: shape.y1 }, { x: shape.x2, y: shape.y2 }];
  }
  // A text's size is only our estimate.
  return shape.kind === "text" ? [shape] : cornersOf(shape);
}
