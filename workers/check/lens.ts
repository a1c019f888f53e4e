// A wide window is scaled down to fit the page, and a small thing in it then needs a closer look.
import { centre, overlaps } from "../../checker/sight/boxes.ts";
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

/** Paints the surroundings of `marked` again, larger, beside it. There is no lens if it would hide any of `clear`. */
export function magnify(
  graphics: Graphics,
  marked: Box,
  { width, height }: Size,
  paint: () => void,
  clear: Box[],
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
  // Counters and buttons are usually along the bottom.
  const lens = [0.8, 1.3].flatMap((across) =>
    [0, -side, side].map((down) => ({
      x: x + towardsMiddle * across * side - side / 2,
      y: clamp(y + down, 0.55 * side, height - 0.85 * side) - side / 2,
      width: side,
      height: side,
    }))
  ).find((place) => !clear.some((box) => overlaps(box, place)));
  if (!lens) return;
  const middle = centre(lens);
  const start = x + towardsMiddle * (marked.width / 2 + 4);
  paintShape(graphics, line(start, y, middle.x, middle.y, "#000000", 3));

  graphics.save();
  graphics.beginPath();
  graphics.rect(lens.x, lens.y, side, side);
  graphics.clip();
  graphics.translate(middle.x, middle.y);
  graphics.scale(side / field, side / field);
  graphics.translate(-x, -y);
  paint();
  graphics.restore();
  for (const shape of marker(lens)) paintShape(graphics, shape);
}
