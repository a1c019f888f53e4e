import {
  createRandom,
  MAX_SEED,
  type Random,
  randomInt,
} from "../engine/random.ts";
import type { Language, Program } from "../runtime/mod.ts";
import { Robot } from "./robot.ts";

export interface Progress {
  /** What is going on, such as "Steering into barriers". */
  doing: string;
  /** From 0 to 1. It never falls. */
  fraction: number;
}

/** All the runs that one check makes of a program. */
export class Trial {
  /** For the robot's own choices, and for the seed of each run. */
  readonly random: Random;
  readonly #program: Program;
  readonly #onProgress?: (progress: Progress) => void;
  #latest?: Robot;
  #earlierTicks = 0;
  #stopped?: Robot;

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

  /** Game time played in all runs together. */
  get ticks(): number {
    return this.#earlierTicks + (this.#latest?.ticks ?? 0);
  }

  /** The first run that crashed, or that reached something that we can't run. */
  get stopped(): Robot | undefined {
    if (this.#latest?.program.problem) this.#stopped ??= this.#latest;
    return this.#stopped;
  }

  /** Starts the program afresh, which ends the run before. */
  start(seed = randomInt(this.random, 0, MAX_SEED)): Robot {
    this.#stopped = this.stopped;
    this.#earlierTicks = this.ticks;
    return this.#latest = new Robot(this.#program, seed);
  }

  report(doing: string, fraction: number): void {
    this.#onProgress?.({ doing, fraction });
  }
}
