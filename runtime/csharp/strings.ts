import { each, forNames, type Members } from "../binder/library.ts";
import { costly, joinTexts, padded, replaceText } from "../common/costs.ts";
import { compareNumbers, isRange } from "../common/lists.ts";
import { TextBuilder, textOfCharacters } from "../common/objects.ts";
import { type Collection, itemsOf } from "../evaluator/cursor.ts";
import { outOfBounds } from "../evaluator/machine.ts";
import type { Type } from "../evaluator/types.ts";
import { Sequence, type Value } from "../evaluator/values.ts";
import { unsupported } from "../problem.ts";
import { format } from "./format.ts";
import { checked } from "./lists.ts";
import {
  box,
  compareTexts,
  isPlain,
  library,
  thrown,
  toText,
} from "./objects.ts";
import { plainItemTypeOf } from "./queries.ts";

const { fromCharCode } = String;
const REMOVE_EMPTY = 1;
const ORDINAL = 4;

type Text = string | null;

export function defineStrings(): void {
  library.defineEnum(
    "System.StringComparison",
    "CurrentCulture CurrentCultureIgnoreCase InvariantCulture InvariantCultureIgnoreCase Ordinal OrdinalIgnoreCase",
  );
  library.defineEnum("System.StringSplitOptions", "None RemoveEmptyEntries");
  const string = library.define("class System.String : IEnumerable<char>", {
    "const string Empty": "",
    "int Length": (text: string) => text.length,
    "char this[int]": characterAt,
    "static bool IsNullOrEmpty(string?)": (text: Text) => !text,
    ...costly({ ...MAKING, ...SEARCHING, ...CHANGING }),
  });
  library.markBuiltIn(string, "string", "string");
  library.define("class System.Text.StringBuilder", BUILDER);
}

function characterAt(text: string, index: number): number {
  if (index >= 0 && index < text.length) return text.charCodeAt(index);
  throw outOfBounds(index, text.length);
}

function requireRange(text: string, start: number, count: number): void {
  if (isRange(start, count, text.length)) return;
  throw thrown(
    "ArgumentOutOfRangeException",
    "Index and length must refer to a location within the string.",
    "index",
  );
}

export function substring(
  text: string,
  start: number,
  count = text.length - start,
): string {
  requireRange(text, start, count);
  return text.slice(start, start + count);
}

function requireCount(count: number): number {
  if (count < 0) {
    throw thrown(
      "ArgumentOutOfRangeException",
      "Non-negative number required.",
    );
  }
  return count;
}

/** A character or a string, as a string. */
function asText(part: string | number): string {
  return typeof part === "number" ? fromCharCode(part) : part;
}

/** The odd values of `StringComparison` are those that ignore case. */
function folded<T extends Text>(text: T, comparison: number): T {
  return (comparison % 2 === 1 ? text?.toUpperCase() ?? null : text) as T;
}

function compare(a: Text, b: Text, comparison = 0): number {
  if (a === null || b === null) return Number(b === null) - Number(a === null);
  return (comparison >= ORDINAL ? compareNumbers : compareTexts)(
    folded(a, comparison),
    folded(b, comparison),
  );
}

function joinItems(
  separator: Text | number,
  source: Collection,
  type: Type,
): string {
  const itemType = isPlain(type) ? type : plainItemTypeOf(source) ?? type;
  return joinTexts(
    itemsOf(source).map((item) => toText(box(item, itemType))),
    asText(separator ?? ""),
  );
}

const MAKING: Members = {
  "new(char[])": textOfCharacters,
  "new(char[], int, int)": (letters: Sequence, start: number, count: number) =>
    substring(textOfCharacters(letters), start, count),
  "char[] ToCharArray(int, int)": (
    text: string,
    start: number,
    count: number,
  ) => new Sequence(itemsOf(substring(text, start, count))),
  ...each(
    "static string Copy(string) | object Clone()",
    (text: string) => text,
  ),
  "new(char, int)": (code: number, count: number) =>
    padded("", requireCount(count), fromCharCode(code)),
  "static string Format(string, params object[])": format,
  ...forNames("string? char", (separator) =>
    each(
      `static string Join<T>(${separator}, IEnumerable<T>, typeof T) | static string Join(${separator}, params object[], typeof object)`,
      joinItems,
    )),
  ...each(
    "static string Concat(params object[], typeof object) | static string Concat<T>(IEnumerable<T>, typeof T)",
    (source: Collection, type: Type) => joinItems("", source, type),
  ),
  "static string Join(string?, string[], int, int)": (
    separator: Text,
    array: Sequence<Text>,
    start: number,
    count: number,
  ) =>
    joinTexts(
      array.items.slice(checked(array, start, count), start + count).map(
        toText,
      ),
      separator ?? "",
    ),
  "char[] ToCharArray()": (text: string) => new Sequence(itemsOf(text)),
  ...forNames(
    "char string? char[]? string[]?",
    (separator) => ({
      ...each(
        `string[] Split(${separator}) | string[] Split(${separator}, StringSplitOptions)`,
        split,
      ),
      ...each(
        `string[] Split(${separator}, int) | string[] Split(${separator}, int, StringSplitOptions)`,
        (text: string, separators: Sequence, most: number, options = 0) =>
          split(text, separators, options, requireCount(most)),
      ),
    }),
  ),
  "string[] Split(params char[]?)": split,
};

