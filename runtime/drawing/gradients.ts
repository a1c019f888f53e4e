import { mayExcuse } from "../assumptions.ts";
import { type Color, rgba } from "../color.ts";

/** A shape has one colour, so a gradient paints with the one in its middle. Either end may be the one that is meant. */
export function gradientColor(from: Color, to: Color): Color {
  if (from === to) return from;
  const cause = (end: string) =>
    `Windfall sees only the middle colour of a gradient, and not its ${end}.`;
  if (mayExcuse(cause("first"))) return from;
  if (mayExcuse(cause("last"))) return to;
  const mean = (shift: number) =>
    (from >>> shift & 255) + (to >>> shift & 255) >> 1;
  return rgba(mean(16), mean(8), mean(0), mean(24));
}
