// The ways from a fresh clone to a running site.
import { expect } from "expect";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import guide from "../../docs/deploy.md" with { type: "text" };
import { samples } from "../../exercises/samples.ts";
import { expectSampleChecked } from "../support/check_page.ts";
import { temporaryFolder } from "../support/folder.ts";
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
  "arg",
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
    // Leaves out this package, and esbuild's own binary, whose name depends on the machine.
    .flatMap(({ name }) => name.match(/^(?!@esbuild|windfall).+(?=@\d)/) ?? [])
    .sort();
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
  using cache = temporaryFolder();
  await using copy = await cleanCopy();
  await using server = await startServer({
    cwd: join(copy.path, "docs"),
    args: ["task", "--quiet", "start"],
    env: { DENO_NO_PROMPT: "1", DENO_DIR: cache.path },
  });
  await expectWorkingSite(server);
  const [registry] = readdirSync(join(cache.path, "npm"));
  const scopes = SITE_PACKAGES.map((name) => name.split("+")[0]);
  expect(new Set(readdirSync(join(cache.path, "npm", registry))))
    .toEqual(new Set([...scopes, "@esbuild"]));
  expect(installedPackages(copy)).toEqual(SITE_PACKAGES);
  await expectGracefulStop(server, "SIGTERM");
  const assets = readdirSync(join(copy.path, "dist/public/assets"));
  expect(assets.filter((name) => name.endsWith(".br"))).toEqual([]);
});

Deno.test("`deno task mark` works in a fresh clone, and follows a change to a judge", async () => {
  await using copy = await cleanCopy();
  const [{ path, text }] = samples.windows.sources;
  await Deno.writeTextFile(join(copy.path, path), text);
  const mark = () =>
    run(`deno task mark windows ${join(copy.path, path)} --json`, copy.path);
  const [{ message }] = JSON.parse(await mark()).programs[0].rules;

  const judge = join(copy.path, "exercises/windows/check/judge.ts");
  const source = await Deno.readTextFile(judge);
  await Deno.writeTextFile(judge, `${source}\nconsole.log("Changed.");`);
  expect(await mark()).toMatch(/^Changed/);
  await Deno.remove(join(copy.path, "dist"), { recursive: true });
  expect(await mark()).toContain(message);
});
