// @ts-nocheck: Tests have no type annotations.
import { judges } from "../../../exercises/judges.ts";
import { loadWasm } from "../../../scripts/wasm.ts";

export const CHECK_OPTIONS = { loadWasm, loadJudge: (slug) => judges[slug] };
