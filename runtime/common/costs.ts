import type { Members } from "../binder/library.ts";
import type { Native } from "../evaluator/code.ts";
import { machine } from "../evaluator/machine.ts";
import { Sequence, type Value } from "../evaluator/values.ts";

/**
 * Charges methods for the length of the texts and lists that they take and give, so that a loop
 * of slow calls meets the limits as soon as a loop of quick ones does.
 */
export function costly(members: Members): Members {
  return Object.fromEntries(
    Object.entries(members).map(([signature, code]) => [
      signature,
      typeof code === "function" ? charging(code) : code,
    ]),
  );
}

function charging(run: Native): Native {
  return (...args) => {
    let size = 0;
    for (const arg of args) size += sizeOf(arg);
    machine.spend(4 + size);
    const result = run(...args);
    machine.reserve(
      typeof result === "string" ? result.length : sizeOf(result),
    );
    return result;
  };
}

function sizeOf(value: Value): number {
  if (typeof value === "string") return value.length / 8;
  return value instanceof Sequence ? value.items.length : 0;
}

/** Joins texts, unless the result would be past the limit. */
export function joinTexts(texts: string[], separator = ""): string {
  machine.reserve(
    texts.reduce((sum, text) => sum + text.length + separator.length, 0),
  );
  return texts.join(separator);
}

export function replaceText(
  text: string,
  old: string,
  replacement: string,
): string {
  return joinTexts(
    old ? text.split(old) : ["", ...text.split(""), ""],
    replacement,
  );
}

/** Pads on the left, or on the right if `width` is negative. */
export function padded(text: string, width: number, filler = " "): string {
  machine.reserve(Math.abs(width));
  return width < 0 ? text.padEnd(-width, filler) : text.padStart(width, filler);
}
