// Any shade of a named colour will do, so these tests are generous, and some of them overlap.
import { channels, type Color } from "../../runtime/mod.ts";

interface Shade {
  /** Degrees round the colour wheel: 0 is red, 120 green and 240 blue. */
  hue: number;
  /** These two go from 0 to 1. */
  saturation: number;
  brightness: number;
}

function shadeOf(colour: Color): Shade {
  const { red, green, blue } = channels(colour);
  const most = Math.max(red, green, blue);
  const spread = most - Math.min(red, green, blue);
  if (spread === 0) return { hue: 0, saturation: 0, brightness: most / 255 };
  let sixths = 4 + (red - green) / spread;
  if (most === red) sixths = 6 + (green - blue) / spread;
  else if (most === green) sixths = 2 + (blue - red) / spread;
  return {
    hue: sixths % 6 * 60,
    saturation: spread / most,
    brightness: most / 255,
  };
}

/** The hues run from `first` to `last`, through red if need be. */
function hasHue(
  colour: Color | undefined,
  first: number,
  last: number,
  leastSaturation: number,
): boolean {
  if (colour === undefined) return false;
  const { hue, saturation, brightness } = shadeOf(colour);
  const isInRange = first < last
    ? hue >= first && hue <= last
    : hue >= first || hue <= last;
  return isInRange && saturation >= leastSaturation && brightness >= 0.12;
}

export function isRed(colour?: Color): boolean {
  return hasHue(colour, 325, 22, 0.3);
}

export function isGreen(colour?: Color): boolean {
  return hasHue(colour, 68, 175, 0.15);
}

/** From the palest cyan to indigo. */
export function isBlue(colour?: Color): boolean {
  return hasHue(colour, 165, 275, 0.04);
}

export function isYellow(colour?: Color): boolean {
  return hasHue(colour, 42, 70, 0.1) && shadeOf(colour!).brightness > 0.82;
}

/** From .NET's `Brown`, which is a dark red, to sand and ochre. */
export function isBrown(colour?: Color): boolean {
  if (!hasHue(colour, 345, 62, 0.12)) return false;
  const { hue, brightness } = shadeOf(colour!);
  return brightness <= 0.88 || hue >= 15 && hue <= 48;
}

/** The everyday name, for a message. */
export function colourName(colour?: Color): string {
  if (colour === undefined) return "not filled in";
  const { hue, saturation, brightness } = shadeOf(colour);
  if (brightness < 0.12) return "black";
  if (saturation < 0.1) return brightness > 0.96 ? "white" : "grey";
  if (isRed(colour)) return "red";
  if (isYellow(colour)) return "yellow";
  if (isGreen(colour)) return "green";
  if (isBlue(colour)) return "blue";
  if (hue > 180) return brightness > 0.8 ? "pink" : "purple";
  return brightness > 0.88 ? "orange" : "brown";
}

export function isOpaque(colour?: Color): boolean {
  return colour !== undefined && colour >>> 24 === 255;
}

export function isVisible(colour?: Color): boolean {
  return colour !== undefined && colour >>> 24 > 0;
}

/** Nobody could tell them apart. */
export function isSameColour(one?: Color, other?: Color): boolean {
  if (!isVisible(one) || !isVisible(other)) return false;
  const [a, b] = [channels(one!), channels(other!)];
  return Math.abs(a.red - b.red) + Math.abs(a.green - b.green) +
      Math.abs(a.blue - b.blue) <= 12;
}
