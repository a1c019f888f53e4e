import type { Game } from "./game.ts";
import type { Entry } from "./run.ts";

/** How many log lines are kept on each side of the present moment. */
export const LOG_LIMIT = 100;
export const MARK_LIMIT = 200;

/** What a run has reported, in bounded memory however long it lasts. */
export class Journal {
  /** Steps with a notable event, over the whole run; thinned when too many. */
  marks: number[] = [];
  /** Everything reported by the last step that reported anything. */
  latest: Entry[] = [];
  /** The last such step before that one. */
  earlierStep = 0;
  readonly #game: Game;
  #past: Entry[] = [];
  #ahead: Entry[] = [];
  #lastMarked = 0;
  #markSpacing = 1;

  constructor(game: Game) {
    this.#game = game;
  }

  add(entry: Entry): void {
    if (entry.step === this.latest[0]?.step) {
      this.latest.push(entry);
    } else {
      this.earlierStep = this.latest[0]?.step ?? 0;
      this.latest = [entry];
    }
    const { rule } = entry.event;
    if (!this.#game.routine?.includes(rule)) this.note(entry);
    if (this.#game.notable.includes(rule)) this.#mark(entry.step);
  }

  /** Adds a line to the log alone. */
  note(entry: Entry): void {
    // Trimmed in batches, since a long replay comes through here very often.
    if (this.#past.push(entry) === 2 * LOG_LIMIT) {
      this.#past.splice(0, LOG_LIMIT);
    }
  }

  /** The lines up to `position`, then those of the future that was rewound. */
  log(position: number): Entry[] {
    return [
      ...this.#past.slice(-LOG_LIMIT),
      ...this.#ahead.filter(({ step }) => step > position),
    ];
  }

  /** Readies for a replay from the start, when the run is at `from` and bound for `to`. */
  rewind(from: number, to: number): void {
    this.#ahead = this.log(from).filter(({ step }) => step > to).slice(
      0,
      LOG_LIMIT,
    );
    this.#past = [];
    this.latest = [];
    this.earlierStep = 0;
  }

  dropFuture(position: number): void {
    this.#ahead = [];
    this.marks = this.marks.filter((step) => step <= position);
    this.#lastMarked = this.marks.at(-1) ?? 0;
  }

  #mark(step: number): void {
    if (step < this.#lastMarked + this.#markSpacing) return;
    this.#lastMarked = step;
    if (this.marks.push(step) <= MARK_LIMIT) return;
    this.marks = this.marks.filter((_, index) => index % 2 === 0);
    this.#markSpacing = Math.ceil(step / MARK_LIMIT);
  }
}
