export const STOP_SIGNALS: Deno.Signal[] = Deno.build.os === "windows"
  ? ["SIGINT"]
  : ["SIGINT", "SIGTERM"];
/** A client that never finishes its request can't hold up a stop for longer than this. */
const GRACE_MS = 10_000;

/** The requests that have no answer yet. */
export class OpenRequests {
  #answers = new Set<Promise<Response>>();

  async track(answer: Promise<Response>): Promise<Response> {
    this.#answers.add(answer);
    try {
      return await answer;
    } finally {
      this.#answers.delete(answer);
    }
  }

  async allAnswered(): Promise<void> {
    while (this.#answers.size > 0) await Promise.allSettled(this.#answers);
  }
}

export function stopOnSignal(
  server: Deno.HttpServer,
  open: OpenRequests,
): void {
  let isStopping = false;
  for (const signal of STOP_SIGNALS) {
    Deno.addSignalListener(signal, async () => {
      if (isStopping) return;
      isStopping = true;
      console.log("Finishing open requests, then stopping.");
      setTimeout(() => Deno.exit(0), GRACE_MS);
      // `shutdown` waits for replies to go out, but cuts off a body that is still coming in.
      await open.allAnswered();
      await server.shutdown();
      Deno.exit(0);
    });
  }
}
