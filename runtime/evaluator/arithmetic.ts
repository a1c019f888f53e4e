// Arithmetic as the real machines do it: whole numbers wrap round, and floats have 32 bits.
import type { Native } from "./code.ts";
import { fault } from "./machine.ts";
import type { Primitive } from "./types.ts";

const { fround, imul, trunc } = Math;

export const INT_MIN = -(2 ** 31);
export const INT_MAX = 2 ** 31 - 1;
export const LONG_MIN = -(2n ** 63n);
export const LONG_MAX = 2n ** 63n - 1n;

/** The types that operands are promoted to. */
export type Promoted = "int" | "uint" | "long" | "ulong" | "float" | "double";

type Operators<T> = Record<string, (a: T, b: T) => T>;

const long = (value: bigint) => BigInt.asIntN(64, value);
const ulong = (value: bigint) => BigInt.asUintN(64, value);

function divisor<T extends number | bigint>(value: T): T {
  if (value === 0 || value === 0n) throw fault("divide");
  return value;
}

const INT: Operators<number> = {
  "+": (a, b) => a + b | 0,
  "-": (a, b) => a - b | 0,
  "*": imul,
  "/": (a, b) => a / divisor(b) | 0,
  "%": (a, b) => a % divisor(b) | 0,
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<<": (a, b) => a << b,
  ">>": (a, b) => a >> b,
  ">>>": (a, b) => a >>> b | 0,
  "negate": (a) => -a | 0,
  "~": (a) => ~a,
};

const UINT: Operators<number> = {
  ...Object.fromEntries(
    Object.entries(INT).map(([name, run]) => [
      name,
      (a: number, b: number) => run(a, b) >>> 0,
    ]),
  ),
  ">>": (a, b) => a >>> b,
};

const LONG: Operators<bigint> = {
  "+": (a, b) => long(a + b),
  "-": (a, b) => long(a - b),
  "*": (a, b) => long(a * b),
  "/": (a, b) => long(a / divisor(b)),
  "%": (a, b) => a % divisor(b),
  "&": (a, b) => a & b,
  "|": (a, b) => a | b,
  "^": (a, b) => a ^ b,
  "<<": (a, b) => long(a << (b & 63n)),
  ">>": (a, b) => a >> (b & 63n),
  ">>>": (a, b) => long(BigInt.asUintN(64, a) >> (b & 63n)),
  "negate": (a) => long(-a),
  "~": (a) => ~a,
};

const ULONG: Operators<bigint> = Object.fromEntries(
  Object.entries(LONG).filter(([name]) => name !== "negate").map((
    [name, run],
  ) => [name, (a: bigint, b: bigint) => ulong(run(a, b))]),
);

const FLOAT: Operators<number> = {
  "+": (a, b) => fround(a + b),
  "-": (a, b) => fround(a - b),
  "*": (a, b) => fround(a * b),
  "/": (a, b) => fround(a / b),
  "%": (a, b) => a % b,
  "negate": (a) => -a,
};

const DOUBLE: Operators<number> = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => a / b,
  "%": (a, b) => a % b,
  "negate": (a) => -a,
};

export const ARITHMETIC: Record<Promoted, Record<string, Native | undefined>> =
  {
    int: INT,
    uint: UINT,
    long: LONG,
    ulong: ULONG,
    float: FLOAT,
    double: DOUBLE,
  };

export const COMPARISONS: Record<string, Native | undefined> = {
  "<": (a: number, b: number) => a < b,
  "<=": (a: number, b: number) => a <= b,
  ">": (a: number, b: number) => a > b,
  ">=": (a: number, b: number) => a >= b,
  "==": (a: number, b: number) => a === b,
  "!=": (a: number, b: number) => a !== b,
};

export const LOGIC: Record<string, Native | undefined> = {
  "&": (a: boolean, b: boolean) => a && b,
  "|": (a: boolean, b: boolean) => a || b,
  "^": (a: boolean, b: boolean) => a !== b,
  "==": COMPARISONS["=="],
  "!=": COMPARISONS["!="],
};

