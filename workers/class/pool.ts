// Shares out a class's work among workers, for the page and the command alike.

/** What a worker of the pool sends. Progress only shows that it is alive. */
export type FromPool<Value> = { type: "progress" } | Ending<Value>;

type Ending<Value> =
  | { type: "done"; value: Value }
  | { type: "unfinished"; message: string };

export interface Pool<Value> {
  count: number;
  /** What to post. It is made only when its turn comes, as a class's requests needn't fit in memory together. */
  requestFor(index: number): unknown;
  startWorker(): Worker;
  size: number;
  onDone(index: number, value: Value): void;
  onFailed(index: number, cause: string): void;
  signal?: AbortSignal;
  /** How long a worker may send nothing. */
  silenceMs?: number;
}

/** The runtime ends a student's endless loop by itself, so this only ends a hang of our own. */
const SILENCE_MS = 120_000;

/** Ends when all are answered, or at once when `signal` aborts. A worker that fails costs only its request. */
export async function askAll<Value>(pool: Pool<Value>): Promise<void> {
  const { count, requestFor, startWorker, size, onDone, onFailed, signal } =
    pool;
  let next = 0;
  async function work(): Promise<void> {
    let worker: Worker | undefined;
    while (next < count && !signal?.aborted) {
      const index = next++;
      const request = await requestFor(index);
      if (signal?.aborted) break;
      worker ??= startWorker();
      const ending = await ask(worker, request, pool);
      if (ending?.type === "done") onDone(index, ending.value);
      if (ending?.type !== "unfinished") continue;
      worker.terminate();
      worker = undefined;
      onFailed(index, ending.message);
    }
    worker?.terminate();
  }
  await Promise.all(Array.from({ length: size }, work));
}

/** There is no answer if `signal` aborts first. */
function ask<Value>(
  worker: Worker,
  request: unknown,
  { signal, silenceMs = SILENCE_MS }: Pool<Value>,
): Promise<Ending<Value> | undefined> {
  return new Promise((resolve) => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    function finish(ending?: Ending<Value>): void {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
      resolve(ending);
    }
    const abort = (): void => finish();
    const fail = (message: string): void =>
      finish({ type: "unfinished", message });
    function wait(): void {
      clearTimeout(timer);
      timer = setTimeout(
        () => fail("The checker stopped answering."),
        silenceMs,
      );
    }
    signal?.addEventListener("abort", abort);
    worker.onerror = (event) => {
      event.preventDefault();
      fail("The checker couldn't be loaded, or stopped early.");
    };
    worker.onmessage = ({ data }: MessageEvent<FromPool<Value>>) =>
      data.type === "progress" ? wait() : finish(data);
    wait();
    worker.postMessage(request);
  });
}
