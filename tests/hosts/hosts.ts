// The two runtimes that serve the site, each started as it is in earnest.
import { Miniflare } from "miniflare";
import { join } from "node:path";
import wrangler from "../../wrangler.json" with { type: "json" };
import { suiteOn } from "../routes/suite.ts";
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
    manifest,
    async [Symbol.asyncDispose]() {
      client.close();
      await stop();
    },
  };
}

export const HOSTS = { Deno: startDeno, workerd: startWorkerd };

export const httpSuite = () => suiteOn(HOSTS);
