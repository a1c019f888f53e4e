// The members of `Control`, as a program sees them.
import type { Box, Size } from "../../engine/shapes.ts";
import {
  type Accessors,
  each,
  forNames,
  harmless,
  type Members,
  stored,
} from "../binder/library.ts";
import { invokeWithObjects } from "../csharp/dynamic_calls.ts";
import { library, thrown } from "../csharp/objects.ts";
import { invoke } from "../evaluator/delegates.ts";
import { machine } from "../evaluator/machine.ts";
import type { Task } from "../evaluator/thread.ts";
import {
  Delegate,
  Instance,
  type Sequence,
  type Value,
} from "../evaluator/values.ts";
import { unsupported } from "../problem.ts";
import type { Point } from "../screen.ts";
import { moveInOrder } from "./children.ts";
import {
  type ColorValue,
  defaultFont,
  type Font,
  namedColor,
} from "./colors.ts";
import { Control } from "./control.ts";
import { desktop } from "./desktop.ts";
import { events, type PaintEventArgs } from "./events.ts";
import { canFocus } from "./focus.ts";
import { Form } from "./form.ts";
import { INTS } from "./geometry.ts";
import { layOut } from "./layout.ts";
import type { Bitmap } from "./media.ts";
import type { Padding } from "./padding.ts";
import { cosmetic, sizeLimit, sizing } from "./properties.ts";
import { autoScale } from "./scaling.ts";

/** The values of `ControlStyles` that a person could notice. */
const STYLES = {
  isSelectable: 512,
  canBeTransparent: 2048,
  isDoubleBuffered: 131072,
};

function bound(side: keyof Box): Accessors {
  return {
    get: (control: Control) => control[side],
    *set(control: Control, value: number): Task {
      yield* control.setBounds({ [side]: value });
    },
  };
}

function* setSize(control: Control, { width, height }: Size): Task {
  yield* control.setBounds({ width, height });
}

/** Where a control's client area begins on the desktop. */
export function onDesktop(control: Control): Point {
  const { form } = control;
  const { x, y } = control.origin();
  return form
    ? { x: x + form.x + form.frame.left, y: y + form.y + form.frame.top }
    : { x, y };
}

const BOUNDS: Members = {
  "int Left": bound("x"),
  "int Top": bound("y"),
  "int Width": bound("width"),
  "int Height": bound("height"),
  "int Right": ({ x, width }: Box) => x + width | 0,
  "int Bottom": ({ y, height }: Box) => y + height | 0,
  "Point Location": {
    get: INTS.point,
    *set(control: Control, { x, y }: Point) {
      yield* control.setBounds({ x, y });
    },
  },
  "Size Size": { get: INTS.size, set: setSize },
  "Rectangle Bounds": {
    get: INTS.rectangle,
    *set(control: Control, box: Box) {
      yield* control.setBounds(box);
    },
  },
  *"void SetBounds(int, int, int, int)"(
    control: Control,
    x: number,
    y: number,
    width: number,
    height: number,
  ) {
    yield* control.setBounds({ x, y, width, height });
  },
  "Size ClientSize": {
    get: (control: Control) => INTS.size(control.clientArea()),
    *set(control: Control, size: Size) {
      yield* control instanceof Form
        ? control.setClientSize(size)
        : setSize(control, size);
    },
  },
  "Rectangle ClientRectangle": (control: Control) =>
    INTS.rectangle(control.clientArea()),
  "Rectangle DisplayRectangle": (control: Control) =>
    INTS.rectangle(control.displayArea()),
  "Size MinimumSize": sizeLimit("minimumSize"),
  "Size MaximumSize": sizeLimit("maximumSize"),
  "bool AutoSize": sizing<Control>("autoSize"),
  "AnchorStyles Anchor": {
    get: ({ anchor }: Control) => anchor,
    *set(control: Control, anchor: number) {
      control.anchor = anchor;
      if (control.parent?.arrangeChildren) yield* layOut(control.parent);
    },
  },
  "DockStyle Dock": sizing<Control>("dock"),
  "void SuspendLayout()": (control: Control) => control.layoutSuspensions++,
  ...each(
    "void ResumeLayout() | void ResumeLayout(bool)",
    function* (control: Control): Task {
      control.layoutSuspensions = Math.max(control.layoutSuspensions - 1, 0);
      yield* autoScale(control);
      if (control.fitsContents) yield* layOut(control);
    },
  ),
  "void PerformLayout()": layOut,
  ...forNames("PointToClient PointToScreen", (name, i) => ({
    [`Point ${name}(Point)`]: (control: Control, point: Point) => {
      const [{ x, y }, sign] = [onDesktop(control), i === 0 ? -1 : 1];
      return INTS.point({ x: point.x + sign * x, y: point.y + sign * y });
    },
  })),
};

