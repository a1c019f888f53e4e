// Runs a student's Processing sketch or Windows Forms program. docs/runtime.md is the reference.
import { type Problem, unsupported } from "./problem.ts";
import type { Asset, Language, Program, Source } from "./program.ts";

export { type Channels, channels, type Color } from "./color.ts";
export type { Place, Problem } from "./problem.ts";
export type * from "./program.ts";
export type * from "./screen.ts";

/** Each is a file of the npm package that has much the same name. */
export type WasmFile =
  | "web-tree-sitter.wasm"
  | "tree-sitter-java.wasm"
  | "tree-sitter-c_sharp.wasm";

export interface CompileRequest {
  /** One program's files. It is a sketch if any of them is a `.pde` file. */
  sources: Source[];
  assets?: Asset[];
  /** Asked at most once for each file, and only for the language in hand. */
  loadWasm(file: WasmFile): Promise<Uint8Array>;
}

export type Compiled =
  | { program: Program; problem?: undefined }
  | { program?: undefined; problem: Problem };

export function languageOf(sources: Source[]): Language {
  const isSketch = sources.some(({ path }) => /\.pde$/i.test(path));
  return isSketch ? "processing" : "csharp";
}

/** Code that we can't run only stops a program if it is reached, so most gaps show while it runs. */
export function compile({ sources }: CompileRequest): Promise<Compiled> {
  const place = { file: sources[0]?.path ?? "", line: 1 };
  const problem = unsupported("this language").toProblem(place);
  return Promise.resolve({ problem });
}
