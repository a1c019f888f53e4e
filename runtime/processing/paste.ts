// Draws the shapes of one canvas on another, so that they can still be told apart.
import type { Box } from "../../engine/shapes.ts";
import { cornersOf } from "../drawing/curves.ts";
import type { Ink, Picture } from "../drawing/picture.ts";
import { machine } from "../evaluator/machine.ts";
import type { DrawnShape, Point } from "../screen.ts";
import type { Canvas } from "./canvas.ts";

export function paste(
  source: Canvas,
  target: Picture,
  ink: Ink,
  box: Box,
): void {
  const transform = ink.transform.translated(box.x, box.y)
    .scaled(box.width / source.width, box.height / source.height);
  const { frame, inPaint, loops } = ink.origin;
  const shapes = source.picture.endFrame();
  machine.spend(10 * shapes.length);
  for (const shape of shapes.filter((shape) => isOn(source, shape))) {
    const { fill, stroke, strokeWidth } = shape;
    // A sprite that a loop stamps out owes its place to that loop.
    const origin = loops.length > 0
      ? ink.origin
      : { ...shape.origin, frame, inPaint };
    drawAgain(target, { transform, fill, stroke, strokeWidth, origin }, shape);
  }
}

function isOn({ width, height }: Canvas, shape: DrawnShape): boolean {
  const points = pointsOf(shape);
  return points.some(({ x }) => x >= 0) && points.some(({ x }) => x < width) &&
    points.some(({ y }) => y >= 0) && points.some(({ y }) => y < height);
}

function pointsOf(shape: DrawnShape): Point[] {
  if (shape.kind === "polygon") return shape.points;
  if (shape.kind !== "line") return cornersOf(shape);
  return [{ x: shape.x1, y: shape.y1 }, { x: shape.x2, y: shape.y2 }];
}

function drawAgain(picture: Picture, ink: Ink, shape: DrawnShape): void {
  switch (shape.kind) {
    case "rect":
      return picture.rect(ink, shape, shape.cornerRadius);
    case "ellipse":
      return picture.ellipse(ink, shape);
    case "line":
      return picture.line(ink, ...pointsOf(shape) as [Point, Point]);
    case "polygon":
      return picture.polygon(ink, shape.points, shape.closed);
    case "text":
      return picture.text(ink, shape.text, shape.size, shape);
    case "image":
      return picture.image(ink, shape.image, shape);
  }
}
