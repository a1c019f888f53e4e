// The members of `Form`, as a program sees them.
import { isOtherwise } from "../assumptions.ts";
import { each, harmless, type Members, stored } from "../binder/library.ts";
import { isOpaque } from "../color.ts";
import { library } from "../csharp/objects.ts";
import type { Task } from "../evaluator/thread.ts";
import { Instance, type Value } from "../evaluator/values.ts";
import type { Point } from "../screen.ts";
import { ColorValue } from "./colors.ts";
import type { Control } from "./control.ts";
import { desktop, WORKING_AREA } from "./desktop.ts";
import { events } from "./events.ts";
import { Form, MAXIMIZED, RESULT } from "./form.ts";
import { INTS } from "./geometry.ts";
import { handleDialogKey, handleShortcut } from "./keyboard.ts";
import { layOut } from "./layout.ts";
import { cosmetic, shown } from "./properties.ts";
import { SCALING } from "./scaling.ts";
import { validate } from "./validation.ts";
import type { Button } from "./widgets.ts";

function* moveTo(form: Form, { x, y }: Point): Task {
  yield* form.setBounds({ x, y });
}

function menuOf({ children }: Form): Control | null {
  return children.items.findLast(({ type }) =>
    type.isLibrary && type.name === "MainMenu"
  ) ?? null;
}

const FORM: Members = {
  "new()": harmless,
  *"void Show(Form?)"(form: Form, owner: Form | null) {
    form.requireHidden();
    form.owner = owner;
    yield* form.setVisible(true);
  },
  ...each(
    "DialogResult ShowDialog() | DialogResult ShowDialog(Form?)",
    function* (form: Form, owner = form.owner) {
      form.owner = owner;
      return yield* form.showDialog();
    },
  ),
  *"void Close()"(form: Form) {
    yield* form.close();
  },
  "void Activate()": (form: Form) => desktop().bringToFront(form),
  "static Form ActiveForm": () =>
    desktop().windows.findLast(({ windowKind }) => windowKind === "form") ??
      null,
  "DialogResult DialogResult": stored<Form>("dialogResult"),
  "bool Modal": ({ isModal }: Form) => isModal,
  "bool TopLevel": stored<Form>("isTopLevel"),
  "Form? Owner": stored<Form>("owner"),
  "bool ControlBox": shown<Form>("hasControlBox"),
  "bool KeyPreview": stored<Form>("previewsKeys"),
  "Button? AcceptButton": stored<Form>("acceptButton"),
  "Button? CancelButton": {
    get: ({ cancelButton }: Form) => cancelButton,
    set: (form: Form, button: Button | null) => {
      form.cancelButton = button;
      if (button) button.dialogResult ||= RESULT.cancel;
    },
  },
  "Control? ActiveControl": {
    get: ({ focused }: Form) => focused ?? null,
    *set(form: Form, control: Control | null) {
      yield* form.focus(control);
    },
  },
  *"virtual bool ProcessCmdKey(ref Message, Keys)"(
    form: Form,
    _: Value,
    keyData: number,
  ) {
    return yield* handleShortcut(form, keyData);
  },
  *"virtual bool ProcessDialogKey(Keys)"(form: Form, keyData: number) {
    return yield* handleDialogKey(form, keyData);
  },
  "FormStartPosition StartPosition": stored<Form>("startPosition"),
  "FormBorderStyle FormBorderStyle": {
    get: ({ borderStyle }: Form) => borderStyle,
    *set(form: Form, style: number) {
      const before = form.clientArea();
      form.borderStyle = style;
      form.touch();
      if (form.hasSetClientSize || form.isOpen) {
        yield* form.setClientSize(before);
      }
    },
  },
  "FormWindowState WindowState": {
    get: ({ windowState }: Form) => windowState,
    *set(form: Form, state: number) {
      form.windowState = state;
      if (state === MAXIMIZED && form.isOpen) yield* form.maximize();
    },
  },
  "Point DesktopLocation": { get: INTS.point, set: moveTo },
  *"void SetDesktopLocation(int, int)"(form: Form, x: number, y: number) {
    yield* moveTo(form, { x, y });
  },
  ...each(
    "void CenterToScreen() | void CenterToParent()",
    function* (form: Form) {
      yield* form.centreIn(WORKING_AREA);
    },
  ),
  ...cosmetic(
    "bool",
    "MaximizeBox MinimizeBox ShowIcon ShowInTaskbar",
    true,
  ),
  ...cosmetic("bool", "HelpButton TopMost IsMdiContainer"),
  ...cosmetic("Icon?", "Icon"),
  "double Opacity": {
    get: ({ opacity }: Form) => opacity,
    set: (form: Form, opacity: number) => {
      const wasClear = form.isClear;
      form.opacity = Math.max(0, Math.min(opacity, 1));
      if (form.isClear !== wasClear) form.touch();
    },
  },
  "Color TransparencyKey": {
    get: ({ settings }: Form) =>
      settings.get("TransparencyKey") ?? new ColorValue(),
    set: (form: Form, key: ColorValue) => {
      form.settings.set("TransparencyKey", key);
      const isClear = isOpaque(key.argb) &&
        isOtherwise(
          "The desktop shows through what has the colour of your form's TransparencyKey.",
        );
      form.clearColor = isClear ? key.argb : undefined;
      form.touch();
    },
  },
  ...cosmetic("SizeGripStyle", "SizeGripStyle"),
  ...cosmetic("MenuStrip?", "MainMenuStrip"),
  "MainMenu? Menu": {
    get: menuOf,
    *set(form: Form, menu: Control | null) {
      menuOf(form)?.detach();
      if (menu) yield* form.add(menu);
    },
  },
  ...events("", "Load Shown Activated Closed ResizeBegin ResizeEnd"),
  ...events("Cancel", "Closing"),
  // Our windows have no help button, so this is never raised.
  ...events("Cancel", "HelpButtonClicked"),
  ...events("FormClosing", "FormClosing"),
  ...events("FormClosed", "FormClosed"),
};

export const CONTAINER: Members = {
  ...SCALING,
  ...cosmetic("Size", "AutoScaleBaseSize"),
  "bool AutoSize": {
    get: ({ fitsContents }: Control) => fitsContents,
    *set(control: Control, fitsContents: boolean) {
      control.fitsContents = fitsContents;
      yield* layOut(control);
    },
  },
  "AutoSizeMode AutoSizeMode": {
    get: ({ settings }: Control) => settings.get("AutoSizeMode") ?? 1,
    *set(control: Control, mode: number) {
      control.settings.set("AutoSizeMode", mode);
      yield* layOut(control);
    },
  },
  ...cosmetic("bool", "AutoScroll"),
  *"bool ValidateChildren()"(parent: Control) {
    return yield* validate(
      parent.descendants().filter(({ isSelectable }) => isSelectable),
    );
  },
  *"bool Validate()"({ form }: Control) {
    return yield* validate(form?.focused ? [form.focused] : []);
  },
  ...cosmetic("AutoValidate", "AutoValidate", 1),
};

export function defineForm(): void {
  library.define("struct System.Windows.Forms.Message", {}, {
    allocate: () => new Instance(),
  });
  library.define("class System.Windows.Forms.Form : Control", {
    ...FORM,
    ...CONTAINER,
  }, {
    instances: Form,
    allocate: () => new Form(),
  });
}