function* setVisible(control: Control, isShown: boolean): Task {
  yield* control.setVisible(isShown);
}

export function* setPicture(
  control: Control,
  key: "image" | "backgroundImage",
  image: Bitmap | null,
): Task {
  control[key] = image;
  control.source = machine.source();
  control.touch();
  control.invalidate();
  if (control.autoSize) yield* control.setBounds({});
}

export function picture(key: "image" | "backgroundImage"): Accessors {
  return {
    get: (control: Control) => control[key],
    *set(control: Control, image: Bitmap | null): Task {
      yield* setPicture(control, key, image);
    },
  };
}

/** What menu items have too, though they aren't controls. */
export const APPEARANCE: Members = {
  "string? Text": {
    get: ({ text }: Control) => text,
    *set(control: Control, text: string | null) {
      yield* control.setText(text ?? "");
    },
  },
  "string? Name": {
    get: ({ name }: Control) => name,
    set: (control: Control, name: string | null) => control.name = name ?? "",
  },
  "object Tag": stored<Control>("tag"),
  "bool Visible": {
    get: ({ isVisible }: Control) => isVisible,
    set: setVisible,
  },
  "bool Enabled": {
    get: ({ isEnabled }: Control) => isEnabled,
    *set(control: Control, isSwitchedOn: boolean) {
      if (isSwitchedOn === control.isSwitchedOn) return;
      control.isSwitchedOn = isSwitchedOn;
      control.touch();
      if (!isSwitchedOn) yield* control.form?.passFocusOn(control) ?? [];
      yield* control.raise("EnabledChanged");
    },
  },
  "Color BackColor": {
    get: ({ backColor }: Control) => backColor,
    *set(control: Control, color: ColorValue) {
      const isClear = color.argb >>> 24 < 255 && !color.isEmpty;
      if (isClear && !control.canBeTransparent) {
        throw thrown(
          "ArgumentException",
          "Control does not support transparent background colors.",
        );
      }
      const isNew = color.contentKey() !== control.backColor.contentKey();
      control.ownBackColor = color.isEmpty ? undefined : color;
      if (!isNew) return;
      control.invalidate();
      yield* control.raise("BackColorChanged");
    },
  },
  "Color ForeColor": {
    get: ({ foreColor }: Control) => foreColor,
    *set(control: Control, color: ColorValue) {
      const isNew = color.contentKey() !== control.foreColor.contentKey();
      control.ownForeColor = color.isEmpty ? undefined : color;
      control.touch();
      if (isNew) yield* control.raise("ForeColorChanged");
    },
  },
  "Font? Font": {
    get: ({ font }: Control) => font,
    *set(control: Control, font: Font | null) {
      control.ownFont = font ?? undefined;
      control.touch();
      if (control.autoSize) yield* control.setBounds({});
    },
  },
  "Image? BackgroundImage": picture("backgroundImage"),
  ...cosmetic("ImageLayout", "BackgroundImageLayout"),
  "Padding Margin": sizing<Control>("margin"),
  "Padding Padding": {
    get: ({ padding }: Control) => padding,
    *set(control: Control, padding: Padding) {
      control.padding = padding;
      yield* layOut(control);
    },
  },
  ...cosmetic("RightToLeft", "RightToLeft"),
  ...cosmetic("string?", "AccessibleName AccessibleDescription"),
  ...cosmetic("AccessibleRole", "AccessibleRole", -1),
};

