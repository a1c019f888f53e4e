import {
  createRandom,
  randomFraction,
  randomInt,
} from "../../engine/random.ts";
import { isOtherwise } from "../assumptions.ts";
import { perRun } from "../common/per_run.ts";
import { INT_MAX } from "../evaluator/arithmetic.ts";
import { machine } from "../evaluator/machine.ts";
import { Instance, type Sequence } from "../evaluator/values.ts";
import { library, thrown } from "./objects.ts";
import { framework, runsOn } from "./project.ts";
import { CLOCK_STEP } from "./time.ts";

const TWINS =
  "On .NET Framework, Random objects that are made at the same moment all give the same numbers";

abstract class Generator extends Instance {
  protected abstract sample(): number;

  fraction(): number {
    machine.noteRandomNumber();
    return this.sample();
  }

  next(least: number, limit: number): number {
    if (least > limit) {
      throw thrown(
        "ArgumentOutOfRangeException",
        "'minValue' cannot be greater than maxValue.",
      );
    }
    machine.noteRandomNumber();
    return this.between(least, limit);
  }

  protected between(least: number, limit: number): number {
    return least + Math.floor(this.sample() * (limit - least));
  }
}

/** No program can know its seed, so any fair numbers will do. */
class Unseeded extends Generator {
  readonly #random;

  constructor(seed: number) {
    super();
    this.#random = createRandom(seed);
  }

  protected sample(): number {
    return machine.chance.leant(randomFraction(this.#random));
  }

  protected override between(least: number, limit: number): number {
    if (machine.chance.leansToEnds) return super.between(least, limit);
    return least === limit ? least : randomInt(this.#random, least, limit - 1);
  }
}

/** Knuth's subtractive generator, with the constants that give .NET's own numbers for a seed. */
class Seeded extends Generator {
  readonly #table = new Int32Array(56);
  #index = 0;

  constructor(seed: number) {
    super();
    machine.spend(100);
    const table = this.#table;
    let previous = table[55] = 161803398 - Math.min(Math.abs(seed), INT_MAX);
    for (let i = 1, next = 1; i < 55; i++) {
      table[21 * i % 55] = next;
      [previous, next] = [next, difference(previous, next)];
    }
    for (let round = 0; round < 4; round++) {
      for (let i = 1; i <= 55; i++) {
        table[i] = difference(table[i], table[1 + (i + 30) % 55]);
      }
    }
  }

  protected sample(): number {
    const i = this.#index = this.#index % 55 + 1;
    const value = difference(this.#table[i], this.#table[(i + 20) % 55 + 1]);
    this.#table[i] = Math.min(value, INT_MAX - 1);
    return this.#table[i] * (1 / INT_MAX);
  }
}

function difference(a: number, b: number): number {
  const result = a - b | 0;
  return result < 0 ? result + INT_MAX : result;
}

const clockSeed = perRun(() => ({ step: NaN, seed: 0 }));

/** For work that takes the real platform so long that its clock moves, though ours doesn't. */
export function forgetClockSeed(): void {
  clockSeed().step = NaN;
}

function freshSeed(): number {
  return randomInt(machine.chance.random, 0, INT_MAX);
}

/** .NET Framework seeds by the clock. */
function unseeded(): Generator {
  const last = clockSeed();
  const step = Math.floor(machine.readClock() / CLOCK_STEP);
  if (step !== last.step || !makesTwins()) last.seed = freshSeed();
  last.step = step;
  return new Unseeded(last.seed);
}

function makesTwins(): boolean {
  const advice = "Make one Random, and use it everywhere.";
  return framework() === "classic"
    ? !isOtherwise(`${TWINS}. ${advice}`, true)
    : runsOn(
      "modern",
      `${TWINS}, but on later versions they don't.`,
    ) === "classic";
}

export function defineRandom(): void {
  library.define("class System.Random", {
    "new()": unseeded,
    "new(int)": (seed: number) => new Seeded(seed ^ machine.chance.salt),
    "static Random Shared": () => new Unseeded(freshSeed()),
    "int Next()": (generator: Generator) => generator.next(0, INT_MAX),
    "int Next(int)": (generator: Generator, limit: number) =>
      generator.next(0, limit),
    "int Next(int, int)": (
      generator: Generator,
      least: number,
      limit: number,
    ) => generator.next(least, limit),
    "double NextDouble()": (generator: Generator) => generator.fraction(),
    "float NextSingle()": (generator: Generator) =>
      generator.next(0, 2 ** 24) / 2 ** 24,
    "void NextBytes(byte[])": (generator: Generator, { items }: Sequence) => {
      machine.spend(items.length);
      items.forEach((_, i) => items[i] = generator.next(0, INT_MAX) % 256);
    },
  }, { instances: Generator });
}
