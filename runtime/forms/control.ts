// What every control has: a place among its parent's children, colours, text and a picture.
import type { Box, Size } from "../../engine/shapes.ts";
import { mayExcuse } from "../assumptions.ts";
import { isOpaque } from "../color.ts";
import { thrown } from "../csharp/objects.ts";
import { Picture } from "../drawing/picture.ts";
import { overrideOf } from "../evaluator/delegates.ts";
import { machine } from "../evaluator/machine.ts";
import type { Task } from "../evaluator/thread.ts";
import { Sequence, type Value } from "../evaluator/values.ts";
import { LIMITS, pastLimit } from "../limits.ts";
import type { Place } from "../problem.ts";
import type { ControlKind, ControlView, Point } from "../screen.ts";
import {
  type ColorValue,
  defaultFont,
  type Font,
  namedColor,
} from "./colors.ts";
import { desktop } from "./desktop.ts";
import { dispose, usable } from "./disposal.ts";
import { Component, type EventArgs, PaintEventArgs } from "./events.ts";
import type { Form } from "./form.ts";
import { Graphics } from "./graphics.ts";
import { ANCHOR, layOut, limited, moveAnchored, NO_LIMIT } from "./layout.ts";
import type { Bitmap } from "./media.ts";
import { keepToOutline, type Outline } from "./outlines.ts";
import { Padding } from "./padding.ts";
import type { Scaling } from "./scaling.ts";

const DEEPEST_NESTING = 50;
const DEFAULTS = {
  back: namedColor("Control"),
  fore: namedColor("ControlText"),
  font: defaultFont(),
  padding: new Padding(),
  margin: new Padding(3),
};

/** The first child is in front. */
export class Children extends Sequence<Control> {
  constructor(readonly owner: Control) {
    super();
  }

  /** A loop misses the child after one that it removes, and never reaches one that it adds. */
  *iterate(): Generator<Control> {
    const { length } = this.items;
    for (let i = 0; i < Math.min(length, this.items.length); i++) {
      yield this.items[i];
    }
  }
}

export interface ContextMenu {
  /** `at` is a point of the control's window. */
  open(control: Control, at: Point): Task;
}

/** One stage of a press of the left button, at a point of the window. */
export interface Pointing {
  phase: "down" | "drag" | "up";
  point: Point;
  /** The control, as the person saw it. */
  view: ControlView;
  isDouble: boolean;
  isShifted: boolean;
}

export class Control extends Component implements Box {
  readonly id = desktop().nextId();
  readonly children: Children = new Children(this);
  /** What shows on it and takes input as a child does, but isn't among its `Controls`. */
  parts: Control[] = [];
  readonly picture = new Picture(() => this.clientArea());
  kind: ControlKind = "panel";
  parent: Control | undefined;
  x = 0;
  y = 0;
  text = "";
  name = "";
  tag: Value = null;
  ownBackColor: ColorValue | undefined;
  ownForeColor: ColorValue | undefined;
  ownFont: Font | undefined;
  textAlign = 1;
  /** Its `BorderStyle`. */
  border = 0;
  image: Bitmap | null = null;
  backgroundImage: Bitmap | null = null;
  /** Its own setting, whatever its parents' are. */
  isShown = true;
  isSwitchedOn = true;
  isSelectable = false;
  isTabStop = true;
  tabIndex: number | undefined;
  isDisposed = false;
  isDoubleBuffered = false;
  canBeTransparent = true;
  /** Without this, the second of two quick clicks is just another click. */
  hasDoubleClick = true;
  /** Its text and picture change on the screen only when it is next painted. */
  waitsForPaint = false;
  painted: Pick<Control, "text" | "image"> | undefined;
  /** What an `ErrorProvider` says of it. */
  error = "";
  outline: Outline | null = null;
  contextMenu: ContextMenu | null = null;
  /** For a drop-down list: its combo box. */
  declare readonly opener?: Control;
  declare scroll?: ControlView["scroll"];
  padding = DEFAULTS.padding;
  margin = DEFAULTS.margin;
  autoSize = false;
  /** A container's `AutoSize`. */
  fitsContents = false;
  minimumSize = NO_LIMIT;
  maximumSize = NO_LIMIT;
  anchor = ANCHOR.top | ANCHOR.left;
  dock = 0;
  layoutSuspensions = 0;
  scaling: Scaling | undefined;
  source: Place = machine.source();
  boundsSource: Place = this.source;
  /** Properties that change nothing we show, kept so that a program can read them back. */
  readonly settings = new Map<string, Value>();
  #hasHandle = false;

  constructor(public width = 0, public height = 0) {
    super();
    machine.spend(50);
  }

  get form(): Form | undefined {
    return this.parent?.form;
  }

  get isVisible(): boolean {
    return this.isShown && (this.parent?.isVisible ?? true);
  }

  get isEnabled(): boolean {
    return this.isSwitchedOn && (this.parent?.isEnabled ?? true);
  }

  get backColor(): ColorValue {
    return this.ownBackColor ?? this.parent?.backColor ?? DEFAULTS.back;
  }

