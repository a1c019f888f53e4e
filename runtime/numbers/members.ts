// Adds `decimal` to .NET's library. The binder sees it as a struct with operators.
import { each, forNames, type Members } from "../binder/library.ts";
import { costly } from "../common/costs.ts";
import { asAmerican, type Culture } from "../csharp/culture.ts";
import { library, thrown } from "../csharp/objects.ts";
import { rangeOf, WIDE_RANGES } from "../evaluator/arithmetic.ts";
import type { Native } from "../evaluator/code.ts";
import { type Collection, itemsOf } from "../evaluator/cursor.ts";
import { invokeNow } from "../evaluator/delegates.ts";
import { machine } from "../evaluator/machine.ts";
import type { Primitive } from "../evaluator/types.ts";
import {
  Boxed,
  type Delegate,
  type Reference,
  type Sequence,
  Thrown,
  type Value,
} from "../evaluator/values.ts";
// The types that are extended here must be defined first.
import "../forms/dialect.ts";
import {
  add,
  compare,
  Decimal,
  divide,
  fromBits,
  fromLiteral,
  fromReal,
  fromWhole,
  MOST_PLACES,
  multiply,
  negate,
  parse,
  remainder,
  round,
  ROUNDING,
  subtract,
  toDouble,
} from "./decimal.ts";

/** An operation takes about as long as this many plain statements. */
const STEPS = 100;
const SURE_DIGITS = { float: 7, double: 15 };
const MIDPOINTS = [ROUNDING.ToEven, ROUNDING.AwayFromZero];

const type = library.define("struct System.Decimal : ValueType", {}, {
  instances: Decimal,
  allocate: () => fromWhole(0),
});
library.markBuiltIn(type, "decimal", "decimal");
library.finish();
for (const key of ["CompareTo(T)", "CompareTo(object)"]) {
  type.overrides.set(
    key,
    (a: Decimal, b: Value) => b instanceof Decimal ? compare(a, b) : undefined,
  );
}

/** Constants are worked out while compiling, when there is no machine to charge. */
function charged(members: Members): Members {
  return Object.fromEntries(
    Object.entries(members).map(([signature, run]) => [
      signature,
      (...args: never[]) => (machine?.spend(STEPS), (run as Native)(...args)),
    ]),
  );
}

function toWhole(value: Decimal, primitive: Primitive): number | bigint {
  const whole = round(value, 0, ROUNDING.Truncate).value as bigint;
  const [least, greatest] = rangeOf(primitive)!;
  if (whole >= least && whole <= greatest) {
    return primitive in WIDE_RANGES ? whole : Number(whole);
  }
  throw thrown(
    "OverflowException",
    `Value was either too large or too small for an ${
      library.builtIn(primitive).name
    }.`,
  );
}

function roundToPlaces(value: Decimal, places = 0, midpoint = 0): Decimal {
  if (places >= 0 && places <= MOST_PLACES) {
    return round(value, places, MIDPOINTS[midpoint]);
  }
  throw thrown(
    "ArgumentOutOfRangeException",
    "Decimal can only round to between 0 and 28 digits of precision.",
  );
}

function tryParse(text: string | null, result: Reference): boolean {
  try {
    result.value = parse(text ?? "");
    return true;
  } catch (error) {
    if (!(error instanceof Thrown)) throw error;
    result.value = fromWhole(0);
    return false;
  }
}

function convert(value: Value): Decimal {
  if (value instanceof Decimal) return value;
  if (value === null) return fromWhole(0);
  if (typeof value === "string") return parse(value);
  if (!(value instanceof Boxed) || value.type.primitive === "char") {
    throw thrown("InvalidCastException", "Specified cast is not valid.");
  }
  const digits = SURE_DIGITS[value.type.primitive as "float"];
  return digits
    ? fromReal(value.value as number, digits)
    : fromWhole(BigInt(value.value));
}

function itemsIn(source: Collection, pick?: Delegate): Decimal[] {
  machine.itemsRead++;
  return itemsOf(source).map((item) => {
    machine.spend(STEPS);
    return (pick ? invokeNow(pick, item) : item) as Decimal;
  });
}

function sum(items: Decimal[]): Decimal {
  return items.reduce(add, fromWhole(0));
}

function average(items: Decimal[]): Decimal {
  if (items.length > 0) return divide(sum(items), fromWhole(items.length));
  throw thrown("InvalidOperationException", "Sequence contains no elements");
}

const OPERATIONS: [string, string, (a: Decimal, b: Decimal) => Decimal][] = [
  ["+", "Add", add],
  ["-", "Subtract", subtract],
  ["*", "Multiply", multiply],
  ["/", "Divide", divide],
  ["%", "Remainder", remainder],
];

const ORDERS: Record<string, number[]> = {
  "<": [-1],
  "<=": [-1, 0],
  "==": [0],
  "!=": [-1, 1],
  ">=": [0, 1],
  ">": [1],
};

