import type { Recording, Setup } from "../../engine/game.ts";
import type { Screen, WindowView } from "../../runtime/mod.ts";
import { type Caption, captionsIn, says } from "./captions.ts";
import { type Figure, figuresIn, freshest } from "./figures.ts";
import { type Readout, readoutsIn } from "./readouts.ts";

/** All that it takes to play a run again. */
export interface RunRecord extends Setup {
  inputs: Recording["inputs"];
  /** The position at which it crashed, met a gap of ours, or used up its allowance. */
  stoppedAt?: number;
}

/** A window that has come up, such as a message box. */
export interface Opened {
  window: WindowView;
  frame: Frame;
}

/** A picture, and the point of its run at which it showed. It is read only when asked. */
export class Frame {
  #figures?: Figure[];
  #fresh?: Figure[];
  #captions?: Caption[];
  #readouts?: Readout[];

  /** `window` is the one that the robot attends to. `position` counts steps, and `tick` only ticks. */
  constructor(
    readonly screen: Screen,
    readonly window: WindowView,
    readonly run: RunRecord,
    readonly position: number,
    readonly tick: number,
  ) {}

  /** False from the step at which its run stopped, as the picture may be half painted. */
  get isWhole(): boolean {
    return this.position < (this.run.stoppedAt ?? Infinity);
  }

  get figures(): Figure[] {
    return this.#figures ??= figuresIn(this.window);
  }

  /** The figures that were drawn for this frame, without any that are left over. */
  get fresh(): Figure[] {
    return this.#fresh ??= freshest(this.figures);
  }

  get captions(): Caption[] {
    return this.#captions ??= captionsIn(this.window, this.figures);
  }

  get readouts(): Readout[] {
    return this.#readouts ??= readoutsIn(this.window, this.captions);
  }

  /** The caption that says just these words. */
  caption(words: string): Caption | undefined {
    return this.captions.find(({ text }) => says(text, words));
  }

  readout(name?: string): Readout | undefined {
    return this.readouts.find((readout) => readout.name === name);
  }

  /** By how much each number has changed, of those that show in both frames. */
  risesSince(before: Frame): Map<string, number> {
    return new Map(this.readouts.flatMap(({ name, value }) => {
      const was = before.readout(name);
      return was ? [[name, value - was.value]] : [];
    }));
  }

  windowWithId(id?: number): WindowView | undefined {
    return this.screen.windows.find((window) => window.id === id);
  }

  /** The modal window that keeps input from this one, if there is one. */
  dialogOver(form: WindowView): Opened | undefined {
    const window = this.screen.windows.at(-1);
    if (window?.modal && window.id !== form.id) return { window, frame: this };
  }

  /** The windows that show here, and not in the other frame. */
  windowsSince(other: Frame): WindowView[] {
    return this.screen.windows.filter(({ id }) => !other.windowWithId(id));
  }
}