  get foreColor(): ColorValue {
    return this.ownForeColor ?? this.parent?.foreColor ?? DEFAULTS.fore;
  }

  get font(): Font {
    return this.ownFont ?? this.parent?.font ?? DEFAULTS.font;
  }

  get hasFixedHeight(): boolean {
    return false;
  }

  clientArea(): Box {
    return { x: 0, y: 0, width: this.width, height: this.height };
  }

  /** The room for its docked children. */
  displayArea(): Box {
    return this.padding.inside(this.clientArea());
  }

  get isTransparent(): boolean {
    return !isOpaque(this.backColor.argb);
  }

  holds(other: Control | undefined): boolean {
    return other === this || other !== undefined && this.holds(other.parent);
  }

  /** Where its top-left corner is in its window. */
  origin(): Point {
    const outer = this.parent?.origin() ?? { x: 0, y: 0 };
    return { x: outer.x + this.x, y: outer.y + this.y };
  }

  descendants(found: Control[] = []): Control[] {
    for (const child of this.children.items.concat(this.parts)) {
      found.push(child);
      child.descendants(found);
    }
    return found;
  }

  /** What only this kind of control shows. */
  details(): Partial<ControlView> {
    return {};
  }

  /** Whether it wants a key that would otherwise move the focus or press a button. */
  wantsKey(_keyData: number): boolean {
    return false;
  }

  /** What it does by itself with a key that no handler has dealt with. */
  useKey?(keyData: number): Task;

  /** What it does by itself with the mouse, before any handler hears of it. */
  usePointer?(pointing: Pointing): Task;

  /** For one that heeds `BeginInit` and `EndInit`. */
  setInitializing?(isInitializing: boolean): Task;

  /** A person picks one of its items. */
  choose?(index: number): Task;

  /** For one that must follow what becomes of its children. */
  childrenChanged?(): void;
  /** It is about to be put in another control. */
  prepareForParent?(): void;

  /** Only a panel that places its children itself has this. */
  arrangeChildren?(): Task;

  /** For one whose children's places don't tell how large it must be to hold them. */
  contentSize?(): Size;

  /** For one that has other lengths to scale than its bounds. */
  scaleLimits?(
    across: (x: number) => number,
    down: (y: number) => number,
  ): void;

  /** The size that it takes for itself, if it does. */
  protected preferredSize(): Size | undefined {
    return undefined;
  }

  /** Notes that it looks different. */
  touch(): void {
    this.form?.forgetView();
  }

