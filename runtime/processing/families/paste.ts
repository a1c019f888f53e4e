// Draws the shapes of one canvas on another, so that they can still be told apart.
import type { Box } from "../../../engine/shapes.ts";
import { isOtherwise } from "../../assumptions.ts";
import { type Color, rgba } from "../../color.ts";
import { boxAround, centreOf, cornersOf } from "../../drawing/curves.ts";
import type { Ink, Picture } from "../../drawing/picture.ts";
import { machine } from "../../evaluator/machine.ts";
import type { DrawnShape, Point } from "../../screen.ts";
import type { Canvas } from "../canvas.ts";

export function paste(
  source: Canvas,
  target: Picture,
  ink: Ink,
  box: Box,
  tint?: Color,
): void {
  const transform = ink.transform.translated(box.x, box.y)
    .scaled(box.width / source.width, box.height / source.height);
  const { frame, inPaint, loops } = ink.origin;
  const shapes = source.picture.endFrame();
  machine.spend(10 * shapes.length);
  const { x, y } = transform.map(0, 0);
  const corner = transform.map(source.width, source.height);
  const area = target.area();
  // The edges of one that fills its target cut off nothing that could be seen.
  const fillsTarget = x <= 0 && y <= 0 && corner.x >= area.width &&
    corner.y >= area.height;
  for (const whole of shapes.filter((shape) => isOn(source, shape))) {
    const shape = fillsTarget ? whole : cutOff(whole, source);
    if (!shape) continue;
    const { strokeWidth } = shape;
    const [fill, stroke] = [
      tinted(shape.fill, tint),
      tinted(shape.stroke, tint),
    ];
    // A sprite that a loop stamps out owes its place to that loop.
    const origin = loops.length > 0
      ? ink.origin
      : { ...shape.origin, frame, inPaint };
    drawAgain(target, { transform, fill, stroke, strokeWidth, origin }, shape);
  }
}

function tinted(color?: Color, tint?: Color): Color | undefined {
  if (color === undefined || tint === undefined) return color;
  const part = (shift: number) =>
    (color >>> shift & 255) * (tint >>> shift & 255) / 255 | 0;
  return rgba(part(16), part(8), part(0), part(24));
}

/** Only a rectangle keeps its kind when it is cut, so the other way any other shape stays or goes with its middle. */
function cutOff(
  shape: DrawnShape,
  { width, height }: Canvas,
): DrawnShape | undefined {
  const box = boxAround(pointsOf(shape));
  const [x, y] = [Math.max(box.x, 0), Math.max(box.y, 0)];
  const [right, bottom] = [box.x + box.width, box.y + box.height];
  const crosses = box.x < 0 || box.y < 0 || right > width || bottom > height;
  if (
    !crosses ||
    !isOtherwise(
      "A shape crosses the edge of a PGraphics, and Windfall can't cut it off just as Processing does.",
    )
  ) return shape;
  if (shape.kind === "rect") {
    return {
      ...shape,
      x,
      y,
      width: Math.min(right, width) - x,
      height: Math.min(bottom, height) - y,
    };
  }
  const middle = centreOf(box);
  const isIn = middle.x >= 0 && middle.x <= width && middle.y >= 0 &&
    middle.y <= height;
  return isIn ? shape : undefined;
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
