// A window, from being shown to being closed.
import { clamp } from "../../engine/numbers.ts";
import type { Box, Size } from "../../engine/shapes.ts";
import type { Color } from "../color.ts";
import { explained, thrown } from "../csharp/objects.ts";
import { forgetClockSeed } from "../csharp/random.ts";
import { overrideOf } from "../evaluator/delegates.ts";
import { machine } from "../evaluator/machine.ts";
import type { Task } from "../evaluator/thread.ts";
import { type Place, unsupported } from "../problem.ts";
import type { ControlView, Point, WindowView } from "../screen.ts";
import { Control } from "./control.ts";
import { desktop, WORKING_AREA, workingArea } from "./desktop.ts";
import { FormClosedEventArgs, FormClosingEventArgs } from "./events.ts";
import { canFocus, isTabStop, nextControl } from "./focus.ts";
import type { MenuItem } from "./menus.ts";
import { Validation } from "./validation.ts";

export const RESULT = { none: 0, ok: 1, cancel: 2 };
export const CLOSE_REASON = { none: 0, user: 3, owner: 5, exit: 6 };
export const BORDER = { none: 0, sizable: 4, sizableTool: 6 };
export const START = { manual: 0, centreScreen: 1, usual: 2, centreParent: 4 };
export const MAXIMIZED = 2;

/** What the border and title bar add to the client area. */
const FRAME = { width: 16, height: 39, left: 8, top: 31 };
const NO_FRAME = { width: 0, height: 0, left: 0, top: 0 };
/** How much of a dragged window must stay on the desktop. */
const GRIP = 100;

export class Form extends Control {
  windowKind: WindowView["kind"] = "form";
  override isShown = false;
  override canBeTransparent = false;
  borderStyle = BORDER.sizable;
  startPosition = START.usual;
  windowState = 0;
  hasSetClientSize = false;
  hasControlBox = true;
  opacity = 1;
  /** What it paints in this colour can be seen through. */
  clearColor: Color | undefined;
  previewsKeys = false;
  acceptButton: Control | null = null;
  cancelButton: Control | null = null;
  owner: Form | null = null;
  dialogResult = RESULT.none;
  isModal = false;
  /** It has been loaded, and not closed since, though it may be hidden. */
  isOpen = false;
  /** How many modal windows keep input from it. */
  blockers = 0;
  shownAt: Place = this.source;
  /** The form itself has the focus while this is null. */
  activeControl: Control | null = null;
  /** The highlighted item, while a person is in its menus. */
  menuCursor: MenuItem | undefined;
  draggedFrom: Point | undefined;
  /** Its last picture, for as long as that holds. */
  controlViews: ControlView[] | undefined;
  view: WindowView | undefined;
  readonly validation: Validation = new Validation(this);
  /** Otherwise it may be put in a panel, as a control is. */
  isTopLevel = true;
  #isClosing = false;

  constructor() {
    super(300, 300);
  }

  override get form(): Form | undefined {
    return this.isTopLevel ? this : this.parent?.form;
  }

  /** An MDI child shows as a window here, but isn't top-level on Windows. */
  override prepareForParent(): void {
    if (!this.isTopLevel) return;
    if (!this.settings.get("MdiParent")) {
      throw thrown(
        "ArgumentException",
        "Top-level control cannot be added to a control.",
      );
    }
    desktop().remove(this);
    this.isTopLevel = false;
  }

  get frame(): typeof FRAME {
    return this.borderStyle === BORDER.none || !this.isTopLevel
      ? NO_FRAME
      : FRAME;
  }

  get hasCloseButton(): boolean {
    return this.hasControlBox && this.borderStyle !== BORDER.none;
  }

  /** Windows keeps the opacity in a byte. */
  get isClear(): boolean {
    return this.opacity * 255 < 1;
  }

  get takesInput(): boolean {
    return this.isShown && this.isSwitchedOn && this.blockers === 0;
  }

  get focused(): Control | undefined {
    const active = this.activeControl;
    return active?.form === this && canFocus(active) ? active : undefined;
  }

  override clientArea(): Box {
    const { width, height } = this.frame;
    return {
      x: 0,
      y: 0,
      width: Math.max(this.width - width, 0),
      height: Math.max(this.height - height, 0),
    };
  }

  override origin(): Point {
    return this.isTopLevel ? { x: 0, y: 0 } : super.origin();
  }

