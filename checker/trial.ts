import type { Scalar } from "../engine/game.ts";
import { createRandom, MAX_SEED, randomInt } from "../engine/random.ts";
import type { Random } from "../engine/random.ts";
import { Run } from "../engine/run.ts";
import type { Language, Place, Program } from "../runtime/mod.ts";
import { replayTo } from "./findings.ts";
import { programGame, type ProgramState } from "./program_game.ts";
import { type Frame, Robot } from "./robot.ts";

export interface Progress {
  /** What is going on, such as "Steering into barriers". */
  doing: string;
  /** From 0 to 1. It never falls. */
  fraction: number;
}

/**
 * The checker has no clock, so it limits its work by counting. The unit is about what it costs
 * to draw and look at one frame of a simple program.
 */
const EFFORT = {
  start: 10,
  frame: 1 / 2,
  shape: 1 / 50,
  tick: 1 / 10,
  step: 1 / 2000,
};
/** A program that has crashed this often has shown all that it will. */
const MOST_STOPS = 5;

/** All the runs that one check makes of a program. */
export class Trial {
  /** For the robot's own choices, and for the seed of each run. */
  readonly random: Random;
  readonly #program: Program;
  readonly #onProgress?: (progress: Progress) => void;
  #robot?: Robot;
  #earlierEffort = 0;
  #earlierStops: Robot[] = [];
  #stage = { doing: "", from: 0, to: 0, began: 0, allowance: Infinity };

  constructor(
    program: Program,
    seed: number,
    onProgress?: (progress: Progress) => void,
  ) {
    this.random = createRandom(seed);
    this.#program = program;
    this.#onProgress = onProgress;
  }

  get language(): Language {
    return this.#program.language;
  }

  /** The runs that crashed, or that reached something that we can't run. */
  get stops(): Robot[] {
    return this.#robot?.program.problem
      ? [...this.#earlierStops, this.#robot]
      : this.#earlierStops;
  }

  /** Begins a stage of the check, which may take `allowance` effort and ends at `fraction` of it. */
  begin(doing: string, allowance: number, fraction: number): void {
    const from = this.#stage.to;
    this.#stage = { doing, from, to: fraction, began: this.#effort, allowance };
    this.#report();
  }

  /** False once the stage has used its allowance. Every loop of a robot's asks this. */
  get hasTime(): boolean {
    return this.#stageUsed < 1 && this.#earlierStops.length < MOST_STOPS;
  }

  /** Starts the program afresh, which ends the run before. */
  start(): Robot {
    this.#earlierStops = this.stops;
    this.#earlierEffort = this.#effort;
    const seed = randomInt(this.random, 0, MAX_SEED);
    this.#robot = new Robot(this.#program, seed);
    this.#report();
    return this.#robot;
  }

  /**
   * The lines that changed a variable in the given way between two frames of one run.
   * This only points to code once a verdict is reached. It never decides one.
   */
  linesThatChanged(
    before: Frame,
    after: Frame,
    isTheChange: (was: number, now: number) => boolean,
  ): Place[] {
    const { recording } = replayTo(after);
    const run = new Run(programGame(this.#program), recording);
    const { running } = run.replay(recording, before.position)
      .state as ProgramState;
    const was = { ...running.variables() } as Record<string, Scalar>;
    run.replay(recording, after.position);
    const lines = running.assignments();
    return Object.entries(running.variables()).flatMap(([name, now]) => {
      const old = was[name];
      const isIt = typeof old === "number" && typeof now === "number" &&
        old !== now && isTheChange(old, now);
      return isIt && lines[name] ? [lines[name]] : [];
    });
  }

  get #effort(): number {
    if (!this.#robot) return 0;
    const { framesDrawn, shapesShown, ticks, program } = this.#robot;
    return this.#earlierEffort + EFFORT.start + framesDrawn * EFFORT.frame +
      shapesShown * EFFORT.shape +
      ticks * EFFORT.tick + program.steps * EFFORT.step;
  }

  get #stageUsed(): number {
    return (this.#effort - this.#stage.began) / this.#stage.allowance;
  }

  #report(): void {
    const { doing, from, to } = this.#stage;
    const fraction = from + (to - from) * Math.min(1, this.#stageUsed);
    this.#onProgress?.({ doing, fraction });
  }
}
