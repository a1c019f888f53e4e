import type { ProgramInput, WindowView } from "../../runtime/mod.ts";
import { type Layout, layOut } from "../../workers/check/layout.ts";
import type { Replayer } from "./replayer.ts";

/** The way from the page to a program, which is shut while that is paused. */
export class ProgramLine {
  /** Releases that came while the program was paused. Without them, a key would stick. */
  #owed: ProgramInput[] = [];

  constructor(readonly replayer: Replayer) {}

  get takesInput(): boolean {
    const { running, trying, phase } = this.replayer.value.snapshot;
    return running || trying && phase !== "over";
  }

  /** It is the student's own run, or a replay that they have taken over. */
  get isOwn(): boolean {
    return this.replayer.value.snapshot.example?.hasStrayed ?? true;
  }

  get layout(): Layout {
    return layOut(this.replayer.value.snapshot.state.screen);
  }

  /** The one that gets the keys. */
  get frontWindow(): WindowView | undefined {
    return this.replayer.value.snapshot.state.screen.windows
      .findLast(({ enabled }) => enabled);
  }

  readonly send = (input?: ProgramInput, isTentative = false): void => {
    if (input) this.replayer.input(input, isTentative);
  };

  release(input?: ProgramInput): void {
    if (this.takesInput) this.send(input);
    else if (input) this.#owed.push(input);
  }

  /** Call it for each snapshot. */
  catchUp(): void {
    const { running, position, length } = this.replayer.value.snapshot;
    if (!running) return;
    const owed = this.#owed;
    this.#owed = [];
    // After a rewind, the key's press is no longer part of the run.
    if (position === length) owed.forEach((input) => this.send(input));
  }
}
