// The checking page's worker and its parsers. No exercise's page loads any of them.
import * as esbuild from "esbuild";
import { basename } from "node:path";
import { judges } from "../../exercises/judges.ts";
import { samples } from "../../exercises/samples.ts";
import { CHECK_WORKER } from "../../routes/headers.ts";
import type { CheckBundle } from "../../routes/site.ts";
import { WASM } from "../wasm.ts";
import { OPTIONS, publishOutputs } from "./bundles.ts";
import { describeMistakes } from "./mistakes.ts";
import { publish } from "./publish.ts";

const WORKER = "workers/check/entry.ts";

/** What each assignment that has a judge needs for its checking page, by slug. */
export async function bundleChecks(): Promise<Record<string, CheckBundle>> {
  const [wasm, worker] = await Promise.all([publishParsers(), bundleWorker()]);
  return Object.fromEntries(
    Object.entries(judges).map(([slug, { binding, rules }]) => [
      slug,
      {
        worker,
        wasm,
        binding,
        judged: Object.keys(rules),
        sample: samples[slug],
        mistakes: describeMistakes(slug),
      },
    ]),
  );
}

async function bundleWorker(): Promise<string> {
  const built = await esbuild.build({
    ...OPTIONS,
    entryPoints: [WORKER],
    entryNames: `${basename(CHECK_WORKER)}[hash]`,
    // Each language and each judge is a chunk, so a student downloads only what they use.
    splitting: true,
    chunkNames: "checker-[name]-[hash]",
    // The parser's package imports these only when it runs on Node.
    external: ["fs/promises", "module"],
  });
  return (await publishOutputs(built))[WORKER].url;
}

async function publishParsers(): Promise<CheckBundle["wasm"]> {
  const published = Object.entries(WASM).map(async (
    [name, bytes],
  ) => [name, await publish(name, bytes)]);
  return Object.fromEntries(await Promise.all(published));
}
