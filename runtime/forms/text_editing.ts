// What the keys and the mouse do to a text box's caret and selection.
import type { Task } from "../evaluator/thread.ts";
import {
  acrossOf,
  extentOf,
  lineIndexOf,
  linesOf,
  offsetAt,
  rowTop,
} from "../metrics/contents.ts";
import { stepFrom } from "../metrics/letters.ts";
import type { ControlView } from "../screen.ts";
import type { Pointing } from "./control.ts";
import { arrowStep, CONTROL, KEY, KEY_CODE, SHIFT } from "./keys.ts";
import type { TextBox } from "./text_box.ts";
import { currentView } from "./views.ts";

const SELECT_ALL = CONTROL | "A".charCodeAt(0);
const UNDO = CONTROL | "Z".charCodeAt(0);

export function* editByKey(box: TextBox, keyData: number): Task {
  const key = keyData & KEY_CODE;
  const isErasing = key === KEY.delete || keyData === (CONTROL | KEY.back);
  if (keyData === SELECT_ALL) return box.selectBetween(0, box.shownText.length);
  if (keyData === UNDO) return yield* box.undo();
  if (!isErasing && (key < KEY.pageUp || key > KEY.down)) return;
  const view = currentView(box);
  if (!view) return;
  const { anchor, caret } = view.selection!;
  const target = destination(view, key, (keyData & CONTROL) > 0);
  if (isErasing) {
    if (box.isReadOnly) return;
    if (anchor === caret) box.selectBetween(caret, target);
    yield* box.paste("");
  } else if (keyData & SHIFT) box.selectBetween(anchor, target);
  else {
    const collapses = anchor !== caret &&
      (keyData === KEY.left || keyData === KEY.right);
    const end = key === KEY.left ? Math.min : Math.max;
    const offset = collapses ? end(anchor, caret) : target;
    box.selectBetween(offset, offset);
  }
}

export function selectByMouse(
  box: TextBox,
  { phase, view, point, isDouble, isShifted }: Pointing,
): void {
  if (phase === "up") return;
  const offset = offsetAt(view, point);
  if (phase === "drag" || isShifted) {
    box.selectBetween(view.selection!.anchor, offset);
  } else if (isDouble) {
    const end = wordFrom(view.text, offset, 1);
    box.selectBetween(wordFrom(view.text, end, -1), end);
  } else box.selectBetween(offset, offset);
}

/** Where a key takes the caret, or how far it erases. */
function destination(view: ControlView, key: number, isFar: boolean): number {
  const { text, isMultiline } = view;
  const { caret } = view.selection!;
  const lines = linesOf(view);
  const index = lineIndexOf(view, caret);
  const line = lines[index];
  if (key === KEY.home) return isFar ? 0 : line.start;
  if (key === KEY.end) {
    // The very end of a wrapped line is the start of the next.
    const isWrapped = lines[index + 1]?.start === line.end;
    return isFar ? text.length : line.end - Number(isWrapped);
  }
  const step = arrowStep(key) ||
    (key === KEY.back || key === KEY.pageUp ? -1 : 1);
  const isPage = key === KEY.pageUp || key === KEY.pageDown;
  if (!isPage && key !== KEY.up && key !== KEY.down) {
    return (isFar ? wordFrom : stepFrom)(text, caret, step);
  }
  if (!isMultiline) return caret;
  return offsetAt(view, {
    x: acrossOf(view, line, caret),
    y: rowTop(view, index + step * (isPage ? extentOf(view).room : 1)),
  });
}

/** The start of the next word, or of the one before. */
function wordFrom(text: string, offset: number, step: number): number {
  let at = stepFrom(text, offset, step);
  while (
    at > 0 && at < text.length && !/^\s\S/.test(text.slice(at - 1, at + 1))
  ) at += step;
  return at;
}
