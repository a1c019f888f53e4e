// The shape of a control that has a `Region`.
import type { Size } from "../../engine/shapes.ts";
import type { Ink, Picture } from "../drawing/picture.ts";
import { Transform } from "../drawing/transform.ts";
import type { Point } from "../screen.ts";

/** The part of a control's box that is left of it. */
export interface Outline {
  contains(point: Point): boolean;
  fill(picture: Picture, ink: Ink): void;
}

/** Paint over all of a control of this size shows only in its outline. */
export function keepToOutline(
  picture: Picture,
  { width, height }: Size,
  outline: Outline,
): void {
  const shapes = picture.endFrame();
  picture.clear();
  for (const shape of shapes) {
    const coversAll = shape.kind === "rect" && shape.fill !== undefined &&
      shape.x <= 0 && shape.x + shape.width >= width &&
      shape.y <= 0 && shape.y + shape.height >= height;
    if (coversAll) {
      outline.fill(picture, { ...shape, transform: Transform.NONE });
    } else picture.add(shape);
  }
}
