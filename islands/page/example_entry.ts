// Gives "Show me" a history entry, so that Back ends the example instead of leaving the page.
import { freshSeed } from "./seed.ts";
import type { TabHistory } from "./tab_history.ts";

/** An example's entry holds a number above 0 here, and the entry before it the negative. */
const KEY = "windfall.example";

/**
 * The entry outlasts its example and serves the next, since removing it would take a Back of our
 * own, which scrolls the page and races with the next click.
 */
export class ExampleEntry {
  readonly #history: TabHistory;
  #mark: number = history.state?.[KEY] ?? 0;

  constructor(tabHistory: TabHistory) {
    this.#history = tabHistory;
  }

  /** Does nothing if the present entry is an example's already. */
  add(): void {
    if (this.#mark > 0) return;
    this.#mark = freshSeed() + 1;
    this.#history.replace({ [KEY]: -this.#mark });
    this.#history.push(this.state);
  }

  /** For the first write to an entry, which would otherwise inherit the last one's mark. */
  get state(): Record<string, number> {
    return { [KEY]: this.#mark };
  }

  /** Call this before pushing an entry for anything else. */
  leave(): void {
    this.#mark = 0;
  }

  /** Call this on each "popstate". It says whether that was Back from an example's entry. */
  arrive(): boolean {
    const left = this.#mark;
    this.#mark = history.state?.[KEY] ?? 0;
    return left > 0 && this.#mark === -left;
  }
}
