// Colours, and the fill, stroke and background that take them.
import { each, type Members } from "../binder/library.ts";
import { channels, type Color, rgba } from "../color.ts";
import { Transform } from "../drawing/transform.ts";
import { canvas } from "./canvas.ts";
import { C } from "./constants.ts";
import { takingFloats } from "./signatures.ts";

const { fround } = Math;
const OPAQUE = 0xff000000;

/** A part of a colour, from 0 to 1. */
function share(value: number, range: number): number {
  return value > range ? 1 : value > 0 ? fround(value / range) : 0;
}

function toByte(share: number): number {
  return fround(255 * share) | 0;
}

function alphaOf(alpha: number | undefined): number {
  return alpha === undefined ? 1 : share(alpha, canvas().style.colorRange[3]);
}

/** From a grey and perhaps an alpha, or from three parts and perhaps an alpha. */
function fromParts(x: number, y?: number, z?: number, alpha?: number): Color {
  const { colorMode, colorRange } = canvas().style;
  const first = share(x, colorRange[0]);
  if (z === undefined) {
    const grey = toByte(first);
    return rgba(grey, grey, grey, toByte(alphaOf(y)));
  }
  const second = share(y!, colorRange[1]);
  const third = share(z, colorRange[2]);
  const opacity = toByte(alphaOf(alpha));
  if (colorMode !== C.HSB) {
    return rgba(toByte(first), toByte(second), toByte(third), opacity);
  }
  const [red, green, blue] = fromHsb(first, second, third).map(toByte);
  return rgba(red, green, blue, opacity);
}

/** An int is a whole colour, unless it is small enough to be a grey. */
function fromInt(value: number, alpha?: number): Color {
  if ((value & OPAQUE) === 0 && value <= canvas().style.colorRange[0]) {
    return fromParts(value, alpha);
  }
  if (alpha === undefined) return value >>> 0;
  const opacity = fround((value >>> 24) * alphaOf(alpha)) | 0;
  return (opacity << 24 | value & 0xffffff) >>> 0;
}

function fromHsb(
  hue: number,
  saturation: number,
  brightness: number,
): number[] {
  const sixths = fround(hue % 1 * 6);
  const within = fround(sixths % 1);
  const dimmed = (amount: number) =>
    fround(brightness * fround(1 - fround(saturation * amount)));
  const [top, low, falling, rising] = [
    brightness,
    dimmed(1),
    dimmed(within),
    dimmed(fround(1 - within)),
  ];
  return [
    [top, rising, low],
    [falling, top, low],
    [low, top, rising],
    [low, falling, top],
    [rising, low, top],
    [top, low, falling],
  ][Math.floor(sixths) % 6];
}

/** Hue, saturation and brightness, each from 0 to 1. */
function toHsb(color: number): number[] {
  const { red, green, blue } = channels(color);
  const top = Math.max(red, green, blue);
  const spread = top - Math.min(red, green, blue);
  if (spread === 0) return [0, 0, fround(top / 255)];
  const [r, g, b] = [red, green, blue].map((part) =>
    fround((top - part) / spread)
  );
  const sixths = red === top
    ? b - g
    : green === top
    ? fround(2 + r) - b
    : fround(4 + g) - r;
  const hue = fround(fround(sixths) / 6);
  return [
    hue < 0 ? fround(hue + 1) : hue,
    fround(spread / top),
    fround(top / 255),
  ];
}

function lerpColor(from: number, to: number, amount: number): number {
  const t = Math.min(Math.max(amount, 0), 1);
  const mix = (a: number, b: number) => fround(a + fround((b - a) * t));
  const [a, b] = [channels(from), channels(to)];
  const [red, green, blue, alpha] = (["red", "green", "blue", "alpha"] as const)
    .map((part) => Math.round(mix(a[part], b[part])));
  if (canvas().style.colorMode !== C.HSB) {
    return rgba(red, green, blue, alpha) | 0;
  }
  const ends = toHsb(to);
  const [hue, saturation, brightness] = toHsb(from).map((part, i) =>
    mix(part, ends[i])
  );
  const [r, g, bl] = fromHsb(hue, saturation, brightness).map((part) =>
    Math.round(255 * part)
  );
  return rgba(r, g, bl, alpha) | 0;
}

function takingColor(start: string, use: (color: Color) => unknown): Members {
  return {
    ...takingFloats(
      start,
      [1, 2, 3, 4],
      (x: number, y?: number, z?: number, alpha?: number) =>
        use(fromParts(x, y, z, alpha)),
    ),
    ...each(
      `${start}(int) | ${start}(int, float)`,
      (value: number, alpha?: number) => use(fromInt(value, alpha)),
    ),
  };
}

function background(color: Color): void {
  const current = canvas();
  const { width, height, picture } = current;
  picture.clear();
  if (current.background !== undefined) {
    current.background = (color | OPAQUE) >>> 0;
  } else if (color >>> 24 > 0) {
    const ink = {
      ...current.ink(color),
      stroke: undefined,
      transform: Transform.NONE,
    };
    picture.rect(ink, { x: 0, y: 0, width, height });
  }
}

function channel(shift: number, index: number): (color: number) => number {
  return (color) => {
    const range = canvas().style.colorRange[index];
    const part = color >>> shift & 255;
    return range === 255 ? part : fround(fround(part / 255) * range);
  };
}

function hsbPart(index: number): (color: number) => number {
  return (color) =>
    fround(toHsb(color)[index] * canvas().style.colorRange[index]);
}

export const COLORS: Members = {
  ...takingColor("int color", (color) => color | 0),
  ...takingColor("void fill", (color) => {
    const { style } = canvas();
    style.fill = style.textColor = color;
  }),
  ...takingColor("void stroke", (color) => canvas().style.stroke = color),
  ...takingColor("void background", background),
  ...takingColor(
    "void tint",
    (color) => canvas().style.tint = color,
  ),
  "void noTint()": () => canvas().style.tint = undefined,
  "void clear()": () => background(0),
  "void noFill()": () => canvas().style.fill = undefined,
  "void noStroke()": () => canvas().style.stroke = undefined,
  "void strokeWeight(float)": (weight: number) =>
    canvas().style.strokeWeight = weight,
  "void colorMode(int)": (mode: number) => canvas().style.colorMode = mode,
  ...takingFloats(
    "void colorMode(int,",
    [1, 3, 4],
    (mode: number, ...ranges: number[]) => {
      const { style } = canvas();
      style.colorMode = mode;
      style.colorRange = style.colorRange.map((old, i) =>
        ranges[ranges.length === 1 ? 0 : i] ?? old
      );
    },
  ),
  "float red(int)": channel(16, 0),
  "float green(int)": channel(8, 1),
  "float blue(int)": channel(0, 2),
  "float alpha(int)": channel(24, 3),
  "float hue(int)": hsbPart(0),
  "float saturation(int)": hsbPart(1),
  "float brightness(int)": hsbPart(2),
  "int lerpColor(int, int, float)": lerpColor,
};
