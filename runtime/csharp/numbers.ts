// C#'s primitive types, with their parsing, and `Convert`.
import { each, forNames, type Members } from "../binder/library.ts";
import { costly } from "../common/costs.ts";
import { roundHalfEven } from "../common/decimals.ts";
import {
  CHARACTER_TESTS,
  characterTest,
  lowerCharacter,
  upperCharacter,
} from "../common/objects.ts";
import {
  isFloating,
  LONG_MAX,
  LONG_MIN,
  RANGES,
} from "../evaluator/arithmetic.ts";
import type { Primitive } from "../evaluator/types.ts";
import {
  Boxed,
  defaultValue,
  type Reference,
  Thrown,
  type Value,
} from "../evaluator/values.ts";
import { badFormat, formatValue } from "./format.ts";
import { compare, library, plainObject, thrown, toText } from "./objects.ts";

const NAMES: Record<Primitive, string> = {
  bool: "Boolean",
  char: "Char",
  sbyte: "SByte",
  byte: "Byte",
  short: "Int16",
  ushort: "UInt16",
  int: "Int32",
  uint: "UInt32",
  long: "Int64",
  float: "Single",
  double: "Double",
};

const PRIMITIVES = Object.keys(NAMES) as Primitive[];

export function defineNumbers(): void {
  library.define("class System.Globalization.CultureInfo", {
    ...each(
      "static CultureInfo InvariantCulture | static CultureInfo CurrentCulture",
      () => plainObject("CultureInfo"),
    ),
  });
  library.define("class System.ValueType", {
    ...each(
      "string ToString(string?) | string ToString(string?, CultureInfo?)",
      formatValue,
    ),
    "string ToString(CultureInfo?)": toText,
    "int CompareTo(object)": compare,
  });
  for (const primitive of PRIMITIVES) {
    const type = library.define(
      `primitive System.${NAMES[primitive]} : ValueType`,
      membersOf(primitive),
    );
    library.markBuiltIn(type, primitive, primitive);
  }
  library.define(
    "class System.Convert",
    costly({
      ...forNames(PRIMITIVES.join(" "), (name, i) => ({
        [`static ${name} To${NAMES[PRIMITIVES[i]]}(object)`]: (value: Value) =>
          convert(value, PRIMITIVES[i]),
      })),
      "static string ToString(object)": toText,
      "static string ToString(int, int)": (value: number, radix: number) => {
        if (![2, 8, 10, 16].includes(radix)) {
          throw thrown("ArgumentException", "Invalid Base.");
        }
        return (radix === 10 ? value : value >>> 0).toString(radix);
      },
    }),
  );
}

function membersOf(primitive: Primitive): Members {
  const greatest = primitive === "float"
    ? Math.fround(3.4028235e38)
    : Number.MAX_VALUE;
  const range = primitive === "long"
    ? [LONG_MIN, LONG_MAX]
    : RANGES[primitive] ?? [-greatest, greatest];
  return {
    ...costly({
      ...each(
        `static ${primitive} Parse(string) | static ${primitive} Parse(string, CultureInfo?)`,
        (text: string) => parse(text, primitive),
      ),
      [`static bool TryParse(string?, ref ${primitive})`]: (
        text: string | null,
        result: Reference,
      ) => tryParse(text ?? "", primitive, result),
    }),
    [`bool Equals(${primitive})`]: (a: Value, b: Value) =>
      a === b || Object.is(a, b),
    ...primitive === "bool" ? {} : {
      [`const ${primitive} MinValue`]: range[0],
      [`const ${primitive} MaxValue`]: range[1],
    },
    ...isFloating(primitive) ? floatingMembers(primitive) : {},
    ...primitive === "char" ? CHARACTER : {},
  };
}

function floatingMembers(type: string): Members {
  return {
    [`const ${type} NaN`]: NaN,
    [`const ${type} PositiveInfinity`]: Infinity,
    [`const ${type} NegativeInfinity`]: -Infinity,
    [`const ${type} Epsilon`]: type === "float" ? 2 ** -149 : Number.MIN_VALUE,
    [`static bool IsNaN(${type})`]: Number.isNaN,
    [`static bool IsInfinity(${type})`]: (value: number) =>
      Math.abs(value) === Infinity,
  };
}

const CHARACTER: Members = {
  ...forNames("Digit Letter LetterOrDigit Upper Lower", (name) => ({
    [`static bool Is${name}(char)`]: characterTest(
      CHARACTER_TESTS[name as "Digit"],
    ),
  })),
  "static bool IsWhiteSpace(char)": characterTest(CHARACTER_TESTS.Space),
  "static bool IsNumber(char)": characterTest(/\p{N}/u),
  "static bool IsControl(char)": characterTest(/\p{Cc}/u),
  "static bool IsPunctuation(char)": characterTest(/\p{P}/u),
  "static bool IsSymbol(char)": characterTest(/\p{S}/u),
  "static char ToUpper(char)": upperCharacter,
  "static char ToLower(char)": lowerCharacter,
};

function tryParse(
  text: string,
  primitive: Primitive,
  result: Reference,
): boolean {
  try {
    result.value = parse(text, primitive);
    return true;
  } catch (error) {
    if (!(error instanceof Thrown)) throw error;
    result.value = defaultValue(library.builtIn(primitive));
    return false;
  }
}

function parse(untrimmed: string, primitive: Primitive): Value {
  if (primitive === "char" && untrimmed.length === 1) {
    return untrimmed.charCodeAt(0);
  }
  const text = untrimmed.trim();
  if (primitive === "bool" && /^(true|false)$/i.test(text)) {
    return text.length === 4;
  }
  if (
    isFloating(primitive) &&
    /^[+-]?(\d[\d,]*(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(text)
  ) {
    return fromNumber(Number(text.replaceAll(",", "")), primitive);
  }
  if (
    primitive === "char" || primitive === "bool" ||
    !/^[+-]?\d{1,99}$/.test(text)
  ) throw badFormat();
  return fromNumber(BigInt(text), primitive);
}

function convert(value: Value, primitive: Primitive): Value {
  if (value === null) return defaultValue(library.builtIn(primitive));
  if (typeof value === "string") return parse(value, primitive);
  if (!(value instanceof Boxed)) {
    throw thrown("InvalidCastException", "Specified cast is not valid.");
  }
  return fromNumber(
    typeof value.value === "boolean" ? Number(value.value) : value.value,
    primitive,
  );
}

/** Unlike a cast, this rounds, and throws if the number doesn't fit. */
function fromNumber(value: number | bigint, primitive: Primitive): Value {
  if (primitive === "bool") return Number(value) !== 0;
  if (isFloating(primitive)) {
    return primitive === "float" ? Math.fround(Number(value)) : Number(value);
  }
  const whole = typeof value === "bigint" ? value : roundHalfEven(value);
  const [least, greatest] = RANGES[primitive] ?? [LONG_MIN, LONG_MAX];
  if (whole >= least && whole <= greatest) {
    return primitive === "long" ? BigInt(whole) : Number(whole) + 0;
  }
  throw thrown(
    "OverflowException",
    `Value was either too large or too small for an ${NAMES[primitive]}.`,
  );
}
