import { startServer } from "../../support/server.ts";

/** Starts a server, Windfall's unless told, whose `usage()` gives its CPU time and memory. */
export async function startMeteredServer(script = "main.ts", ...args) {
  const server = await startServer({
    args: [
      "run",
      "-A",
      "--v8-flags=--expose-gc",
      "--preload=./tests/bench/tools/meter.ts",
      script,
      ...args,
    ],
  });
  const [, port] = await server.printed(/meter is on port (\d+)\./);
  async function usage({ collectGarbage = false } = {}) {
    const path = collectGarbage ? "/collect" : "/";
    return (await fetch(`http://127.0.0.1:${port}${path}`)).json();
  }
  return Object.assign(server, { usage });
}
