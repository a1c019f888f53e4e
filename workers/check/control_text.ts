// Paints the words on a form's controls: captions, rows, and text with its caret.
import type { Box } from "../../engine/shapes.ts";
import {
  acrossOf,
  extentOf,
  INSET,
  lineIndexOf,
  linesOf,
  rowHeight,
  rowTop,
} from "../../runtime/metrics/contents.ts";
import type { ControlView } from "../../runtime/mod.ts";
import type { Graphics } from "../painter.ts";
import { cssColor } from "./shapes.ts";

export const ACCENT = "#0078d7";
const GREYED = "#838383";
const STYLE = { bold: 1, italic: 2 };
/** Our font isn't the form's own, so a line may be this much too long, and is then narrowed. */
const LEEWAY = 1.06;

export function setFont(graphics: Graphics, control: ControlView): void {
  const { fontStyle = 0, textSize, enabled, foreground } = control;
  graphics.font = `${fontStyle & STYLE.italic ? "italic" : ""} ${
    fontStyle & STYLE.bold ? "bold" : ""
  } ${textSize}px Arial, "Liberation Sans", sans-serif`;
  graphics.textAlign = "left";
  graphics.textBaseline = "middle";
  graphics.fillStyle = enabled ? cssColor(foreground) : GREYED;
}

/** Of a control's parts, only a grid's cells are framed like this. */
export function isCell({ isPart, hasBorder }: ControlView): boolean {
  return isPart === true && hasBorder === true;
}

/** It wraps between words, unless the control has taken the size of its text. */
export function paintCaption(
  graphics: Graphics,
  control: ControlView,
  box: Box,
): void {
  const { kind, text, textAlign, verticalAlign = "middle" } = control;
  if (!text) return;
  setFont(graphics, control);
  const height = rowHeight(control);
  const room = Math.max(1, box.width - INSET.x);
  const wraps = kind === "label" && !isCell(control)
    ? !control.isWidthEstimated
    : box.height >= 2 * height;
  const lines = text.split(/\r?\n/).flatMap((line) =>
    wraps
      ? wrap(graphics, line, LEEWAY * room)
      : isCell(control)
      ? shortened(graphics, line, LEEWAY * room)
      : line
  );
  const spare = box.height - lines.length * height;
  const top = box.y + (lines.length > 1 ? Math.max(spare, 0) : spare) *
      { top: 0, middle: 0.5, bottom: 1 }[verticalAlign];
  const x = box.x + INSET.x / 2 +
    room * { left: 0, center: 0.5, right: 1 }[textAlign];
  graphics.textAlign = textAlign;
  lines.slice(0, 1 + box.height / height).forEach((line, index) =>
    graphics.fillText(line, x, middleOf(control, top + index * height), room)
  );
}

function shortened(graphics: Graphics, text: string, room: number): string {
  const { width } = graphics.measureText(text);
  if (width <= room) return text;
  return `${text.slice(0, Math.max(text.length * room / width - 2, 0))}…`;
}

function wrap(graphics: Graphics, text: string, room: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && graphics.measureText(longer).width <= room) {
      lines[lines.length - 1] = longer;
    } else lines.push(word);
  }
  return lines;
}

export function paintRows(graphics: Graphics, list: ControlView): void {
  const { x, width, items = [], selected, alsoSelected } = list;
  const { first, room } = extentOf(list);
  items.slice(first, first + room + 1).forEach((item, i) => {
    const top = rowTop(list, first + i);
    setFont(graphics, list);
    if (first + i === selected || alsoSelected?.includes(first + i)) {
      graphics.fillStyle = list.enabled ? ACCENT : GREYED;
      graphics.fillRect(x + 2, top, width - 4, rowHeight(list));
      graphics.fillStyle = "#ffffff";
    }
    if (list.table) paintCells(graphics, list, first + i, top);
    else graphics.fillText(item, x + INSET.x + 1, middleOf(list, top));
  });
}

/** One line of a list view. What is too long for its column ends in dots. */
export function paintCells(
  graphics: Graphics,
  control: ControlView,
  line: number,
  top: number,
): void {
  const { cells, widths } = control.table!;
  let x = control.x + INSET.x + 1;
  cells[line].forEach((cell, column) => {
    const room = widths[column] - 2 * INSET.x;
    const share = room / graphics.measureText(cell).width;
    const kept = Math.max(Math.floor(share * cell.length) - 2, 0);
    const text = share < 1 ? `${cell.slice(0, kept)}…` : cell;
    if (room > 0) graphics.fillText(text, x, middleOf(control, top), room);
    x += widths[column];
  });
}

export function paintTyped(
  graphics: Graphics,
  box: ControlView,
  hasFocus: boolean,
): void {
  const { text, placeholder, isMultiline } = box;
  const { anchor, caret } = box.selection!;
  const [from, to] = [Math.min(anchor, caret), Math.max(anchor, caret)];
  const height = rowHeight(box);
  const { first, room } = isMultiline ? extentOf(box) : { first: 0, room: 0 };
  linesOf(box).slice(first, first + room + 1).forEach((line, i) => {
    const top = rowTop(box, first + i);
    const across = (offset: number): number => acrossOf(box, line, offset);
    // Each piece takes the width that the program gave it, so that a click lands between its letters.
    function paintPiece(start: number, end: number): void {
      const piece = text.slice(start, end);
      const { width } = graphics.measureText(piece);
      if (width === 0) return;
      graphics.save();
      graphics.translate(across(start), middleOf(box, top));
      graphics.scale((across(end) - across(start)) / width, 1);
      graphics.fillText(piece, 0, 0);
      graphics.restore();
    }
    setFont(graphics, box);
    paintPiece(line.start, line.end);
    if (hasFocus && from === to && lineIndexOf(box, caret) === first + i) {
      graphics.fillRect(across(caret) - 0.5, top, 1, height);
    }
    const [start, end] = [Math.max(from, line.start), Math.min(to, line.end)];
    if (hasFocus && start < end) {
      graphics.fillStyle = ACCENT;
      graphics.fillRect(
        across(start),
        top,
        across(end) - across(start),
        height,
      );
      graphics.fillStyle = "#ffffff";
      paintPiece(start, end);
    }
    if (placeholder) {
      graphics.fillStyle = GREYED;
      graphics.fillText(placeholder, box.x + INSET.x, middleOf(box, top));
    }
  });
}

/** Capitals look too high on the very middle of a row. */
function middleOf(control: ControlView, top: number): number {
  return top + 0.55 * rowHeight(control);
}
