// The checking page's worker, its parsers and the samples. No exercise's page loads any of them.
import * as esbuild from "esbuild";
import { basename } from "node:path";
import { sampleProject } from "../../checker/sample.ts";
import { judges } from "../../exercises/judges.ts";
import { samples } from "../../exercises/samples.ts";
import { CHECK_WORKER } from "../../routes/headers.ts";
import type { Bundle, Manifest } from "../../routes/site.ts";
import { WASM } from "../wasm.ts";
import { OPTIONS, publishOutputs } from "./bundles.ts";
import { publish } from "./publish.ts";

const WORKER = "workers/check/entry.ts";

export async function bundleChecker(): Promise<Manifest["checker"]> {
  const [built, wasm] = await Promise.all([
    esbuild.build({
      ...OPTIONS,
      entryPoints: [WORKER],
      entryNames: `${basename(CHECK_WORKER)}[hash]`,
      // Each language is a chunk of its own, so a student downloads only theirs.
      splitting: true,
      chunkNames: "check-[name]-[hash]",
      // The parser's package imports these only when it runs on Node.
      external: ["fs/promises", "module"],
    }),
    Promise.all(
      Object.entries(WASM).map(async (
        [name, bytes],
      ) => [name, await publish(name, bytes)]),
    ),
  ]);
  return {
    worker: (await publishOutputs(built))[WORKER].url,
    wasm: Object.fromEntries(wasm),
  };
}

export async function bundleCheck(slug: string): Promise<Bundle["check"]> {
  if (!Object.hasOwn(judges, slug)) return undefined;
  const sample = samples[slug];
  return {
    binding: judges[slug].binding,
    sample: sample &&
      await publish(
        `${slug}-sample.json`,
        JSON.stringify(sampleProject(sample, sample.mistakes)),
      ),
  };
}
