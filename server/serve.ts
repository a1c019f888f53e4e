import type { Context } from "hono";
import { createApp } from "../routes/app.tsx";
import { ConfigError, readConfig } from "../routes/site.ts";
import { loadBuild } from "./assets.ts";
import { type Listener, readListener } from "./listener.ts";

/** A client that never finishes its request can't hold up a stop for longer than this. */
const SHUTDOWN_GRACE_MS = 10_000;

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
    const server = listen(listener, async (request, info) => {
      const started = performance.now();
      const { pathname } = new URL(request.url);
      const response = answerAsset(request, pathname) ??
        await app.fetch(request, info);
      // The path alone: a query or a body could hold something that a person typed.
      console.log(
        `${request.method} ${pathname.slice(0, 200)} ${response.status} ${
          Math.round(performance.now() - started)
        }ms`,
      );
      return response;
    });
    stopOnSignal(server);
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    console.error(`Windfall can't start. ${error.message}`);
    Deno.exit(1);
  }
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
    (c.env as Deno.ServeHandlerInfo<Deno.NetAddr>).remoteAddr.hostname;
}

function stopOnSignal(server: Deno.HttpServer): void {
  const signals: Deno.Signal[] = Deno.build.os === "windows"
    ? ["SIGINT"]
    : ["SIGINT", "SIGTERM"];
  let isStopping = false;
  for (const signal of signals) {
    Deno.addSignalListener(signal, async () => {
      if (isStopping) return;
      isStopping = true;
      console.log("Finishing open requests, then stopping.");
      setTimeout(() => Deno.exit(0), SHUTDOWN_GRACE_MS);
      await server.shutdown();
      Deno.exit(0);
    });
  }
}
