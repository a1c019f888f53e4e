// A person's way through the menus, and the letters that go with Alt.
import { clamp } from "../../engine/numbers.ts";
import type { Task } from "../evaluator/thread.ts";
import type { Control } from "./control.ts";
import { canFocus, isTabStop, nextControl } from "./focus.ts";
import type { Form } from "./form.ts";
import { arrowStep, KEY, KEY_CODE, SHIFT } from "./keys.ts";
import { closeMenus, type Menu, MenuItem } from "./menus.ts";
import { ButtonBase } from "./widgets.ts";

/** Puts the highlight on an item, and moves what has dropped from it into the window. */
export function highlight(item: MenuItem): void {
  const { form, children: { items } } = item;
  if (!form || form.menuCursor === item && !item.isOpen) return;
  form.menuCursor = item;
  form.touch();
  if (!item.isOpen || items.length === 0) return;
  const { width, height } = form.clientArea();
  const { x, y } = items[0].origin();
  const across = clamp(x, 0, width - items[0].width) - x;
  const down = clamp(y, 0, height - items.length * items[0].height) - y;
  for (const child of items) {
    child.x += across;
    child.y += down;
  }
}

export function isInBar({ parent }: Control): boolean {
  // An item that a handler has taken out has no parent.
  return (parent as Menu | undefined)?.isBar ?? false;
}

/** For F10. */
export function enterMenuBar(form: Form): void {
  const [first] = barItems(form);
  if (first) highlight(first);
}

/** Returns whether a menu is in use and has taken the key. */
export function* useMenuKey(form: Form, keyData: number): Task<boolean> {
  const cursor = form.menuCursor?.isVisible ? form.menuCursor : undefined;
  const menu = cursor?.isOpen ? cursor : cursor?.parent ?? form.parts[0];
  if (!menu?.kind.startsWith("menu") || keyData & ~(KEY_CODE | SHIFT)) {
    return false;
  }
  const key = keyData & KEY_CODE;
  const step = arrowStep(key);
  const isAcross = key === KEY.left || key === KEY.right;
  const isSubmenu = menu instanceof MenuItem && !isInBar(menu);
  if (key === KEY.escape || key === KEY.left && isSubmenu) {
    if (!(menu instanceof MenuItem)) closeMenus(form);
    else {
      menu.isOpen = false;
      highlight(menu);
      menu.touch();
    }
  } else if (key === KEY.tab || key === KEY.f10) closeMenus(form);
  else if (cursor && opensBy(cursor, key)) yield* activate(cursor);
  else if (cursor && isAcross) yield* crossBar(cursor, step);
  else if (step !== 0) {
    const next = neighbour(itemsOf(menu), cursor, step);
    if (next) highlight(next);
  } else {
    const item = byLetter(itemsOf(menu), key);
    if (item) yield* activate(item);
  }
  return true;
}

/** Alt with the letter after a `&` opens a menu, presses a button, or goes to what a label names. */
export function* useMnemonic(form: Form, key: number): Task {
  const item = byLetter(barItems(form), key);
  if (item) return yield* activate(item);
  const control = nextControl(
    form,
    form.focused,
    (one) =>
      (one instanceof ButtonBase || one.kind === "label" ||
        one.kind === "group-box") && canFocus(one) && mnemonicOf(one) === key,
  );
  if (!control) return;
  closeMenus(form);
  if (control instanceof ButtonBase) {
    if (control.kind !== "button") yield* form.focus(control, "tab");
    return yield* control.click();
  }
  const next = nextControl(form, control, isTabStop);
  if (next) yield* form.focus(next, "tab");
}

function opensBy(item: MenuItem, key: number): boolean {
  return key === KEY.enter ||
    item.children.items.length > 0 &&
      key === (isInBar(item) ? KEY.down : KEY.right);
}

function* activate(item: MenuItem): Task {
  if (!item.isEnabled) return;
  if (!item.isOpen) yield* item.click();
  if (!item.isOpen) return;
  highlight(item);
  highlight(itemsOf(item)[0] ?? item);
}

/** To the bar's next item, which opens if this one was open. */
function* crossBar(from: Control, step: number): Task {
  let top = from;
  while (top.parent instanceof MenuItem) top = top.parent;
  const next = isInBar(top) && neighbour(itemsOf(top.parent!), top, step);
  if (!next) return;
  const opens = (top as MenuItem).isOpen && next.children.items.length > 0;
  closeMenus(next.form!);
  if (opens) yield* activate(next);
  else highlight(next);
}

function neighbour(
  items: MenuItem[],
  from: Control | undefined,
  step: number,
): MenuItem | undefined {
  const index = items.indexOf(from as MenuItem);
  return items.at(
    index < 0 ? Math.min(step, 0) : (index + step) % items.length,
  );
}

function itemsOf({ children }: Control): MenuItem[] {
  return children.items.filter((item) =>
    item.kind === "menu-item" && canFocus(item)
  ) as MenuItem[];
}

function barItems(form: Form): MenuItem[] {
  return form.descendants().filter(({ kind }) => kind === "menu-bar")
    .flatMap(itemsOf).filter(isInBar);
}

/** An item with no `&` answers to its first letter. */
function byLetter(items: MenuItem[], key: number): MenuItem | undefined {
  return items.find((item) => mnemonicOf(item) === key) ??
    items.find((item) =>
      mnemonicOf(item) === undefined &&
      item.text.toUpperCase().charCodeAt(0) === key
    );
}

function mnemonicOf({ text }: Control): number | undefined {
  return text.replaceAll("&&", "").match(/&(.)/)?.[1].toUpperCase()
    .charCodeAt(0);
}
