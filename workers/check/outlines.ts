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

export interface Outline {
  name: string;
  frame: Box;
  /** Where the name stands. */
  tag: Box;
}

/** `view` is the part of the plane that shows, and every name lies within it. */
export function placeOutlines(
  graphics: Graphics,
  named: Named[],
  view: Box,
): Outline[] {
  const unit = setFont(graphics, view);
  const frames = named.map(({ box }) => widened(box, GAP * unit));
  const taken = [...frames];
  return named.map(({ name }, index) => {
    const width = graphics.measureText(name).width + LETTER * unit / 2;
    const size = {
      width: Math.min(width, view.width / 2),
      height: 1.3 * LETTER * unit,
    };
    const tag = best(
      placesAround(widened(frames[index], LINE * unit), size, view),
      (place) => -taken.filter((box) => overlaps(box, place)).length,
    )!;
    taken.push(tag);
    return { name, frame: frames[index], tag };
  });
}

export function paintOutlines(
  graphics: Graphics,
  outlines: Outline[],
  view: Box,
): void {
  const line = LINE * setFont(graphics, view);
  for (const { frame: { x, y, width, height } } of outlines) {
    paintShape(graphics, outlined(rect(x, y, width, height), DARK, 2.5 * line));
    paintShape(graphics, outlined(rect(x, y, width, height), LIGHT, line));
  }
  for (const { name, tag } of outlines) {
    const { x, y, width, height } = tag;
    paintShape(
      graphics,
      outlined(rect(x, y, width, height, LIGHT), DARK, line / 2),
    );
    graphics.fillStyle = DARK;
    graphics.fillText(name, centre(tag).x, centre(tag).y, width - 2 * line);
  }
}

/** Returns the length that all the sizes are shares of. */
function setFont(graphics: Graphics, { width, height }: Size): number {
  const unit = Math.max(width, height);
  graphics.font = `bold ${LETTER * unit}px sans-serif`;
  graphics.textAlign = "center";
  graphics.textBaseline = "middle";
  return unit;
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
