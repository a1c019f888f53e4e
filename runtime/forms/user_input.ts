// Delivers the mouse and keyboard to the right control.
import { keysOf } from "../common/keys.ts";
import { overrideOf } from "../evaluator/delegates.ts";
import { machine } from "../evaluator/machine.ts";
import type { Task } from "../evaluator/thread.ts";
import { scrollBarOf } from "../metrics/contents.ts";
import { controlAt, holds, takesMouse } from "../metrics/hits.ts";
import type { ProgramInput } from "../program.ts";
import type { Point } from "../screen.ts";
import type { Control, Pointing } from "./control.ts";
import { desktop } from "./desktop.ts";
import { MOUSE_BUTTONS, MouseEventArgs } from "./events.ts";
import { BORDER, type Form } from "./form.ts";
import { contains } from "./geometry.ts";
import { pressKey, releaseKey } from "./keyboard.ts";
import { LOCKS, MODIFIERS, SHIFT } from "./keys.ts";
import { highlight, isInBar } from "./menu_input.ts";
import { closeMenus, MenuItem } from "./menus.ts";
import { dragThumb, scrollBy } from "./scrolling.ts";
import { TextBox } from "./text_box.ts";
import { currentView, currentViews } from "./views.ts";
import { ButtonBase } from "./widgets.ts";

const DOUBLE_CLICK_TIME = 500;
const HOVER_TIME = 400;

export class UserInput {
  /** On the desktop. */
  pointer: Point = { x: 0, y: 0 };
  buttons = 0;
  modifiers = 0;
  /** The lock keys that are on, by their codes. A run begins with none. */
  readonly locks = new Set<number>();
  #hovered: Control | undefined;
  /** The control that a button went down on, which gets the mouse until it comes up. */
  #pressed: Control | undefined;
  /** The control whose scroll bar is held. The program hears nothing of that. */
  #scrolled: Control | undefined;
  #lastClick = { time: -Infinity, x: 0, y: 0 };

  *apply(input: ProgramInput): Task {
    const windows = desktop().windows.filter((form) => form.takesInput);
    if ("window" in input) {
      const form = windows.find(({ id }) => id === input.window);
      if (form) yield* this.#applyToWindow(form, input);
      else if (input.type === "mouse-up") this.#letGo();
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
    else if (input.type === "paste") {
      const box = windows.at(-1)?.focused;
      if (box instanceof TextBox) yield* box.paste(input.text);
    } else yield* this.#key(input.key, input.type === "key-down");
  }

  /** When a program moves the mouse, the window below it hears of that as of any move. */
  putPointer({ x, y }: Point): void {
    if (x === this.pointer.x && y === this.pointer.y) return;
    const pointer = this.pointer = { x, y };
    desktop().post(() => this.#announcePointer(pointer));
  }

  *#announcePointer(pointer: Point): Task {
    const form = desktop().windows.findLast((form) =>
      contains(form, pointer.x, pointer.y)
    );
    if (pointer !== this.pointer || !form?.takesInput) return;
    this.pointer = { x: NaN, y: NaN };
    const point = {
      x: pointer.x - form.x - form.frame.left,
      y: pointer.y - form.y - form.frame.top,
    };
    yield* this.#move(targetAt(form, point), point);
  }

  *#applyToWindow(
    form: Form,
    input: Extract<ProgramInput, { window: number }>,
  ): Task {
    if (input.type === "close") return yield* form.closeByUser();
    if (input.type === "move") {
      return yield* form.moveByUser(input, input.isHeld ?? false);
    }
    if (input.type === "resize") {
      const isSizable = form.borderStyle === BORDER.sizable ||
        form.borderStyle === BORDER.sizableTool;
      if (!isSizable) return;
      yield* form.raise("ResizeBegin");
      yield* form.setClientSize({
        width: input.width | 0,
        height: input.height | 0,
      });
      return yield* form.raise("ResizeEnd");
    }
    const point = { x: Math.floor(input.x) | 0, y: Math.floor(input.y) | 0 };
    const button = MOUSE_BUTTONS[input.button ?? "left"];
    const held = this.#scrolled ?? this.#pressed;
    const isHeld = held?.form === form &&
      (input.type !== "mouse-down" || button !== this.buttons);
    const target = isHeld ? held : targetAt(form, point);
    if (this.#useScrollBar(target, input.type, point)) return;
    const hasMoved = yield* this.#move(target, point);
    const use = (phase: Pointing["phase"]) =>
      this.#usePointer(target, phase, point);
    if (input.type === "mouse-down") {
      return yield* this.#down(target, point, button, use("down"));
    }
    if (isHeld && hasMoved) yield* use("drag");
    if (input.type === "mouse-up") {
      yield* this.#up(target, point, button, isHeld ? use("up") : undefined);
    }
    if (!(target instanceof MenuItem) || !target.isVisible) return;
    if (target.isOpen || !isInBar(target)) highlight(target);
  }

  /** Returns whether a scroll bar has taken the input. */
  #useScrollBar(target: Control, type: string, point: Point): boolean {
    if (type !== "mouse-down" && this.#scrolled !== target) return false;
    const view = currentView(target);
    const bar = view && scrollBarOf(view);
    const takes = bar !== undefined &&
      (type !== "mouse-down" || holds(bar.track, point));
    this.#scrolled = takes && type !== "mouse-up" ? target : undefined;
    if (takes) dragThumb(target, view!, point.y);
    return takes;
  }

  *#usePointer(target: Control, phase: Pointing["phase"], point: Point): Task {
    const view = target.usePointer && currentView(target);
    const isLeft = phase === "up" || this.buttons === MOUSE_BUTTONS.left;
    if (!view?.enabled || !isLeft) return;
    scrollBy(target, view);
    yield* target.usePointer!({
      phase,
      point,
      view,
      isDouble: this.#isDouble(point),
      isShifted: (this.modifiers & SHIFT) > 0,
    });
  }

