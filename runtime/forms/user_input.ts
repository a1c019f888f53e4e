// Delivers the mouse and keyboard to the right control.
import { keysOf } from "../common/keys.ts";
import { overrideOf } from "../evaluator/delegates.ts";
import { machine } from "../evaluator/machine.ts";
import type { Task } from "../evaluator/thread.ts";
import type { ProgramInput } from "../program.ts";
import type { Point } from "../screen.ts";
import type { Control } from "./control.ts";
import { desktop } from "./desktop.ts";
import { MOUSE_BUTTONS, MouseEventArgs } from "./events.ts";
import { BORDER, type Form } from "./form.ts";
import { contains } from "./geometry.ts";
import { pressKey, releaseKey } from "./keyboard.ts";
import { MODIFIERS } from "./keys.ts";
import { closeMenus, MenuItem } from "./menus.ts";
import { TextBox } from "./text_box.ts";
import { paintOrder } from "./views.ts";
import { ButtonBase } from "./widgets.ts";

const DOUBLE_CLICK_TIME = 500;
const HOVER_TIME = 400;

export class UserInput {
  /** On the desktop. */
  pointer: Point = { x: 0, y: 0 };
  buttons = 0;
  modifiers = 0;
  #hovered: Control | undefined;
  /** The control that a button went down on, which gets the mouse until it comes up. */
  #pressed: Control | undefined;
  #lastClick = { time: -Infinity, x: 0, y: 0 };

  *apply(input: ProgramInput): Task {
    const windows = desktop().windows.filter((form) => form.takesInput);
    if ("window" in input) {
      const form = windows.find(({ id }) => id === input.window);
      if (form) yield* this.#applyToWindow(form, input);
    } else if ("control" in input) {
      const control = windows.flatMap((form) => form.descendants()).find((
        { id },
      ) => id === input.control);
      if (
        control?.isEnabled &&
        (control instanceof MenuItem ? control.isAvailable : control.isVisible)
      ) {
        yield* this.#applyToControl(control, input);
      }
    } else if (input.type === "type") yield* this.#type(input.text);
    else yield* this.#key(input.key, input.type === "key-down");
  }

