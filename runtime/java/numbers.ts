// Java's primitive types and their wrappers, `Math`, `Random` and `System`.
import { randomFraction, randomInt } from "../../engine/random.ts";
import { each, forNames, type Members } from "../binder/library.ts";
import { currentDate } from "../common/calendar.ts";
import { costly } from "../common/costs.ts";
import { roundHalfEven } from "../common/decimals.ts";
import { compareNumbers, isRange } from "../common/lists.ts";
import {
  CHARACTER_TESTS,
  characterTest,
  lowerCharacter,
  upperCharacter,
} from "../common/objects.ts";
import {
  INT_MAX,
  INT_MIN,
  LONG_MAX,
  LONG_MIN,
  numberConversion,
  saturateToInt,
  saturateToLong,
} from "../evaluator/arithmetic.ts";
import { fault, machine } from "../evaluator/machine.ts";
import { type Primitive, sameType } from "../evaluator/types.ts";
import {
  type Boxed,
  Instance,
  type Sequence,
  type Value,
} from "../evaluator/values.ts";
import { unsupported } from "../problem.ts";
import { format } from "./format.ts";
import { box, library, primitiveText, thrown, toText } from "./objects.ts";

const HALF_WORD = 2 ** 24;

/** The generator that Java documents, so that a seed gives the numbers that it really would. */
export class JavaRandom extends Instance {
  #high = randomInt(machine.chance.random, 0, HALF_WORD - 1);
  #low = randomInt(machine.chance.random, 0, HALF_WORD - 1);
  #spareGaussian: number | undefined;
  isSeeded = false;

  setSeed(seed: bigint): this {
    const salt = BigInt(machine.chance.salt);
    const state = BigInt.asUintN(48, seed ^ salt ^ 0x5deece66dn);
    this.#high = Number(state >> 24n);
    this.#low = Number(state & 0xffffffn);
    this.#spareGaussian = undefined;
    this.isSeeded = true;
    return this;
  }