  /** A game draws on its form in every frame, which leaves the controls as they were. */
  forgetView(isOnlyDrawnOn = false): void {
    this.view = undefined;
    if (!isOnlyDrawnOn) this.controlViews = undefined;
    if (this.isShown) desktop().hasChanged = true;
  }

  *setClientSize({ width, height }: Size): Task {
    this.hasSetClientSize = true;
    yield* this.setBounds({
      width: width + this.frame.width,
      height: height + this.frame.height,
    });
  }

  *centreIn(area: Box): Task {
    yield* this.setBounds({
      x: area.x + (area.width - this.width >> 1),
      y: area.y + (area.height - this.height >> 1),
    });
  }

  *maximize(): Task {
    const { left, width } = this.frame;
    const area = workingArea();
    yield* this.setBounds({
      x: -left,
      y: -left,
      width: area.width + width,
      height: area.height + width,
    });
  }

  *focus(
    control: Control | null,
    way: "mouse" | "tab" | "other" = "other",
  ): Task {
    const previous = this.activeControl;
    this.activeControl = control;
    if (previous === control) return;
    this.touch();
    if (!this.isOpen) return;
    yield* previous?.raise("Leave") ?? [];
    const objector = control &&
      (yield* this.validation.objectorTo(previous, control));
    if (objector) {
      this.activeControl = objector;
      return this.touch();
    }
    yield* previous?.raise("LostFocus") ?? [];
    if (!control) return;
    yield* way === "mouse"
      ? control.raise("Enter")
      : control.enter(way === "tab");
    yield* control.raise("GotFocus");
  }

  /** For when it becomes the active window. */
  focusFirstIfNone(): void {
    this.activeControl = this.focused ??
      nextControl(this, undefined, isTabStop) ?? null;
  }

  /** For a control that has been hidden or disabled. */
  *passFocusOn(control: Control): Task {
    const next = this.#focusAfter(control);
    if (next !== undefined) yield* this.focus(next);
  }

  /** For a control that is about to be removed. */
  takeFocusFrom(control: Control): void {
    const next = this.#focusAfter(control);
    if (next !== undefined) this.activeControl = next;
  }

