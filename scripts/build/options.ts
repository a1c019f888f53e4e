import type { BuildOptions } from "esbuild";

/** What every bundle needs. esbuild doesn't read the JSX settings in deno.json. */
export const BUNDLING = {
  bundle: true,
  format: "esm",
  jsx: "automatic",
  jsxImportSource: "preact",
} satisfies BuildOptions;
