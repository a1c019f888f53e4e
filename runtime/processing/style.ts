import type { Color } from "../color.ts";
import { C } from "./constants.ts";

/** What `pushStyle()` saves. */
export interface Style {
  fill: Color | undefined;
  stroke: Color | undefined;
  /** `noFill()` doesn't reach text, which keeps the last fill. */
  textColor: Color;
  tint: Color | undefined;
  strokeWeight: number;
  rectMode: number;
  ellipseMode: number;
  imageMode: number;
  shapeMode: number;
  colorMode: number;
  /** The values that stand for full red, green, blue and alpha, or for hue and so on. */
  colorRange: readonly number[];
  textSize: number;
  textLeading: number;
  textAlignX: number;
  textAlignY: number;
}

export const FIRST_STYLE: Style = {
  fill: 0xffffffff,
  stroke: 0xff000000,
  textColor: 0xffffffff,
  tint: undefined,
  strokeWeight: 1,
  rectMode: C.CORNER,
  ellipseMode: C.CENTER,
  imageMode: C.CORNER,
  shapeMode: C.CORNER,
  colorMode: C.RGB,
  colorRange: [255, 255, 255, 255],
  textSize: 12,
  textLeading: 15,
  textAlignX: C.LEFT,
  textAlignY: C.BASELINE,
};
