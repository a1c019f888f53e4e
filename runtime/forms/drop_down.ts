// The list that drops from a combo box.
import { clamp } from "../../engine/numbers.ts";
import type { Task } from "../evaluator/thread.ts";
import { INSET, rowAt, rowHeight } from "../metrics/contents.ts";
import { holds } from "../metrics/hits.ts";
import type { ControlKind, ControlView } from "../screen.ts";
import { Control, type Pointing } from "./control.ts";
import type { ListControl } from "./lists.ts";
import { closeMenus } from "./menus.ts";

const MOST_ROWS = 12;

/** While it is open, it is the one part of its form. */
class DropDown extends Control {
  override kind: ControlKind = "list-box";

  /** It stays within the window, as nothing shows outside that. */
  constructor(override readonly opener: ListControl) {
    super(opener.width);
    const { form, font, captions, type, source } = opener;
    const area = form!.clientArea();
    const { x, y } = opener.origin();
    const row = rowHeight({ textSize: font.pixels });
    const below = y + opener.height;
    const room = Math.max(y, area.height - below) - 2 * INSET.y;
    const rows = Math.min(captions.items.length, MOST_ROWS, room / row | 0);
    this.height = Math.max(rows, 1) * row + 2 * INSET.y;
    this.x = clamp(x, 0, area.width - this.width);
    this.y = below + this.height <= area.height
      ? below
      : Math.max(y - this.height, 0);
    Object.assign(this, {
      parent: form,
      type,
      source,
      ownFont: font,
      ownBackColor: opener.backColor,
      ownForeColor: opener.foreColor,
    });
  }

  override details(): Partial<ControlView> {
    return { ...this.opener.details(), text: "" };
  }

  /** The program knows nothing of it, except through its combo box. */
  override *raise(event: string): Task {
    if (event === "Closed" && this.form!.parts[0]?.opener !== this.opener) {
      yield* this.opener.setDroppedDown(false);
    }
  }

  override *usePointer(pointing: Pointing): Task {
    yield* chooseByMouse(this, pointing);
  }

  override *choose(index: number): Task {
    closeMenus(this.form!);
    if (this.opener.isEnabled) yield* this.opener.choose(index);
  }
}

export function* toggleDropDown(box: ListControl): Task {
  const { form } = box;
  if (!form) return;
  const wasOpen = form.parts[0]?.opener === box;
  closeMenus(form);
  // Its handler may fill the list.
  yield* box.setDroppedDown(!wasOpen);
  if (!wasOpen) form.parts = [new DropDown(box)];
  form.touch();
}

/** A row is picked as the button comes up, which is when Windows tells the program. */
export function* chooseByMouse(
  list: Control,
  { phase, view, point }: Pointing,
): Task {
  const index = rowAt(view, point.y);
  if (phase === "up" && holds(view, point) && index in view.items!) {
    yield* list.choose!(index);
  }
}
