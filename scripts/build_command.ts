// Bundles the `windfall` command into dist/cli/, as one bundle starts much sooner than its sources.
import * as esbuild from "esbuild";
import { basename } from "node:path";
import { BUNDLING } from "./build/options.ts";
import { WASM } from "./wasm.ts";

const FOLDER = "dist/cli";

const { outputFiles } = await esbuild.build({
  ...BUNDLING,
  entryPoints: { main: "cli/main.ts", worker: "cli/mark/worker.ts" },
  outdir: FOLDER,
  splitting: true,
  write: false,
  // Without `process`, the parser's package doesn't take Deno for Node, and load these.
  define: { "process": "undefined", "globalThis.process": "undefined" },
  external: ["node:*", "fs/promises", "module"],
});
await esbuild.stop();

const files = new Map([
  ...Object.entries(WASM),
  ...outputFiles.map(({ path, contents }) =>
    [basename(path), contents] as const
  ),
]);
await Deno.mkdir(FOLDER, { recursive: true });
// Several checks may start at once, and each build, so none must find a file half written.
const draft = await Deno.makeTempFile({ dir: "dist" });
for (const [name, bytes] of files) {
  await Deno.writeFile(draft, bytes, { mode: 0o644 });
  await Deno.rename(draft, `${FOLDER}/${name}`);
}
for (const { name } of Deno.readDirSync(FOLDER)) {
  if (!files.has(name)) await Deno.remove(`${FOLDER}/${name}`);
}
