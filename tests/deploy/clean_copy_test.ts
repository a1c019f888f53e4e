// The ways from a fresh clone to a running site.
import { temporaryFolder } from "../support/folder.ts";
import { expect } from "expect";
import { join } from "node:path";
import guide from "../../docs/deploy.md" with { type: "text" };
import { expectSampleChecked } from "../support/check_page.ts";
import { startServer } from "../support/server.ts";
import { cleanCopy, expectWorkingSite, run } from "./checkout.ts";
import { expectGracefulStop } from "./open_request.ts";

/** All that serving and building take, and so all that the bundler is given. */
const SITE_PACKAGES = [
  "@codemirror+commands",
  "@codemirror+language",
  "@codemirror+legacy-modes",
  "@codemirror+state",
  "@codemirror+streamparser",
  "@codemirror+view",
  "@exodus+bytes",
  "@lezer+common",
  "@lezer+highlight",
  "@lezer+lr",
  "@marijn+find-cluster-break",
  "argparse",
  "crelt",
  "decimal.js",
  "esbuild",
  "fflate",
  "hono",
  "idb-keyval",
  "image-meta",
  "ipaddr.js",
  "js-yaml",
  "leven",
  "marked",
  "node-addon-api",
  "node-gyp-build",
  "papaparse",
  "preact",
  "preact-render-to-string",
  "quick-lru",
  "style-mod",
  "sugar-high",
  "tree-sitter-c-sharp",
  "tree-sitter-java",
  "uqr",
  "w3c-keyname",
  "web-tree-sitter",
  "yaml",
  "zod",
];

function installedPackages({ path }) {
  return [...Deno.readDirSync(join(path, "node_modules/.deno"))]
    // Leaves out esbuild's own binary, whose name depends on the machine.
    .flatMap(({ name }) => name.match(/^(?!@esbuild).+(?=@\d)/) ?? []).sort();
}

Deno.test("Deno Deploy's install, build and entry commands give a working site", async () => {
  const documented = (flag) => guide.match(RegExp(`--${flag} "(.+?)"`))[1];
  await using copy = await cleanCopy();
  await run(documented("install-command"), copy.path);
  await run(documented("build-command"), copy.path);
  // The host grants every permission, and takes no other flag.
  await using server = await startServer({
    cwd: copy.path,
    args: ["run", "--allow-all", documented("entrypoint")],
    env: { DENO_DEPLOY: "true" },
  });
  await expectWorkingSite(server);
  await expectSampleChecked(server);
  expect(installedPackages(copy)).toEqual(SITE_PACKAGES);
});

Deno.test("`deno task start` installs only what the site needs, serves, and passes SIGTERM on", async () => {
  await using copy = await cleanCopy();
  await using server = await startServer({
    cwd: join(copy.path, "docs"),
    args: ["task", "--quiet", "start"],
    env: { DENO_NO_PROMPT: "1" },
  });
  await expectWorkingSite(server);
  expect(installedPackages(copy)).toEqual(SITE_PACKAGES);
  await expectGracefulStop(server, "SIGTERM");
});

Deno.test("`deno task package` makes an archive that runs offline, with the checkout gone", async () => {
  using school = temporaryFolder();
  {
    await using copy = await cleanCopy();
    await run("deno task package", copy.path);
    await Deno.copyFile(
      join(copy.path, "windfall.tar.gz"),
      join(school.path, "windfall.tar.gz"),
    );
  }
  await run("tar -xzf windfall.tar.gz", school.path);

  const env = {
    DENO_DIR: join(school.path, "empty-cache"),
    DENO_NO_PROMPT: "1",
  };
  for (
    const [folder, ...args] of [
      [".", "run", "--cached-only", "--allow-all", "windfall/main.js"],
      ["windfall", "task", "--quiet", "start"],
    ]
  ) {
    const cwd = join(school.path, folder);
    await using server = await startServer({ cwd, args, env });
    await expectWorkingSite(server);
    if (folder === "windfall") await expectSampleChecked(server);
  }
});
