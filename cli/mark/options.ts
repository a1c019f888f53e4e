import type { CheckOptions } from "../../checker/mod.ts";
import { judges } from "../../exercises/judges.ts";

export const CHECK_OPTIONS: CheckOptions = {
  // The build puts the parsers beside the bundle.
  loadWasm: (file) => Deno.readFile(new URL(file, import.meta.url)),
  loadJudge: (slug) => judges[slug],
};