/** The least and greatest value of each whole-number type that is kept as a number. */
export const RANGES: Partial<Record<Primitive, [number, number]>> = {
  sbyte: [-128, 127],
  byte: [0, 255],
  short: [-32768, 32767],
  ushort: [0, 65535],
  char: [0, 65535],
  int: [INT_MIN, INT_MAX],
  uint: [0, 2 ** 32 - 1],
};

/** The same, for those that are kept as a bigint. */
export const WIDE_RANGES: Partial<Record<Primitive, [bigint, bigint]>> = {
  long: [LONG_MIN, LONG_MAX],
  ulong: [0n, 2n ** 64n - 1n],
};

export function rangeOf(
  primitive: Primitive,
): [number, number] | [bigint, bigint] | undefined {
  return RANGES[primitive] ?? WIDE_RANGES[primitive];
}

const WRAP: Partial<Record<Primitive, (value: number) => number>> = {
  sbyte: (value) => value << 24 >> 24,
  byte: (value) => value & 255,
  short: (value) => value << 16 >> 16,
  ushort: (value) => value & 65535,
  char: (value) => value & 65535,
  int: (value) => value | 0,
  uint: (value) => value >>> 0,
};

export function isFloating(primitive: Primitive | undefined): boolean {
  return primitive === "float" || primitive === "double";
}

/** Whether every value of `from` is in the range of `to`. */
export function fitsIn(from: Primitive, to: Primitive): boolean {
  if (from === to || to === "double") return true;
  if (to === "float") return from !== "double";
  const [source, target] = [rangeOf(from), rangeOf(to)];
  if (!source) return false;
  return !target || source[0] >= target[0] && source[1] <= target[1];
}

/** Java's cast: a value that is too big becomes the greatest int. */
export function saturateToInt(value: number): number {
  return value >= INT_MAX ? INT_MAX : value <= INT_MIN ? INT_MIN : value | 0;
}

export function saturateToLong(value: number): bigint {
  if (Number.isNaN(value)) return 0n;
  if (value >= 2 ** 63) return LONG_MAX;
  return value <= -(2 ** 63) ? LONG_MIN : BigInt(trunc(value));
}

/** The processor's own cast, which .NET uses: a value that doesn't fit becomes the least int. */
function truncateToInt(value: number): number {
  return Math.abs(value) < 2 ** 31 ? value | 0 : INT_MIN;
}

function truncateToLong(value: number): bigint {
  return Math.abs(value) < 2 ** 63 ? BigInt(trunc(value)) : LONG_MIN;
}

/** Converts between two kinds of number. It is undefined where the value stays as it is. */
export function numberConversion(
  from: Primitive,
  to: Primitive,
  saturates: boolean,
): Native | undefined {
  if (from === to) return undefined;
  const wrap = WRAP[to]!;
  if (to === "ulong") {
    return (value: number | bigint) =>
      ulong(
        typeof value === "bigint"
          ? value
          : Math.abs(value) < 2 ** 64
          ? BigInt(trunc(value))
          : 0n,
      );
  }
  if (from in WIDE_RANGES) {
    if (to === "long") return long;
    if (to === "double") return Number;
    if (to === "float") return (value: bigint) => fround(Number(value));
    return (value: bigint) => wrap(Number(BigInt.asIntN(32, value)));
  }
  if (to === "double") return undefined;
  if (to === "float") return fround;
  if (!isFloating(from)) {
    return to === "long" ? BigInt : fitsIn(from, to) ? undefined : wrap;
  }
  if (to === "long") return saturates ? saturateToLong : truncateToLong;
  if (to === "uint") return wrap;
  const toInt = saturates ? saturateToInt : truncateToInt;
  return to === "int" ? toInt : (value: number) => wrap(toInt(value));
}
