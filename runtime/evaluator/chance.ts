// All that can make one run of a program differ from another with the same inputs.
import { createRandom, type Random, randomInt } from "../../engine/random.ts";
import type { Luck } from "../program.ts";

export const DAY = 86_400_000;
/** 3 March 2025. */
const FIRST_DAY = 20_150 * DAY;
/** With luck that leans, this share of the numbers falls in a sliver at each end of their range. */
const LEANING = { share: 1 / 4, sliver: 1 / 10_000 };

export class Chance {
  wasUsed = false;
  readonly leansToEnds: boolean;
  readonly #random: Random;
  readonly #startDate: number;
  readonly #salt: number;

  constructor({ seed, leansToEnds = false, swapsSeeds }: Luck) {
    this.#salt = swapsSeeds ? seed >>> 1 : 0;
    this.leansToEnds = leansToEnds;
    this.#random = createRandom(seed);
    this.#startDate = FIRST_DAY + randomInt(this.#random, 0, DAY - 1);
  }

  get random(): Random {
    this.wasUsed = true;
    return this.#random;
  }

  /** In milliseconds since 1970. It varies, as programs seed by the clock. */
  get startDate(): number {
    this.wasUsed = true;
    return this.#startDate;
  }

  /** It is mixed into each seed that the program gives, and is 0 unless those are swapped. */
  get salt(): number {
    this.wasUsed ||= this.#salt !== 0;
    return this.#salt;
  }

  /** What a fair fraction becomes. It is only for generators whose seed the program can't know. */
  leant(fraction: number): number {
    if (!this.leansToEnds) return fraction;
    const { share, sliver } = LEANING;
    if (fraction < share) return fraction / share * sliver;
    if (fraction < 1 - share) return (fraction - share) / (1 - 2 * share);
    return 1 - (1 - fraction) / share * sliver;
  }
}
