// Builds dist/: hashed, precompressed files under public/, the manifest that names them,
// and the Worker for Cloudflare.
import * as esbuild from "esbuild";
import { exercises } from "../exercises/mod.ts";
import {
  ASSET_HEADERS,
  CHECK_WORKER,
  CHECK_WORKER_POLICY,
} from "../routes/headers.ts";
import type { Manifest } from "../routes/site.ts";
import { bundleExercise, bundleShared } from "./build/bundles.ts";
import { bundleChecks } from "./build/checker.ts";
import { publishExamples } from "./build/examples.ts";
import { buildHelp } from "./build/help.ts";
import { BUNDLING } from "./build/options.ts";
import {
  IS_QUICK,
  PUBLIC,
  publish,
  removeUnpublished,
} from "./build/publish.ts";
import { cutSnippets } from "./build/snippets.ts";

console.log(
  IS_QUICK
    ? "Building the site…"
    : "Building and compressing the site, which is slow only the first time…",
);
await Deno.mkdir(`${PUBLIC}/assets`, { recursive: true });

// Begun first, as compressing the parsers takes longest.
const checks = bundleChecks();
const files: Record<string, string> = {};
for (const folder of ["static/pictures", "static/sounds"]) {
  const names = [...Deno.readDirSync(folder)].map(({ name }) => name).sort();
  for (const name of names) {
    files[name] = await publish(name, await Deno.readFile(`${folder}/${name}`));
  }
}
const shared = { ...await bundleShared(), ...files };
const styles = await Deno.readTextFile(PUBLIC + shared["site.css"]);
const manifest: Manifest = {
  shared,
  styles,
  bundles: {},
  checks: {},
  examples: await publishExamples(),
  help: await buildHelp(),
};
await Promise.all(exercises.map(async (exercise) => {
  const code = await publish(
    `${exercise.slug}-code.json`,
    JSON.stringify(await cutSnippets(exercise)),
  );
  manifest.bundles[exercise.slug] = {
    ...await bundleExercise(exercise),
    code,
  };
}));
manifest.checks = await checks;
await removeUnpublished();

await Deno.writeTextFile(
  "dist/manifest.json",
  JSON.stringify(manifest, null, 2),
);

// Bundled here and not by wrangler, so that the tests run the very file that is uploaded.
await esbuild.build({
  entryPoints: ["cloudflare.ts"],
  outdir: "dist/cloudflare",
  ...BUNDLING,
  external: ["cloudflare:workers"],
  define: { MANIFEST: JSON.stringify(manifest) },
});
await esbuild.stop();
// Cloudflare serves the hashed files without running the app, and takes their headers from here.
const headerLines = Object.entries(ASSET_HEADERS).map(([name, value]) =>
  `  ${name}: ${value}\n`
);
await Deno.writeTextFile(
  `${PUBLIC}/_headers`,
  [
    "/assets/*\n",
    ...headerLines,
    // Cloudflare adds up the rules that match, so "!" first takes the general policy away.
    `${CHECK_WORKER}*\n  ! Content-Security-Policy\n  Content-Security-Policy: ${CHECK_WORKER_POLICY}\n`,
  ].join(""),
);
await Deno.writeTextFile(`${PUBLIC}/.assetsignore`, "*.br\n*.gz\n");
