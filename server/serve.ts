import type { Context } from "hono";
import { createApp } from "../routes/app.tsx";
import { refusePlainly } from "../routes/headers.ts";
import { ConfigError, readConfig } from "../routes/site.ts";
import { loadBuild } from "./assets.ts";
import { type Listener, readListener } from "./listener.ts";
import { Gate, stopOnSignal } from "./shutdown.ts";
import { listen } from "./socket.ts";

/**
 * Runs the site on Deno, from the build in `dist`. What is `given` stands in for the environment's
 * variables. A mistake in the set-up gets one clear line.
 */
export async function serve(
  dist: URL,
  given: Record<string, string | undefined> = {},
): Promise<void> {
  try {
    const read = (name: string): string | undefined =>
      given[name] ?? Deno.env.get(name);
    const listener = readListener(read);
    const { manifest, answerAsset } = await loadBuild(dist);
    const app = createApp({
      ...readConfig(read),
      manifest,
      addressOf: (c) => addressOf(c, listener),
    });
    const answer = logged((request, info, path) =>
      answerAsset(request, path) ?? app.fetch(request, info)
    );
    const gate = new Gate();
    const shutdown = listen(
      listener,
      (request, info) => gate.admit(() => answer(request, info)),
    );
    stopOnSignal(gate, shutdown);
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    console.error(`Windfall can't start. ${error.message}`);
    Deno.exit(1);
  }
}

type Connection = Deno.ServeHandlerInfo<Deno.NetAddr>;

/** Logs the path alone: a query or a body could hold something that a person typed. */
function logged(
  answer: (
    request: Request,
    info: Connection,
    path: string,
  ) => Response | Promise<Response>,
): (request: Request, info: Connection) => Promise<Response> {
  return async (request, info) => {
    const started = performance.now();
    // Deno makes the URL from the Host header, unchecked.
    const path = URL.parse(request.url)?.pathname;
    const response = path
      ? await answer(request, info, path)
      : refusePlainly(400, "The Host header isn't valid.");
    const ms = Math.round(performance.now() - started);
    console.log(
      `${request.method} ${
        path?.slice(0, 200) ?? "-"
      } ${response.status} ${ms}ms`,
    );
    return response;
  };
}

/** Behind a trusted proxy, the last forwarded address is the one that the proxy itself added. */
function addressOf(c: Context, { trustsProxy }: Listener): string {
  const forwarded = trustsProxy &&
    c.req.header("X-Forwarded-For")?.split(",").at(-1)?.trim();
  return forwarded ||
    (c.env as Connection).remoteAddr.hostname;
}
