import { each, forNames, type Members } from "../binder/library.ts";
import { costly, joinTexts, replaceText } from "../common/costs.ts";
import { isRange } from "../common/lists.ts";
import { TextBuilder, textOfCharacters } from "../common/objects.ts";
import { Pattern } from "../common/patterns.ts";
import { type Collection, itemsOf } from "../evaluator/cursor.ts";
import { machine } from "../evaluator/machine.ts";
import {
  lettersOf,
  MadeText,
  Sequence,
  type Value,
} from "../evaluator/values.ts";
import { unsupported } from "../problem.ts";
import { format } from "./format.ts";
import { keeping } from "./identity.ts";
import { compareTexts, library, thrown, toText } from "./objects.ts";

const { fromCharCode } = String;

export function defineStrings(): void {
  const string = library.define("class java.lang.String : Comparable<String>", {
    "int length()": (text: string) => text.length,
    "boolean isEmpty()": (text: string) => text === "",
    "char charAt(int)": characterAt,
    "String intern()": keeping(lettersOf),
    ...costly(STRING),
  }, { instances: MadeText });
  library.markBuiltIn(string, "string");
  library.define(
    "class java.lang.StringBuilder",
    builderMembers("StringBuilder"),
  );
  library.define(
    "class java.lang.StringBuffer",
    builderMembers("StringBuffer"),
  );
}

const STRING: Members = {
  "new()": () => "",
  "new(String)": (text: string) => text,
  ...each("new(char[]) | static String valueOf(char[])", textOfCharacters),
  "static String valueOf(Object)": toText,
  "static String format(String, params Object[])": format,
  ...each(
    "static String join(String, params String[]) | static String join(String, Iterable<String>)",
    (separator: string, { items }: Collection) =>
      joinTexts(items.map(toText), separator),
  ),
  "String substring(int)": (text: string, start: number) =>
    substring(text, start, text.length),
  "String substring(int, int)": substring,
  ...each(
    "int indexOf(String) | int indexOf(String, int)",
    (text: string, part: string, from?: number) => text.indexOf(part, from),
  ),
  ...each(
    "int indexOf(int) | int indexOf(int, int)",
    (text: string, code: number, from?: number) =>
      text.indexOf(fromCharCode(code), from),
  ),
  "int lastIndexOf(String)": (text: string, part: string) =>
    text.lastIndexOf(part),
  "int lastIndexOf(int)": (text: string, code: number) =>
    text.lastIndexOf(fromCharCode(code)),
  "boolean contains(String)": (text: string, part: string) =>
    text.includes(part),
  "boolean startsWith(String)": (text: string, part: string) =>
    text.startsWith(part),
  "boolean endsWith(String)": (text: string, part: string) =>
    text.endsWith(part),
  "boolean equalsIgnoreCase(String?)": (a: string, b: string | null) =>
    a.toLowerCase() === b?.toLowerCase(),
  "int compareToIgnoreCase(String)": (a: string, b: string) =>
    compareTexts(a.toLowerCase(), b.toLowerCase()),
  "boolean isBlank()": (text: string) => text.trim() === "",
  "String toUpperCase()": (text: string) => text.toUpperCase(),
  "String toLowerCase()": (text: string) => text.toLowerCase(),
  ...each("String trim() | String strip()", (text: string) => text.trim()),
  "String concat(String)": (a: string, b: string) => a + b,
  "String repeat(int)": (text: string, count: number) => {
    if (count < 0) {
      throw thrown("IllegalArgumentException", `count is negative: ${count}`);
    }
    machine.reserve(text.length * count);
    return text.repeat(count);
  },
  "String replace(String, String)": replaceText,
  "String replace(char, char)": (text: string, old: number, code: number) =>
    replaceText(text, fromCharCode(old), fromCharCode(code)),
  ...forNames("replaceAll replaceFirst", (name, isOnce) => ({
    [`String ${name}(String, String)`]: (
      text: string,
      pattern: string,
      replacement: string,
    ) => {
      if (/[$\\]/.test(replacement)) {
        throw unsupported("$ or \\ in a replacement");
      }
      const matches = new Pattern(pattern).findAll(text).slice(
        0,
        isOnce || Infinity,
      );
      return joinTexts(Pattern.between(text, matches), replacement);
    },
  })),
  "boolean matches(String)": (text: string, pattern: string) =>
    new Pattern(pattern).find(text, 0, true) !== undefined,
  "String[] split(String)": (text: string, pattern: string) => {
    const matches = new Pattern(pattern).findAll(text).filter(([[, end]]) =>
      end > 0
    );
    const parts = Pattern.between(text, matches);
    while (parts.at(-1) === "") parts.pop();
    return new Sequence(text === "" ? [""] : parts);
  },
  "char[] toCharArray()": (text: string) => new Sequence(itemsOf(text)),
};

function requireRange(
  text: string,
  start: number,
  end: number,
  message: string,
): void {
  if (isRange(start, end - start, text.length)) return;
  throw thrown("StringIndexOutOfBoundsException", message, "index");
}

function characterAt(text: string, index: number): number {
  if (index >= 0 && index < text.length) return text.charCodeAt(index);
  throw thrown(
    "StringIndexOutOfBoundsException",
    `String index out of range: ${index}`,
    "index",
  );
}

function substring(text: string, start: number, end: number): string {
  requireRange(
    text,
    start,
    end,
    `begin ${start}, end ${end}, length ${text.length}`,
  );
  return text.slice(start, end);
}

function builderMembers(name: string): Members {
  const replace = (
    builder: TextBuilder,
    start: number,
    end: number,
    text: string,
  ) => {
    const { length } = builder.text;
    requireRange(
      builder.text,
      start,
      Math.min(end, length),
      `start ${start}, end ${end}, length ${length}`,
    );
    return builder.splice(start, end, text);
  };
  return {
    ...each("new() | new(int)", () => new TextBuilder()),
    "new(String)": (text: string) => new TextBuilder(text),
    "int length()": ({ text }: TextBuilder) => text.length,
    "char charAt(int)": ({ text }: TextBuilder, index: number) =>
      characterAt(text, index),
    [`${name} append(Object)`]: (builder: TextBuilder, value: Value) =>
      builder.append(toText(value)),
    [`${name} insert(int, Object)`]: (
      builder: TextBuilder,
      index: number,
      value: Value,
    ) => replace(builder, index, index, toText(value)),
    [`${name} delete(int, int)`]: (
      builder: TextBuilder,
      start: number,
      end: number,
    ) => replace(builder, start, end, ""),
    [`${name} deleteCharAt(int)`]: (
      builder: TextBuilder,
      index: number,
    ) => (characterAt(builder.text, index),
      builder.splice(index, index + 1, "")),
    "void setCharAt(int, char)": (
      builder: TextBuilder,
      index: number,
      code: number,
    ) => (characterAt(builder.text, index),
      builder.splice(index, index + 1, fromCharCode(code))),
    [`${name} reverse()`]: (builder: TextBuilder) =>
      builder.splice(0, Infinity, [...builder.text].reverse().join("")),
  };
}
