// Plays one run of a program as a person would, and records it so that it can be shown again.
import { type Recording, TICKS_PER_SECOND } from "../engine/game.ts";
import { Run } from "../engine/run.ts";
import type { Box } from "../engine/shapes.ts";
import type {
  Place,
  Point,
  Program,
  ProgramInput,
  RunningProgram,
  Screen,
} from "../runtime/mod.ts";
import { programGame, type ProgramState } from "./program_game.ts";
import type { Replay } from "./result.ts";

/** How much a replay shows of what leads up to the deciding frame, in steps. */
const LEAD_IN = 2 * TICKS_PER_SECOND;

/** A point of a run. It is cheap to keep, since most never become a replay. */
export interface Moment {
  seed: number;
  /** All of the run's inputs, later ones included. */
  inputs: Recording["inputs"];
  /** How many steps lead to it. */
  position: number;
  /** Ticks since the program started. */
  tick: number;
}

/** A picture, and the moment at which it first showed. */
export interface Frame extends Moment {
  screen: Screen;
}

export class Robot {
  /** The run so far, which goes on changing. */
  readonly #now: Moment;
  readonly #run: Run;
  #unseen: Frame[] = [];

  constructor(program: Program, seed: number) {
    this.#now = { seed, inputs: [], position: 0, tick: 0 };
    const game = programGame(program, (screen) => {
      const { inputs, position, tick } = this.#now;
      this.#unseen.push({ seed, inputs, position, tick, screen });
    });
    this.#run = new Run(game, { seed, settings: {} });
  }

  get program(): RunningProgram {
    return (this.#run.state as ProgramState).running;
  }

  get isRunning(): boolean {
    return this.program.state === "running";
  }

  get ticks(): number {
    return this.#now.tick;
  }

  /** What is on show now. */
  look(): Frame {
    return { ...this.#now, screen: this.program.screen() };
  }

  /** The frames that have been drawn since this was last asked. */
  newFrames(): Frame[] {
    const frames = this.#unseen;
    this.#unseen = [];
    return frames;
  }

  wait(ticks = 1): void {
    for (; ticks > 0 && this.isRunning; ticks--) {
      this.#now.position++;
      this.#now.tick++;
      this.#run.step();
    }
  }

  send(input: ProgramInput): void {
    if (!this.isRunning) return;
    this.#now.inputs.push({ step: this.#now.position++, input });
    this.#run.step(input);
  }

  /** Presses the mouse button at a point, and leaves it down. */
  mouseDown(window: number, { x, y }: Point): void {
    this.send({ type: "mouse-move", window, x, y });
    this.send({ type: "mouse-down", window, x, y });
  }

  /** The line that last assigned each variable that now holds this value. */
  linesThatSet(value: number): Place[] {
    const assignments = this.program.assignments();
    return Object.entries(this.program.variables())
      .filter(([name, held]) => held === value && assignments[name])
      .map(([name]) => assignments[name]);
  }
}

export function replayTo(
  { seed, inputs, position }: Moment,
  mark?: { window: number; box: Box },
): Replay {
  return {
    recording: {
      seed,
      settings: {},
      inputs: inputs.filter(({ step }) => step < position),
      length: position,
      position: Math.max(0, position - LEAD_IN),
    },
    mark,
  };
}
