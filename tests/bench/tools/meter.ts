// Preloaded into a server under test, to tell the benchmark what its process has used.
import process from "node:process";

const meter = Deno.serve({
  hostname: "127.0.0.1",
  port: 0,
  onListen: ({ port }) => console.log(`The meter is on port ${port}.`),
}, ({ url }) => {
  if (url.endsWith("/collect")) globalThis.gc();
  const { user, system } = process.cpuUsage();
  return Response.json({
    cpuMs: (user + system) / 1000,
    ...Deno.memoryUsage(),
  });
});
// Deno starts the main module only once a preloaded one has nothing left to wait for.
meter.unref();
