import * as esbuild from "esbuild";
import { existsSync } from "node:fs";
import { basename } from "node:path";
import type { Exercise } from "../../engine/exercise.ts";
import { stageOf } from "../../islands/stages/mod.tsx";
import type { Bundle } from "../../routes/site.ts";
import { BUNDLING } from "./options.ts";
import { PUBLIC, publishAs } from "./publish.ts";

export const OPTIONS = {
  ...BUNDLING,
  minify: true,
  // Chrome 110 brought `toSorted`, Firefox 121 `:has()`, and Safari 16.4 OffscreenCanvas.
  target: ["chrome110", "firefox121", "safari16.4"],
  entryNames: "[name]-[hash]",
  outdir: "dist",
  write: false,
  metafile: true,
} satisfies esbuild.BuildOptions;

/** The files that belong to no one exercise, by their plain names. */
const SHARED = {
  "site.css": "static/styles/site.css",
  "handout.css": "static/styles/handout.css",
  "home.css": "static/styles/home.css",
  "help.css": "static/styles/help.css",
  "check.css": "static/styles/check.css",
  "class.css": "static/styles/class.css",
  "check.js": "islands/check/entry.tsx",
  "exam.js": "islands/exam/entry.tsx",
  "assignment.css": "static/styles/assignment.css",
  "assignment.js": "islands/assignment/check_entry.tsx",
  "author.js": "islands/assignment/entry.tsx",
  "run.js": "islands/run/entry.tsx",
  "mistakes.css": "static/styles/mistakes.css",
  "mistake.js": "islands/mistake/entry.tsx",
  "bad_settings.js": "islands/page/bad_settings_entry.ts",
};

export async function bundleShared(): Promise<Record<string, string>> {
  const outputs = await publishOutputs(
    await esbuild.build({
      ...OPTIONS,
      entryPoints: Object.values(SHARED),
      // The class's table and the editor are loaded only when they are asked for.
      splitting: true,
      chunkNames: "check-[name]-[hash]",
    }),
  );
  return Object.fromEntries(
    Object.entries(SHARED).map(([name, path]) => [name, outputs[path].url]),
  );
}

/**
 * The page's own script, the stage and the inspector that it loads later, the worker and the
 * stylesheet. Each holds this one exercise, so that no page pays for another's.
 */
export async function bundleExercise(
  exercise: Exercise,
): Promise<Omit<Bundle, "code">> {
  const { slug, game, canvas } = exercise;
  const page = `islands/stages/${stageOf(exercise).entry}`;
  const stage = "islands/stages/canvas/hydrate_entry.tsx";
  const inspector = "islands/inspector/entry.tsx";
  const worker = "workers/entry.ts";

  // What the first frame waits for is bundled by itself, as each shared chunk is another request.
  const groups: Record<string, string>[] = canvas
    ? [{ page }, { worker }, { stage, inspector }]
    : [game ? { page, inspector } : { page }];
  const outputs: Outputs = Object.assign(
    {},
    ...await Promise.all(groups.map((group) => bundleEntries(slug, group))),
  );
  return {
    script: outputs[page].url,
    imports: outputs[page].imports,
    stage: canvas ? [outputs[stage].url, ...outputs[stage].imports] : [],
    inspector: outputs[inspector]?.url,
    worker: outputs[worker]?.url,
    inline: canvas && !game.opening
      ? await inlineScripts(outputs[page].url, outputs[worker].url)
      : undefined,
    styles: await ownStyles(slug),
  };
}

/** A game that waits for Start gains nothing from these, and lets the browser cache its scripts. */
async function inlineScripts(
  pageUrl: string,
  workerUrl: string,
): Promise<Bundle["inline"]> {
  const worker = await Deno.readTextFile(PUBLIC + workerUrl);
  const { outputFiles } = await esbuild.build({
    ...OPTIONS,
    entryPoints: ["islands/stages/canvas/head_entry.ts"],
    format: "iife",
    define: { WORKER_SOURCE: JSON.stringify(worker) },
  });
  return {
    head: outputFiles[0].text,
    page: await Deno.readTextFile(PUBLIC + pageUrl),
  };
}

type Outputs = Record<string, { url: string; imports: string[] }>;

async function bundleEntries(
  slug: string,
  entries: Record<string, string>,
): Promise<Outputs> {
  return publishOutputs(
    await esbuild.build({
      ...OPTIONS,
      entryPoints: Object.entries(entries).map(([name, path]) => ({
        in: path,
        out: `${slug}-${name}`,
      })),
      // For the type checker, the import map points this name at the circle.
      alias: { "this-exercise": `./exercises/${slug}` },
      chunkNames: `${slug}-shared-[hash]`,
      splitting: true,
    }),
  );
}

/** An exercise that the shared styles are enough for has no stylesheet. */
async function ownStyles(slug: string): Promise<string> {
  const path = `static/styles/exercises/${slug}.css`;
  if (!existsSync(path)) return "";
  const { outputFiles } = await esbuild.build({
    ...OPTIONS,
    entryPoints: [path],
  });
  return outputFiles[0].text;
}

/** Writes what was built, and lists it by entry point. */
export async function publishOutputs(
  { outputFiles, metafile }: esbuild.BuildResult<typeof OPTIONS>,
): Promise<Outputs> {
  await Promise.all(
    outputFiles.map(({ path, contents }) =>
      publishAs(basename(path), contents)
    ),
  );
  const urlOf = (path: string): string => `/assets/${basename(path)}`;
  return Object.fromEntries(
    Object.entries(metafile.outputs).map(([path, { entryPoint, imports }]) => [
      entryPoint ?? path,
      { url: urlOf(path), imports: imports.map(({ path }) => urlOf(path)) },
    ]),
  );
}
