// Builds and serves, and does both again whenever the source changes.
import { STOP_SIGNALS } from "../server/shutdown.ts";

const SOURCE = [
  "checker",
  "docs",
  "engine",
  "exercises",
  "islands",
  "routes",
  "runtime",
  "scripts",
  "server",
  "static",
  "workers",
  "main.ts",
];
/** An editor's save is often several changes in a row. */
const SETTLE_MS = 100;

let server: { stop: AbortController; ended: Promise<unknown> } | undefined;
let restarting = restart();
let timer: ReturnType<typeof setTimeout> | undefined;

// A signal sent to this process alone would leave the server running.
for (const signal of STOP_SIGNALS) Deno.addSignalListener(signal, quit);

for await (const { kind } of Deno.watchFs(SOURCE)) {
  if (kind === "access") continue;
  clearTimeout(timer);
  timer = setTimeout(() => restarting = restarting.then(restart), SETTLE_MS);
}

/** A build that fails leaves the last good one running. */
async function restart(): Promise<void> {
  if (!(await task("build:site", ["--quick"]).status).success) return;
  await stopServer();
  const stop = new AbortController();
  server = { stop, ended: task("serve", [], stop.signal).status };
}

async function stopServer(): Promise<void> {
  server?.stop.abort();
  await server?.ended;
}

function quit(): void {
  restarting = restarting.then(stopServer).then(() => Deno.exit(0));
}

function task(
  name: string,
  flags: string[],
  signal?: AbortSignal,
): Deno.ChildProcess {
  const args = ["task", "--quiet", name, ...flags];
  return new Deno.Command(Deno.execPath(), { args, signal }).spawn();
}
