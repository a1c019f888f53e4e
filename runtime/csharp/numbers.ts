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
import { isFloating, rangeOf, WIDE_RANGES } from "../evaluator/arithmetic.ts";
import type { Primitive } from "../evaluator/types.ts";
import {
  Boxed,
  defaultValue,
  type Reference,
  Thrown,
  type Value,
} from "../evaluator/values.ts";
import { unsupported } from "../problem.ts";
import { asAmerican, type Culture, formatFor } from "./culture.ts";
import { badFormat } from "./format.ts";
import {
  compare,
  library,
  outOfRange,
  plainObject,
  thrown,
} from "./objects.ts";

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
  ulong: "UInt64",
  float: "Single",
  double: "Double",
};

const PRIMITIVES = Object.keys(NAMES) as Primitive[];
const RADIX_PREFIXES: Record<number, string> = { 2: "0b", 8: "0o", 16: "0x" };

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
      formatFor,
    ),
    "string ToString(CultureInfo?)": (value: Value, culture: Culture | null) =>
      formatFor(value, null, culture),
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
      ...forNames(PRIMITIVES.join(" "), (name, i) => {
        const start = `static ${name} To${NAMES[PRIMITIVES[i]]}`;
        return each(
          `${start}(object) | ${start}(object, CultureInfo?)`,
          (value: Value, culture?: Culture | null) =>
            convert(
              typeof value === "string" ? asAmerican(value, culture) : value,
              PRIMITIVES[i],
            ),
        );
      }),
      ...each(
        "static string ToString(object) | static string ToString(object, CultureInfo?)",
        (value: Value, culture?: Culture | null) =>
          formatFor(value, null, culture),
      ),
      ...forNames("byte short int long", (name, i) => ({
        [`static string ToString(${name}, int)`]: (
          value: number | bigint,
          radix: number,
        ) =>
          (checkedRadix(radix) === 10
            ? value
            : BigInt.asUintN(8 << i, BigInt(value))).toString(radix),
        [`static ${name} To${NAMES[name as Primitive]}(string?, int)`]: (
          text: string | null,
          radix: number,
        ) =>
          parseInRadix(
            text ?? "0",
            checkedRadix(radix),
            name as Primitive,
            8 << i,
          ),
      })),
    }),
  );
}

function checkedRadix(radix: number): number {
  if (radix === 10 || radix in RADIX_PREFIXES) return radix;
  throw thrown("ArgumentException", "Invalid Base.");
}

/** Outside base 10, the digits are the number's bits, and the top one is its sign. */
function parseInRadix(
  text: string,
  radix: number,
  primitive: Primitive,
  bits: number,
): Value {
  if (text === "") throw outOfRange();
  if (/\s/.test(text)) throw badFormat();
  if (radix === 10) return parse(text, primitive);
  if (text[0] === "-") {
    throw thrown(
      "ArgumentException",
      "String cannot contain a minus sign if the base is not 10.",
    );
  }
  const digits = text.replace(radix === 16 ? /^\+?(0x)?/i : /^\+/, "");
  if (!digits || [...digits].some((digit) => isNaN(parseInt(digit, radix)))) {
    throw badFormat();
  }
  const whole = BigInt(RADIX_PREFIXES[radix] + digits);
  const isSigned = primitive !== "byte" && whole >> BigInt(bits) === 0n;
  return fromNumber(isSigned ? BigInt.asIntN(bits, whole) : whole, primitive);
}

function membersOf(primitive: Primitive): Members {
  const greatest = primitive === "float"
    ? Math.fround(3.4028235e38)
    : Number.MAX_VALUE;
  const range = rangeOf(primitive) ?? [-greatest, greatest];
  return {
    ...costly({
      ...each(
        `static ${primitive} Parse(string) | static ${primitive} Parse(string, CultureInfo?)`,
        (text: string, culture?: Culture | null) =>
          parse(asAmerican(text, culture), primitive),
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
    [`static bool IsFinite(${type})`]: Number.isFinite,
    [`static bool IsPositiveInfinity(${type})`]: (value: number) =>
      value === Infinity,
    [`static bool IsNegativeInfinity(${type})`]: (value: number) =>
      value === -Infinity,
    [`static bool IsInfinity(${type})`]: (value: number) =>
      Math.abs(value) === Infinity,
  };
}

const CHARACTER_KINDS = {
  ...CHARACTER_TESTS,
  WhiteSpace: CHARACTER_TESTS.Space,
  Number: /\p{N}/u,
  Control: /\p{Cc}/u,
  Punctuation: /\p{P}/u,
  Symbol: /\p{S}/u,
  Separator: /\p{Z}/u,
};

const CHARACTER: Members = {
  ...forNames(
    "Digit Letter LetterOrDigit Upper Lower WhiteSpace Number Control Punctuation Symbol Separator",
    (name) => {
      const test = characterTest(CHARACTER_KINDS[name as "Digit"]);
      return {
        [`static bool Is${name}(char)`]: test,
        [`static bool Is${name}(string, int)`]: (
          text: string,
          index: number,
        ) => {
          if (text[index] === undefined) throw outOfRange();
          return test(text.charCodeAt(index));
        },
      };
    },
  ),
  "static double GetNumericValue(char)": (code: number) => {
    const text = String.fromCharCode(code);
    if (/\d/.test(text)) return Number(text);
    if (CHARACTER_KINDS.Number.test(text)) {
      throw unsupported(`the value of "${text}"`);
    }
    return -1;
  },
  "static string ToString(char)": (code: number) => String.fromCharCode(code),
  ...each(
    "static char ToUpper(char) | static char ToUpperInvariant(char)",
    upperCharacter,
  ),
  ...each(
    "static char ToLower(char) | static char ToLowerInvariant(char)",
    lowerCharacter,
  ),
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

export function convert(value: Value, primitive: Primitive): Value {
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
  const [least, greatest] = rangeOf(primitive)!;
  if (whole >= least && whole <= greatest) {
    return primitive in WIDE_RANGES ? BigInt(whole) : Number(whole) + 0;
  }
  throw thrown(
    "OverflowException",
    `Value was either too large or too small for an ${NAMES[primitive]}.`,
  );
}
