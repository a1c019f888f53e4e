// The mouse and keyboard, as a sketch's variables and handlers see them.
import { characterOf, keyCodeOf } from "../common/keys.ts";
import { Instance } from "../evaluator/values.ts";
import type { ProgramInput } from "../program.ts";
import { C, KEYS } from "./constants.ts";

const BUTTONS = { left: C.LEFT, right: C.RIGHT, middle: C.CENTER };
const SPECIAL_KEYS = new Map([["Enter", KEYS.ENTER], ["Delete", KEYS.DELETE]]);

/** What a handler is given if it asks for it. It only ever reports the event in hand. */
export class KeyEvent extends Instance {}
export class MouseEvent extends Instance {}

export class UserInput {
  mouseX = 0;
  mouseY = 0;
  pmouseX = 0;
  pmouseY = 0;
  mousePressed = false;
  mouseButton = 0;
  key = 0;
  keyCode = 0;
  keyPressed = false;
  #hasSeenMouse = false;
  #hasDragged = false;
  #atLastFrame = { x: 0, y: 0 };
  readonly #keysDown = new Set<string>();

  /** In `draw()`, the previous position is the last frame's. In a handler it is the last event's. */
  beginFrame(): void {
    ({ x: this.pmouseX, y: this.pmouseY } = this.#atLastFrame);
    this.#atLastFrame = { x: this.mouseX, y: this.mouseY };
  }

  /** Updates the variables, and yields the name of each handler to call. */
  *apply(input: ProgramInput): Generator<string> {
    switch (input.type) {
      case "key-down":
      case "key-up":
        return yield* this.#applyKey(input.key, input.type === "key-down");
      case "mouse-move":
        return yield* this.#moveTo(input.x, input.y);
      case "mouse-down":
      case "mouse-up":
        yield* this.#moveTo(input.x, input.y);
        this.mouseButton = BUTTONS[input.button ?? "left"];
        this.mousePressed = input.type === "mouse-down";
        yield this.mousePressed ? "mousePressed" : "mouseReleased";
        if (!this.mousePressed && !this.#hasDragged) yield "mouseClicked";
        this.#hasDragged = false;
    }
  }

  *#moveTo(exactX: number, exactY: number): Generator<string> {
    const [x, y] = [Math.floor(exactX) | 0, Math.floor(exactY) | 0];
    const hasMoved = x !== this.mouseX || y !== this.mouseY;
    [this.pmouseX, this.pmouseY] = this.#hasSeenMouse
      ? [this.mouseX, this.mouseY]
      : [x, y];
    const hasEntered = !this.#hasSeenMouse;
    if (hasEntered) this.#atLastFrame = { x, y };
    this.#hasSeenMouse = true;
    [this.mouseX, this.mouseY] = [x, y];
    if (hasEntered) yield "mouseEntered";
    if (!hasMoved) return;
    this.#hasDragged = this.mousePressed;
    yield this.mousePressed ? "mouseDragged" : "mouseMoved";
    [this.pmouseX, this.pmouseY] = [x, y];
  }

  *#applyKey(key: string, isDown: boolean): Generator<string> {
    const character = SPECIAL_KEYS.get(key) ?? characterOf(key);
    this.key = character ?? C.CODED;
    this.keyCode = keyCodeOf(key) ?? character ?? 0;
    if (isDown) this.#keysDown.add(key.toLowerCase());
    else this.#keysDown.delete(key.toLowerCase());
    this.keyPressed = this.#keysDown.size > 0;
    yield isDown ? "keyPressed" : "keyReleased";
    // A sketch keeps Escape from closing it by changing `key` in its handler.
    if (isDown && this.key === KEYS.ESC) yield "exit";
    else if (isDown && character !== undefined) yield "keyTyped";
  }
}
