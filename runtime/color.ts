/** 0xAARRGGBB, never negative. An alpha of 255 is opaque. */
export type Color = number;

export interface Channels {
  red: number;
  green: number;
  blue: number;
  alpha: number;
}

/** Each channel is a whole number from 0 to 255. */
export function rgba(
  red: number,
  green: number,
  blue: number,
  alpha = 255,
): Color {
  return (alpha << 24 | red << 16 | green << 8 | blue) >>> 0;
}

export function channels(color: Color): Channels {
  return {
    red: color >>> 16 & 255,
    green: color >>> 8 & 255,
    blue: color & 255,
    alpha: color >>> 24,
  };
}

export function isOpaque(color: Color): boolean {
  return color >>> 24 === 255;
}
