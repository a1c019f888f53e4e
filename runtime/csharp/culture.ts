// A `CultureInfo` that a program hands to a method. The American and the invariant one change nothing.
import type { Value } from "../evaluator/values.ts";
import { formatValue } from "./format.ts";

export interface Culture {
  /** Gives a number's text American marks. */
  read?(text: string): string;
  write?(value: Value, style: string | null): string;
}

export function asAmerican(text: string, culture?: Culture | null): string {
  return culture?.read?.(text) ?? text;
}

export function formatFor(
  value: Value,
  style: string | null,
  culture?: Culture | null,
): string {
  return culture?.write?.(value, style) ?? formatValue(value, style);
}
