// Turns a form and its controls into the plain data of a screen.
import type { Box } from "../../engine/shapes.ts";
import { withoutFill } from "../drawing/picture.ts";
import { placed } from "../drawing/placing.ts";
import { Routine } from "../evaluator/code.ts";
import type { ControlKind, ControlView, WindowView } from "../screen.ts";
import type { Control } from "./control.ts";
import type { Form } from "./form.ts";
import { overlap } from "./geometry.ts";

/** The values of `ContentAlignment` that are in the middle, and on the right. */
const CENTRED = 0x222;
const ON_RIGHT = 0x444;
const AT_TOP = 0x7;
const AT_BOTTOM = 0x700;
/** These have a `Text`, which the designer often fills in, but never draw it. */
const WORDLESS: ControlKind[] = ["panel", "picture-box", "menu-bar"];

export function viewOf(form: Form): WindowView {
  const area = form.clientArea();
  const { clearColor, backColor: { argb } } = form;
  return {
    id: form.id,
    kind: form.windowKind,
    title: form.text,
    x: form.x,
    y: form.y,
    width: area.width,
    height: area.height,
    background: argb === clearColor ? 0 : argb,
    modal: form.isModal,
    enabled: form.takesInput,
    shapes: withoutFill(form.picture.endFrame(), clearColor),
    controls: form.controlViews ??= controlViewsOf(form),
    source: form.shownAt,
    titleSource: form.source,
    lacksCloseButton: !form.hasCloseButton,
    draggedFrom: form.draggedFrom,
  };
}

/** As they look now, which may be between two frames. */
export function currentViews(form: Form): ControlView[] {
  return form.controlViews ?? controlViewsOf(form);
}

export function currentView({ form, id }: Control): ControlView | undefined {
  return form && currentViews(form).find((view) => view.id === id);
}

function controlViewsOf(form: Form): ControlView[] {
  const area = form.clientArea();
  const controls: ControlView[] = [];
  const { menuCursor } = form;
  const focused = menuCursor?.isVisible ? menuCursor : form.focused;
  const addChildren = (parent: Control, at: Box, clip: Box) => {
    for (const child of paintOrder(parent, menuCursor)) {
      // A menu drops down outside the item that it belongs to.
      const view = controlView(
        child,
        at,
        child.kind === "menu-item" ? area : clip,
        child === focused,
      );
      controls.push(view);
      addChildren(child, view, view.clip);
    }
  };
  addChildren(form, area, area);
  return controls;
}

/** Back to front, with menus last so that they open over the rest. */
function paintOrder(
  { kind, parts, children: { items } }: Control,
  menuCursor: Control | undefined,
): Control[] {
  if (kind === "menu-bar" || kind === "menu-item") {
    const isInUse = (item: Control) => Number(item.holds(menuCursor));
    return menuCursor
      ? items.toSorted((a, b) => isInUse(a) - isInUse(b))
      : items;
  }
  const isMenu = (control: Control) => Number(control.kind === "menu-bar");
  return items.toReversed().sort((a, b) => isMenu(a) - isMenu(b)).concat(parts);
}

function controlView(
  control: Control,
  parent: Box,
  room: Box,
  focused: boolean,
): ControlView {
  const { width, height, textAlign } = control;
  const { text, image: picture } = control.isVisible && control.painted ||
    control;
  const [x, y] = [parent.x + control.x, parent.y + control.y];
  const clip = overlap({ x, y, width, height }, room);
  clip.width = Math.max(clip.width, 0);
  clip.height = Math.max(clip.height, 0);
  const view: ControlView = {
    id: control.id,
    parent: control.parent!.id,
    kind: control.kind,
    x,
    y,
    width,
    height,
    clip,
    text: WORDLESS.includes(control.kind) ? "" : withoutShortcut(text),
    textSize: control.font.pixels,
    textAlign: textAlign & CENTRED
      ? "center"
      : textAlign & ON_RIGHT
      ? "right"
      : "left",
    foreground: control.foreColor.argb,
    background: control.outline ? 0 : control.backColor.argb,
    visible: control.isVisible,
    enabled: control.isEnabled,
    focused,
    shapes: control.picture.shapes.map((shape) => placed(shape, x, y)),
    source: control.source,
    boundsSource: control.boundsSource,
  };
  const image = picture?.file ?? control.backgroundImage?.file;
  if (image !== undefined) view.image = image;
  if (control.kind === "label" && control.autoSize) {
    view.isWidthEstimated = true;
  }
  if (control.kind === "label" || control.kind === "button") {
    view.verticalAlign = textAlign & AT_TOP
      ? "top"
      : textAlign & AT_BOTTOM
      ? "bottom"
      : "middle";
  }
  if (control.font.style) view.fontStyle = control.font.style;
  if (control.scroll) view.scroll = control.scroll;
  if (control.border) view.hasBorder = true;
  if (control.parent!.parts.includes(control)) view.isPart = true;
  if (control.error) view.error = control.error;
  const handler = control.handlers.get("Click")?.calls.at(-1)?.target;
  if (handler instanceof Routine) view.clickSource = handler.place;
  return Object.assign(view, control.details());
}

function withoutShortcut(text: string): string {
  return text.includes("&") ? text.replace(/&(&?)/g, "$1") : text;
}
