import type { Recording } from "../../engine/game.ts";
import type { Screen, WindowView } from "../../runtime/mod.ts";
import { type Caption, captionsIn } from "./captions.ts";
import { type Figure, figuresIn } from "./figures.ts";
import { type Readout, readoutsIn } from "./readouts.ts";

/** All that it takes to play a run again. */
export interface RunRecord {
  seed: number;
  inputs: Recording["inputs"];
  /** The position at which it crashed, met a gap of ours, or used up its allowance. */
  stoppedAt?: number;
}

/** A picture, and the point of its run at which it showed. It is read only when asked. */
export class Frame {
  #figures?: Figure[];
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

  get captions(): Caption[] {
    return this.#captions ??= captionsIn(this.window, this.figures);
  }

  get readouts(): Readout[] {
    return this.#readouts ??= readoutsIn(this.window, this.captions);
  }
}