  *#applyToControl(
    control: Control,
    input: Extract<ProgramInput, { control: number }>,
  ): Task {
    if (input.type === "choose") {
      yield* control.choose?.(input.index) ?? [];
      return;
    }
    if (input.type === "focus") return yield* giveFocus(control);
    if (input.type === "scroll") {
      return scrollBy(control, currentView(control)!, input.rows | 0);
    }
    if (input.type === "select") {
      const [anchor, caret] = [input.anchor, input.caret]
        .map((offset) => Math.max(offset | 0, 0));
      if (control instanceof TextBox) control.selectBetween(anchor, caret);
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

  /** Returns whether the pointer was elsewhere. */
  *#move(target: Control, point: Point): Task<boolean> {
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
    return hasMoved;
  }

  #awaitHover(target: Control): void {
    machine.setAlarm(machine.now + HOVER_TIME, () => {
      if (this.#hovered === target) {
        desktop().post(() => target.raise("MouseHover"));
      }
    });
  }

  /** `use` is what the control makes of the very point. A press of a whole control has none. */
  *#down(target: Control, point: Point, button: number, use?: Task): Task {
    const { form } = target;
    if (!form) return;
    this.buttons = button;
    this.#pressed = target;
    desktop().bringToFront(form);
    const [dropped] = form.parts;
    const isInMenu = target instanceof MenuItem ||
      dropped?.opener && (target === dropped || target === dropped.opener);
    if (!isInMenu) closeMenus(form);
    if (target.isSelectable) yield* form.focus(target, "mouse");
    if (form.validation.refused === target) return this.#letGo();
    if (use) yield* use;
    else if (target instanceof TextBox) target.select(target.text.length, 0);
    yield* target.raise("MouseDown", mouseArgs(target, point, button, 1));
  }

  *#up(target: Control, point: Point, button: number, use?: Task): Task {
    const args = mouseArgs(target, point, button, 1);
    const isClick = this.#pressed === target && target.isEnabled &&
      !target.isDisposed &&
      (target instanceof MenuItem ||
        contains(target.clientArea(), args.x, args.y)) &&
      (button === MOUSE_BUTTONS.left || !(target instanceof ButtonBase));
    this.#letGo();
    if (use && button === MOUSE_BUTTONS.left) yield* use;
    if (isClick) {
      const isDouble = this.#isDouble(point);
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

  #letGo(): void {
    this.buttons = 0;
    this.#pressed = this.#scrolled = undefined;
  }

  #isDouble({ x, y }: Point): boolean {
    const last = this.#lastClick;
    return machine.now - last.time < DOUBLE_CLICK_TIME && last.x === x &&
      last.y === y;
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
    const lock = isDown && LOCKS.get(key);
    if (lock && !this.locks.delete(lock)) this.locks.add(lock);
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

/** A part, such as a list view's rows, stands for the control that has it. */
function* giveFocus(control: Control): Task {
  const form = control.form!;
  desktop().bringToFront(form);
  if (control instanceof MenuItem) return highlight(control);
  if (control.opener) return;
  closeMenus(form);
  const target = control.isSelectable ? control : control.parent!;
  if (target.isSelectable) yield* form.focus(target, "tab");
}

function targetAt(form: Form, point: Point): Control {
  let target: Control | undefined;
  const view = controlAt(currentViews(form), point, (view) => {
    target = form.descendants().find(({ id }) => id === view.id);
    return takesMouse(view) && target !== undefined &&
      isInOutline(target, point);
  });
  return view ? target! : form;
}

function isInOutline(control: Control, point: Point): boolean {
  if (!control.parent) return true;
  const { x, y } = control.origin();
  return control.outline?.contains({ x: point.x - x, y: point.y - y }) !==
      false && isInOutline(control.parent, point);
}
