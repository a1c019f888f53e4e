// Follows a value that is on show back to the line that wrote it. This only points to code once a
// verdict is reached, and never decides one.
import { Run } from "../../engine/run.ts";
import type { Place, Program, Write } from "../../runtime/mod.ts";
import { programGame } from "../program_game.ts";
import { isAbout } from "../sight/boxes.ts";
import type { Frame } from "../sight/frame.ts";
import { groupBy } from "../statistics.ts";
import { replayTo } from "./replay.ts";

/** What a run wrote on its way to a frame. */
export class Writes {
  readonly #log: (Write & { position: number })[] = [];

  constructor(program: Program, frame: Frame) {
    const { recording } = replayTo(frame);
    let position = 0;
    const run = new Run(
      programGame(
        program,
        undefined,
        (write) => this.#log.push({ ...write, position }),
      ),
      recording,
    );
    while (++position <= frame.position) run.replay(recording, position);
  }

  /** The lines that last wrote the numbers which changed in this way between two frames. */
  changing(
    before: Frame,
    after: Frame,
    isTheChange: (was: number, now: number) => boolean,
  ): Place[] {
    return this.#changes(before, after).filter(({ was, now }) =>
      typeof now === "number" && isTheChange(Number(was), now)
    ).map(({ place }) => place);
  }

  /** The lines that reversed or stopped something between two frames, by its sign or by a flag. */
  reversing(before: Frame, after: Frame): Place[] {
    return this.#changes(before, after).filter(({ was, now }) =>
      now === -was || now === 0 || now === !was
    ).map(({ place }) => place);
  }

  /** The line that had last written all of these numbers, by the time of a frame. */
  setting(frame: Frame, ...numbers: number[]): Place[] {
    const lines = byLine(this.#until(frame).reverse());
    const line = lines.find((writes) =>
      numbers.every((number) =>
        writes.some(({ value }) => isNear(value, number))
      )
    );
    return line ? [line[0].place] : [];
  }

  /** The line that gave its earlier value to the number which changed in this way between two frames. */
  starting(
    before: Frame,
    after: Frame,
    isTheChange: (was: number, now: number) => boolean,
  ): Place[] {
    const { variable } =
      this.#changes(before, after).find(({ was, now }) =>
        isTheChange(Number(was), Number(now))
      ) ?? {};
    const write = this.#until(before).findLast((write) =>
      variable && write.variable === variable
    );
    return write ? [write.place] : [];
  }

  /** The lines that drew random numbers since `before`, or else in the last step that drew any. The busiest come first. */
  choosing(after: Frame, before?: Frame): Place[] {
    const draws = this.#until(after).filter(({ variable }) => !variable);
    const since = Math.min(
      draws.at(-1)?.position ?? 0,
      (before?.position ?? Infinity) + 1,
    );
    return byLine(draws.filter(({ position }) => position >= since))
      .sort((a, b) => b.length - a.length).map(([{ place }]) => place);
  }

  /** In the order in which they happened. */
  #changes(
    before: Frame,
    after: Frame,
  ): (Write & Record<"was" | "now", number | boolean>)[] {
    const valued = this.#until(after).filter(({ value }) =>
      value !== undefined
    );
    return [...groupBy(valued, ({ variable }) => variable).values()].flatMap(
      (writes) => {
        const was =
          writes.findLast(({ position }) => position <= before.position)
            ?.value ?? 0;
        const now = writes.at(-1)!.value!;
        const change = writes.findLast(({ value }, i) =>
          Number(value) !== Number(writes[i - 1]?.value ?? 0)
        );
        return change && Number(was) !== Number(now)
          ? { ...change, was, now, order: valued.indexOf(change) }
          : [];
      },
    ).sort((a, b) => a.order - b.order);
  }

  #until({ position }: Frame): (Write & { position: number })[] {
    return this.#log.filter((write) => write.position <= position);
  }
}

export function lineOf({ file, line }: Place): string {
  return `${file}:${line}`;
}

function byLine(writes: Write[]): Write[][] {
  return [...groupBy(writes, ({ place }) => lineOf(place)).values()];
}

function isNear(value: Write["value"], number: number): boolean {
  return typeof value === "number" && isAbout(value, number);
}
