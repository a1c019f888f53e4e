/**
 * Safari throws after 100 history updates in 30 seconds, and other browsers ignore updates past
 * their own limits. A budget that refills at this rate allows at most 90.
 */
const BUDGET = 60;
const REFILL_MS = 1000;
/** Routine saves leave this much of the budget for updates that the visitor can see. */
const RESERVE = 40;

type State = Record<string, unknown>;

interface Update {
  method: "pushState" | "replaceState";
  state: State;
  url?: string;
}

/** The only writer of the tab's history. Updates past the budget wait, and merge while they do. */
export class TabHistory {
  /** What this page has written. Each new entry inherits it, so preferences pass along. */
  #state?: State;
  #waiting: Update[] = [];
  #budget = BUDGET;
  #refill?: ReturnType<typeof setTimeout>;

  read(key: string): unknown {
    return (this.#state ?? history.state)?.[key];
  }

  /** Changes the present entry's state when the budget has room to spare. */
  save(changes: State): void {
    this.#add("replaceState", changes);
    this.#flush(RESERVE);
  }

  /** Changes the present entry's state, and its address if one is given, as soon as it may. */
  replace(changes: State, url?: string): void {
    this.#add("replaceState", changes, url);
    this.#flush(0);
  }

  push(changes: State, url?: string): void {
    this.#add("pushState", changes, url);
    this.#flush(0);
  }

  /** Writes a waiting save now, because the page may be about to go. */
  hurry(): void {
    this.#flush(0);
  }

  /** After Back or Forward, updates that are still waiting would reach the wrong entry. */
  dropWaiting(): void {
    this.#waiting = [];
  }

  #add(method: Update["method"], changes: State, url?: string): void {
    const state = this.#state = { ...this.#state ?? history.state, ...changes };
    const last = this.#waiting.at(-1);
    if (last && (method === "replaceState" || last.method === "pushState")) {
      Object.assign(last, { state, url: url ?? last.url });
    } else {
      this.#waiting.push({ method, state, url });
    }
  }

  #flush(reserve: number): void {
    const isVisible = this.#waiting.some(({ method, url }) =>
      url || method === "pushState"
    );
    while (this.#budget > (isVisible ? 0 : reserve)) {
      const update = this.#waiting.shift();
      if (!update) break;
      this.#budget--;
      try {
        history[update.method](update.state, "", update.url);
      } catch {
        // A frame's sandbox or a size limit refused it. The game itself goes on.
      }
    }
    if (this.#budget === BUDGET || this.#refill) return;
    this.#refill = setTimeout(() => {
      this.#refill = undefined;
      this.#budget++;
      this.#flush(RESERVE);
    }, REFILL_MS);
  }
}