  #touchPicture(): void {
    const { form } = this;
    form?.forgetView(form === this as Control);
  }

  /** A transparent child shows its parent through it, and so is always painted with it. */
  invalidate(withChildren = false, part?: Box): void {
    desktop().invalidate(this, part);
    machine.spend(this.children.items.length / 8);
    for (const child of this.children.items) {
      if (withChildren || child.#mayBeDrawnOn && child.isTransparent) {
        child.invalidate(
          withChildren,
          part && { ...part, x: part.x - child.x, y: part.y - child.y },
        );
      }
    }
  }

  createGraphics(): Graphics {
    if (this.isDisposed) {
      throw thrown(
        "ObjectDisposedException",
        "Cannot access a disposed object.",
      );
    }
    return new Graphics(
      this.picture,
      this.clientArea(),
      () => this.#touchPicture(),
    );
  }

  *paint(): Task {
    if (this.waitsForPaint) {
      this.painted = { text: this.text, image: this.image };
    }
    const args = new PaintEventArgs(this.createGraphics(), this.clientArea());
    const target = overrideOf(this, "OnPaintBackground(PaintEventArgs)");
    if (target) yield { target, args: [this, args] };
    else this.paintBackground(args);
    yield* this.raise("Paint", args);
    if (this.outline && this.parent) {
      keepToOutline(this.picture, this, this.outline);
    }
    // Its buffer has still to be copied to the screen.
    if (this.isDoubleBuffered) usable(args.graphics);
    dispose(args.graphics);
  }

  paintBackground({ graphics, area }: PaintEventArgs): void {
    this.picture.clear();
    this.#touchPicture();
    if (this.outline && this.parent) {
      const ink = graphics.ink(this.backColor.argb);
      this.outline.fill(this.picture, {
        ...ink,
        origin: { ...ink.origin, ...this.boundsSource, inPaint: false },
      });
    }
    if (this.backgroundImage) {
      graphics.drawImage(this.backgroundImage, area, true);
    }
  }

  /** `args` is a `MouseEventArgs` if the mouse did it. */
  *click(args?: EventArgs): Task {
    yield* this.raise("Click", args);
  }

  /** Its form is about to show for the first time, or it has been added to one that is open. */
  *load(): Task {
    const hadHandle = this.#hasHandle;
    this.#hasHandle = true;
    if (!hadHandle) yield* this.raise("HandleCreated");
    for (const child of [...this.children.items]) yield* child.load();
  }

  /** It gets the focus other than by the mouse. */
  *enter(_isByTab = false): Task {
    yield* this.raise("Enter");
  }

  *setText(text: string, source = machine.source()): Task {
    this.source = source;
    if (text === this.text) return;
    this.text = text;
    this.touch();
    if (this.waitsForPaint) this.invalidate();
    if (this.isTransparent) this.#uncover();
    if (this.autoSize) yield* this.setBounds({});
    yield* this.raise("TextChanged");
  }

  *setVisible(isShown: boolean): Task {
    if (isShown === this.isShown) return;
    this.#uncover();
    this.isShown = isShown;
    this.touch();
    if (isShown) this.invalidate(true);
    else yield* this.form?.passFocusOn(this) ?? [];
    if (this.#isLaidOut) yield* layOut(this.parent!);
    yield* this.raise("VisibleChanged");
  }

  /** As the program asks for it. A docked control goes back to its edge. */
  *setBounds(changes: Partial<Box>): Task {
    this.boundsSource = machine.source();
    const { x = this.x, y = this.y, width = this.width, height = this.height } =
      changes;
    yield* this.place({
      x,
      y,
      width: Math.max(width, 0),
      height: Math.max(height, 0),
      ...this.preferredSize(),
    });
    if (this.#isLaidOut) yield* layOut(this.parent!);
  }

  *place(box: Box): Task {
    const { x, y } = box;
    const width = limited(this, box, "width");
    const height = limited(this, box, "height");
    const hasMoved = x !== this.x || y !== this.y;
    const growth = { width: width - this.width, height: height - this.height };
    if (hasMoved || growth.width < 0 || growth.height < 0) this.#uncover();
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
    const events = hasMoved ? ["Move", "LocationChanged"] : [];
    if (growth.width !== 0 || growth.height !== 0) {
      this.invalidate();
      if (this.layoutSuspensions === 0) yield* moveAnchored(this, growth);
      yield* layOut(this);
      events.push("Resize", "SizeChanged", "ClientSizeChanged");
    }
    if (events.length > 0) this.touch();
    if (this.handlers.size === 0 && this.type.overrides.size === 0) return;
    for (const event of events) yield* this.raise(event);
  }

  *add(child: Control): Task {
    let depth = 0;
    for (
      let above: Control | undefined = this as Control;
      above;
      above = above.parent, depth++
    ) {
      if (above === child) {
        throw thrown(
          "ArgumentException",
          "A control cannot be owned by or parented to itself.",
        );
      }
    }
    child.prepareForParent?.();
    if (depth + child.#height() > DEEPEST_NESTING) {
      throw pastLimit("controls inside one another", DEEPEST_NESTING);
    }
    if (this.children.items.length >= LIMITS.controls) {
      throw pastLimit("controls in one place", LIMITS.controls);
    }
    child.detach();
    child.parent = this;
    child.tabIndex ??= this.children.items.length;
    this.children.items.push(child);
    this.childrenChanged?.();
    child.touch();
    child.invalidate(true);
    if (child.autoSize || child.#isLaidOut) yield* child.setBounds({});
    if (this.form?.isOpen) yield* child.load();
  }

  detach(): void {
    const siblings = this.parent?.children.items;
    this.#uncover();
    this.touch();
    if (this.parent) this.form?.takeFocusFrom(this);
    machine.spend((siblings?.length ?? 0) / 8);
    siblings?.splice(siblings.indexOf(this), 1);
    const { parent } = this;
    this.parent = undefined;
    parent?.childrenChanged?.();
  }

  /** Calls `Dispose(true)`, which a designer's file overrides. */
  *dispose(): Task {
    const target = overrideOf(this, "Dispose(bool)");
    if (target) yield { target, args: [this, true] };
    else yield* this.release();
  }

  *release(): Task {
    const wasDisposed = this.isDisposed;
    this.isDisposed = true;
    this.detach();
    for (const child of [...this.children.items]) yield* child.dispose();
    if (!wasDisposed) yield* this.raise("Disposed");
  }

  /** Windows repaints only what was under it, which is between our two ways: nothing, or all of its parent. */
  #uncover(): void {
    const { parent } = this;
    if (!parent || !this.isVisible || !this.form?.isOpen) return;
    const paintsItself = parent.handlers.has("Paint") ||
      overrideOf(parent, "OnPaint(PaintEventArgs)");
    if (
      paintsItself &&
      mayExcuse(
        "When a control moves or goes, Windows repaints what was under it, and Windfall can't repaint only a part.",
      )
    ) parent.invalidate();
  }

  get #mayBeDrawnOn(): boolean {
    return this.handlers.has("Paint") || this.type?.overrides.size > 0 ||
      this.picture.shapes.length > 0 || this.children.items.length > 0;
  }

  get #isLaidOut(): boolean {
    return !!this.parent &&
      (this.dock !== 0 || !!this.parent.arrangeChildren ||
        this.parent.fitsContents);
  }

  #height(): number {
    machine.spend(1);
    return this.children.items.reduce(
      (most, child) => Math.max(most, 1 + child.#height()),
      0,
    );
  }
}
