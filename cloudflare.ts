// The entry for Cloudflare Workers. wrangler.json leaves the hashed files to Cloudflare itself.
import { createApp } from "./routes/app.tsx";
import { type Manifest, readConfig } from "./routes/site.ts";

/** Written in by the build, as a Worker has no files to read. */
declare const MANIFEST: Manifest;

/** Kept between requests, since it holds the rate limit's counts. */
let app: ReturnType<typeof createApp> | undefined;

export default {
  fetch(
    request: Request,
    variables: Record<string, unknown>,
  ): Response | Promise<Response> {
    app ??= createApp({
      // A variable written as JSON, like `"SHOW_CODE": false`, doesn't arrive as text.
      ...readConfig((name) => variables[name]?.toString()),
      manifest: MANIFEST,
      // Cloudflare sets this header itself, whatever the visitor sends.
      addressOf: (c) => c.req.header("CF-Connecting-IP") ?? "unknown",
    });
    return app.fetch(request);
  },
};
