// Processing's functions for converting, formatting and printing, and for strings and arrays.
import { each, forNames, type Members } from "../binder/library.ts";
import { costly, joinTexts, padded } from "../common/costs.ts";
import {
  grouped,
  roundDecimal,
  splitDecimal,
  toDecimal,
} from "../common/decimals.ts";
import { isRange } from "../common/lists.ts";
import { saturateToInt } from "../evaluator/arithmetic.ts";
import { fault, machine } from "../evaluator/machine.ts";
import type { Primitive } from "../evaluator/types.ts";
import { Sequence, type Value } from "../evaluator/values.ts";
import { ITEM_TYPES, itemText, resized } from "../java/lists.ts";
import { copyItems, tryParseDecimal, tryParseWhole } from "../java/numbers.ts";
import { compare, primitiveText, toText } from "../java/objects.ts";

/** Enough digits to tell whether a float is exactly half way between two roundings. */
const EXACT = 60;

/** As `nf()` does. `plus` goes before a number that isn't negative. */
export function formatNumber(
  value: number,
  left: number,
  right?: number,
  plus = "",
  isGrouped = false,
): string {
  if (!Number.isFinite(value)) {
    return Number.isNaN(value) ? "NaN" : value < 0 ? "-∞" : "∞";
  }
  const [whole, fraction] = splitDecimal(
    roundDecimal(toDecimal(value, EXACT), right || 3, true),
  );
  const start = padded(whole, Math.max(left, 1), "0");
  const end = padded(fraction, -Math.max(right ?? 0, 0), "0");
  const sign = value < 0 || Object.is(value, -0) ? "-" : plus;
  return `${sign}${isGrouped ? grouped(start) : start}${end && "."}${end}`;
}

function parseInteger(text: string, fallback = 0): number {
  return Number(tryParseWhole(text.split(".")[0], 32) ?? fallback);
}

function parseDecimal(text: string, fallback = NaN): number {
  return Math.fround(tryParseDecimal(text) ?? fallback);
}

/** A conversion of one value, and of a whole array. */
function converting(
  to: string,
  name: string,
  from: string,
  convert: (value: never) => Value,
): Members {
  return {
    [`${to} ${name}(${from})`]: convert,
    [`${to}[] ${name}(${from}[])`]: ({ items }: Sequence<never>) =>
      new Sequence(items.map((item) => convert(item))),
  };
}

const CONVERSIONS: Members = {
  ...converting("int", "parseInt", "float", saturateToInt),
  ...converting("int", "parseInt", "char", Number),
  ...converting("int", "parseInt", "boolean", Number),
  ...converting("int", "parseInt", "byte", (value: number) => value & 255),
  ...converting("int", "parseInt", "String", parseInteger),
  "int parseInt(String, int)": parseInteger,
  ...converting("float", "parseFloat", "int", Math.fround),
  ...converting("float", "parseFloat", "String", parseDecimal),
  "float parseFloat(String, float)": parseDecimal,
  // Processing turns `float(x)` into a cast where it can, so it takes a float too.
  "float parseFloat(float)": Number,
  ...converting("char", "parseChar", "int", (value: number) => value & 0xffff),
  ...converting(
    "byte",
    "parseByte",
    "float",
    (value: number) => saturateToInt(value) << 24 >> 24,
  ),
  ...converting(
    "boolean",
    "parseBoolean",
    "int",
    (value: number) => value !== 0,
  ),
  ...converting(
    "boolean",
    "parseBoolean",
    "String",
    (text: string) => /^true$/i.test(text),
  ),
  ...forNames(
    "boolean char int float",
    (type) =>
      converting(
        "String",
        "str",
        type,
        (value) => primitiveText(type as Primitive, value),
      ),
  ),
  ...forNames("hex binary", (name) => {
    const [radix, most] = name === "hex" ? [16, 8] : [2, 32];
    const digits = (value: number, count = most) =>
      (value >>> 0).toString(radix).toUpperCase().padStart(most, "0").slice(
        most - Math.min(count, most),
      );
    return each(`String ${name}(int) | String ${name}(int, int)`, digits);
  }),
  "int unhex(String)": (text: string) => parseInt(text, 16) | 0,
};

