// @ts-nocheck: Tests have no type annotations.
// The app with no socket and no build.
import { judges } from "../../exercises/judges.ts";
import { exercises } from "../../exercises/mod.ts";
import { samples } from "../../exercises/samples.ts";
import { describeMistakes } from "../../scripts/build/mistakes.ts";
import { createApp } from "../../routes/app.tsx";
import { clientWith } from "./client.ts";

const ORIGIN = "http://windfall.test";

/** Names the files that a build would make. */
export const manifest = {
  shared: {
    "site.css": "/assets/site.css",
    "preview.png": "/assets/preview.png",
  },
  help: { guides: [], references: [] },
  styles: "",
  bundles: Object.fromEntries(exercises.map(({ slug }) => [slug, {
    script: `/assets/${slug}-page.js`,
    imports: [],
    stage: [],
    styles: "",
    code: `/assets/${slug}-code.json`,
  }])),
  checks: Object.fromEntries(
    Object.entries(judges).map(([slug, { binding, rules }]) => [slug, {
      worker: `/assets/check-worker-${slug}.js`,
      wasm: {},
      mistakes: describeMistakes(slug),
      binding,
      judged: Object.keys(rules),
      sample: samples[slug],
    }]),
  ),
};

export function appWith(changes = {}) {
  return createApp({
    manifest,
    showCode: true,
    addressOf: (c) => c.req.header("Address") ?? "unknown",
    ...changes,
  });
}

export function startApp() {
  const app = appWith();
  /** A `body` that is an array arrives in those chunks. */
  async function send(path, { body, ...options } = {}) {
    const reply = await app.request(ORIGIN + path, {
      ...options,
      // As bytes, so that no content type is added to it.
      body: body === undefined
        ? undefined
        : ReadableStream.from([body].flat().map(toBytes)),
    });
    const headers = Object.fromEntries(reply.headers);
    return { status: reply.status, headers, text: await reply.text() };
  }
  return { ...clientWith(send), origin: ORIGIN, manifest };
}

function toBytes(chunk) {
  return typeof chunk === "string" ? new TextEncoder().encode(chunk) : chunk;
}
