// Processing's maths, in which every step is rounded to a 32-bit float.
import { each, forNames, type Members } from "../binder/library.ts";
import { costly } from "../common/costs.ts";
import { saturateToInt } from "../evaluator/arithmetic.ts";
import type { Sequence } from "../evaluator/values.ts";
import { machine } from "../evaluator/machine.ts";
import { JavaRandom } from "../java/numbers.ts";
import { thrown } from "../java/objects.ts";
import { DEG_TO_RAD, RAD_TO_DEG } from "./constants.ts";
import { Noise } from "./noise.ts";
import { takingFloats } from "./signatures.ts";
import { sketch } from "./sketch.ts";

const { fround } = Math;

export function generator(): JavaRandom {
  return sketch().random ??= new JavaRandom();
}

function noise(): Noise {
  return sketch().noise ??= new Noise();
}

/** Rounding may give the upper limit itself, which is then drawn again. */
function random(low: number, high: number): number {
  const range = fround(high - low);
  if (!(range > 0)) return low;
  for (let tries = 0; tries < 100; tries++) {
    const fair = generator().nextFloat();
    const fraction = generator().isSeeded ? fair : machine.chance.leant(fair);
    const value = fround(fround(fraction * range) + low);
    if (value !== high) return value;
  }
  return low;
}

export function sumOfProducts(
  a: number,
  b: number,
  c: number,
  d: number,
  e = 0,
  f = 0,
): number {
  return fround(fround(fround(a * b) + fround(c * d)) + fround(e * f));
}

export function magnitude(x: number, y: number, z = 0): number {
  return fround(Math.sqrt(sumOfProducts(x, x, y, y, z, z)));
}

export function lerp(start: number, stop: number, amount: number): number {
  return fround(start + fround(fround(stop - start) * amount));
}

function norm(value: number, start: number, stop: number): number {
  return fround(fround(value - start) / fround(stop - start));
}

function extreme(name: "min" | "max", type: string): Members {
  const pick = name === "min"
    ? (a: number, b: number) => a < b ? a : b
    : (a: number, b: number) => a > b ? a : b;
  return {
    [`${type} ${name}(${type}, ${type})`]: pick,
    [`${type} ${name}(${type}, ${type}, ${type})`]: (
      a: number,
      b: number,
      c: number,
    ) => pick(pick(a, b), c),
    ...costly({
      [`${type} ${name}(${type}[])`]: ({ items }: Sequence<number>) => {
        if (items.length > 0) return items.reduce(pick);
        throw thrown(
          "ArrayIndexOutOfBoundsException",
          "Cannot use min() or max() on an empty array.",
        );
      },
    }),
  };
}

export const MATHS: Members = {
  ...forNames("sin cos tan asin acos atan sqrt exp log", (name) => {
    const exact = Math[name as "sin"];
    return {
      [`float ${name}(float)`]: (value: number) => fround(exact(value)),
    };
  }),
  ...forNames("ceil floor round", (name) => {
    const exact = Math[name as "ceil"];
    return {
      [`int ${name}(float)`]: (value: number) => saturateToInt(exact(value)),
    };
  }),
  ...forNames("int float", (type) => ({
    ...extreme("min", type),
    ...extreme("max", type),
    [`${type} constrain(${type}, ${type}, ${type})`]: (
      value: number,
      low: number,
      high: number,
    ) => value < low ? low : value > high ? high : value,
  })),
  "int abs(int)": (value: number) => Math.abs(value) | 0,
  "float abs(float)": Math.abs,
  "float sq(float)": (value: number) => fround(value * value),
  "float pow(float, float)": (base: number, power: number) =>
    fround(base ** power),
  "float atan2(float, float)": (y: number, x: number) =>
    fround(Math.atan2(y, x)),
  "float radians(float)": (degrees: number) => fround(degrees * DEG_TO_RAD),
  "float degrees(float)": (radians: number) => fround(radians * RAD_TO_DEG),
  ...takingFloats("float mag", [2, 3], magnitude),
  ...takingFloats(
    "float dist",
    [4],
    (x1: number, y1: number, x2: number, y2: number) =>
      magnitude(fround(x2 - x1), fround(y2 - y1)),
  ),
  ...takingFloats(
    "float dist",
    [6],
    (x1: number, y1: number, z1: number, x2: number, y2: number, z2: number) =>
      magnitude(fround(x2 - x1), fround(y2 - y1), fround(z2 - z1)),
  ),
  ...takingFloats("float lerp", [3], lerp),
  ...takingFloats("float norm", [3], norm),
  ...takingFloats(
    "float map",
    [5],
    (value: number, start: number, stop: number, low: number, high: number) =>
      lerp(low, high, norm(value, start, stop)),
  ),
  "float random(float)": (high: number) =>
    high < 0 ? -random(0, -high) : random(0, high),
  "float random(float, float)": random,
  "float randomGaussian()": () => fround(generator().nextGaussian()),
  "void randomSeed(long)": (seed: bigint) => generator().setSeed(seed),
  ...takingFloats(
    "float noise",
    [1, 2, 3],
    (x: number, y?: number, z?: number) => noise().at(x, y, z),
  ),
  "void noiseSeed(long)": (seed: bigint) =>
    noise().seed(new JavaRandom().setSeed(seed)),
  ...each(
    "void noiseDetail(int) | void noiseDetail(int, float)",
    (octaves: number, falloff = 0) => {
      if (octaves > 0) noise().octaves = octaves;
      if (falloff > 0) noise().falloff = falloff;
    },
  ),
};
