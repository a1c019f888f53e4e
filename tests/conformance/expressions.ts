// @ts-nocheck: Tests have no type annotations.
// Writes programs full of random arithmetic, in which every operator meets every kind of number.
import {
  createRandom,
  randomChance,
  randomInt,
  randomItem,
} from "../../engine/random.ts";

const VARIABLES =
  `int i = 7, j = -2147483647, k = 123456789; long l = -5000000000L, m = 3;
  short s = -300; byte b = 100; char c = 'x'; float f = 0.1f, g = -1234.5f; double d = 2.5d, e = -0.001d;`;
const WHOLE = ["i", "j", "k", "l", "m", "s", "b", "c"];
const REAL = ["f", "g", "d", "e"];
const WHOLE_TYPES = ["int", "long", "short", "byte", "char"];

function writer(seed) {
  const random = createRandom(seed);
  const pick = (items) => randomItem(random, items);
  const perhapsBracketed = (text) =>
    randomChance(random, 25) ? `(${text})` : text;

  function whole(depth) {
    if (depth === 0) return perhapsBracketed(pick(WHOLE));
    const next = () => whole(randomInt(random, 0, depth - 1));
    return pick([
      () => `${next()} ${pick(["+", "-", "*"])} ${next()}`,
      () => `${next()} ${pick(["/", "%"])} ${randomInt(random, 1, 9)}`,
      () => `(${next()} ${pick(["&", "|", "^"])} ${next()})`,
      () => `((${next()}) ${pick(["<<", ">>"])} ${randomInt(random, 0, 40)})`,
      () => `${pick(["-", "~"])}(${next()})`,
      () => `(${pick(WHOLE_TYPES)}) (${next()})`,
      () => `(int) (${pick(REAL)} * ${pick(["i", "s", "b"])} % 1000)`,
      () => `(${test(depth - 1)} ? (long) (${next()}) : ${next()})`,
    ])();
  }

  function real(depth) {
    if (depth === 0) return perhapsBracketed(pick(REAL));
    const next = () => pick([real, whole])(randomInt(random, 0, depth - 1));
    return pick([
      () => `${real(depth - 1)} ${pick(["+", "-", "*"])} ${next()}`,
      () => `${next()} ${pick(["/", "%"])} ${pick(["3f", "7d", "0.3f"])}`,
      () => `(${pick(["float", "double"])}) (${next()})`,
    ])();
  }

  function test(depth) {
    return `${real(depth)} ${pick(["<", ">", "<=", "==", "!="])} ${
      whole(depth)
    }`;
  }

  return () => pick([whole, whole, real, test])(randomInt(random, 1, 3));
}

/** The overloads of `show` tell each result's type as well as its value. */
export function arithmeticProgram(language, seed, count) {
  const write = writer(seed);
  const calls = Array.from(
    { length: count },
    () => `show(${write()}, ${write()});`,
  ).join("\n");
  const isJava = language === "java";
  const overloads = [
    ...WHOLE_TYPES,
    "float",
    "double",
    isJava ? "boolean" : "bool",
  ].map((type) => {
    // JDK 17 sometimes prints a digit more than it needs, so it is asked for a number of its own.
    const isReal = type === "float" || type === "double";
    const value = type === "char"
      ? "(int) v"
      : isReal && isJava
      ? `String.format("%.9e", v)`
      : "v";
    const print = isJava ? "System.out.println" : "System.Console.WriteLine";
    return `static void show(${type} v, ${
      isJava ? "Object" : "object"
    } other) { ${print}("${type} " + ${value}); }`;
  }).join("\n");
  return isJava
    ? `${overloads}\nvoid setup() { ${VARIABLES}\n${calls} }`
    : `class Program { ${overloads}\nstatic void Main() { ${VARIABLES}\n${calls} } }`;
}

const DECIMAL_FORMATS = "G G0 G5 G20 F0 F2 F25 N N4 E E20 0.00 #,##0.### 000.0%"
  .split(" ");

/** Prices and rates, and numbers that fill all of a decimal's digits. */
export function decimalProgram(seed, count) {
  const random = createRandom(seed);
  const pick = (items) => randomItem(random, items);
  const digits = (length) =>
    Array.from({ length }, () => pick([..."01234567890055"])).join("");
  const number = () => {
    const [whole, places] = pick([
      [1, 0],
      [3, 2],
      [1, 3],
      [2, 1],
      [9, 9],
      [1, 27],
      [28, 0],
      [14, 16],
    ]);
    return `D("${pick(["", "", "-"])}${digits(whole)}.${digits(places)}")`;
  };
  const value = (depth) =>
    depth === 0 ? number() : pick([
      ...[..."+-*/%*/"].map((sign) => () =>
        `(${value(depth - 1)} ${sign} ${number()})`
      ),
      () =>
        `Math.Round(${value(depth - 1)}, ${
          randomInt(random, 0, 4)
        }, MidpointRounding.${pick(["ToEven", "AwayFromZero"])})`,
      () =>
        `Math.${pick(["Floor", "Ceiling", "Truncate", "Abs"])}(${
          value(depth - 1)
        })`,
      () =>
        `(decimal)(${pick(["int", "long", "float", "double"])})${
          value(depth - 1)
        }`,
    ])();
  const calls = Array.from(
    { length: count },
    () =>
      `Show(() => ${value(randomInt(random, 1, 2))}, "${
        pick(DECIMAL_FORMATS)
      }");`,
  );
  return `using System; class Program {
    static decimal D(string text) => decimal.Parse(text);
    static void Show(Func<decimal> work, string format) {
      try { Console.WriteLine(work() + " " + work().ToString(format) + " " + Math.Abs(work()).ToString("C").Replace("¤", "$")); }
      catch (ArithmeticException e) { Console.WriteLine(e.GetType().Name); }
    }
    static void Main() {\n${calls.join("\n")} } }`;
}
