import type { Box } from "../../engine/shapes.ts";
import { each, type Members } from "../binder/library.ts";
import {
  ASCENT,
  DESCENT,
  lineWidth,
  textLines,
  textWidth,
} from "../drawing/text.ts";
import { Instance, Sequence } from "../evaluator/values.ts";
import { library, thrown } from "../java/objects.ts";
import { canvas } from "./canvas.ts";
import { C } from "./constants.ts";
import { formatNumber } from "./data.ts";
import { findFile } from "./files.ts";
import { boxOf } from "./shapes.ts";
import { lacking, takingFloats, THREE_D } from "./signatures.ts";

const LEADING = 1.275;
const FONTS = /\.vlw$/i;

class Font extends Instance {
  constructor(readonly size: number) {
    super();
  }
}

export function defineFonts(): void {
  library.define("class processing.core.PFont", {
    "new()": () => new Font(0),
    "static String[] list()": () =>
      new Sequence(["SansSerif", "Serif", "Monospaced"]),
  }, { instances: Font });
}

function loadFont(name: string): Font {
  if (!FONTS.test(name)) {
    throw thrown(
      "IllegalArgumentException",
      "loadFont() is for .vlw files, try createFont()",
    );
  }
  if (!findFile(name, FONTS)) {
    throw thrown(
      "RuntimeException",
      `Could not load font ${name}. Make sure that the font has been copied to the data folder of your sketch.`,
    );
  }
  // The tool that makes these files puts the size in the name.
  return new Font(Number(/-(\d{1,3})\.vlw$/.exec(name)?.[1] ?? 12));
}

function textSize(size: number): void {
  Object.assign(canvas().style, {
    textSize: size,
    textLeading: Math.fround(size * LEADING),
  });
}

function text(content: string, x: number, y: number): void {
  const { textSize, textAlignY } = canvas().style;
  const top = textAlignY === C.BASELINE ? y - ASCENT * textSize : y;
  drawLines(textLines(content, textSize), { x, y: top, width: 0, height: 0 });
}

function textInBox(
  content: string,
  a: number,
  b: number,
  c: number,
  d: number,
): void {
  const { rectMode, textSize, textLeading } = canvas().style;
  const box = boxOf(rectMode, a, b, c, d);
  const fitting = 1 +
    Math.floor((Math.abs(box.height) - textSize) / textLeading);
  drawLines(
    textLines(content, textSize, Math.abs(box.width)).slice(
      0,
      Math.max(fitting, 0),
    ),
    box,
  );
}

function drawLines(lines: string[], box: Box): void {
  const current = canvas();
  const { textSize, textLeading, textAlignX, textAlignY, textColor } =
    current.style;
  const height = textSize + (lines.length - 1) * textLeading;
  const top = box.y + (box.height - height) * shareOf(textAlignY, C.BOTTOM);
  lines.forEach((line, i) => {
    const width = lineWidth(line) * textSize;
    const x = box.x + (box.width - width) * shareOf(textAlignX, C.RIGHT);
    const bounds = { x, y: top + i * textLeading, width, height: textSize };
    current.picture.text(current.ink(textColor), line, textSize, bounds);
  });
}

/** How much of the spare room goes before the text. */
function shareOf(alignment: number, end: number): number {
  return alignment === C.CENTER ? 0.5 : alignment === end ? 1 : 0;
}

function widthOf(content: string): number {
  return Math.fround(textWidth(content, canvas().style.textSize));
}

export const TEXT: Members = {
  "void text(String, float, float)": text,
  "void text(char, float, float)": (code: number, x: number, y: number) =>
    text(String.fromCharCode(code), x, y),
  "void text(int, float, float)": (value: number, x: number, y: number) =>
    text(String(value), x, y),
  "void text(float, float, float)": (value: number, x: number, y: number) =>
    text(formatNumber(value, 0, 3, " "), x, y),
  ...takingFloats("void text(String,", [4], textInBox),
  ...takingFloats("void text(String,", [3], THREE_D),
  ...takingFloats("void text", [4], THREE_D),
  ...takingFloats(
    "void text(char[], int, int,",
    [2, 3],
    lacking("text() with an array"),
  ),
  "void textSize(float)": textSize,
  "void textLeading(float)": (leading: number) =>
    canvas().style.textLeading = leading,
  ...each(
    "void textAlign(int) | void textAlign(int, int)",
    (textAlignX: number, textAlignY = C.BASELINE) =>
      Object.assign(canvas().style, { textAlignX, textAlignY }),
  ),
  "float textWidth(String)": widthOf,
  "float textWidth(char)": (code: number) => widthOf(String.fromCharCode(code)),
  "float textAscent()": () => Math.fround(ASCENT * canvas().style.textSize),
  "float textDescent()": () => Math.fround(DESCENT * canvas().style.textSize),
  ...each(
    "PFont createFont(String, float) | PFont createFont(String, float, boolean) | PFont createFont(String, float, boolean, char[]?)",
    (_: string, size: number) => new Font(size),
  ),
  "PFont loadFont(String)": loadFont,
  ...each(
    "void textFont(PFont) | void textFont(PFont, float)",
    (font: Font, size = font.size) => textSize(size),
  ),
};
