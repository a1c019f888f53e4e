// Labels, buttons, check boxes, radio buttons, panels and picture boxes.
import type { Size } from "../../engine/shapes.ts";
import { each, harmless, type Members, stored } from "../binder/library.ts";
import { library } from "../csharp/objects.ts";
import { machine } from "../evaluator/machine.ts";
import type { Task } from "../evaluator/thread.ts";
import type { ControlKind, ControlView } from "../screen.ts";
import { Control } from "./control.ts";
import { picture } from "./control_members.ts";
import { usable } from "./disposal.ts";
import { type EventArgs, events, type PaintEventArgs } from "./events.ts";
import { CONTAINER } from "./form_members.ts";
import { measure } from "./graphics.ts";
import { isPictureMissing, loadBitmap, openBitmap } from "./media.ts";
import { Padding } from "./padding.ts";
import { cosmetic, shown } from "./properties.ts";

const ALIGN = { middleLeft: 16, middleCentre: 32 };
const SIZE_MODE = { normal: 0, autoSize: 2 };
/** By the value of `PictureBoxSizeMode`. */
const FITS = ["normal", "stretch", "normal", "center", "zoom"] as const;

/** The size of a control's text, with room around it. */
export function around(
  { text, font }: Control,
  extraWidth: number,
  extraHeight: number,
): Size {
  const { width, height } = measure(text, font);
  return {
    width: Math.ceil(width) + extraWidth | 0,
    height: height + extraHeight | 0,
  };
}

export class Label extends Control {
  override kind: ControlKind = "label";
  override waitsForPaint = true;
  override margin = new Padding(3, 0);

  constructor() {
    super(100, 23);
  }

  protected override preferredSize(): Size | undefined {
    return this.autoSize ? around(this, 0, 0) : undefined;
  }
}

class LinkLabel extends Label {
  override *click(args?: EventArgs): Task {
    yield* super.click(args);
    yield* this.raise("LinkClicked");
  }
}

export class ButtonBase extends Control {
  override isSelectable = true;
  override hasDoubleClick = false;
}

export class Button extends ButtonBase {
  override kind: ControlKind = "button";
  override textAlign = ALIGN.middleCentre;
  dialogResult = 0;

  constructor() {
    super(75, 23);
  }

  protected override preferredSize(): Size | undefined {
    const { width, height } = around(this, 10, 10);
    const isTooSmall = this.autoSize &&
      (width > this.width || height > this.height);
    return isTooSmall
      ? {
        width: Math.max(width, this.width),
        height: Math.max(height, this.height),
      }
      : undefined;
  }

  override *click(args?: EventArgs): Task {
    if (this.dialogResult && this.form) {
      this.form.dialogResult = this.dialogResult;
    }
    yield* super.click(args);
  }
}

class CheckBox extends ButtonBase {
  override kind: ControlKind = "check-box";
  override textAlign = ALIGN.middleLeft;
  isChecked = false;
  checksItself = true;

  constructor() {
    super(104, 24);
  }

  protected override preferredSize(): Size | undefined {
    return this.autoSize ? around(this, 19, 4) : undefined;
  }

  override details(): Partial<ControlView> {
    return { checked: this.isChecked };
  }

  override *click(args?: EventArgs): Task {
    if (this.checksItself) {
      yield* this.setChecked(this.kind === "radio-button" || !this.isChecked);
    }
    yield* super.click(args);
  }

  *setChecked(isChecked: boolean): Task {
    if (isChecked === this.isChecked) return;
    this.isChecked = isChecked;
    this.touch();
    for (const rival of isChecked ? this.rivals() : []) {
      yield* rival.setChecked(false);
    }
    yield* this.raise("CheckedChanged");
    yield* this.raise("CheckStateChanged");
  }

  /** Those that can't be checked at the same time as this one. */
  protected rivals(): CheckBox[] {
    return [];
  }
}

class RadioButton extends CheckBox {
  override kind: ControlKind = "radio-button";
  override isTabStop = false;

  protected override rivals(): CheckBox[] {
    const siblings = this.parent?.children.items ?? [];
    machine.spend(siblings.length);
    return siblings.filter((other) =>
      other instanceof RadioButton && other !== this
    ) as CheckBox[];
  }

  /** Tab stops only at the one that is checked. */
  override *setChecked(isChecked: boolean): Task {
    if (isChecked && !this.isChecked && this.checksItself) {
      for (const rival of this.rivals()) rival.isTabStop = false;
      this.isTabStop = true;
    }
    yield* super.setChecked(isChecked);
  }

  /** Windows clicks a radio button that starts with the focus, or that an arrow reaches. */
  override *enter(isByTab = false): Task {
    if (!isByTab && !this.isChecked) yield* this.click();
    yield* super.enter();
  }
}

class UserControl extends Control {
  override isSelectable = true;
  #hasLoaded = false;

  override *load(): Task {
    yield* super.load();
    if (this.#hasLoaded) return;
    this.#hasLoaded = true;
    yield* this.raise("Load");
  }
}

class PictureBox extends Control {
  override kind: ControlKind = "picture-box";
  override waitsForPaint = true;
  override isDoubleBuffered = true;
  sizeMode = SIZE_MODE.normal;
  location: string | null = null;
  #loaded: Control["image"] = null;

  constructor() {
    super(100, 50);
  }

  protected override preferredSize(): Size | undefined {
    // A file's size may be only our guess, and the designer has then given the true one.
    const { image } = this;
    return this.autoSize && image && !image.isUnmeasured
      ? { width: image.width, height: image.height }
      : undefined;
  }

  override details(): Partial<ControlView> {
    return { sizeMode: FITS[this.sizeMode] ?? "normal" };
  }

