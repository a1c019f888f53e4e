// What has been drawn on a window, a control or a bitmap.
import type { Box, Size } from "../../engine/shapes.ts";
import { type Color, isOpaque } from "../color.ts";
import { machine } from "../evaluator/machine.ts";
import { LIMITS, pastLimit } from "../limits.ts";
import type { DrawnShape, Origin, Point } from "../screen.ts";
import { arcPoints, centreOf, cornersOf } from "./curves.ts";
import { Transform } from "./transform.ts";

/** How a shape is drawn. The stroke's width is before the transform. */
export interface Ink {
  transform: Transform;
  fill: Color | undefined;
  stroke: Color | undefined;
  strokeWidth: number;
  origin: Origin;
}

/** Scenery is often drawn once at the start, so the first shapes outlast the ones after them. */
const FIRST_SHAPES_KEPT = 200;

export class Picture {
  /** Once a frame has ended, this array is never changed, so a screen can hold it. */
  shapes: DrawnShape[] = [];
  #shapesInFrame = 0;
  /** This frame has painted over all the rows above this one, from side to side. */
  #paintedTo = 0;

  /** Opaque paint over all of `area` wipes out what was there. */
  constructor(readonly area: () => Size) {}

  clear(): void {
    this.shapes = [];
    this.#shapesInFrame = 0;
  }

  endFrame(): DrawnShape[] {
    this.#paintedTo = 0;
    this.#shapesInFrame = 0;
    return this.shapes;
  }

  rect(ink: Ink, box: Box, cornerRadius = 0): void {
    const { transform, fill } = ink;
    if (!transform.keepsAxes) return this.polygon(ink, cornersOf(box), true);
    const shape = boxShape("rect", ink, mapBox(transform, box));
    if (cornerRadius > 0) shape.cornerRadius = cornerRadius * transform.scale;
    else if (fill !== undefined && isOpaque(fill)) this.#paintOver(shape);
    this.add(shape);
  }

  ellipse(ink: Ink, box: Box): void {
    const { transform } = ink;
    if (transform.keepsAxes) {
      this.add(boxShape("ellipse", ink, mapBox(transform, box)));
    } else if (box.width === box.height && transform.keepsCircles) {
      this.add(boxShape("ellipse", ink, mapUpright(transform, box)));
    } else this.polygon(ink, arcPoints(box, 0, 2 * Math.PI).slice(1), true);
  }

  line(
    { transform, stroke, strokeWidth, origin }: Ink,
    from: Point,
    to: Point,
  ): void {
    const { x: x1, y: y1 } = transform.map(from.x, from.y);
    const { x: x2, y: y2 } = transform.map(to.x, to.y);
    strokeWidth *= transform.scale;
    if (y1 === y2 && stroke !== undefined && isOpaque(stroke)) {
      const [x, width] = [Math.min(x1, x2), Math.abs(x2 - x1)];
      this.#paintOver({ x, y: y1, width, height: strokeWidth });
    }
    this.add({
      kind: "line",
      x1,
      y1,
      x2,
      y2,
      fill: undefined,
      stroke,
      strokeWidth,
      origin,
    });
  }

  polygon(
    { transform, fill, stroke, strokeWidth, origin }: Ink,
    corners: Point[],
    closed: boolean,
  ): void {
    if (corners.length < 2) return;
    machine.spend(4 * corners.length);
    const points = corners.map(({ x, y }) => transform.map(x, y));
    strokeWidth *= transform.scale;
    this.add({
      kind: "polygon",
      points,
      closed,
      fill,
      stroke,
      strokeWidth,
      origin,
    });
  }

  text(
    { transform, fill, origin }: Ink,
    text: string,
    size: number,
    box: Box,
  ): void {
    if (text.trim() === "") return;
    const { x, y, width, height } = mapUpright(transform, box);
    size *= transform.scale;
    this.add({
      kind: "text",
      text,
      size,
      x,
      y,
      width,
      height,
      fill,
      stroke: undefined,
      strokeWidth: 0,
      origin,
    });
  }

  image({ transform, origin }: Ink, image: string, box: Box): void {
    const { x, y, width, height } = mapUpright(transform, box);
    this.add({
      kind: "image",
      image,
      x,
      y,
      width,
      height,
      fill: undefined,
      stroke: undefined,
      strokeWidth: 0,
      origin,
    });
  }

  add(shape: DrawnShape): void {
    if (
      shape.fill === undefined && shape.stroke === undefined &&
      shape.kind !== "image"
    ) return;
    if (this.#shapesInFrame === 0 && this.shapes.length > 0) {
      this.shapes = carriedOver(this.shapes);
    } else if (this.#shapesInFrame === 0) this.shapes = [];
    if (++this.#shapesInFrame > LIMITS.shapesPerFrame) {
      throw pastLimit("shapes in one frame", LIMITS.shapesPerFrame);
    }
    machine.fuel -= 10;
    this.shapes.push(shape);
  }

  /** A background is often painted in bands, from the top down: sky and ground, or a gradient. */
  #paintOver({ x, y, width, height }: Box): void {
    if (x > 0 || y > this.#paintedTo) return;
    const area = this.area();
    if (x + width < area.width) return;
    if (y <= 0 && y + height >= area.height) return this.clear();
    this.#paintedTo = Math.max(this.#paintedTo, y + height);
    if (this.#paintedTo < area.height) return;
    this.#paintedTo = 0;
    if (this.#shapesInFrame > 0) {
      this.shapes = this.shapes.slice(-this.#shapesInFrame);
    }
  }
}

/** For a colour that is made see-through. */
export function withoutFill(shapes: DrawnShape[], clear?: Color): DrawnShape[] {
  return clear === undefined
    ? shapes
    : shapes.filter(({ fill }) => fill !== clear);
}

function carriedOver(shapes: DrawnShape[]): DrawnShape[] {
  const limit = LIMITS.shapesFromEarlierFrames;
  machine.spend(Math.min(shapes.length, limit) / 16);
  if (shapes.length <= limit) return shapes.slice();
  return shapes.slice(0, FIRST_SHAPES_KEPT).concat(
    shapes.slice(FIRST_SHAPES_KEPT - limit),
  );
}

function boxShape<Kind extends "rect" | "ellipse">(
  kind: Kind,
  { transform, fill, stroke, strokeWidth, origin }: Ink,
  { x, y, width, height }: Box,
): DrawnShape & { kind: Kind } {
  strokeWidth *= transform.scale;
  return { kind, x, y, width, height, fill, stroke, strokeWidth, origin } as
    & DrawnShape
    & { kind: Kind };
}

/** For a transform that keeps the axes. */
function mapBox(transform: Transform, box: Box): Box {
  if (transform === Transform.NONE && box.width >= 0 && box.height >= 0) {
    return box;
  }
  const corner = transform.map(box.x, box.y);
  const width = transform.a * box.width + transform.c * box.height;
  const height = transform.b * box.width + transform.d * box.height;
  return {
    x: corner.x + Math.min(width, 0),
    y: corner.y + Math.min(height, 0),
    width: Math.abs(width),
    height: Math.abs(height),
  };
}

/** Moves and scales a box, but doesn't turn it. */
function mapUpright(transform: Transform, box: Box): Box {
  if (transform.b === 0 && transform.c === 0) return mapBox(transform, box);
  const middle = centreOf(box);
  const { x, y } = transform.map(middle.x, middle.y);
  const width = Math.abs(box.width) * Math.hypot(transform.a, transform.b);
  const height = Math.abs(box.height) * Math.hypot(transform.c, transform.d);
  return { x: x - width / 2, y: y - height / 2, width, height };
}