/** What shows through a transparent control is painted again too. */
function invalidate(control: Control, withChildren = false, part?: Box): void {
  control.invalidate(withChildren, part);
  const { parent } = control;
  if (!parent || !control.isTransparent) return;
  const { x, y, width, height } = part ?? control.clientArea();
  invalidate(parent, false, {
    x: control.x + x,
    y: control.y + y,
    width,
    height,
  });
}

function* update(control: Control): Task {
  const behind = control.isTransparent && control.parent || control;
  yield* desktop().paint([behind, ...behind.descendants()]);
  desktop().endFrame();
}

const PAINTING: Members = {
  ...each("void Invalidate() | void Invalidate(bool)", invalidate),
  ...each("void Invalidate(Rectangle) | void Invalidate(Rectangle, bool)", (
    control: Control,
    { x, y, width, height }: Box,
    withChildren = false,
  ) =>
    invalidate(
      control,
      withChildren,
      x || y || width || height ? { x, y, width, height } : undefined,
    )),
  "void Update()": update,
  *"virtual void Refresh()"(control: Control) {
    invalidate(control, true);
    yield* update(control);
  },
  "Graphics CreateGraphics()": (control: Control) => control.createGraphics(),
  "virtual void OnPaintBackground(PaintEventArgs)": (
    control: Control,
    args: PaintEventArgs,
  ) => control.paintBackground(args),
  ...cosmetic(
    "bool",
    "ResizeRedraw UseWaitCursor AllowDrop",
  ),
  ...cosmetic("bool", "CausesValidation", true),
  ...cosmetic("Cursor?", "Cursor"),
  ...cosmetic("ImeMode", "ImeMode"),
  "bool DoubleBuffered": stored<Control>("isDoubleBuffered"),
  "void SetStyle(ControlStyles, bool)": (
    control: Control,
    styles: number,
    isOn: boolean,
  ) => {
    for (const [key, style] of Object.entries(STYLES)) {
      if (styles & style) control[key as keyof typeof STYLES] = isOn;
    }
  },
  "void UpdateStyles()": harmless,
  ...cosmetic("bool", "UseCompatibleTextRendering"),
};

function asDelegate(method: Value): Delegate {
  if (method instanceof Delegate) return method;
  throw unsupported("Invoke with this argument");
}

