// Builds and serves, and does both again whenever the source changes.
const SOURCE = [
  "engine",
  "exercises",
  "islands",
  "routes",
  "scripts",
  "server",
  "static",
  "workers",
  "main.ts",
];
/** An editor's save is often several changes in a row. */
const SETTLE_MS = 100;

let server: Deno.ChildProcess | undefined;
let restarting = restart();
let timer: ReturnType<typeof setTimeout> | undefined;

for await (const { kind } of Deno.watchFs(SOURCE)) {
  if (kind === "access") continue;
  clearTimeout(timer);
  timer = setTimeout(() => restarting = restarting.then(restart), SETTLE_MS);
}

/** A build that fails leaves the last good one running. */
async function restart(): Promise<void> {
  if (!(await task("build").status).success) return;
  const previous = server;
  server?.kill();
  await previous?.status;
  const next = server = task("serve");
  next.status.then(() => server === next && (server = undefined));
}

function task(name: string): Deno.ChildProcess {
  return new Deno.Command(Deno.execPath(), { args: ["task", "--quiet", name] })
    .spawn();
}
