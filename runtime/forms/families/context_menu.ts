import { addFamily } from "./family.ts";
import { clamp } from "../../../engine/numbers.ts";
import { each, harmless, stored } from "../../binder/library.ts";
import { library } from "../../csharp/objects.ts";
import type { Task } from "../../evaluator/thread.ts";
import type { ControlKind, Point } from "../../screen.ts";
import type { ContextMenu, Control } from "../control.ts";
import { desktop } from "../desktop.ts";
import { CancelEventArgs, events } from "../events.ts";
import { closeMenus, Menu } from "../menus.ts";
import { cosmetic } from "../properties.ts";
import { defineWidget } from "../widgets.ts";

/** While it is open, it is the one part of its form. */
class ContextMenuStrip extends Menu implements ContextMenu {
  override kind: ControlKind = "menu-bar";
  override isBar = false;
  sourceControl: Control | null = null;

  override get isVisible(): boolean {
    return this.form?.parts.includes(this) ?? false;
  }

  *open(control: Control, { x, y }: Point): Task {
    const { form } = control;
    if (!form) return;
    closeMenus(form);
    this.sourceControl = control;
    const args = new CancelEventArgs();
    args.isCancelled = this.children.items.length === 0;
    yield* this.raise("Opening", args);
    if (args.isCancelled) return;
    const last = this.children.items.at(-1);
    const [width, height] = last ? [last.width, last.y + last.height] : [0, 0];
    const area = form.clientArea();
    Object.assign(this, {
      parent: form,
      x: clamp(x, 0, area.width - width),
      y: clamp(y, 0, area.height - height),
      width,
      height,
    });
    form.parts = [this];
    this.touch();
    yield* this.raise("Opened");
  }

  /** It isn't among its form's children. */
  override detach(): void {
    this.close();
    this.parent = undefined;
  }

  close(): void {
    if (this.isVisible) closeMenus(this.form!);
  }
}

function* showOn(
  menu: ContextMenuStrip,
  control: Control,
  x: number,
  y: number,
): Task {
  const origin = control.origin();
  yield* menu.open(control, { x: origin.x + x, y: origin.y + y });
}

function* showOnDesktop(menu: ContextMenuStrip, x: number, y: number): Task {
  const form = desktop().windows.at(-1);
  if (form) {
    yield* showOn(
      menu,
      form,
      x - form.x - form.frame.left,
      y - form.y - form.frame.top,
    );
  }
}

addFamily(() => {
  defineWidget("ContextMenuStrip : ToolStrip", {
    "new(IContainer)": harmless,
    "Control SourceControl": ({ sourceControl }: ContextMenuStrip) =>
      sourceControl,
    "void Show(Control, int, int)": showOn,
    *"void Show(Control, Point)"(
      menu: ContextMenuStrip,
      control: Control,
      { x, y }: Point,
    ) {
      yield* showOn(menu, control, x, y);
    },
    "void Show(int, int)": showOnDesktop,
    *"void Show(Point)"(menu: ContextMenuStrip, { x, y }: Point) {
      yield* showOnDesktop(menu, x, y);
    },
    ...each(
      "void Close() | void Hide()",
      (menu: ContextMenuStrip) => menu.close(),
    ),
    ...cosmetic("bool", "ShowImageMargin", true),
    ...cosmetic("bool", "ShowCheckMargin"),
    ...events("Cancel", "Opening"),
    ...events("", "Opened"),
  }, () => new ContextMenuStrip());
  library.extend(library.type("Control"), {
    "ContextMenuStrip? ContextMenuStrip": stored<Control>("contextMenu"),
  });
});
