// The two runtimes that serve the site, each started as it is in earnest.
import { Miniflare } from "miniflare";
import { join } from "node:path";
import wrangler from "../../wrangler.json" with { type: "json" };
import { ROOT, startServer } from "../support/server.ts";
import { clientFor } from "./client.ts";

export const manifest = JSON.parse(
  await Deno.readTextFile(join(ROOT, "dist/manifest.json")),
);

export async function startDeno(env = {}) {
  const server = await startServer({
    env,
    args: ["task", "--quiet", "serve"],
  });
  return hostAt(server.origin, server.stop);
}

export async function startWorkerd(env = {}) {
  const { directory, ...assetConfig } = wrangler.assets;
  const miniflare = new Miniflare({
    name: wrangler.name,
    modules: [{ type: "ESModule", path: join(ROOT, wrangler.main) }],
    modulesRoot: ROOT,
    compatibilityDate: wrangler.compatibility_date,
    compatibilityFlags: wrangler.compatibility_flags,
    bindings: { ...wrangler.vars, ...env },
    assets: {
      directory: join(ROOT, directory),
      assetConfig,
      routerConfig: { has_user_worker: true },
    },
    host: "127.0.0.1",
    port: 0,
    // Otherwise it asks Cloudflare for a sample visitor's location.
    cf: false,
  });
  return hostAt((await miniflare.ready).origin, () => miniflare.dispose());
}

function hostAt(origin, stop) {
  const client = clientFor(origin);
  return {
    ...client,
    async [Symbol.asyncDispose]() {
      client.close();
      await stop();
    },
  };
}

export const HOSTS = { Deno: startDeno, workerd: startWorkerd };

/**
 * Gives a test file both hosts, and returns a `test` function that runs each body on both.
 * `test.on.Deno` and `test.on.workerd` are for the little that differs.
 */
export function httpSuite() {
  const running = {};
  Deno.test.beforeAll(() =>
    Promise.all(
      Object.entries(HOSTS).map(async ([name, start]) => {
        running[name] = await start();
      }),
    )
  );
  Deno.test.afterAll(() =>
    Promise.all(
      Object.values(running).map((host) => host[Symbol.asyncDispose]()),
    )
  );
  const on = Object.fromEntries(
    Object.keys(HOSTS).map((host) => [
      host,
      (name, body) => Deno.test(`${name} (${host})`, () => body(running[host])),
    ]),
  );
  const test = (name, body) =>
    Object.values(on).forEach((register) => register(name, body));
  return Object.assign(test, { on });
}
