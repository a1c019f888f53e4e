import type { Progress } from "../../checker/result.ts";
import type {
  CheckRequest,
  FromChecker,
  Outcome,
  ToChecker,
} from "../../workers/check/protocol.ts";
import type { Receive, Send } from "../player/connection.ts";

const STOPPED: Outcome = {
  type: "unfinished",
  message:
    "The checker couldn't be loaded, or stopped before it finished. Check your connection, and try again.",
};

/** Each check has a worker of its own, so that ending it cancels the check and frees its memory. */
export class CheckerWorker {
  readonly #worker: Worker;

  constructor(url: string) {
    this.#worker = new Worker(url, { type: "module" });
  }

  check(
    request: CheckRequest,
    onProgress: (progress: Progress) => void,
  ): Promise<Outcome> {
    return new Promise((resolve) => {
      this.#worker.onerror = (event) => {
        event.preventDefault();
        resolve(STOPPED);
      };
      this.#worker.onmessage = ({ data }: MessageEvent<FromChecker>) => {
        if (data.type === "progress") onProgress(data.progress);
        else resolve(data as Outcome);
      };
      this.#post(request);
    });
  }

  /** After a check, the worker is the loop that runs the program. */
  connect(receive: Receive): Send {
    this.#worker.onmessage = ({ data }) => receive(data);
    return (request) => this.#post(request);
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
