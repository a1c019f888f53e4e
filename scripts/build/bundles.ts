import * as esbuild from "esbuild";
import { basename } from "node:path";
import type { Exercise } from "../../engine/exercise.ts";
import type { Bundle } from "../../routes/site.ts";
import { BUNDLING } from "./options.ts";
import { publishAs } from "./publish.ts";

const OPTIONS = {
  ...BUNDLING,
  minify: true,
  // The oldest with <dialog>, structuredClone and findLast.
  target: ["chrome98", "firefox104", "safari15.4"],
  entryNames: "[name]-[hash]",
  outdir: "dist",
  write: false,
  metafile: true,
} satisfies esbuild.BuildOptions;

export async function bundleStyles(): Promise<Record<string, string>> {
  const names = ["site.css", "handout.css"];
  const outputs = await publishOutputs(
    await esbuild.build({
      ...OPTIONS,
      entryPoints: names.map((name) => `static/styles/${name}`),
    }),
  );
  return Object.fromEntries(
    names.map((name) => [name, outputs[`static/styles/${name}`].url]),
  );
}

/**
 * The page's own script, the stage and the inspector that it loads later,
 * and the worker. Each holds this one exercise, so that no page pays for another's.
 */
export async function bundleExercise(
  { slug, game, canvas }: Exercise,
): Promise<Omit<Bundle, "code">> {
  const folder = `./exercises/${slug}`;
  const page = canvas
    ? `import { start } from "./islands/canvas/start.ts";
       import { controls } from "${folder}/controls.ts";
       start(controls);`
    : `import "./islands/${slug.replaceAll("-", "_")}/start";`;
  const stage = `export * from "./islands/canvas/hydrate.tsx";`;
  const inspector = `export * from "./islands/inspector/mod.tsx";
    export { exercise } from "${folder}/mod.ts";`;
  const worker = `import { runWorker } from "./workers/worker.ts";
    import { game } from "${folder}/game.ts";
    import { scene } from "${folder}/scene.ts";
    runWorker(game, scene);`;

  // What the first frame waits for is bundled by itself, as each shared chunk is another request.
  const groups: Record<string, string>[] = canvas
    ? [{ page }, { worker }, { stage, inspector }]
    : [game ? { page, inspector } : { page }];
  const outputs: Outputs = Object.assign(
    {},
    ...await Promise.all(groups.map((group) => bundleEntries(slug, group))),
  );
  return {
    script: outputs["entry:page"].url,
    imports: outputs["entry:page"].imports,
    stage: canvas
      ? [outputs["entry:stage"].url, ...outputs["entry:stage"].imports]
      : [],
    inspector: outputs["entry:inspector"]?.url,
    worker: outputs["entry:worker"]?.url,
  };
}

type Outputs = Record<string, { url: string; imports: string[] }>;

/** Bundles entry points that are given as source text. */
async function bundleEntries(
  slug: string,
  sources: Record<string, string>,
): Promise<Outputs> {
  const entries: esbuild.Plugin = {
    name: "entries",
    setup(build) {
      build.onResolve(
        { filter: /^entry:/ },
        ({ path }) => ({
          namespace: "entry",
          path: path.slice("entry:".length),
        }),
      );
      build.onLoad(
        { filter: /./, namespace: "entry" },
        ({ path }) => ({ contents: sources[path], resolveDir: Deno.cwd() }),
      );
    },
  };
  return publishOutputs(
    await esbuild.build({
      ...OPTIONS,
      entryPoints: Object.keys(sources).map((name) => ({
        in: `entry:${name}`,
        out: `${slug}-${name}`,
      })),
      chunkNames: `${slug}-shared-[hash]`,
      splitting: true,
      plugins: [entries],
    }),
  );
}

/** Writes what was built, and lists it by entry point. */
async function publishOutputs(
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