const BEHAVIOUR: Members = {
  "new()": harmless,
  *"void Show()"(control: Control) {
    yield* control.setVisible(true);
  },
  *"void Hide()"(control: Control) {
    yield* control.setVisible(false);
  },
  *"void ResetText()"(control: Control) {
    yield* control.setText("");
  },
  "ControlCollection Controls": ({ children }: Control) => children,
  "bool HasChildren": ({ children }: Control) => children.items.length > 0,
  "bool Contains(Control?)": (control: Control, other: Control) =>
    control.descendants().includes(other),
  "Control? Parent": {
    get: ({ parent }: Control) => parent ?? null,
    *set(control: Control, parent: Control | null) {
      if (parent) yield* parent.add(control);
      else control.detach();
    },
  },
  "Form FindForm()": ({ form }: Control) => form ?? null,
  "void BringToFront()": (control: Control) =>
    control instanceof Form && control.isTopLevel
      ? desktop().bringToFront(control)
      : moveInOrder(control, 0),
  "void SendToBack()": (control: Control) => moveInOrder(control, Infinity),
  "int TabIndex": {
    get: ({ tabIndex }: Control) => tabIndex ?? 0,
    *set(control: Control, index: number) {
      if (index === control.tabIndex) return;
      control.tabIndex = index;
      yield* control.raise("TabIndexChanged");
    },
  },
  "bool TabStop": stored<Control>("isTabStop"),
  "bool Focused": (control: Control) =>
    (control.form?.focused ?? control.form) === control,
  // A form hands the focus straight back to the control that had it.
  *"bool Focus()"(control: Control): Task<boolean> {
    const { form } = control;
    if (!form || !desktop().windows.includes(form) || !canFocus(control)) {
      return false;
    }
    if (control !== form) yield* form.focus(control);
    return (form.focused ?? form) === control;
  },
  *"void Select()"(control: Control) {
    const { form } = control;
    if (form && control !== form) yield* form.focus(control);
  },
  "bool CanFocus": (control: Control) =>
    canFocus(control) && !!control.form?.isOpen,
  "void ResetBackColor()": (control: Control) => {
    control.ownBackColor = undefined;
    control.invalidate();
  },
  "void ResetForeColor()": (control: Control) => {
    control.ownForeColor = undefined;
    control.touch();
  },
  "bool IsDisposed": ({ isDisposed }: Control) => isDisposed,
  "bool IsHandleCreated": ({ form }: Control) => form?.isOpen ?? false,
  *"void Dispose()"(control: Control) {
    yield* control.dispose();
  },
  *"virtual void Dispose(bool)"(control: Control) {
    yield* control.release();
  },
  // Our threads never interrupt one another, so any of them may touch a control.
  ...each("bool InvokeRequired | bool DesignMode", () => false),
  "static bool CheckForIllegalCrossThreadCalls": { set: harmless },
  ...each(
    "object Invoke(Action) | T Invoke<T>(Func<T>)",
    function* (_: Control, method: Delegate) {
      return yield* invoke(method);
    },
  ),
  *"object Invoke(object, params object[])"(
    _: Control,
    method: Value,
    { items }: Sequence,
  ) {
    const delegate = asDelegate(method);
    return yield* invokeWithObjects(delegate, items);
  },
  ...each(
    "object BeginInvoke(Action) | object BeginInvoke(object)",
    (
      _: Control,
      method: Value,
    ) => (desktop().post(() => invoke(asDelegate(method))), new Instance()),
  ),
  "static Point MousePosition": () => INTS.point(desktop().input.pointer),
  "static MouseButtons MouseButtons": () => desktop().input.buttons,
  "static Keys ModifierKeys": () => desktop().input.modifiers,
  "static bool IsKeyLocked(Keys)": (key: number) =>
    desktop().input.locks.has(key),
  "static Color DefaultBackColor": () => namedColor("Control"),
  "static Color DefaultForeColor": () => namedColor("ControlText"),
  "static Font DefaultFont": defaultFont,
};

export function defineControl(): void {
  library.define("class System.Windows.Forms.Control", {
    ...BOUNDS,
    ...APPEARANCE,
    ...PAINTING,
    ...BEHAVIOUR,
    ...events(
      "",
      `Click DoubleClick MouseEnter MouseLeave TextChanged VisibleChanged EnabledChanged Move LocationChanged
      Resize SizeChanged ClientSizeChanged Enter Leave GotFocus LostFocus Disposed TabIndexChanged`,
    ),
    ...events(
      "",
      "HandleCreated MouseHover Validated BackColorChanged ForeColorChanged",
    ),
    ...events("Cancel", "Validating"),
    // No input of ours turns the wheel, so its event is never raised.
    ...events(
      "Mouse",
      "MouseDown MouseUp MouseMove MouseClick MouseDoubleClick MouseWheel",
    ),
    ...events("Key", "KeyDown KeyUp"),
    ...events("KeyPress", "KeyPress"),
    ...events("PreviewKeyDown", "PreviewKeyDown"),
    "virtual bool IsInputKey(Keys)": (control: Control, keyData: number) =>
      control.wantsKey(keyData),
    ...events("Paint", "Paint"),
  }, {
    instances: Control,
    allocate: () =>
      Object.assign(new Control(), {
        isSelectable: true,
        canBeTransparent: false,
      }),
  });
}
