// Outlines a game's things, and puts each one's name where it hides the least.
import type { Named } from "../../checker/result.ts";
import { bottom, centre, overlaps, right } from "../../checker/sight/boxes.ts";
import { best } from "../../checker/statistics.ts";
import { clamp } from "../../engine/numbers.ts";
import { type Box, outlined, rect, type Size } from "../../engine/shapes.ts";
import { type Graphics, paintShape } from "../painter.ts";

/** One of the two stands out on any background. */
const [LIGHT, DARK] = ["#ffe14d", "#000000"];
/** These are shares of the view's longer side, so that a phone shows any window's names as large. */
const LETTER = 1 / 30;
const LINE = 1 / 300;
const GAP = 1 / 120;

/** `view` is the part of the plane that shows, and every name lies within it. */
export function paintOutlines(
  graphics: Graphics,
  named: Named[],
  view: Box,
  marked?: Box,
): void {
  const unit = Math.max(view.width, view.height);
  const [letter, line] = [LETTER * unit, LINE * unit];
  const frames = named.map(({ box }) => widened(box, GAP * unit));
  for (const { x, y, width, height } of frames) {
    paintShape(graphics, outlined(rect(x, y, width, height), DARK, 2.5 * line));
    paintShape(graphics, outlined(rect(x, y, width, height), LIGHT, line));
  }

  graphics.font = `bold ${letter}px sans-serif`;
  const taken = marked ? [...frames, marked] : [...frames];
  for (const [index, { name }] of named.entries()) {
    const width = graphics.measureText(name).width + letter / 2;
    const size = {
      width: Math.min(width, view.width / 2),
      height: 1.3 * letter,
    };
    const tag = best(
      placesAround(widened(frames[index], line), size, view),
      (place) => -taken.filter((box) => overlaps(box, place)).length,
    )!;
    taken.push(tag);
    paintTag(graphics, name, tag, line);
  }
}

function paintTag(
  graphics: Graphics,
  name: string,
  tag: Box,
  line: number,
): void {
  const { x, y, width, height } = tag;
  paintShape(
    graphics,
    outlined(rect(x, y, width, height, LIGHT), DARK, line / 2),
  );
  graphics.fillStyle = DARK;
  graphics.textAlign = "center";
  graphics.textBaseline = "middle";
  graphics.fillText(name, centre(tag).x, centre(tag).y, width - 2 * line);
}

/** Above, below, to the right and to the left. */
function placesAround(frame: Box, size: Size, view: Box): Box[] {
  const { width, height } = size;
  const [x, y] = [centre(frame).x - width / 2, centre(frame).y - height / 2];
  return [
    [x, frame.y - height],
    [x, bottom(frame)],
    [right(frame), y],
    [frame.x - width, y],
  ].map(([x, y]) => ({
    ...size,
    x: clamp(x, view.x, right(view) - width),
    y: clamp(y, view.y, bottom(view) - height),
  }));
}

function widened({ x, y, width, height }: Box, by: number): Box {
  return {
    x: x - by,
    y: y - by,
    width: width + 2 * by,
    height: height + 2 * by,
  };
}
