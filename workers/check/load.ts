// The parts of the checker that the worker fetches when it needs them.
import type { CheckOptions, Judge } from "../../checker/mod.ts";
import type { CheckRequest, FromChecker } from "./protocol.ts";

/** The build makes each judge a file of its own, so a student downloads only one. */
async function loadJudge(slug: string): Promise<Judge> {
  return (await import(`../../exercises/${slug}/check/judge.ts`)).judge;
}

export function checkOptions(
  { wasmUrls }: Pick<CheckRequest, "wasmUrls">,
): CheckOptions {
  return {
    loadJudge,
    loadWasm: (file) => download(wasmUrls[file]),
    onProgress: (progress) =>
      postMessage({ type: "progress", progress } satisfies FromChecker),
  };
}

async function download(url: string): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) {
    throw new Error("A part of the checker couldn't be loaded.");
  }
  return new Uint8Array(await response.arrayBuffer());
}