const ARITHMETIC: Members = Object.assign(
  {
    ...each(
      "static decimal operator-(decimal) | static decimal Negate(decimal)",
      negate,
    ),
    "static decimal operator+(decimal)": (value: Decimal) => value,
    ...each(
      "static int Compare(decimal, decimal) | int CompareTo(decimal)",
      compare,
    ),
    "bool Equals(decimal)": (a: Decimal, b: Decimal) => compare(a, b) === 0,
  },
  ...OPERATIONS.map(([sign, name, run]) => ({
    [`static decimal operator${sign}(decimal, decimal)`]: run,
    [`static decimal ${name}(decimal, decimal)`]: run,
  })),
  ...Object.entries(ORDERS).map(([sign, orders]) => ({
    [`static bool operator${sign}(decimal, decimal)`]: (
      a: Decimal,
      b: Decimal,
    ) => orders.includes(compare(a, b)),
  })),
);

const CONVERSIONS: Members = {
  ...forNames("char sbyte byte short ushort int uint long ulong", (name) => ({
    [`static decimal implicit(${name})`]: fromWhole,
    ...each(
      `static ${name} explicit(decimal) | static ${name} To${
        library.builtIn(name).name
      }(decimal)`,
      (value: Decimal) => toWhole(value, name as Primitive),
    ),
  })),
  ...forNames("float double", (name) => ({
    ...each(
      `static decimal explicit(${name}) | new(${name})`,
      (value: number) => fromReal(value, SURE_DIGITS[name as "float"]),
    ),
    ...each(
      `static ${name} explicit(decimal) | static ${name} To${
        library.builtIn(name).name
      }(decimal)`,
      (value: Decimal) =>
        name === "float" ? Math.fround(toDouble(value)) : toDouble(value),
    ),
  })),
  "new(long)": fromWhole,
  "new(int[])": ({ items }: Sequence<number>) => {
    const places = items[3] >> 16 & 255;
    if (items.length === 4 && places <= MOST_PLACES) {
      return fromBits(items.slice(0, 3), items[3] < 0, places);
    }
    throw thrown(
      "ArgumentException",
      "Decimal byte array constructor requires an array of length four containing valid decimal bytes.",
    );
  },
  "static decimal $literal(string)": fromLiteral,
  ...costly({
    ...each(
      "static decimal Parse(string) | static decimal Parse(string, CultureInfo?)",
      (text: string, culture?: Culture | null) =>
        parse(asAmerican(text, culture)),
    ),
    "static bool TryParse(string?, ref decimal)": tryParse,
  }),
};

/** Both `decimal` and `Math` have these. */
const ROUNDINGS: Members = {
  ...each(
    `static decimal Round(decimal) | static decimal Round(decimal, int) |
    static decimal Round(decimal, int, MidpointRounding)`,
    roundToPlaces,
  ),
  "static decimal Round(decimal, MidpointRounding)": (
    value: Decimal,
    midpoint: number,
  ) => roundToPlaces(value, 0, midpoint),
  ...forNames("Floor Ceiling Truncate", (name) => ({
    [`static decimal ${name}(decimal)`]: (value: Decimal) =>
      round(value, 0, ROUNDING[name as "Floor"]),
  })),
};

const least = (a: Decimal, b: Decimal) => compare(a, b) < 0 ? a : b;
const greatest = (a: Decimal, b: Decimal) => compare(a, b) < 0 ? b : a;
const MAX_VALUE = fromBits([-1, -1, -1], false, 0);

library.extend(type, {
  ...charged({ ...ARITHMETIC, ...CONVERSIONS, ...ROUNDINGS }),
  "const decimal Zero": fromWhole(0),
  "const decimal One": fromWhole(1),
  "const decimal MinusOne": fromWhole(-1),
  "const decimal MaxValue": MAX_VALUE,
  "const decimal MinValue": negate(MAX_VALUE),
});
library.extend(
  library.type("Math"),
  charged({
    ...ROUNDINGS,
    "static decimal Abs(decimal)": (value: Decimal) =>
      value.exact.isNegative() ? negate(value) : value,
    "static int Sign(decimal)": ({ exact }: Decimal) => exact.comparedTo(0),
    "static decimal Min(decimal, decimal)": least,
    "static decimal Max(decimal, decimal)": greatest,
    "static decimal Clamp(decimal, decimal, decimal)": (
      value: Decimal,
      low: Decimal,
      high: Decimal,
    ) => {
      if (compare(low, high) <= 0) return greatest(least(high, value), low);
      throw thrown(
        "ArgumentException",
        "The least value cannot be greater than the greatest.",
      );
    },
  }),
);
library.extend(
  library.type("Convert"),
  charged(
    costly(
      each(
        "static decimal ToDecimal(object) | static decimal ToDecimal(object, CultureInfo?)",
        (value: Value, culture?: Culture | null) =>
          convert(
            typeof value === "string" ? asAmerican(value, culture) : value,
          ),
      ),
    ),
  ),
);
library.extend(
  library.type("Enumerable"),
  forNames("Sum Average", (name, i) =>
    each(
      `static decimal ${name}(this IEnumerable<decimal>) |
      static decimal ${name}<T>(this IEnumerable<T>, Func<T, decimal>)`,
      (source: Collection, pick?: Delegate) =>
        [sum, average][i](itemsIn(source, pick)),
    )),
);