const STRINGS: Members = {
  "String nf(int)": String,
  ...each(
    "String[] nf(int[], int) | String[] nf(float[], int, int)",
    ({ items }: Sequence<number>, left: number, right?: number) =>
      new Sequence(items.map((item) => formatNumber(item, left, right))),
  ),
  "String nf(float)": (value: number) =>
    primitiveText(saturateToInt(value) === value ? "int" : "float", value),
  ...forNames(
    "nf nfs nfp",
    (name, i) =>
      each(
        `String ${name}(int, int) | String ${name}(float, int, int)`,
        (value: number, left: number, right?: number) =>
          formatNumber(value, left, right, ["", " ", "+"][i]),
      ),
  ),
  ...each(
    "String nfc(int) | String nfc(float, int)",
    (value: number, right?: number) => formatNumber(value, 0, right, "", true),
  ),
  ...converting(
    "String",
    "trim",
    "String",
    (text: string | null) => text?.trim() ?? null,
  ),
  "String join(String[], String)": ({ items }: Sequence, separator: string) =>
    joinTexts(items.map(toText), separator),
  "String join(String[], char)": ({ items }: Sequence, code: number) =>
    joinTexts(items.map(toText), String.fromCharCode(code)),
  "String[] split(String, String)": (text: string, separator: string) =>
    new Sequence(text.split(separator)),
  "String[] split(String, char)": (text: string, code: number) =>
    new Sequence(text.split(String.fromCharCode(code))),
  ...each(
    "String[] splitTokens(String) | String[] splitTokens(String, String)",
    (text: string, marks = " \t\n\r\f") => {
      const isMark = new Set(marks);
      const marked = text.split("").map((letter) =>
        isMark.has(letter) ? "\0" : letter
      ).join("");
      return new Sequence(marked.split("\0").filter(Boolean));
    },
  ),
};

function printArray(array: Sequence): void {
  const textOf = itemText(array);
  const { primitive, keyword } = array.type.typeArguments[0];
  array.items.forEach((item, i) => {
    const quote = primitive === "char"
      ? "'"
      : keyword === "String" && item !== null
      ? '"'
      : "";
    machine.print(`[${i}] ${quote}${textOf(item)}${quote}\n`);
  });
}

function println(value: Value): void {
  if (value instanceof Sequence && value.type?.kind === "array") {
    printArray(value);
  } else machine.print(`${toText(value)}\n`);
}

const PRINTING: Members = {
  "void print(params Object[])": ({ items }: Sequence) =>
    machine.print(joinTexts(items.map(toText), " ")),
  "void print(String?)": (text: Value) => machine.print(toText(text)),
  ...each(
    "void println(Object) | void println(String?) | void printArray(Object)",
    println,
  ),
  "void println(params Object[])": ({ items }: Sequence) =>
    machine.print(`${joinTexts(items.map(toText), " ")}\n`),
};

function like({ type }: Sequence, items: Value[]): Sequence {
  return Object.assign(new Sequence(items), { type });
}

function subset(
  array: Sequence,
  start: number,
  count = array.items.length - start,
): Sequence {
  if (!isRange(start, count, array.items.length)) {
    throw fault("index", "the subset isn't inside the array");
  }
  return like(array, array.items.slice(start, start + count));
}

function splice(array: Sequence, added: Value[], index: number): Sequence {
  return like(
    array,
    subset(array, 0, index).items.concat(added, array.items.slice(index)),
  );
}

const ARRAYS: Members = {
  ...forNames(ITEM_TYPES, (item) => {
    const of = (name: string, more = "") =>
      `${item}[] ${name}${item === "T" ? "<T>" : ""}(${item}[]${more})`;
    return {
      [of("append", `, ${item}`)]: (array: Sequence, value: Value) =>
        like(array, [...array.items, value]),
      [of("shorten")]: (array: Sequence) =>
        resized(array, array.items.length - 1),
      ...each(
        `${of("expand")} | ${of("expand", ", int")}`,
        (array: Sequence, length = 2 * array.items.length || 1) =>
          resized(array, length),
      ),
      [of("concat", `, ${item}[]`)]: (a: Sequence, b: Sequence) =>
        like(a, a.items.concat(b.items)),
      ...each(
        `${of("subset", ", int")} | ${of("subset", ", int, int")}`,
        subset,
      ),
      [of("splice", `, ${item}, int`)]: (
        array: Sequence,
        value: Value,
        index: number,
      ) => splice(array, [value], index),
      [of("splice", `, ${item}[], int`)]: (
        array: Sequence,
        { items }: Sequence,
        index: number,
      ) => splice(array, items, index),
      [of("reverse")]: (array: Sequence) =>
        like(array, array.items.toReversed()),
      [of("sort")]: (array: Sequence) =>
        like(array, array.items.toSorted(compare)),
    };
  }),
  "void arrayCopy(Object, int, Object, int, int)": copyItems,
  ...each(
    "void arrayCopy(Object, Object) | void arrayCopy(Object, Object, int)",
    (from: Sequence, to: Sequence, count = from?.items?.length) =>
      copyItems(from, 0, to, 0, count),
  ),
};

export const DATA: Members = {
  ...costly({ ...CONVERSIONS, ...STRINGS, ...ARRAYS }),
  ...PRINTING,
};
