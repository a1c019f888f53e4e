// A person's scrolling of a list or a text box.
import { cursorOf, extentOf, scrollBarOf } from "../metrics/contents.ts";
import type { ControlView } from "../screen.ts";
import type { Control } from "./control.ts";

/** With no rows, it only holds what is in view still, for a cursor that is about to move. */
export function scrollBy(control: Control, view: ControlView, rows = 0): void {
  if (!view.items && !view.selection) return;
  control.scroll = {
    first: extentOf(view).first + rows,
    cursor: cursorOf(view),
  };
  if (rows !== 0) control.touch();
}

/** Brings the middle of its scroll bar's thumb to this height. */
export function dragThumb(
  control: Control,
  view: ControlView,
  y: number,
): void {
  const bar = scrollBarOf(view);
  if (!bar) return;
  const { room, total } = extentOf(view);
  const share = (y - bar.thumb.y - bar.thumb.height / 2) /
    Math.max(bar.track.height - bar.thumb.height, 1);
  scrollBy(control, view, Math.round(share * (total - room)));
}
