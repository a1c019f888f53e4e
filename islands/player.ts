import type { Exercise } from "../engine/exercise.ts";
import { emptyRecording, type Recording, type Setup } from "../engine/game.ts";
import type { Snapshot } from "../engine/session.ts";
import type { Reply, Request } from "../workers/protocol.ts";
import type * as Inspector from "./inspector/mod.tsx";
import type { PageData } from "./page_data.ts";
import { Store } from "./store.ts";

/** All that a game's page loads after its first frame. The build adds `exercise` to it. */
export type InspectorBundle = typeof Inspector & { exercise: Exercise };

/** What "Show me" is showing. */
export interface Shown {
  rule: string;
  /** A scenario has taken the place of the student's game. */
  isExample?: boolean;
  caption?: string;
  /** A CSS selector for the parts of the page to point at. */
  at?: string;
}

export interface View<State = unknown> {
  snapshot: Snapshot<State>;
  /** The loop has answered, so the game takes input. */
  ready: boolean;
  /** The student's own game, even while an example is on show. */
  setup: Setup;
  seedStated: boolean;
  exited: boolean;
  /** A moment is being loaded and replayed. */
  isOpening?: boolean;
  shown?: Shown;
  notice?: string;
  /** Why the game stopped, if it threw. */
  failure?: string;
  /** Present while the inspector has failed to load. */
  retryInspector?(): void;
  /** It shows for as long as the game stands at `position`. */
  momentLink?: { url: string; copied: boolean; position: number };
  showsPointer?: boolean;
}

/** The page's end of the line to a game's loop, and all that the page knows of that game. */
export class Player<State = unknown> extends Store<View<State>> {
  /** Replaced on connecting to a loop; the server renders with none. */
  send: (request: Request) => void = () => {};
  /** The logical width that a new game may take. */
  room = 0;
  inspector?: Promise<InspectorBundle>;
  readonly #awaitingRecording: ((recording: Recording) => void)[] = [];

  constructor(readonly page: PageData) {
    const { first, setup, seedStated } = page;
    super({
      snapshot: first as Snapshot<State>,
      ready: false,
      setup,
      seedStated,
      exited: false,
    });
  }

  receive(reply: Reply): void {
    if (reply.type === "snapshot") {
      this.update({
        snapshot: reply.snapshot as Snapshot<State>,
        ready: true,
        isOpening: false,
      });
    } else if (reply.type === "failed") {
      this.update({ failure: reply.message });
    } else {
      this.#awaitingRecording.shift()?.(
        reply.recording ?? emptyRecording(this.value.setup),
      );
    }
  }

  /** Calls `listener` once for each snapshot. Returns the function that stops that. */
  onSnapshot(listener: (snapshot: Snapshot<State>) => void): () => void {
    let last = this.value.snapshot;
    return this.subscribe(() => {
      if (this.value.snapshot !== last) listener(last = this.value.snapshot);
    });
  }

  record(): Promise<Recording> {
    return new Promise((resolve) => {
      this.#awaitingRecording.push(resolve);
      this.send({ type: "record" });
    });
  }
}
