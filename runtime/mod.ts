// Runs a student's Processing sketch or Windows Forms program. docs/runtime.md is the reference.
import { loadFamiliesNamedIn } from "./families.ts";
import { FAMILIES as FORMS_FAMILIES } from "./forms/families/load.ts";
import { LIMITS } from "./limits.ts";
import { loadDecimalIfNamed } from "./numbers/load.ts";
import { type Problem, toProblem, unsupported } from "./problem.ts";
import { FAMILIES as SKETCH_FAMILIES } from "./processing/families/load.ts";
import type { Asset, Language, Program, Source } from "./program.ts";
import { loadParser, type LoadWasm } from "./syntax/parser.ts";

export { type Channels, channels, type Color } from "./color.ts";
export type { Place, Problem } from "./problem.ts";
export type * from "./program.ts";
export type * from "./screen.ts";
export type { WasmFile } from "./syntax/parser.ts";

export interface CompileRequest {
  /** One program's files. It is a sketch if any of them is a `.pde` file. */
  sources: Source[];
  assets?: Asset[];
  /** Asked at most once for each file, and only for the language in hand. */
  loadWasm: LoadWasm;
}

export type Compiled =
  | { program: Program; problem?: undefined }
  | { program?: undefined; problem: Problem };

export function languageOf(sources: Source[]): Language {
  const isSketch = sources.some(({ path }) => /\.pde$/i.test(path));
  return isSketch ? "processing" : "csharp";
}

/**
 * Code that we can't run only stops a program if it is reached, so most gaps show while it runs.
 * The promise is rejected only if a part of the runtime fails to load.
 */
export async function compile(request: CompileRequest): Promise<Compiled> {
  const { sources, assets = [], loadWasm } = request;
  const isSketch = languageOf(sources) === "processing";
  const [parse, frontEnd] = await Promise.all([
    loadParser(
      isSketch ? "tree-sitter-java.wasm" : "tree-sitter-c_sharp.wasm",
      loadWasm,
    ),
    isSketch ? import("./processing/compile.ts") : import("./forms/compile.ts"),
    loadDecimalIfNamed(sources),
    loadFamiliesNamedIn(sources, isSketch ? SKETCH_FAMILIES : FORMS_FAMILIES),
  ]);
  try {
    requireModestSize(sources);
    return {
      program: frontEnd.compile(sources.map(normalized), assets, parse),
    };
  } catch (error) {
    return {
      problem: toProblem(error, { file: sources[0]?.path ?? "", line: 1 }),
    };
  }
}

function requireModestSize(sources: Source[]): void {
  const { sourceFiles, sourceCharacters } = LIMITS;
  if (sources.length > sourceFiles) {
    throw unsupported(`a program of more than ${sourceFiles} files`);
  }
  const code = sources.filter(({ path }) => !/\.(resx|csproj)$/i.test(path));
  if (code.reduce((sum, { text }) => sum + text.length, 0) > sourceCharacters) {
    throw unsupported(
      `more than ${sourceCharacters / 1000} thousand characters of code`,
    );
  }
}

function normalized({ path, text }: Source): Source {
  return { path, text: text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n") };
}
