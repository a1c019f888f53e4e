import type { Progress } from "../../checker/result.ts";
import type {
  CheckRequest,
  FromChecker,
  Outcome,
  ToChecker,
} from "../../workers/check/protocol.ts";
import type { Receive, Send } from "../player/connection.ts";

/** What to say when a worker can't be started at all. */
export const SANDBOXED =
  "This page can't run programs inside a frame that is sandboxed.";

const STOPPED: Outcome = {
  type: "unfinished",
  message:
    "The checker couldn't be loaded, or stopped before it finished. Check your connection, and try again.",
};

const OUTCOMES = ["checked", "choose", "unfinished"];

/** Ending it cancels its check, stops its program and frees its memory. */
export class CheckerWorker {
  readonly #worker: Worker;
  #checks = 0;

  constructor(url: string) {
    this.#worker = new Worker(url, { type: "module" });
  }

  check(
    request: CheckRequest,
    onProgress: (progress: Progress) => void,
  ): Promise<Outcome> {
    this.#checks++;
    return new Promise((resolve) => {
      this.#worker.onerror = (event) => {
        event.preventDefault();
        resolve(STOPPED);
      };
      this.#worker.onmessage = ({ data }: MessageEvent<FromChecker>) => {
        if (data.type === "progress") onProgress(data.progress);
        // Snapshots of the last program may still be on their way.
        else if (OUTCOMES.includes(data.type)) resolve(data as Outcome);
      };
      this.#post(request);
    });
  }

  /** After a check, the worker is the loop that runs the program. */
  connect(receive: Receive): Send {
    this.#worker.onmessage = ({ data }) => receive(data);
    const check = this.#checks;
    return (request) => check === this.#checks && this.#post(request);
  }

  paintOn(canvas: OffscreenCanvas): void {
    this.#post({ type: "canvas", canvas }, [canvas]);
  }

  end(): void {
    this.#worker.terminate();
  }

  #post(message: ToChecker, transfer: Transferable[] = []): void {
    this.#worker.postMessage(message, transfer);
  }
}
