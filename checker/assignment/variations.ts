// Tells a result from a fixed text, such as a complaint: only a result follows from what was typed.
import { numbersIn, textOf } from "../kit.ts";
import type { Played } from "./offers.ts";
import { type Line, linesIn, numbersOf, type Shown } from "./outputs.ts";

/** Enough to show in a rounded result, and little enough to take the same path through the program. */
const NUDGE = 1 / 16;

/** The typed number made a little larger and a little smaller, with its sign and decimals. Other text gives none. */
export function nudged(text: string): string[] {
  const [number, another] = numbersIn(text);
  if (!number || another || /\p{L}/u.test(text)) return [];
  const scale = 10 ** number.decimals;
  const units = Math.round(Math.abs(number.value) * scale);
  // An odd step also turns even into odd.
  const step = Math.floor(units * NUDGE / 2) * 2 + 1;
  return [units + step, units - step].filter((one) => one > 0).map((one) =>
    text.replace(/[\d.,]*\d/, (one / scale).toFixed(number.decimals))
  );
}

/** The same play with other numbers typed. With none to go by, everything is taken to follow from the input. */
export class Variations {
  readonly #numbers: Shown[];

  constructor(readonly plays: Played[]) {
    this.#numbers = plays.flatMap((play) => numbersOf(linesIn(play)));
  }

  /** Other words in its place show only that the play crossed a limit, so they don't count. */
  changesNumber({ place, value, line }: Shown): boolean {
    return this.plays.length === 0 ||
      this.#numbers.some((other) =>
        other.place === place && other.value !== value &&
        wordingOf(other.line) === wordingOf(line)
      );
  }

  /** An answer in words gives way to other words, where a complaint gives way to a number or to nothing. */
  changesMessage(text: string): boolean {
    return this.plays.length === 0 ||
      this.plays.some(({ messages }) =>
        messages.slice(-1).map(({ window }) => textOf(window)).some((other) =>
          other !== text && !/\d/.test(text + other)
        )
      );
  }

  changesOutput(output: string): boolean {
    return this.plays.length === 0 ||
      this.plays.some((other) => other.output !== output);
  }
}

/** Its letters, without a plural's ending. */
function wordingOf({ text }: Line): string {
  return text.replace(/s\b|\P{L}/gu, "");
}
