// Packs the build twice: for npm, and as an archive that needs nothing but Deno to run.
import { cp, rm } from "node:fs/promises";
import { join } from "node:path";
import config from "../deno.json" with { type: "json" };
import manifest from "../package.json" with { type: "json" };

const STAGE = "dist/package";
const TARBALL = `windfall-${manifest.version}.tgz`;
const ARCHIVE = "windfall.tar.gz";

/** Packs what package.json lists, and one more file, under the name `folder`. */
async function pack(
  archive: string,
  folder: string,
  [name, json]: [name: string, json: unknown],
): Promise<void> {
  await rm(STAGE, { recursive: true, force: true });
  for (const path of ["README.md", ...manifest.files]) {
    await cp(path, join(STAGE, folder, path), { recursive: true });
  }
  await Deno.writeTextFile(
    join(STAGE, folder, name),
    `${JSON.stringify(json, null, 2)}\n`,
  );
  const { success } = await new Deno.Command("tar", {
    args: ["-czf", archive, "-C", STAGE, folder],
  }).spawn().status;
  if (!success) Deno.exit(1);
  await rm(STAGE, { recursive: true });
}

// It is built already, so it needs no script.
await pack(TARBALL, "package", ["package.json", {
  ...manifest,
  scripts: undefined,
}]);
console.log(
  `Made ${TARBALL}. Install it with \`npm install --global ./${TARBALL}\`.`,
);

// The checkout's own tasks, so that the archive asks for the same permissions.
const { serve, mark, gradescope } = config.tasks;
await pack(ARCHIVE, "windfall", ["deno.json", {
  tasks: {
    start: serve.replace("--lock=deno.lock ", "").replace(
      "main.ts",
      "dist/cli/main.js serve",
    ),
    mark: mark.command,
    gradescope: gradescope.command,
  },
}]);
console.log(`Made ${ARCHIVE}. Unpack it, and run \`deno task start\` inside.`);
