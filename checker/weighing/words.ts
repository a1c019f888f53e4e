// Numbers and quotations as they read in a verdict.
import type { Size } from "../../engine/shapes.ts";
import type { Point } from "../../runtime/mod.ts";

const LONGEST_QUOTE = 60;
const QUOTE_OR_NUMBER = /“[^”]*”|(?<![\w.])-?\d+(?:\.\d+)?(?:e-\d+)?/g;

/** Our own numbers get at most one decimal place and a real minus sign. A quotation's full stop ends our sentence too. */
export function polished(sentences: string): string {
  return sentences.replace(
    QUOTE_OR_NUMBER,
    (found) => found[0] === "“" ? found : spoken(Number(found)),
  ).replaceAll(".”.", ".”");
}

function spoken(value: number): string {
  return String(Math.round(value * 10) / 10).replace("-", "−");
}

/** The program's own words, on one line and cut short if they are long. */
export function quoted(text: string): string {
  const line = text.trim().replace(/\s+/g, " ").replace(/[“”]/g, '"');
  const ending = line.length > LONGEST_QUOTE ? "…" : "";
  return `“${line.slice(0, LONGEST_QUOTE)}${ending}”`;
}

export function spokenSize({ width, height }: Size): string {
  return `${spoken(width)} × ${spoken(height)}`;
}

export function spokenPoint({ x, y }: Point): string {
  return `(${spoken(x)}, ${spoken(y)})`;
}

/** Completes "The score …". */
export function spokenChange(was: number, now: number): string {
  return was === now ? `stayed at ${was}` : `went from ${was} to ${now}`;
}
