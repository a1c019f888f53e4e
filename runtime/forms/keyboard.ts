// The way that a key takes through a form, which may keep it from every KeyDown handler.
import { characterOf } from "../common/keys.ts";
import { library } from "../csharp/objects.ts";
import { overrideOf } from "../evaluator/delegates.ts";
import type { Task } from "../evaluator/thread.ts";
import { allocate, Reference } from "../evaluator/values.ts";
import type { Control } from "./control.ts";
import { KeyEventArgs, KeyPressEventArgs } from "./events.ts";
import { canFocus, isTabStop, nextControl } from "./focus.ts";
import type { Form } from "./form.ts";
import {
  ALT,
  arrowStep,
  CONTROL,
  KEY,
  KEY_CODE,
  SHIFT,
  windowsKeyCode,
} from "./keys.ts";
import { enterMenuBar, useMenuKey, useMnemonic } from "./menu_input.ts";
import { closeMenus, MenuItem } from "./menus.ts";
import { scrollBy } from "./scrolling.ts";
import { TextBox } from "./text_box.ts";
import { currentView } from "./views.ts";
import { Button, ButtonBase } from "./widgets.ts";

export function* pressKey(form: Form, key: string, modifiers: number): Task {
  const code = windowsKeyCode(key);
  if (yield* useMenuKey(form, code | modifiers)) return;
  if (form.parts.length > 0 && ["Escape", "Enter", "Tab"].includes(key)) {
    closeMenus(form);
    if (key !== "Tab") return;
  }
  const { focused } = form;
  const receivers = receiversIn(form);
  const args = new KeyEventArgs(code | modifiers);
  yield* (focused ?? form).raise("PreviewKeyDown", args);
  if (!args.isInputKey && (yield* intercept(form, args.keyData))) return;
  for (const receiver of receivers) {
    if (!args.isHandled && !args.suppressesPress) {
      yield* receiver.raise("KeyDown", args);
    }
  }
  if (args.suppressesPress) return;
  if (!args.isHandled) yield* useKey(form, focused, args.keyData);
  const character = typedBy(key, modifiers);
  if (character === undefined) return;
  const press = new KeyPressEventArgs(character);
  for (const receiver of receivers) {
    if (!press.isHandled) yield* receiver.raise("KeyPress", press);
  }
  if (
    !press.isHandled && focused instanceof TextBox && !(modifiers & CONTROL)
  ) {
    yield* focused.typeCharacter(press.character);
  }
}

export function* releaseKey(form: Form, key: string, modifiers: number): Task {
  const { focused } = form;
  const args = new KeyEventArgs(windowsKeyCode(key) | modifiers);
  for (const receiver of receiversIn(form)) {
    if (!args.isHandled && !args.suppressesPress) {
      yield* receiver.raise("KeyUp", args);
    }
  }
  if (key === " " && focused instanceof ButtonBase && !args.isHandled) {
    yield* focused.click();
  }
}

function* useKey(
  form: Form,
  focused: Control | undefined,
  keyData: number,
): Task {
  if (keyData === KEY.f10) enterMenuBar(form);
  if (focused?.useKey) {
    const view = arrowStep(keyData) !== 0 && currentView(focused);
    if (view) scrollBy(focused, view);
    yield* focused.useKey(keyData);
  }
  if ((keyData & (ALT | CONTROL)) === ALT) {
    yield* useMnemonic(form, keyData & KEY_CODE);
  }
}

/** Ctrl with a letter gives a control character, which a text box doesn't show. */
function typedBy(key: string, modifiers: number): number | undefined {
  if (modifiers & ALT) return undefined;
  if (modifiers & CONTROL) {
    return /^[a-z]$/i.test(key) ? key.charCodeAt(0) & 0x1f : undefined;
  }
  return key === "Enter" ? KEY.enter : characterOf(key);
}

function receiversIn(form: Form): Control[] {
  const { focused } = form;
  return !focused ? [form] : form.previewsKeys ? [form, focused] : [focused];
}

/** Returns whether the form has dealt with the key before any control sees it. */
function* intercept(form: Form, keyData: number): Task<boolean> {
  const command = overrideOf(form, "ProcessCmdKey(Message, Keys)");
  const message = new Reference([allocate(library.type("Message"))]);
  if (
    command
      ? yield { target: command, args: [form, message, keyData] }
      : yield* handleShortcut(form, keyData)
  ) return true;
  const receiver = form.focused ?? form;
  const wants = overrideOf(receiver, "IsInputKey(Keys)");
  if (
    wants
      ? yield { target: wants, args: [receiver, keyData] }
      : receiver.wantsKey(keyData)
  ) return false;
  const dialog = overrideOf(form, "ProcessDialogKey(Keys)");
  if (dialog) return Boolean(yield { target: dialog, args: [form, keyData] });
  return yield* handleDialogKey(form, keyData);
}

export function* handleShortcut(form: Form, keyData: number): Task<boolean> {
  const item = keyData !== 0 &&
    form.descendants().find((item) =>
      item instanceof MenuItem && item.shortcut === keyData && item.isEnabled
    );
  if (item) yield* item.click();
  return Boolean(item);
}

/** What a form does by itself with Tab, the arrows, Enter and Escape. It returns whether it did anything. */
export function* handleDialogKey(form: Form, keyData: number): Task<boolean> {
  if (keyData & ~(KEY_CODE | SHIFT)) return false;
  const { focused } = form;
  const key = keyData & KEY_CODE;
  if (key === KEY.enter || key === KEY.escape) {
    const accept = focused instanceof Button ? focused : form.acceptButton;
    const button = key === KEY.enter ? accept : form.cancelButton;
    if (
      button && canFocus(button) &&
      !(yield* form.validation.objectorTo(focused ?? null, button))
    ) {
      yield* button.click();
    }
    return button !== null;
  }
  const next = key === KEY.tab
    ? nextControl(form, focused, isTabStop, !(keyData & SHIFT))
    : arrowStep(key) !== 0 &&
      neighbour(focused?.parent ?? form, focused, arrowStep(key) > 0);
  if (next) yield* form.focus(next, key === KEY.tab ? "tab" : "other");
  return Boolean(next);
}

/** An arrow stays within one parent. It also stops where Tab doesn't, and at a lone button itself. */
function neighbour(
  parent: Control,
  from: Control | undefined,
  isForward: boolean,
): Control | undefined {
  const fits = (control: Control) =>
    control.parent === parent && control.isSelectable && canFocus(control);
  return nextControl(parent, from, fits, isForward);
}
