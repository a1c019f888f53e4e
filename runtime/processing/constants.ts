import { forNames, type Members } from "../binder/library.ts";
import { INT_MAX, INT_MIN } from "../evaluator/arithmetic.ts";

const { fround } = Math;

export const PI = fround(Math.PI);
export const DEG_TO_RAD = fround(PI / 180);
export const RAD_TO_DEG = fround(180 / PI);

/** Processing's whole-number constants, with their real values. Many share one. */
export const C = {
  RGB: 1,
  ARGB: 2,
  HSB: 3,
  BLEND: 1,
  MODEL: 4,
  SHAPE: 5,
  PORTRAIT: 1,
  LANDSCAPE: 2,
  GROUP: 0,
  POINT: 2,
  LINE: 4,
  TRIANGLE: 8,
  QUAD: 16,
  RECT: 30,
  ELLIPSE: 31,
  ARC: 32,
  POINTS: 3,
  LINES: 5,
  TRIANGLES: 9,
  TRIANGLE_STRIP: 10,
  TRIANGLE_FAN: 11,
  QUADS: 17,
  QUAD_STRIP: 18,
  POLYGON: 20,
  OPEN: 1,
  CLOSE: 2,
  CHORD: 2,
  PIE: 3,
  CORNER: 0,
  CORNERS: 1,
  RADIUS: 2,
  CENTER: 3,
  DIAMETER: 3,
  BASELINE: 0,
  TOP: 101,
  BOTTOM: 102,
  SQUARE: 1,
  ROUND: 2,
  PROJECT: 4,
  MITER: 8,
  BEVEL: 32,
  CODED: 0xffff,
  SHIFT: 16,
  CONTROL: 17,
  ALT: 18,
  LEFT: 37,
  UP: 38,
  RIGHT: 39,
  DOWN: 40,
  ARROW: 0,
  CROSS: 1,
  TEXT: 2,
  WAIT: 3,
  HAND: 12,
  MOVE: 13,
  MAX_INT: INT_MAX,
  MIN_INT: INT_MIN,
};

export const KEYS = {
  BACKSPACE: 8,
  TAB: 9,
  ENTER: 10,
  RETURN: 13,
  ESC: 27,
  DELETE: 127,
};

const FLOATS = {
  PI,
  HALF_PI: PI / 2,
  THIRD_PI: fround(Math.PI / 3),
  QUARTER_PI: PI / 4,
  TWO_PI: PI * 2,
  TAU: PI * 2,
  DEG_TO_RAD,
  RAD_TO_DEG,
  EPSILON: fround(0.0001),
  MAX_FLOAT: fround(3.4028235e38),
  MIN_FLOAT: fround(-3.4028235e38),
};

function constants(type: string, values: Record<string, number>): Members {
  return forNames(
    Object.keys(values).join(" "),
    (name) => ({ [`const ${type} ${name}`]: values[name] }),
  );
}

export const CONSTANTS: Members = {
  ...constants("int", C),
  ...constants("char", KEYS),
  ...constants("float", FLOATS),
  ...forNames(
    "JAVA2D P2D FX2D P3D OPENGL",
    (name) => ({ [`const String ${name}`]: name }),
  ),
};
