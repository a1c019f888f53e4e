// Numbers and quotations as they read in a verdict.
import type { Size } from "../../engine/shapes.ts";

const LONGEST_QUOTE = 60;

/** A number for a message: at most one decimal place, and a real minus sign. */
export function spoken(value: number): string {
  return String(Math.round(value * 10) / 10).replace("-", "−");
}

/** The program's own words, on one line and cut short if they are long. */
export function quoted(text: string): string {
  const line = text.trim().replace(/\s+/g, " ");
  return `“${
    line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line
  }”`;
}

export function px(length: number): string {
  return `${spoken(length)} px`;
}

export function spokenSize({ width, height }: Size): string {
  return `${spoken(width)} × ${spoken(height)}`;
}

export function spokenPoint({ x, y }: { x: number; y: number }): string {
  return `(${spoken(x)}, ${spoken(y)})`;
}