  override paintBackground(args: PaintEventArgs): void {
    super.paintBackground(args);
    const { image } = this;
    if (!image || usable(image).picture.shapes.length === 0) return;
    const { width, height } = this.sizeMode === SIZE_MODE.normal ? image : this;
    args.graphics.drawImage(image, { x: 0, y: 0, width, height }, true);
  }

  showFile(location: string | null): void {
    this.location = location;
    // A designer file may clear the location after it has set a picture, which then stays.
    if (!location && this.image !== this.#loaded) return;
    this.image = this.#loaded = location && !isPictureMissing(location)
      ? loadBitmap(location)
      : null;
    this.source = machine.source();
    this.invalidate();
  }
}

export function defineWidget(
  header: string,
  members: Members,
  allocate: () => Control,
  instances?: { prototype: Control },
): void {
  library.define(`class System.Windows.Forms.${header}`, {
    "new()": harmless,
    ...members,
  }, { allocate, instances });
}

const CAPTION: Members = {
  "ContentAlignment TextAlign": shown<Control>("textAlign"),
  "Image? Image": picture("image"),
  ...cosmetic("ContentAlignment", "ImageAlign"),
  ...cosmetic("FlatStyle", "FlatStyle"),
  ...cosmetic("bool", "AutoEllipsis UseMnemonic"),
  ...cosmetic("Size", "MinimumSize MaximumSize"),
};

export const BORDERED: Members = {
  "BorderStyle BorderStyle": shown<Control>("border"),
};

function* performClick(button: Control): Task {
  if (button.isEnabled && button.isVisible) yield* button.click();
}

const CHECKABLE: Members = {
  "bool Checked": {
    get: ({ isChecked }: CheckBox) => isChecked,
    *set(box: CheckBox, isChecked: boolean) {
      yield* box.setChecked(isChecked);
    },
  },
  "bool AutoCheck": stored<CheckBox>("checksItself"),
  ...cosmetic("Appearance", "Appearance"),
  ...cosmetic("ContentAlignment", "CheckAlign"),
  ...events("", "CheckedChanged"),
};

export function defineWidgets(): void {
  defineWidget(
    "Label : Control",
    { ...CAPTION, ...BORDERED },
    () => new Label(),
    Label,
  );
  defineWidget("LinkLabel : Label", {
    ...cosmetic("Color", "LinkColor ActiveLinkColor VisitedLinkColor"),
    ...events("LinkLabelLinkClicked", "LinkClicked"),
  }, () => new LinkLabel());
  library.define("class System.Windows.Forms.FlatButtonAppearance", {
    ...cosmetic("int", "BorderSize"),
    ...cosmetic(
      "Color",
      "BorderColor MouseDownBackColor MouseOverBackColor CheckedBackColor",
    ),
  });
  library.define("class System.Windows.Forms.ButtonBase : Control", {
    ...CAPTION,
    ...cosmetic("bool", "UseVisualStyleBackColor"),
    ...cosmetic("TextImageRelation", "TextImageRelation"),
    // Its settings are all harmless, so the button can keep them itself.
    "FlatButtonAppearance FlatAppearance": (button: Control) => button,
  });
  defineWidget(
    "Button : ButtonBase",
    {
      "DialogResult DialogResult": stored<Button>("dialogResult"),
      "void PerformClick()": performClick,
      ...cosmetic("AutoSizeMode", "AutoSizeMode"),
    },
    () => new Button(),
    Button,
  );
  defineWidget("CheckBox : ButtonBase", {
    ...CHECKABLE,
    ...events("", "CheckStateChanged"),
    "CheckState CheckState": {
      get: ({ isChecked }: CheckBox) => Number(isChecked),
      *set(box: CheckBox, state: number) {
        yield* box.setChecked(state !== 0);
      },
    },
  }, () => new CheckBox());
  defineWidget("RadioButton : ButtonBase", {
    ...CHECKABLE,
    "void PerformClick()": performClick,
  }, () => new RadioButton());
  defineWidget(
    "Panel : Control",
    { ...CONTAINER, ...BORDERED },
    () => new Control(200, 100),
  );
  defineWidget(
    "UserControl : Control",
    { ...CONTAINER, ...BORDERED, ...events("", "Load") },
    () => new UserControl(150, 150),
  );
  defineWidget("GroupBox : Control", {
    ...CONTAINER,
    ...cosmetic("FlatStyle", "FlatStyle"),
  }, () => Object.assign(new Control(200, 100), { kind: "group-box" }));
  library.define(
    "interface System.ComponentModel.ISupportInitialize",
    {
      *"void BeginInit()"(control: Control) {
        yield* control.setInitializing?.(true) ?? [];
      },
      *"void EndInit()"(control: Control) {
        yield* control.setInitializing?.(false) ?? [];
      },
    },
  );
  defineWidget("PictureBox : Control, ISupportInitialize", {
    ...BORDERED,
    "Image? Image": picture("image"),
    "string? ImageLocation": {
      get: ({ location }: PictureBox) => location,
      set: (box: PictureBox, file: string) => box.showFile(file),
    },
    ...each(
      "void Load() | void Load(string)",
      (box: PictureBox, file = box.location) => {
        // Unlike setting the location, this throws if the file is missing.
        if (file) openBitmap(file);
        box.showFile(file);
      },
    ),
    "PictureBoxSizeMode SizeMode": {
      get: ({ sizeMode }: PictureBox) => sizeMode,
      *set(box: PictureBox, sizeMode: number) {
        box.sizeMode = sizeMode;
        box.autoSize = sizeMode === SIZE_MODE.autoSize;
        box.touch();
        yield* box.setBounds({});
      },
    },
    ...cosmetic("Image?", "InitialImage ErrorImage"),
    ...cosmetic("bool", "WaitOnLoad"),
  }, () => new PictureBox());
}