  *#applyToWindow(
    form: Form,
    input: Extract<ProgramInput, { window: number }>,
  ): Task {
    if (input.type === "close") return yield* form.closeByUser();
    if (input.type === "resize") {
      const isSizable = form.borderStyle === BORDER.sizable ||
        form.borderStyle === BORDER.sizableTool;
      if (isSizable) {
        yield* form.setClientSize({
          width: input.width | 0,
          height: input.height | 0,
        });
      }
      return;
    }
    const point = { x: Math.floor(input.x) | 0, y: Math.floor(input.y) | 0 };
    const button = MOUSE_BUTTONS[input.button ?? "left"];
    const target = this.#pressed?.form === form
      ? this.#pressed
      : controlAt(form, point) ?? form;
    yield* this.#move(target, point);
    if (input.type === "mouse-down") yield* this.#down(target, point, button);
    if (input.type === "mouse-up") yield* this.#up(target, point, button);
  }

  *#applyToControl(
    control: Control,
    input: Extract<ProgramInput, { control: number }>,
  ): Task {
    if (input.type === "choose") {
      yield* control.choose?.(input.index) ?? [];
      return;
    }
    const { x, y } = control.origin();
    const middle = {
      x: x + (control.width >> 1),
      y: y + (control.height >> 1),
    };
    yield* this.#move(control, middle);
    yield* this.#down(control, middle, MOUSE_BUTTONS.left);
    yield* this.#up(control, middle, MOUSE_BUTTONS.left);
    if (input.type === "press" || !(control instanceof TextBox)) return;
    control.select(0, control.text.length);
    yield* this.#type(input.text || "\b");
  }

  *#move(target: Control, point: Point): Task {
    const form = target.form!;
    const [x, y] = [
      form.x + form.frame.left + point.x,
      form.y + form.frame.top + point.y,
    ];
    const hasMoved = x !== this.pointer.x || y !== this.pointer.y;
    const previous = this.#hovered;
    this.pointer = { x, y };
    this.#hovered = target;
    if (previous !== target) {
      if (previous) yield* previous.raise("MouseLeave");
      yield* target.raise("MouseEnter");
      if (listens(target, "MouseHover")) this.#awaitHover(target);
    }
    if (hasMoved) {
      yield* target.raise(
        "MouseMove",
        mouseArgs(target, point, this.buttons, 0),
      );
    }
  }

  #awaitHover(target: Control): void {
    machine.setAlarm(machine.now + HOVER_TIME, () => {
      if (this.#hovered === target) {
        desktop().post(() => target.raise("MouseHover"));
      }
    });
  }

  *#down(target: Control, point: Point, button: number): Task {
    const { form } = target;
    if (!form) return;
    this.buttons = button;
    this.#pressed = target;
    desktop().bringToFront(form);
    if (!(target instanceof MenuItem)) closeMenus(form);
    if (target.isSelectable) yield* form.focus(target, "mouse");
    if (target instanceof TextBox) target.select(target.text.length, 0);
    yield* target.raise("MouseDown", mouseArgs(target, point, button, 1));
  }

  *#up(target: Control, point: Point, button: number): Task {
    const args = mouseArgs(target, point, button, 1);
    const isClick = this.#pressed === target && target.isEnabled &&
      !target.isDisposed &&
      (target instanceof MenuItem ||
        contains(target.clientArea(), args.x, args.y)) &&
      (button === MOUSE_BUTTONS.left || !(target instanceof ButtonBase));
    this.buttons = 0;
    this.#pressed = undefined;
    if (isClick) {
      const last = this.#lastClick;
      const isDouble = machine.now - last.time < DOUBLE_CLICK_TIME &&
        last.x === point.x && last.y === point.y;
      this.#lastClick = { ...point, time: isDouble ? -Infinity : machine.now };
      if (isDouble && target.hasDoubleClick && heedsDoubleClicks(target)) {
        const twice = mouseArgs(target, point, button, 2);
        yield* target.raise("DoubleClick", twice);
        yield* target.raise("MouseDoubleClick", twice);
      } else {
        yield* target.click(args);
        yield* target.raise("MouseClick", args);
      }
    }
    yield* target.raise("MouseUp", args);
    if (button === MOUSE_BUTTONS.right) yield* openContextMenu(target, point);
  }

  *#type(text: string): Task {
    for (const key of keysOf(text)) {
      yield* this.#key(key, true);
      yield* this.#key(key, false);
    }
  }

  *#key(key: string, isDown: boolean): Task {
    const modifier = MODIFIERS.get(key) ?? 0;
    this.modifiers = isDown
      ? this.modifiers | modifier
      : this.modifiers & ~modifier;
    const form = desktop().windows.findLast(({ takesInput }) => takesInput);
    if (form) {
      yield* (isDown ? pressKey : releaseKey)(form, key, this.modifiers);
    }
  }
}

/** Others lose the second of two quick clicks on Windows. A person could click more slowly, so we don't hold it against them. */
function heedsDoubleClicks(control: Control): boolean {
  return listens(control, "DoubleClick") ||
    listens(control, "MouseDoubleClick", "Mouse");
}

function listens(control: Control, event: string, kind = ""): boolean {
  return Boolean(
    control.handlers.get(event) ??
      overrideOf(control, `On${event}(${kind}EventArgs)`),
  );
}

/** A control without a menu of its own gives its parent's. */
function* openContextMenu(control: Control | undefined, point: Point): Task {
  if (!control?.form) return;
  yield* control.contextMenu?.open(control, point) ??
    openContextMenu(control.parent, point);
}

function mouseArgs(
  target: Control,
  point: Point,
  button: number,
  clicks: number,
): MouseEventArgs {
  const { x, y } = target.origin();
  return new MouseEventArgs(button, clicks, point.x - x, point.y - y);
}

/** The frontmost control at a point of its parent. A disabled one lets the mouse through. */
function controlAt(parent: Control, point: Point): Control | undefined {
  for (const child of paintOrder(parent).toReversed()) {
    if (!child.isVisible || !child.isEnabled) continue;
    const inChild = { x: point.x - child.x, y: point.y - child.y };
    const isInside = contains(child, point.x, point.y) &&
      child.outline?.contains(inChild) !== false;
    if (!isInside && !child.kind.startsWith("menu")) continue;
    const inner = controlAt(child, inChild);
    if (inner || isInside) return inner ?? child;
  }
}
