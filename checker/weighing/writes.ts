// Follows a value that is on show back to the line that wrote it. This only points to code once a
// verdict is reached, and never decides one.
import { Run } from "../../engine/run.ts";
import type { Place, Program, Write } from "../../runtime/mod.ts";
import { programGame } from "../program_game.ts";
import { isAbout } from "../sight/boxes.ts";
import type { Frame } from "../sight/frame.ts";
import { groupsOf } from "../statistics.ts";
import { replayTo } from "./replay.ts";

type Logged = Write & { position: number };
type Change = (was: number, now: number) => boolean;

/** What a run wrote on its way to a frame. */
export class Writes {
  readonly #log: Logged[] = [];

  constructor(program: Program, frame: Frame) {
    const { recording } = replayTo(frame);
    let position = 0;
    const note = (write: Write) => this.#log.push({ ...write, position });
    const run = new Run(programGame(program, undefined, note), recording);
    while (++position <= frame.position) run.replay(recording, position);
  }

  /** The lines that last wrote the numbers which changed in this way between two frames. */
  changing(before: Frame, after: Frame, isIt: Change): Place[] {
    return this.#changes(before, after, isIt)
      .filter(({ value }) => typeof value === "number").map(placeOf);
  }

  adding(amount: number, before: Frame, after: Frame): Place[] {
    return this.changing(before, after, isRiseOf(amount));
  }

  /** The lines that reversed or stopped something between two frames, by its sign or by a flag. */
  reversing(before: Frame, after: Frame): Place[] {
    return this.#changes(before, after, () => true).filter(({ was, value }) =>
      value === -was || value === 0 || typeof value === "boolean"
    ).map(placeOf);
  }

  /** The line that had last written all of these numbers, by the time of a frame. */
  setting(frame: Frame, ...numbers: number[]): Place[] {
    const has = (writes: Write[], number: number): boolean =>
      writes.some(({ value }) => isAbout(Number(value), number));
    const writes = this.#until(frame)
      .filter(({ value }) => typeof value === "number");
    return byLine(writes.reverse())
      .filter((writes) => numbers.every((number) => has(writes, number)))
      .slice(0, 1).map(([write]) => write.place);
  }

  /** The line that gave its earlier value to the number which rose by this much between two frames. */
  starting(amount: number, before: Frame, after: Frame): Place[] {
    const [risen] = this.#changes(before, after, isRiseOf(amount));
    return this.#until(before)
      .filter(({ variable }) => risen && variable === risen.variable)
      .slice(-1).map(placeOf);
  }

  /** The lines that drew random numbers since `before`, or else in the last step that drew any. The busiest come first. */
  choosing(after: Frame, before = after): Place[] {
    const draws = this.#until(after).filter(({ variable }) => !variable);
    const since = Math.min(draws.at(-1)?.position ?? 0, before.position + 1);
    return byLine(draws.filter(({ position }) => position >= since))
      .sort((a, b) => b.length - a.length).map(([{ place }]) => place);
  }

  /** The last change to each variable that changed in this way, in the order in which they happened. */
  #changes(
    before: Frame,
    after: Frame,
    isIt: Change,
  ): (Write & { was: number })[] {
    const all = this.#until(after).filter(({ value }) => value !== undefined);
    const numberOf = (write?: Write): number => Number(write?.value ?? 0);
    return groupsOf(all, ({ variable }) => variable).flatMap((writes) => {
      const was = numberOf(
        writes.findLast(({ position }) => position <= before.position),
      );
      const now = numberOf(writes.at(-1));
      if (was === now || !isIt(was, now)) return [];
      const last = writes.findLast((_, i) => numberOf(writes[i - 1]) !== now)!;
      return { ...last, was, order: all.indexOf(last) };
    }).sort((a, b) => a.order - b.order);
  }

  #until({ position }: Frame): Logged[] {
    return this.#log.filter((write) => write.position <= position);
  }
}

export function lineOf({ file, line }: Place): string {
  return `${file}:${line}`;
}

function placeOf({ place }: Write): Place {
  return place;
}

function byLine(writes: Write[]): Write[][] {
  return groupsOf(writes, ({ place }) => lineOf(place));
}

function isRiseOf(amount: number): Change {
  return (was, now) => isAbout(now - was, amount, 0.1);
}
