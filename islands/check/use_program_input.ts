// Listens for a program, and keeps the page's focus on the mirror of whatever has the program's.
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Place, Point } from "../../runtime/mod.ts";
import { nameOfKey, ProgramKeys } from "./program_keys.ts";
import { ProgramLine } from "./program_line.ts";
import { ProgramPointer } from "./program_pointer.ts";
import type { Replayer } from "./replayer.ts";

type Handlers = JSX.IntrinsicElements["div"];

/** What hears of a click while the program stands still. */
export interface Inspectors {
  /** It gets the line that last set the control or shape. */
  onInspect?(place: Place): void;
  /** It gets the point of the front window. */
  onPoint?(point: Point): void;
}

class ProgramInputs {
  readonly line: ProgramLine;
  readonly keys: ProgramKeys;
  /** Where the focus goes on leaving the program. */
  readonly exit: { current: HTMLParagraphElement | null } = { current: null };
  inspectors: Inspectors = {};
  readonly #pointer: ProgramPointer;
  /** We are moving the page's focus, so the program needn't hear of it. */
  #isFocusing = false;
  /** What a click does is settled as it begins, since it may itself end the program. */
  #isInspecting = false;

  constructor(replayer: Replayer) {
    this.line = new ProgramLine(replayer);
    this.keys = new ProgramKeys(this.line);
    this.#pointer = new ProgramPointer(this.line);
  }

  readonly screen = {
    onPointerDown: (event: PointerEvent): void => {
      this.#isInspecting = !this.line.takesInput;
      this.keys.engage(event);
      this.#pointer.press(event);
    },
    onPointerMove: (event: PointerEvent): void => this.#pointer.move(event),
    onWheel: (event: WheelEvent): void => this.#pointer.turnWheel(event),
    // The browser would move the focus and the caret by its own hit test.
    onMouseDown: (event: MouseEvent): void => {
      event.preventDefault();
      if (!this.hasFocus) this.#focus(this.#screen);
    },
    onClick: (event: MouseEvent): void => this.#onClick(event),
    onContextMenu: (event: MouseEvent): void => {
      if (this.line.takesInput) event.preventDefault();
    },
  } satisfies Handlers;

  /** For the picture and its message box together. */
  readonly well = {
    onKeyDown: (event: KeyboardEvent): void => this.#onKeyDown(event),
    onKeyUp: (event: KeyboardEvent): void => this.keys.release(event),
    onPaste: (event: ClipboardEvent): void => {
      event.preventDefault();
      const text = event.clipboardData?.getData("text/plain");
      if (text) this.line.send({ type: "paste", text });
    },
    // A screen reader can go straight to any of the mirrors.
    onFocusIn: ({ target }: FocusEvent): void => {
      const { control } = (target as HTMLElement).dataset;
      if (control && !this.#isFocusing) {
        this.line.send({ type: "focus", control: Number(control) });
      }
    },
    onFocusOut: ({ relatedTarget }: FocusEvent): void => {
      if (!this.#isFocusing && !this.#well?.contains(relatedTarget as Node)) {
        this.keys.releaseAll();
      }
    },
  } satisfies Handlers;

  get hasFocus(): boolean {
    return this.#well?.contains(document.activeElement) ?? false;
  }

  /** The id of the control that has the program's focus, or of the rows in it. */
  get focused(): number | undefined {
    const controls = this.line.frontWindow?.controls ?? [];
    const id = controls.find(({ focused }) => focused)?.id;
    return controls.find(({ parent, isPart, items }) =>
      parent === id && isPart && items
    )?.id ?? id;
  }

  followProgram(): void {
    const { takesInput, isOwn } = this.line;
    const mirror = takesInput && isOwn && this.#mirrorOf(this.focused);
    this.#focus(mirror || this.#screen);
  }

  get #screen(): HTMLElement | null {
    return this.line.replayer.landmarks.screen.current;
  }

  get #well(): Element | null | undefined {
    return this.#screen?.closest(".well");
  }

  #mirrorOf(id?: number): HTMLElement | null | undefined {
    return this.#well?.querySelector(`[data-control="${id}"]`);
  }

  #focus(element?: HTMLElement | null, isAfresh = false): void {
    this.#isFocusing = true;
    if (isAfresh) element?.blur();
    element?.focus({ preventScroll: true });
    this.#isFocusing = false;
  }

  #onKeyDown(event: KeyboardEvent): void {
    const { key, shiftKey, target } = event;
    if (key === "Escape" && shiftKey) {
      event.preventDefault();
      return this.exit.current?.focus();
    }
    // A window's close button is ours, and takes its own keys.
    const isClosing = (target as Element).matches("button:not([data-control])");
    if (!isClosing && this.keys.press(event)) return;
    // From a mirror, Shift+Tab would only reach the picture that holds it.
    if (nameOfKey(event) === "Tab") this.#focus(this.#screen);
  }

  #onClick(event: MouseEvent): void {
    if (event.detail === 0) return;
    if (this.#isInspecting) {
      const place = this.#pointer.sourceAt(event);
      if (place) this.inspectors.onInspect?.(place);
      const point = this.#pointer.frontPointAt(event);
      if (point) this.inspectors.onPoint?.(point);
      return;
    }
    // A phone brings up its keyboard only during a tap, so this can't wait for the program.
    const control = this.#pointer.controlAt(event);
    if (control?.selection) this.#focus(this.#mirrorOf(control.id), true);
  }
}

export function useProgramInput(
  replayer: Replayer,
  inspectors: Inspectors,
): ProgramInputs {
  const inputs = useMemo(() => new ProgramInputs(replayer), []);
  inputs.inspectors = inspectors;
  useLayoutEffect(() => replayer.onSnapshot(() => inputs.line.catchUp()), []);

  // It is read before this render can remove the element that has it.
  const { hasFocus, focused, line: { takesInput, isOwn } } = inputs;
  const { gameId } = replayer.value;
  useLayoutEffect(() => {
    if (hasFocus) inputs.followProgram();
  }, [focused, takesInput, isOwn, gameId]);
  useLayoutEffect(() => {
    const isOnPicture = document.activeElement ===
      replayer.landmarks.screen.current;
    if (hasFocus && (isOnPicture || !inputs.hasFocus)) inputs.followProgram();
  });
  useLayoutEffect(() => {
    if (hasFocus && takesInput) replayer.landmarks.revealGame();
  }, [takesInput, gameId]);
  return inputs;
}
