// Where a control's lines, rows, scroll bar and thumb are. The program's mouse and the painter both go by this.
import { clamp } from "../../engine/numbers.ts";
import type { Box } from "../../engine/shapes.ts";
import type { ControlView, Point } from "../screen.ts";
import { stepFrom, widthOf } from "./letters.ts";

/** Between a control's edge and what it holds. */
export const INSET = { x: 3, y: 2 };
export const THUMB_LENGTH = 10;
const SCROLL_BAR = { width: 14, shortestThumb: 12 };

/** A part of a text box's text, without its line end. */
export interface Line {
  start: number;
  end: number;
}

/** In rows, or in pixels for a box of one line. */
export interface Extent {
  first: number;
  room: number;
  total: number;
}

const LINES = new WeakMap<ControlView, Line[]>();

export function rowHeight({ textSize }: Pick<ControlView, "textSize">): number {
  return Math.max(1, Math.round(1.2 * textSize));
}

export function linesOf(box: ControlView): Line[] {
  if (!box.isMultiline) return [{ start: 0, end: box.text.length }];
  if (!LINES.has(box)) LINES.set(box, wrap(box));
  return LINES.get(box)!;
}

function wrap({ text, textSize, width }: ControlView): Line[] {
  const room = (width - 2 * INSET.x - SCROLL_BAR.width) / textSize;
  const lines: Line[] = [];
  let [start, wordStart, used] = [0, 0, 0];
  for (let i = 0; i < text.length; i = stepFrom(text, i, 1)) {
    const next = stepFrom(text, i, 1);
    if (text[next - 1] === "\n") {
      lines.push({ start, end: i });
      [start, used] = [next, 0];
      continue;
    }
    used += widthOf(text, i, next);
    if (text[i] === " ") wordStart = next;
    else if (used > room && i > start) {
      const end = wordStart > start ? wordStart : i;
      lines.push({ start, end });
      [start, used] = [end, widthOf(text, end, next)];
    }
  }
  return [...lines, { start, end: text.length }];
}

export function lineIndexOf(box: ControlView, offset: number): number {
  return linesOf(box).findLastIndex(({ start }) => start <= offset);
}

/** The caret, or the selected row. */
export function cursorOf({ selection, selected }: ControlView): number {
  return selection?.caret ?? selected ?? 0;
}

export function hasRows({ kind, isMultiline }: ControlView): boolean {
  return kind === "list-box" || isMultiline === true;
}

/** It stays where a person scrolled it until its cursor moves, and then keeps that in view. */
export function extentOf(control: ControlView): Extent {
  const { text, textSize, items, scroll, width, height } = control;
  const cursor = cursorOf(control);
  const [total, room, wanted] = hasRows(control)
    ? [
      (items ?? linesOf(control)).length,
      Math.max(1, Math.floor((height - 2 * INSET.y) / rowHeight(control))),
      items ? cursor : lineIndexOf(control, cursor),
    ]
    : [
      widthOf(text, 0, text.length) * textSize + 1,
      width - 2 * INSET.x,
      widthOf(text, 0, cursor) * textSize,
    ];
  const first = scroll?.cursor === cursor
    ? scroll.first
    : clamp(scroll?.first ?? 0, wanted - room + 1, wanted);
  return { first: clamp(first, 0, total - room), room, total };
}

export function rowTop(control: ControlView, index: number): number {
  return hasRows(control)
    ? control.y + INSET.y +
      (index - extentOf(control).first) * rowHeight(control)
    : control.y + (control.height - rowHeight(control)) / 2;
}

/** It may lie before the first row or after the last. */
export function rowAt(control: ControlView, y: number): number {
  return Math.floor((y - rowTop(control, 0)) / rowHeight(control));
}

/** How far across the window a place in one of a text box's lines is. */
export function acrossOf(box: ControlView, line: Line, offset: number): number {
  const { text, textSize, textAlign } = box;
  const spare = box.width - 2 * INSET.x -
    widthOf(text, line.start, line.end) * textSize;
  const indent = Math.max(spare, 0) *
    { left: 0, center: 0.5, right: 1 }[textAlign];
  return box.x + INSET.x + indent -
    (box.isMultiline ? 0 : extentOf(box).first) +
    widthOf(text, line.start, offset) * textSize;
}

/** The place in a text box's text that is nearest to a point. */
export function offsetAt(box: ControlView, { x, y }: Point): number {
  const lines = linesOf(box);
  const line = lines[clamp(rowAt(box, y), 0, lines.length - 1)];
  let [offset, across] = [line.start, acrossOf(box, line, line.start)];
  while (offset < line.end) {
    const next = stepFrom(box.text, offset, 1);
    const width = widthOf(box.text, offset, next) * box.textSize;
    if (x < across + width / 2) break;
    [offset, across] = [next, across + width];
  }
  return offset;
}

/** There is one only while some rows are out of view. */
export function scrollBarOf(
  control: ControlView,
): { track: Box; thumb: Box } | undefined {
  if (!hasRows(control)) return undefined;
  const { first, room, total } = extentOf(control);
  if (total <= room) return undefined;
  const { width, shortestThumb } = SCROLL_BAR;
  const track = {
    x: control.x + control.width - width - 1,
    y: control.y + 1,
    width,
    height: control.height - 2,
  };
  const height = Math.max(shortestThumb, track.height * room / total);
  const y = track.y + (track.height - height) * first / (total - room);
  return { track, thumb: { ...track, y, height } };
}

/** The `fraction` at which a track bar's thumb would be under a point. */
export function fractionAt(bar: ControlView, { x, y }: Point): number {
  const [along, length] = bar.isVertical
    ? [bar.y + bar.height - y, bar.height]
    : [x - bar.x, bar.width];
  return (along - THUMB_LENGTH / 2) / Math.max(length - THUMB_LENGTH, 1);
}
