import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { ProgramInput } from "../../runtime/mod.ts";
import { frontWindow } from "../../checker/sight/front_window.ts";
import { hasModifier } from "../ui/gestures/keys.ts";
import {
  isMainPress,
  whenPressed,
  whenReleased,
} from "../ui/gestures/presses.ts";
import type { Replayer } from "./replayer.ts";

/** Some programs read `keyPressed` once a frame, so a key on the screen stays down as a real one would. */
const KEY_TAP_MS = 80;

/** Turns the student's keys and presses into a program's inputs. */
class ProgramInputs {
  readonly #replayer: Replayer;
  /** The keys that are down for the program, by their place on the keyboard. */
  readonly #held = new Map<string, string>();
  /** Releases that came while the program was paused. Without them, a key would stick. */
  #owed: ProgramInput[] = [];

  constructor(replayer: Replayer) {
    this.#replayer = replayer;
  }

  readonly screen = {
    onPointerDown: (event: PointerEvent): void => this.#onPointerDown(event),
    onPointerMove: (event: PointerEvent): void => {
      const { running, position, length, example } =
        this.#replayer.value.snapshot;
      // Any input drops what was rewound, and a pointer that is only passing doesn't mean that.
      if (running && position === length && !example) {
        this.#send(this.#mouse("mouse-move", event));
      }
    },
    onKeyDown: (event: KeyboardEvent): void => {
      if (event.key === "Tab" || hasModifier(event) || !this.#takesInput) {
        return;
      }
      event.preventDefault();
      this.#held.set(event.code, event.key);
      this.#send({ type: "key-down", key: event.key });
    },
    onKeyUp: ({ code }: KeyboardEvent): void => this.#releaseKey(code),
    onBlur: (): void =>
      [...this.#held.keys()].forEach((code) => this.#releaseKey(code)),
  } satisfies JSX.IntrinsicElements["div"];

  readonly press = (control: number): void =>
    this.#send({ type: "press", control });

  tapKey(key: string): void {
    if (!this.#takesInput) return;
    this.#send({ type: "key-down", key });
    setTimeout(() => this.#release({ type: "key-up", key }), KEY_TAP_MS);
  }

  /** Call it for each snapshot. */
  catchUp(): void {
    const { running, position, length } = this.#replayer.value.snapshot;
    if (!running) return;
    const owed = this.#owed;
    this.#owed = [];
    // After a rewind, the key's press is no longer part of the run.
    if (position === length) owed.forEach((input) => this.#send(input));
  }

  get #takesInput(): boolean {
    const { running, trying } = this.#replayer.value.snapshot;
    return running || trying;
  }

  #onPointerDown(event: PointerEvent): void {
    const down = [
      this.#mouse("mouse-move", event),
      this.#mouse("mouse-down", event),
    ];
    const up = this.#mouse("mouse-up", event);
    const { running, example } = this.#replayer.value.snapshot;
    // While the student plays, the screen doesn't scroll the page, so every press is the program's.
    if (!running || example) {
      return whenPressed(
        event,
        () =>
          this.#takesInput &&
          [...down, up].forEach((input) => this.#send(input)),
      );
    }
    if (!isMainPress(event)) return;
    down.forEach((input) => this.#send(input));
    whenReleased(
      event,
      (_, end) => this.#release(this.#mouse("mouse-up", end)),
    );
  }

  #mouse(
    type: "mouse-move" | "mouse-down" | "mouse-up",
    { clientX, clientY }: PointerEvent,
  ): ProgramInput | undefined {
    const window = frontWindow(this.#replayer.value.snapshot.state.screen);
    const box = this.#replayer.landmarks.screen.current
      ?.getBoundingClientRect();
    if (!window || !box) return undefined;
    const x = Math.floor((clientX - box.left) * window.width / box.width);
    const y = Math.floor((clientY - box.top) * window.height / box.height);
    return { type, window: window.id, x, y };
  }

  #releaseKey(code: string): void {
    const key = this.#held.get(code);
    if (key !== undefined) this.#release({ type: "key-up", key });
    this.#held.delete(code);
  }

  #release(input?: ProgramInput): void {
    if (this.#takesInput) this.#send(input);
    else if (input) this.#owed.push(input);
  }

  #send(input?: ProgramInput): void {
    if (input) this.#replayer.input(input);
  }
}

export function useProgramInput(replayer: Replayer): ProgramInputs {
  const inputs = useMemo(() => new ProgramInputs(replayer), []);
  useLayoutEffect(() => replayer.onSnapshot(() => inputs.catchUp()), []);
  return inputs;
}
