// A wide window is scaled down to fit the page, and a small thing in it then needs a closer look.
import { clamp } from "../../engine/numbers.ts";
import { type Box, line, marker, type Size } from "../../engine/shapes.ts";
import { type Graphics, paintShape } from "../painter.ts";

/** These are shares of the picture's width. */
const SMALL = 1 / 30;
const SMALLEST_FIELD = 1 / 22;
const SMALLEST_LENS = 1 / 5;
const LEAST_POWER = 3;

export function isSmall(marked: Box, { width }: Size): boolean {
  return Math.max(marked.width, marked.height) <= SMALL * width;
}

/** Paints the surroundings of `marked` again, larger, beside it. */
export function magnify(
  graphics: Graphics,
  marked: Box,
  { width, height }: Size,
  paint: () => void,
): void {
  const field = Math.max(
    SMALLEST_FIELD * width,
    1.5 * marked.width,
    1.5 * marked.height,
  );
  const side = Math.max(SMALLEST_LENS * width, LEAST_POWER * field);
  if (side > height) return;
  const [x, y] = [marked.x + marked.width / 2, marked.y + marked.height / 2];
  const towardsMiddle = x < width / 2 ? 1 : -1;
  const middle = {
    x: x + towardsMiddle * 0.8 * side,
    // Counters and buttons are usually along the bottom.
    y: clamp(y, 0.55 * side, height - 0.85 * side),
  };
  const lens = {
    x: middle.x - side / 2,
    y: middle.y - side / 2,
    width: side,
    height: side,
  };
  const start = x + towardsMiddle * (marked.width / 2 + 4);
  paintShape(graphics, line(start, y, middle.x, middle.y, "#000000", 3));

  graphics.save();
  graphics.beginPath();
  graphics.rect(lens.x, lens.y, side, side);
  graphics.clip();
  graphics.clearRect(lens.x, lens.y, side, side);
  graphics.translate(middle.x, middle.y);
  graphics.scale(side / field, side / field);
  graphics.translate(-x, -y);
  paint();
  graphics.restore();
  for (const shape of marker(lens)) paintShape(graphics, shape);
}
