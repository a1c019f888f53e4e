import type { Context } from "hono";
import { createApp } from "../routes/app.tsx";
import { refusePlainly } from "../routes/headers.ts";
import { ConfigError, readConfig } from "../routes/site.ts";
import { loadBuild } from "./assets.ts";
import { type Listener, readListener } from "./listener.ts";
import { OpenRequests, stopOnSignal } from "./shutdown.ts";

/** Runs the site on Deno, from the build in `dist`. A mistake in the set-up gets one clear line. */
export async function serve(dist: URL): Promise<void> {
  try {
    const read = (name: string): string | undefined => Deno.env.get(name);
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
    const open = new OpenRequests();
    const server = listen(
      listener,
      (request, info) => open.track(answer(request, info)),
    );
    stopOnSignal(server, open);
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

function listen(
  { hostname, port }: Listener,
  handler: Deno.ServeHandler<Deno.NetAddr>,
): Deno.HttpServer {
  const onListen = (address: Deno.NetAddr): void => {
    const host = hostname.includes(":") ? `[${hostname}]` : hostname;
    console.log(`Windfall is running at http://${host}:${address.port}/`);
  };
  try {
    return Deno.serve(
      { hostname, port, onListen, automaticCompression: true },
      handler,
    );
  } catch (error) {
    if (error instanceof Deno.errors.AddrInUse) {
      throw new ConfigError(
        `Port ${port} is already in use. Stop what is using it, or set PORT to another.`,
      );
    }
    throw new ConfigError(
      `It can't listen on HOST ${hostname}, PORT ${port}: ${
        (error as Error).message
      }`,
    );
  }
}

/** Behind a trusted proxy, the last forwarded address is the one that the proxy itself added. */
function addressOf(c: Context, { trustsProxy }: Listener): string {
  const forwarded = trustsProxy &&
    c.req.header("X-Forwarded-For")?.split(",").at(-1)?.trim().slice(0, 64);
  return forwarded ||
    (c.env as Connection).remoteAddr.hostname;
}