  /** Its state has 48 bits, which are multiplied in two halves so that no digit is lost. */
  next(bits: number): number {
    machine.noteRandomNumber();
    const low = this.#low * 0xece66d + 11;
    const carry = Math.floor(low / HALF_WORD);
    this.#high = (this.#high * 0xece66d + this.#low * 0x5de + carry) %
      HALF_WORD;
    this.#low = low % HALF_WORD;
    return Math.floor((this.#high * HALF_WORD + this.#low) / 2 ** (48 - bits)) |
      0;
  }

  nextInt(bound: number): number {
    if (bound <= 0) {
      throw thrown("IllegalArgumentException", "bound must be positive");
    }
    if ((bound & -bound) === bound) {
      return Math.floor(this.next(31) / (2 ** 31 / bound));
    }
    for (;;) {
      const bits = this.next(31);
      if (bits - bits % bound + bound - 1 <= INT_MAX) return bits % bound;
    }
  }

  nextFloat(): number {
    return this.next(24) / HALF_WORD;
  }

  nextDouble(): number {
    return (this.next(26) * 2 ** 27 + this.next(27)) / 2 ** 53;
  }

  nextGaussian(): number {
    const spare = this.#spareGaussian;
    this.#spareGaussian = undefined;
    if (spare !== undefined) return spare;
    for (;;) {
      const [x, y] = [2 * this.nextDouble() - 1, 2 * this.nextDouble() - 1];
      const square = x * x + y * y;
      if (square >= 1 || square === 0) continue;
      const factor = Math.sqrt(-2 * Math.log(square) / square);
      this.#spareGaussian = y * factor;
      return x * factor;
    }
  }
}

export function defineNumbers(): void {
  const conversions = forNames("int long float double", (name) => ({
    [`${name} ${name}Value()`]: ({ type, value }: Boxed) =>
      numberConversion(type.wrapped!.primitive!, name as Primitive, true)?.(
        value as never,
      ) ?? value,
  }));
  library.define("class java.lang.Number", conversions);
  definePrimitive("sbyte", "byte", "Byte", range("byte", -128, 127));
  definePrimitive("short", "short", "Short", range("short", -32768, 32767));
  definePrimitive("int", "int", "Integer", {
    ...range("int", INT_MIN, INT_MAX),
    ...parsing(
      "int",
      "int",
      "Integer",
      "parseInt",
      (text) => Number(parseWhole(text, 32)),
    ),
    "static String toBinaryString(int)": (value: number) =>
      (value >>> 0).toString(2),
    "static String toHexString(int)": (value: number) =>
      (value >>> 0).toString(16),
    "static int signum(int)": Math.sign,
    "static int max(int, int)": Math.max,
    "static int min(int, int)": Math.min,
  });
  definePrimitive("long", "long", "Long", {
    ...range("long", LONG_MIN, LONG_MAX),
    ...parsing(
      "long",
      "long",
      "Long",
      "parseLong",
      (text) => parseWhole(text, 64),
    ),
  });
  definePrimitive("float", "float", "Float", {
    ...floating("float", 2 ** -149, Math.fround(3.4028235e38)),
    ...parsing(
      "float",
      "float",
      "Float",
      "parseFloat",
      (text) => Math.fround(requireDecimal(text)),
    ),
  });
  definePrimitive("double", "double", "Double", {
    ...floating("double", Number.MIN_VALUE, Number.MAX_VALUE),
    ...parsing("double", "double", "Double", "parseDouble", requireDecimal),
  });
  definePrimitive("bool", "boolean", "Boolean", {
    "boolean booleanValue()": ({ value }: Boxed) => value,
    ...parsing(
      "bool",
      "boolean",
      "Boolean",
      "parseBoolean",
      (text) => /^true$/i.test(text),
    ),
  });
  definePrimitive("char", "char", "Character", CHARACTER);
  library.define("class java.lang.Math", MATH);
  library.define("class java.util.Random", RANDOM);
  library.define("class java.util.concurrent.ThreadLocalRandom", {
    ...RANDOM_DRAWS,
    "static ThreadLocalRandom current()": () => new JavaRandom(),
    "double nextDouble(double)": (random: JavaRandom, bound: number) =>
      random.nextDouble() * bound,
    "double nextDouble(double, double)": (
      random: JavaRandom,
      low: number,
      high: number,
    ) => low + random.nextDouble() * (high - low),
  });
  library.define("class java.io.PrintStream", PRINT_STREAM);
  library.define("class java.lang.System", SYSTEM);
  library.define("class java.lang.Thread", {
    *"static void sleep(long)"(milliseconds: bigint) {
      yield* machine.sleep(Number(milliseconds));
    },
  });
}

function definePrimitive(
  primitive: Primitive,
  keyword: string,
  name: string,
  members: Members,
): void {
  const type = library.define(`primitive $.${keyword}`);
  const base = primitive === "bool" || primitive === "char" ? "" : "Number, ";
  const wrapper = library.define(
    `class java.lang.${name} : ${base}Comparable<${name}>`,
    {
      ...each(
        `new(${keyword}) | static ${name} valueOf(${keyword})`,
        (value: number) => box(primitive, value),
      ),
      [`static String toString(${keyword})`]: (value: Value) =>
        primitiveText(primitive, value),
      [`static int compare(${keyword}, ${keyword})`]: compareNumbers,
      ...members,
    },
  );
  library.markBuiltIn(type, primitive);
  type.wrapper = wrapper;
  wrapper.wrapped = type;
}

function range(
  keyword: string,
  least: number | bigint,
  greatest: number | bigint,
): Members {
  return {
    [`const ${keyword} MIN_VALUE`]: least,
    [`const ${keyword} MAX_VALUE`]: greatest,
  };
}

function floating(keyword: string, least: number, greatest: number): Members {
  return {
    ...range(keyword, least, greatest),
    [`const ${keyword} NaN`]: NaN,
    [`const ${keyword} POSITIVE_INFINITY`]: Infinity,
    [`const ${keyword} NEGATIVE_INFINITY`]: -Infinity,
    [`static boolean isNaN(${keyword})`]: Number.isNaN,
    [`static boolean isInfinite(${keyword})`]: (value: number) =>
      Math.abs(value) === Infinity,
  };
}

function parsing(
  primitive: Primitive,
  keyword: string,
  wrapper: string,
  method: string,
  parse: (text: string) => number | bigint | boolean,
): Members {
  return costly({
    [`static ${keyword} ${method}(String)`]: parse,
    [`static ${wrapper} valueOf(String)`]: (text: string) =>
      box(primitive, parse(text)),
  });
}

export function tryParseWhole(text: string, bits: number): bigint | undefined {
  if (!/^[+-]?\d{1,40}$/.test(text)) return undefined;
  const value = BigInt(text);
  return BigInt.asIntN(bits, value) === value ? value : undefined;
}

function parseWhole(text: string, bits: number): bigint {
  return tryParseWhole(text, bits) ?? badNumber(text);
}

export function tryParseDecimal(text: string): number | undefined {
  const isNumber =
    /^[+-]?(NaN|Infinity|(\d+(\.\d*)?|\.\d+)([eE][+-]?\d+)?[fFdD]?)$/.test(
      text.trim(),
    );
  return isNumber ? parseFloat(text) : undefined;
}

function requireDecimal(text: string): number {
  return tryParseDecimal(text) ?? badNumber(text);
}

function badNumber(text: string): never {
  throw thrown("NumberFormatException", `For input string: "${text}"`);
}

const CHARACTER: Members = {
  "static String toString(int)": (code: number) => String.fromCodePoint(code),
  "char charValue()": ({ value }: Boxed) => value,
  "static boolean isDigit(int)": characterTest(CHARACTER_TESTS.Digit),
  ...each(
    "static boolean isLetter(int) | static boolean isAlphabetic(int)",
    characterTest(CHARACTER_TESTS.Letter),
  ),
  "static boolean isLetterOrDigit(int)": characterTest(
    CHARACTER_TESTS.LetterOrDigit,
  ),
  "static boolean isUpperCase(int)": characterTest(CHARACTER_TESTS.Upper),
  "static boolean isLowerCase(int)": characterTest(CHARACTER_TESTS.Lower),
  "static boolean isWhitespace(int)": characterTest(CHARACTER_TESTS.Space),
  ...each(
    "static char toUpperCase(char) | static int toUpperCase(int)",
    upperCharacter,
  ),
  ...each(
    "static char toLowerCase(char) | static int toLowerCase(int)",
    lowerCharacter,
  ),
  "static int getNumericValue(int)": (code: number) => {
    const value = parseInt(String.fromCharCode(code), 36);
    return Number.isNaN(value) ? -1 : value;
  },
};

const MATH: Members = {
  "const double PI": Math.PI,
  "const double E": Math.E,
  ...forNames(
    "sin cos tan asin acos atan sinh cosh tanh sqrt cbrt exp log log10 floor ceil",
    (name) => ({
      [`static double ${name}(double)`]: Math[name as "sin"],
    }),
  ),
  ...forNames(
    "pow atan2 hypot",
    (name) => ({
      [`static double ${name}(double, double)`]: Math[name as "pow"],
    }),
  ),
  ...forNames("int float double", (type) => ({
    [`static ${type} min(${type}, ${type})`]: Math.min,
    [`static ${type} max(${type}, ${type})`]: Math.max,
  })),
  "static long min(long, long)": (a: bigint, b: bigint) => a < b ? a : b,
  "static long max(long, long)": (a: bigint, b: bigint) => a > b ? a : b,
  "static int abs(int)": (value: number) => Math.abs(value) | 0,
  "static long abs(long)": (value: bigint) =>
    BigInt.asIntN(64, value < 0n ? -value : value),
  ...each("static float abs(float) | static double abs(double)", Math.abs),
  ...each(
    "static float signum(float) | static double signum(double)",
    Math.sign,
  ),
  "static int round(float)": (value: number) =>
    saturateToInt(Math.round(value)),
  "static long round(double)": (value: number) =>
    saturateToLong(Math.round(value)),
  "static double rint(double)": roundHalfEven,
  "static double toRadians(double)": (degrees: number) =>
    degrees * (Math.PI / 180),
  "static double toDegrees(double)": (radians: number) =>
    radians * (180 / Math.PI),
  "static int floorDiv(int, int)": floorDivide,
  "static int floorMod(int, int)": (a: number, b: number) =>
    a - Math.imul(floorDivide(a, b), b) | 0,
  "static long floorDiv(long, long)": (a: bigint, b: bigint) =>
    BigInt.asIntN(64, (a - floorModulo(a, b)) / b),
  "static long floorMod(long, long)": floorModulo,
  "static int floorMod(long, int)": (a: bigint, b: number) =>
    Number(floorModulo(a, BigInt(b))),
  "static double random()": () => {
    machine.noteRandomNumber();
    return machine.chance.leant(randomFraction(machine.chance.random));
  },
};

function floorDivide(a: number, b: number): number {
  if (b === 0) throw fault("divide");
  return Math.floor(a / b) | 0;
}

function floorModulo(a: bigint, b: bigint): bigint {
  if (b === 0n) throw fault("divide");
  return (a % b + b) % b;
}

const RANDOM_DRAWS: Members = {
  "int nextInt()": (random: JavaRandom) => random.next(32),
  "int nextInt(int)": (random: JavaRandom, bound: number) =>
    random.nextInt(bound),
  "int nextInt(int, int)": (random: JavaRandom, low: number, high: number) =>
    low + random.nextInt(high - low | 0),
  "boolean nextBoolean()": (random: JavaRandom) => random.next(1) !== 0,
  "float nextFloat()": (random: JavaRandom) => random.nextFloat(),
  "double nextDouble()": (random: JavaRandom) => random.nextDouble(),
  "double nextGaussian()": (random: JavaRandom) => random.nextGaussian(),
};

const RANDOM: Members = {
  ...RANDOM_DRAWS,
  "new()": () => new JavaRandom(),
  "new(long)": (seed: bigint) => new JavaRandom().setSeed(seed),
  "void setSeed(long)": (random: JavaRandom, seed: bigint) =>
    random.setSeed(seed),
};

const PRINT_STREAM: Members = {
  "void print(Object)": (_: Value, value: Value) =>
    machine.print(toText(value)),
  "void println()": () => machine.print("\n"),
  "void println(Object)": (_: Value, value: Value) =>
    machine.print(`${toText(value)}\n`),
  ...each(
    "void printf(String, params Object[]) | void format(String, params Object[])",
    (_: Value, pattern: string, args: Sequence) =>
      machine.print(format(pattern, args)),
  ),
};

const SYSTEM: Members = {
  ...each(
    "static PrintStream out | static PrintStream err",
    () => Object.assign(new Instance(), { type: library.type("PrintStream") }),
  ),
  "static long currentTimeMillis()": () => BigInt(currentDate()),
  "static long nanoTime()": () => BigInt(machine.readClock()) * 1_000_000n,
  "static void arraycopy(Object, int, Object, int, int)": copyItems,
  *"static void exit(int)"() {
    yield* machine.exit();
  },
};

export function copyItems(
  source: Sequence | null,
  from: number,
  target: Sequence | null,
  to: number,
  count: number,
): void {
  if (source === null || target === null) throw fault("null");
  if (
    source.type?.kind !== "array" || !target.type ||
    !sameType(source.type, target.type)
  ) {
    throw unsupported("copying between arrays of different types");
  }
  if (
    !isRange(from, count, source.items.length) ||
    !isRange(to, count, target.items.length)
  ) {
    throw fault("index", "the items to copy don't fit in the array");
  }
  machine.spend(count);
  source.items.slice(from, from + count).forEach((item, i) =>
    target.items[to + i] = item
  );
}
