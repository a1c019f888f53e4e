// A text box with two arrow buttons, which step through its values.
import type { Task } from "../../evaluator/thread.ts";
import type { ControlKind, ControlView } from "../../screen.ts";
import { namedColor } from "../colors.ts";
import { Control } from "../control.ts";
import type { EventArgs } from "../events.ts";
import { TextBox } from "../text_box.ts";

const ARROW_WIDTH = 16;

class Arrow extends Control {
  override kind: ControlKind = "button";
  override ownBackColor = namedColor("Control");
  override ownForeColor = namedColor("ControlText");

  constructor(override parent: UpDown, readonly isUp: boolean) {
    super();
  }

  override details(): Partial<ControlView> {
    return {
      text: this.isUp ? "▲" : "▼",
      textSize: 7,
      textAlign: "center",
      verticalAlign: "middle",
    };
  }

  override *click(args?: EventArgs): Task {
    yield* this.form?.focus(this.parent, "mouse") ?? [];
    yield* this.parent.step(this.isUp);
    yield* this.parent.click(args);
  }
}

export abstract class UpDown extends TextBox {
  override width = 120;
  override parts: Control[] = [new Arrow(this, true), new Arrow(this, false)];

  abstract step(isUp: boolean): Task;

  override *arrangeChildren(): Task {
    const height = this.height >> 1;
    const x = this.width - ARROW_WIDTH;
    for (const [i, arrow] of this.parts.entries()) {
      yield* arrow.place({ x, y: i * height, width: ARROW_WIDTH, height });
    }
  }

  override *load(): Task {
    yield* this.arrangeChildren();
    yield* super.load();
  }

  /** Unlike a text box, it doesn't select its text. */
  override *enter(): Task {
    yield* this.raise("Enter");
  }
}
