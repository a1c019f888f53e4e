// Turns the student's keys into a program's. They go to the program whichever of our elements has the focus.
import type { ProgramInput, WindowView } from "../../runtime/mod.ts";
import { keyOf } from "../ui/gestures/keys.ts";
import type { ProgramLine } from "./program_line.ts";

/** Some programs read `keyPressed` once a frame, so a key on the screen stays down as a real one would. */
const KEY_TAP_MS = 80;
const MODIFIERS = ["Shift", "Control", "Alt"];
/** A phone's keyboard or an accent. The text comes later, through the text box's mirror. */
const UNFINISHED = ["Dead", "Process", "Unidentified"];
/** The browser or the page keeps these, unless one of the program's menus has them. */
const NOT_OURS =
  /^(F(5|6|11|12)|Ctrl\+(Shift\+)?([-+=0LRTW]|Tab|Enter|PageUp|PageDown)|Ctrl\+(Alt|Shift)\+[CIJK]|Alt\+Arrow(Left|Right))$/;
/** The browser must see these too, as only it can reach the clipboard. */
const CLIPBOARD = /^(Ctrl\+([CVX]|Insert)|Shift\+Insert)$/;

export class ProgramKeys {
  readonly #line: ProgramLine;
  /** The keys that are down for the program, by their place on the keyboard, or a modifier by its name. */
  readonly #held = new Map<string, string>();
  /** Tab has brought the student here, and goes on through the page unless they start to play. */
  #isPassing = false;

  constructor(line: ProgramLine) {
    this.#line = line;
  }

  /** Returns false for a key that the program doesn't get. */
  press(event: KeyboardEvent): boolean {
    const window = this.#line.frontWindow;
    const typed = nameOfKey(event);
    if (
      !this.#line.takesInput || !window || event.isComposing ||
      event.keyCode === 229 || UNFINISHED.includes(typed) ||
      typed === "Tab" &&
        (this.#isPassing || !this.#line.isOwn || !usesTab(window))
    ) return false;

    const modifiers = modifiersOf(event);
    const isCommand = modifiers.some((name) => name !== "Shift");
    const key = isCommand && typed.length === 1 ? keyOf(event) : typed;
    const name = shortcutOf(key, modifiers);
    const isInMenu = window.controls.some(({ shortcut }) => shortcut === name);
    if (NOT_OURS.test(name) && !isInMenu) return false;
    this.#holdOnly(modifiers);
    if (MODIFIERS.includes(key) || key === "Meta" || key === "AltGraph") {
      return true;
    }
    this.#isPassing = false;
    const isBrowsers = window.kind === "sketch" && isCommand;
    if (isInMenu || !isBrowsers && !CLIPBOARD.test(name)) {
      event.preventDefault();
    }
    this.#hold(event.code, key);
    // A Mac never says that a key has come up while Cmd is down.
    if (event.metaKey) this.#release(event.code);
    return true;
  }

  release(event: KeyboardEvent): void {
    if (nameOfKey(event) === "Tab" && !this.#held.has(event.code)) {
      this.#isPassing = true;
    }
    // Space would otherwise press the mirror as well.
    if (event.key === " " && this.#held.has(event.code)) event.preventDefault();
    this.#release(event.code);
    const stillDown = modifiersOf(event);
    this.#holdOnly(stillDown.filter((name) => this.#held.has(name)));
  }

  /** For a press of the mouse, after which Tab is the program's. */
  engage(event: MouseEvent): void {
    this.#isPassing = false;
    if (!event.shiftKey) this.#release("Shift");
  }

  releaseAll(): void {
    this.#isPassing = false;
    for (const code of [...this.#held.keys()]) this.#release(code);
  }

  tap(key: string): void {
    if (!this.#line.takesInput) return;
    this.#line.send({ type: "key-down", key });
    const up: ProgramInput = { type: "key-up", key };
    setTimeout(() => this.#line.release(up), KEY_TAP_MS);
  }

  #holdOnly(modifiers: string[]): void {
    for (const name of MODIFIERS) {
      if (!modifiers.includes(name)) this.#release(name);
      else if (!this.#held.has(name)) this.#hold(name, name);
    }
  }

  #hold(code: string, key: string): void {
    this.#held.set(code, key);
    this.#line.send({ type: "key-down", key });
  }

  #release(code: string): void {
    const key = this.#held.get(code);
    if (key !== undefined) this.#line.release({ type: "key-up", key });
    this.#held.delete(code);
  }
}

/** WebKit on Linux has no name for Tab while Shift is down. */
export function nameOfKey({ key, code }: KeyboardEvent): string {
  return code === "Tab" ? code : key;
}

/** In a sketch or a bare form, Tab has nowhere to go, and so leaves. */
function usesTab({ controls }: WindowView): boolean {
  return controls.some(({ focused }) => focused);
}

/** A Mac's Cmd stands for Ctrl. AltGr, and a Mac's Option in a text box, only choose a character. */
function modifiersOf(event: KeyboardEvent): string[] {
  const { key, shiftKey, ctrlKey, metaKey, altKey, target } = event;
  const isTyping = event.getModifierState("AltGraph") ||
    altKey && /^[^a-z\d]$/i.test(key) &&
      (target as Element).matches("input, textarea");
  const areDown = isTyping
    ? [shiftKey]
    : [shiftKey, ctrlKey || metaKey, altKey];
  return MODIFIERS.filter((_, index) => areDown[index]);
}

/** As a menu shows it. */
function shortcutOf(key: string, modifiers: string[]): string {
  const names = { Control: "Ctrl", Alt: "Alt", Shift: "Shift" };
  return [
    ...Object.entries(names).flatMap(([modifier, name]) =>
      modifiers.includes(modifier) ? name : []
    ),
    key.length === 1 ? key.toUpperCase() : key.replace("Delete", "Del"),
  ].join("+");
}
