// The checking page's worker, its parsers and the samples. No exercise's page loads any of them.
import * as esbuild from "esbuild";
import { basename } from "node:path";
import { sampleProject } from "../../checker/sample.ts";
import { judges } from "../../exercises/judges.ts";
import { samples } from "../../exercises/samples.ts";
import { CHECK_WORKER } from "../../routes/headers.ts";
import type { CheckBundle } from "../../routes/site.ts";
import { WASM } from "../wasm.ts";
import { aliasFor, OPTIONS, publishOutputs } from "./bundles.ts";
import { publish } from "./publish.ts";

const WORKER = "workers/check/entry.ts";

/** Each exercise has its own worker, so that a student downloads only its judge. */
export async function bundleCheck(
  slug: string,
): Promise<CheckBundle | undefined> {
  if (!Object.hasOwn(judges, slug)) return undefined;
  const [built, wasm] = await Promise.all([
    esbuild.build({
      ...OPTIONS,
      entryPoints: [WORKER],
      entryNames: `${basename(CHECK_WORKER)}${slug}-[hash]`,
      alias: aliasFor(slug),
      // Each language is a chunk of its own, for the same reason.
      splitting: true,
      chunkNames: "runtime-[hash]",
      // The parser's package imports these only when it runs on Node.
      external: ["fs/promises", "module"],
    }),
    Promise.all(
      Object.entries(WASM).map(async (
        [name, bytes],
      ) => [name, await publish(name, bytes)]),
    ),
  ]);
  const sample = samples[slug] &&
    sampleProject(samples[slug], samples[slug].mistakes);
  return {
    worker: (await publishOutputs(built))[WORKER].url,
    wasm: Object.fromEntries(wasm),
    binding: judges[slug].binding,
    sample: sample &&
      await publish(`${slug}-sample.json`, JSON.stringify(sample)),
  };
}