function split(
  text: string,
  separators: Sequence | string | number | null,
  options = 0,
  most = Infinity,
): Sequence {
  const given = separators instanceof Sequence
    ? separators.items
    : [separators];
  const marks = given.filter((mark) => mark !== null && mark !== "").map((
    mark,
  ) => asText(mark as string));
  const parts = marks.length === 0
    ? text.split(/\s/)
    : marks.reduce((parts, mark) => parts.flatMap((part) => part.split(mark)), [
      text,
    ]);
  const kept = options === REMOVE_EMPTY ? parts.filter(Boolean) : parts;
  if (parts.length <= most || kept.length < most) return new Sequence(kept);
  if (
    options === REMOVE_EMPTY ||
    marks.some(({ length }) => length !== marks[0].length)
  ) {
    throw unsupported("this Split with a count");
  }
  const first = parts.slice(0, Math.max(most - 1, 0));
  const rest = text.slice(
    first.join("").length + first.length * (marks[0]?.length ?? 1),
  );
  return new Sequence(most > 0 ? [...first, rest] : []);
}

function indexWithin(
  text: string,
  part: string | number,
  from: number,
  count?: number,
): number {
  const index = substring(text, from, count).indexOf(asText(part));
  return index < 0 ? index : from + index;
}

const SEARCHING: Members = {
  "static bool IsNullOrWhiteSpace(string?)": (text: Text) => !text?.trim(),
  ...each(
    `bool Equals(string?) | bool Equals(string?, StringComparison) |
    static bool Equals(string?, string?) | static bool Equals(string?, string?, StringComparison)`,
    (a: Text, b: Text, comparison = 0) =>
      folded(a, comparison) === folded(b, comparison),
  ),
  ...each(
    "int CompareTo(string?) | static int Compare(string?, string?) | static int Compare(string?, string?, StringComparison)",
    compare,
  ),
  "static int Compare(string?, string?, bool)": (
    a: Text,
    b: Text,
    ignoresCase: boolean,
  ) => compare(a, b, Number(ignoresCase)),
  ...forNames("Contains StartsWith EndsWith IndexOf LastIndexOf", (name, i) => {
    const method = ([
      "includes",
      "startsWith",
      "endsWith",
      "indexOf",
      "lastIndexOf",
    ] as const)[i];
    const start = `${name.endsWith("Of") ? "int" : "bool"} ${name}`;
    return each(
      `${start}(char) | ${start}(string) | ${start}(string, StringComparison)`,
      (text: string, part: string | number, comparison = 0) =>
        folded(text, comparison)[method](folded(asText(part), comparison)),
    );
  }),
  "int IndexOfAny(char[])": (text: string, { items }: Sequence) => {
    const wanted = new Set(items);
    return itemsOf(text).findIndex((code) => wanted.has(code));
  },
  "int LastIndexOfAny(char[])": (text: string, { items }: Sequence) => {
    const wanted = new Set(items);
    return itemsOf(text).findLastIndex((code) => wanted.has(code));
  },
  ...forNames("char string", (type) => ({
    ...each(
      `int IndexOf(${type}, int) | int IndexOf(${type}, int, int)`,
      indexWithin,
    ),
    [`int LastIndexOf(${type}, int)`]: (
      text: string,
      part: string | number,
      last: number,
    ) =>
      (text && substring(text, 0, Math.min(last + 1, text.length))).lastIndexOf(
        asText(part),
      ),
  })),
  "int IndexOf(string, int, StringComparison)": (
    text: string,
    part: string,
    from: number,
    comparison: number,
  ) => indexWithin(folded(text, comparison), folded(part, comparison), from),
};

