import type { CheckOptions } from "../../checker/mod.ts";
import { judges } from "../../exercises/judges.ts";
import { loadWasm } from "../wasm.ts";

export const CHECK_OPTIONS: CheckOptions = {
  loadWasm,
  loadJudge: (slug) => judges[slug],
};
