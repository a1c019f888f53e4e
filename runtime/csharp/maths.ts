import { forNames, type Members } from "../binder/library.ts";
import { roundHalfEven } from "../common/decimals.ts";
import { INT_MIN } from "../evaluator/arithmetic.ts";
import { library, thrown } from "./objects.ts";
import { defineRandom } from "./random.ts";

type Whole = number | bigint;

const AWAY_FROM_ZERO = 1;

export function defineMaths(): void {
  library.defineEnum("System.MidpointRounding", "ToEven AwayFromZero");
  library.define("class System.Math", {
    ...realFunctions("double", (value) => value),
    ...GENERAL,
  });
  library.define("class System.MathF", {
    ...realFunctions("float", Math.fround),
    ...generalFunctions("float"),
  });
  defineRandom();
}

function round(value: number, digits = 0, mode = 0): number {
  if (digits < 0 || digits > 15) {
    throw thrown(
      "ArgumentOutOfRangeException",
      "Rounding digits must be between 0 and 15, inclusive.",
    );
  }
  if (!(Math.abs(value) < 1e16)) return value;
  const scaled = value * 10 ** digits;
  const whole = mode === AWAY_FROM_ZERO
    ? Math.sign(scaled) * Math.round(Math.abs(scaled))
    : roundHalfEven(scaled);
  return whole / 10 ** digits;
}

function realFunctions(type: string, fit: (value: number) => number): Members {
  const define = (
    name: string,
    parameters: string,
    exact: (...args: number[]) => number,
  ) => ({
    [`static ${type} ${name}(${parameters})`]: (...args: number[]) =>
      fit(exact(...args)),
  });
  return {
    [`const ${type} PI`]: fit(Math.PI),
    [`const ${type} E`]: fit(Math.E),
    ...forNames(
      "Sin Cos Tan Asin Acos Atan Sinh Cosh Tanh Sqrt Cbrt Exp Log Log10 Log2 Floor",
      (name) => define(name, type, Math[name.toLowerCase() as "sin"]),
    ),
    ...define("Ceiling", type, Math.ceil),
    ...define("Truncate", type, Math.trunc),
    ...define("Pow", `${type}, ${type}`, Math.pow),
    ...define("Atan2", `${type}, ${type}`, Math.atan2),
    ...define(
      "Log",
      `${type}, ${type}`,
      (value, base) => Math.log(value) / Math.log(base),
    ),
    ...define("Round", type, round),
    ...define("Round", `${type}, int`, round),
    ...define("Round", `${type}, int, MidpointRounding`, round),
    ...define(
      "Round",
      `${type}, MidpointRounding`,
      (value, mode) => round(value, 0, mode),
    ),
  };
}

function generalFunctions(type: string): Members {
  const isLong = type.endsWith("long");
  return {
    [`static ${type} Min(${type}, ${type})`]: isLong
      ? (a: Whole, b: Whole) => a < b ? a : b
      : Math.min,
    [`static ${type} Max(${type}, ${type})`]: isLong
      ? (a: Whole, b: Whole) => a > b ? a : b
      : Math.max,
    [`static int Sign(${type})`]: (value: Whole) =>
      value > 0 ? 1 : value < 0 ? -1 : 0,
    [`static ${type} Abs(${type})`]: (value: Whole) => {
      if (type !== "int" || value !== INT_MIN) {
        return value < 0 ? -value : value;
      }
      throw thrown(
        "OverflowException",
        "Negating the minimum value of a twos complement number is invalid.",
      );
    },
    [`static ${type} Clamp(${type}, ${type}, ${type})`]: (
      value: Whole,
      least: Whole,
      greatest: Whole,
    ) => {
      if (least > greatest) {
        throw thrown(
          "ArgumentException",
          `'${least}' cannot be greater than ${greatest}.`,
        );
      }
      return value < least ? least : value > greatest ? greatest : value;
    },
  };
}

const GENERAL = forNames(
  "sbyte byte short ushort int uint long ulong float double",
  generalFunctions,
);
