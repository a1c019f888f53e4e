// What a sketch draws on: its window, or a `PGraphics`.
import type { Color } from "../color.ts";
import { type Ink, Picture } from "../drawing/picture.ts";
import { Transform } from "../drawing/transform.ts";
import type { Outline } from "./outlines.ts";
import { sketch } from "./sketch.ts";
import { FIRST_STYLE, type Style } from "./style.ts";

/** The one that the drawing functions now work on. */
export function canvas(): Canvas {
  return sketch().canvas;
}

export class Canvas {
  readonly picture: Picture = new Picture(() => this);
  /** Only the window has one. Elsewhere `background()` draws a rectangle. */
  background: Color | undefined;
  style: Style = { ...FIRST_STYLE };
  transform = Transform.NONE;
  readonly savedStyles: Style[] = [];
  readonly savedTransforms: Transform[] = [];
  /** The shape between `beginShape()` and `endShape()`. */
  outline: Outline | undefined;

  constructor(public width: number, public height: number) {}

  snapshot(): Canvas {
    const copy = new Canvas(this.width, this.height);
    copy.picture.shapes = this.picture.endFrame();
    return copy;
  }

  ink(fill = this.style.fill): Ink {
    const { transform, style: { stroke, strokeWeight } } = this;
    const origin = sketch().origin();
    return { transform, fill, stroke, strokeWidth: strokeWeight, origin };
  }
}