  /** Undefined unless the focus is in this control. */
  #focusAfter(control: Control): Control | null | undefined {
    if (control === this || !control.holds(this.activeControl ?? undefined)) {
      return undefined;
    }
    return nextControl(
      this,
      control,
      (other) => isTabStop(other) && !control.holds(other),
    ) ?? null;
  }

  override *setVisible(isShown: boolean): Task {
    const target = overrideOf(this, "SetVisibleCore(bool)");
    if (!target) return yield* this.changeVisible(isShown);
    yield { target, args: [this, isShown] };
    if (isShown && !this.isOpen && !this.isDisposed) {
      throw unsupported("a form that keeps itself from opening");
    }
  }

  *changeVisible(isShown: boolean): Task {
    if (isShown === this.isShown) return;
    if (this.isDisposed) {
      throw explained(
        thrown("ObjectDisposedException", "Cannot access a disposed object."),
        "A form that has been closed is disposed of, and can't be shown again.",
      );
    }
    if (!this.isTopLevel) return yield* this.#showInParent(isShown);
    this.isShown = isShown;
    if (isShown) yield* this.#appear();
    else desktop().remove(this);
    yield* this.raise("VisibleChanged");
  }

  *#showInParent(isShown: boolean): Task {
    if (
      this.previewsKeys || this.acceptButton || this.handlers.get("KeyDown")
    ) {
      throw unsupported("a form that takes keys while it is inside another");
    }
    yield* super.setVisible(isShown);
    if (!isShown || this.isOpen) return;
    this.isOpen = true;
    desktop().openForms.push(this);
    yield* this.load();
    yield* this.raise("Load");
    desktop().post(() => this.raise("Shown"));
  }

  *#appear(): Task {
    this.shownAt = machine.source();
    if (!this.isOpen) {
      this.isOpen = true;
      desktop().openForms.push(this);
      forgetClockSeed();
      yield* this.#takeFirstPlace();
      yield* this.load();
      yield* this.raise("Load");
      if (!this.isOpen) return;
      // A form can't hide itself while it loads.
      this.isShown = true;
      desktop().post(() => this.#finishShowing());
    }
    this.focusFirstIfNone();
    desktop().bringToFront(this);
    this.invalidate(true);
  }

  *#finishShowing(): Task {
    if (!this.isOpen) return;
    yield* this.focused?.enter() ?? [];
    yield* this.raise("Activated");
    yield* this.raise("Shown");
  }

  /** A form's own location counts only if its start position is manual. */
  *#takeFirstPlace(): Task {
    if (this.windowState === MAXIMIZED) return yield* this.maximize();
    if (this.startPosition === START.manual) return;
    if (this.startPosition === START.centreScreen) {
      return yield* this.centreIn(WORKING_AREA);
    }
    if (this.startPosition === START.centreParent && this.isModal) {
      return yield* this.centreIn(desktop().windows.at(-1) ?? WORKING_AREA);
    }
    yield* this.setBounds(desktop().nextCascade());
  }

  /** Unlike a plain `Show()`, showing it modally or with an owner needs it to be hidden. */
  requireHidden(): void {
    if (!this.isShown) return;
    throw explained(
      thrown(
        "InvalidOperationException",
        "Form that is already visible cannot be displayed as a modal dialog box.",
      ),
      "ShowDialog, or Show with an owner, was called on a form that is already visible",
    );
  }

  *showDialog(): Task<number> {
    this.requireHidden();
    const blocked = desktop().blockWindows();
    this.isModal = true;
    this.dialogResult = RESULT.none;
    try {
      yield* this.setVisible(true);
      while (this.isOpen && !desktop().isQuitting) {
        yield* desktop().waitUntil(() =>
          this.dialogResult !== RESULT.none || !this.isShown
        );
        this.dialogResult ||= RESULT.cancel;
        if (this.isOpen && (yield* this.mayClose(CLOSE_REASON.none))) {
          yield* this.finishClosing(CLOSE_REASON.none);
        } else if (this.isOpen && this.isShown) this.dialogResult = RESULT.none;
        else break;
      }
    } finally {
      this.isModal = false;
      desktop().unblock(blocked);
    }
    return this.dialogResult;
  }

  /** By its title bar. */
  *moveByUser(to: Point, isHeld: boolean): Task {
    const { x, y, width, draggedFrom = { x, y } } = this;
    const isStarting = !this.draggedFrom;
    this.draggedFrom = isHeld ? draggedFrom : undefined;
    desktop().bringToFront(this);
    this.touch();
    if (this.windowState === MAXIMIZED) return;
    if (isStarting) yield* this.raise("ResizeBegin");
    yield* this.place({
      x: clamp(to.x | 0, Math.min(GRIP - width, 0), WORKING_AREA.width - GRIP),
      y: clamp(to.y | 0, 0, WORKING_AREA.height - GRIP),
      width,
      height: this.height,
    });
    if (!isHeld) yield* this.raise("ResizeEnd");
  }

  /** By the button in its title bar. */
  *closeByUser(): Task {
    yield* this.close();
  }

  *close(): Task {
    if (this.#isClosing) return;
    if (this.isOpen) {
      if (!(yield* this.mayClose(CLOSE_REASON.user))) return;
      if (this.isModal) this.dialogResult ||= RESULT.cancel;
      yield* this.finishClosing(CLOSE_REASON.user);
    }
    if (!this.isModal && !this.isDisposed) yield* this.dispose();
  }

  *mayClose(reason: number): Task<boolean> {
    if (this.#isClosing) return true;
    const args = new FormClosingEventArgs(reason);
    this.#isClosing = true;
    try {
      if (reason === CLOSE_REASON.user && !this.isModal) {
        args.isCancelled =
          !!(yield* this.validation.objectorTo(this.activeControl, this));
      }
      yield* this.raise("Closing", args);
      yield* this.raise("FormClosing", args);
    } finally {
      this.#isClosing = false;
    }
    return !args.isCancelled;
  }

  *finishClosing(reason: number): Task {
    if (!this.isOpen) return;
    this.#leaveDesktop();
    const owned = desktop().openForms.filter(({ owner }) => owner === this);
    for (const form of owned) {
      yield* form.finishClosing(CLOSE_REASON.owner);
      yield* form.dispose();
    }
    yield* this.raise("Closed");
    yield* this.raise("FormClosed", new FormClosedEventArgs(reason));
  }

  override *release(): Task {
    this.#leaveDesktop();
    yield* super.release();
  }

  #leaveDesktop(): void {
    const { openForms } = desktop();
    if (this.isOpen) openForms.splice(openForms.indexOf(this), 1);
    this.isOpen = this.isShown = false;
    desktop().remove(this);
  }
}
