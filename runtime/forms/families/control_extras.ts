// The rarer members of every control and form.
import { addFamily, FORMS } from "./family.ts";
import type { Box } from "../../../engine/shapes.ts";
import { each, forNames, harmless, stored } from "../../binder/library.ts";
import { library, plainObject } from "../../csharp/objects.ts";
import type { Task } from "../../evaluator/thread.ts";
import { type Delegate, Instance, Sequence } from "../../evaluator/values.ts";
import type { Point } from "../../screen.ts";
import type { Control } from "../control.ts";
import { onDesktop } from "../control_members.ts";
import { desktop, screenBounds, workingArea } from "../desktop.ts";
import { defineEventKind, events } from "../events.ts";
import { canFocus, nextControl } from "../focus.ts";
import type { Form } from "../form.ts";
import { contains, INTS } from "../geometry.ts";
import { pressKey, releaseKey } from "../keyboard.ts";
import { MODIFIERS } from "../keys.ts";
import { caption, MenuItem } from "../menus.ts";
import { around } from "../widgets.ts";
import { unsupported } from "../../problem.ts";

function* selectNext(
  within: Control,
  from: Control | null,
  isForward: boolean,
  needsTabStop: boolean,
): Task<boolean> {
  const fits = (control: Control) =>
    control.isSelectable && canFocus(control) &&
    (control.isTabStop || !needsTabStop);
  const next = nextControl(within, from ?? undefined, fits, isForward);
  if (next) yield* within.form?.focus(next, "tab") ?? [];
  return next !== undefined;
}

function sendKey(text: string): void {
  const key = { "{TAB}": "Tab", "{ENTER}": "Enter" }[text.toUpperCase()];
  if (!key) throw unsupported(`sending the keys "${text.slice(0, 20)}"`);
  desktop().post(function* () {
    const form = desktop().windows.at(-1);
    if (!form) return;
    yield* pressKey(form, key, 0);
    yield* releaseKey(form, key, 0);
  });
}

function defineDragging(): void {
  library.defineEnum(
    `${FORMS}.DragDropEffects`,
    "None Copy Move Link=4 All=-2147483645",
  );
  defineEventKind(`${FORMS}.Drag`, {});
  // Nothing is ever dragged in from outside, and `DoDragDrop` is unsupported.
  library.extend(library.type("Control"), {
    ...events("Drag", "DragDrop DragEnter DragOver"),
    ...events("", "DragLeave"),
  });
}

/** Nothing scrolls here, so all that is in a panel stays where it was put. */
function defineScrolling(): void {
  library.define(`class ${FORMS}.ScrollProperties`, {
    ...each("bool Enabled | bool Visible | int SmallChange | int LargeChange", {
      set: harmless,
    }),
    ...each("int Value | int Minimum | int Maximum", {
      get: () => 0,
      set: harmless,
    }),
  });
  for (const owner of ["Form", "Panel", "UserControl"]) {
    library.extend(library.type(owner), {
      ...each(
        "ScrollProperties VerticalScroll | ScrollProperties HorizontalScroll",
        () => new Instance(),
      ),
      "Point AutoScrollPosition": {
        get: () => INTS.point({ x: 0, y: 0 }),
        set: harmless,
      },
      "void ScrollControlIntoView(Control?)": harmless,
    });
  }
}

function defineMenuExtras(): void {
  library.extend(library.type("ToolStripItem"), {
    "ToolStripItem OwnerItem": ({ parent }: Control) =>
      parent instanceof MenuItem ? parent : null,
    "ToolStrip Owner": ({ parent }: Control) => {
      if (parent instanceof MenuItem) {
        throw unsupported("the Owner of an item that drops down");
      }
      return parent ?? null;
    },
  });
  // Its values are those of `Keys`.
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) =>
    `Ctrl${letter}=${MODIFIERS.get("Control")! + letter.charCodeAt(0)}`
  );
  library.defineEnum(
    `${FORMS}.Shortcut`,
    `None Del=46 F1=112 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 ${
      letters.join(" ")
    }`,
  );
  library.extend(library.type("MenuItem"), {
    "Shortcut Shortcut": stored<MenuItem>("shortcut"),
    *"new(string?, EventHandler?, Shortcut)"(
      item: MenuItem,
      text: string,
      onClick: Delegate,
      shortcut: number,
    ) {
      item.shortcut = shortcut;
      yield* caption(item, text, null, onClick);
    },
  });
}

addFamily(() => {
  defineDragging();
  defineScrolling();
  defineMenuExtras();
  library.extend(library.type("Label"), {
    "int PreferredWidth": (label: Control) => around(label, 0, 0).width,
    "int PreferredHeight": (label: Control) => around(label, 0, 0).height,
    "Size PreferredSize": (label: Control) => INTS.size(around(label, 0, 0)),
  });
  library.extend(library.type("Control"), {
    "bool SelectNextControl(Control?, bool, bool, bool, bool)": selectNext,
    "Control GetChildAtPoint(Point)": (
      { children }: Control,
      { x, y }: Point,
    ) => children.items.find((child) => contains(child, x, y)) ?? null,
    "bool ContainsFocus": (control: Control) =>
      control.holds(control.form?.focused),
    "Control TopLevelControl": ({ form }: Control) => form ?? null,
    "Form ParentForm": (control: Control) => {
      let above = control.parent;
      while (above && !("isTopLevel" in above)) above = above.parent;
      return above ?? null;
    },
    ...forNames("RectangleToClient RectangleToScreen", (name, i) => ({
      [`Rectangle ${name}(Rectangle)`]: (
        control: Control,
        { x, y, width, height }: Box,
      ) => {
        const [origin, sign] = [onDesktop(control), i === 0 ? -1 : 1];
        return INTS.rectangle({
          x: x + sign * origin.x,
          y: y + sign * origin.y,
          width,
          height,
        });
      },
    })),
    "bool Disposing": () => false,
    "bool Created": ({ form }: Control) => form?.isOpen ?? false,
  });
  library.extend(library.type("Form"), {
    "void AddOwnedForm(Form)": (owner: Form, form: Form) => form.owner = owner,
    *"void SetDesktopBounds(int, int, int, int)"(
      form: Form,
      ...[x, y, width, height]: number[]
    ) {
      yield* form.setBounds({ x, y, width, height });
    },
    "Rectangle DesktopBounds": (box: Box) => INTS.rectangle(box),
    *"virtual void SetVisibleCore(bool)"(form: Form, isShown: boolean) {
      yield* form.changeVisible(isShown);
    },
    "Rectangle MaximizedBounds": { set: harmless },
  });
  library.extend(
    library.type("Screen"),
    each(
      "static Rectangle GetWorkingArea(Control) | static Rectangle GetWorkingArea(Point)",
      () => INTS.rectangle(workingArea()),
    ),
  );
  library.extend(library.type("Screen"), {
    "static Rectangle GetBounds(Rectangle)": () =>
      INTS.rectangle(screenBounds()),
    "static Screen[] AllScreens": () => new Sequence([plainObject("Screen")]),
  });
  library.define(
    `class ${FORMS}.SendKeys`,
    each("static void Send(string) | static void SendWait(string)", sendKey),
  );
  // Its help shows only for the F1 key or the title bar's button.
  library.define(`class ${FORMS}.HelpProvider`, {
    "new()": () => new Instance(),
    "string? HelpNamespace": { set: harmless },
    ...each(
      "void SetShowHelp(Control, bool) | void SetHelpString(Control, string?) | void SetHelpKeyword(Control, string?)",
      harmless,
    ),
  });
});
