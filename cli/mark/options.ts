import type { CheckOptions } from "../../checker/mod.ts";
import { judges } from "../../exercises/judges.ts";

export const CHECK_OPTIONS: CheckOptions = {
  // The build puts the parsers beside the bundle. A read that waited would wait behind every import.
  loadWasm: (file) =>
    Promise.resolve(Deno.readFileSync(new URL(file, import.meta.url))),
  loadJudge: (slug) => judges[slug],
};