function trim(text: string, { items }: Sequence, side: string): string {
  const isTrimmed = (i: number) =>
    items.length > 0 ? items.includes(text.charCodeAt(i)) : /\s/.test(text[i]);
  let [start, end] = [0, text.length];
  while (side !== "TrimEnd" && start < end && isTrimmed(start)) start++;
  while (side !== "TrimStart" && start < end && isTrimmed(end - 1)) end--;
  return text.slice(start, end);
}

function replace(
  text: string,
  old: string | number,
  replacement: Text | number,
): string {
  if (old === "") {
    throw thrown("ArgumentException", "String cannot be of zero length.");
  }
  return replaceText(text, asText(old), asText(replacement ?? ""));
}

const CHANGING: Members = {
  ...each("string Substring(int) | string Substring(int, int)", substring),
  ...each(
    "string Remove(int) | string Remove(int, int)",
    (
      text: string,
      start: number,
      count = text.length - start,
    ) => (requireRange(text, start, count),
      text.slice(0, start) + text.slice(start + count)),
  ),
  "string Insert(int, string)": (
    text: string,
    index: number,
    part: string,
  ) => (requireRange(text, index, 0),
    text.slice(0, index) + part + text.slice(index)),
  ...each(
    "string Replace(string, string?) | string Replace(char, char)",
    replace,
  ),
  ...each(
    "string ToUpper() | string ToUpperInvariant()",
    (text: string) => text.toUpperCase(),
  ),
  ...each(
    "string ToLower() | string ToLowerInvariant()",
    (text: string) => text.toLowerCase(),
  ),
  ...forNames("Trim TrimStart TrimEnd", (name) => ({
    [`string ${name}(params char[])`]: (text: string, marks: Sequence) =>
      trim(text, marks, name),
  })),
  ...forNames(
    "PadLeft PadRight",
    (name, i) =>
      each(
        `string ${name}(int) | string ${name}(int, char)`,
        (text: string, width: number, code = 32) =>
          padded(
            text,
            requireCount(width) * (i === 0 ? 1 : -1),
            fromCharCode(code),
          ),
      ),
  ),
};

const BUILDER: Members = {
  ...each("new() | new(int)", () => new TextBuilder()),
  "new(string?)": (text: Text) => new TextBuilder(text ?? ""),
  "int Length": {
    get: ({ text }: TextBuilder) => text.length,
    set: (builder: TextBuilder, length: number) =>
      builder.splice(
        0,
        Infinity,
        padded(builder.text.slice(0, requireCount(length)), -length, "\0"),
      ),
  },
  "char this[int]": {
    get: ({ text }: TextBuilder, index: number) => characterAt(text, index),
    set: (
      builder: TextBuilder,
      index: number,
      code: number,
    ) => (characterAt(builder.text, index),
      builder.splice(index, index + 1, fromCharCode(code))),
  },
  "StringBuilder Append(object)": (builder: TextBuilder, value: Value) =>
    builder.append(toText(value)),
  "StringBuilder Append(char, int)": (
    builder: TextBuilder,
    code: number,
    count: number,
  ) => builder.append(padded("", requireCount(count), fromCharCode(code))),
  ...each(
    "StringBuilder AppendLine() | StringBuilder AppendLine(string?)",
    (builder: TextBuilder, text?: Text) => builder.append(`${text ?? ""}\r\n`),
  ),
  "StringBuilder AppendFormat(string, params object[])": (
    builder: TextBuilder,
    pattern: string,
    args: Sequence,
  ) => builder.append(format(pattern, args)),
  "StringBuilder Insert(int, object)": (
    builder: TextBuilder,
    index: number,
    value: Value,
  ) => (requireRange(builder.text, index, 0),
    builder.splice(index, index, toText(value))),
  "StringBuilder Remove(int, int)": (
    builder: TextBuilder,
    start: number,
    count: number,
  ) => (requireRange(builder.text, start, count),
    builder.splice(start, start + count, "")),
  ...each(
    "StringBuilder Replace(string, string?) | StringBuilder Replace(char, char)",
    (
      builder: TextBuilder,
      old: string,
      replacement: Text,
    ) => builder.splice(0, Infinity, replace(builder.text, old, replacement)),
  ),
  "StringBuilder Clear()": (builder: TextBuilder) =>
    builder.splice(0, Infinity, ""),
};
