// The ways to use Windfall with no checkout: npm's two, the archive, and Gradescope's zip.
import { expect } from "expect";
import { unzipSync } from "fflate";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
} from "node:fs";
import { join } from "node:path";
import { samples } from "../../exercises/samples.ts";
import manifest from "../../package.json" with { type: "json" };
import { expectSampleChecked } from "../support/check_page.ts";
import { writeFiles } from "../support/downloads.ts";
import { temporaryFolder } from "../support/folder.ts";
import { ROOT, startServer } from "../support/server.ts";
import { cleanCopy, expectWorkingSite, run } from "./checkout.ts";
import { expectGracefulStop } from "./open_request.ts";

const TARBALL = `windfall-${manifest.version}.tgz`;
const [CIRCLE] = samples.circle.sources;

/** An empty folder, and an environment that has Node and the system's tools, but no Deno. */
function machineWithOnlyNode() {
  const folder = temporaryFolder();
  // Deno may share a folder with the other programs, so each of those gets a link.
  const bin = join(folder.path, ".bin");
  mkdirSync(bin);
  const programs = Deno.env.get("PATH").split(":").filter(existsSync)
    .toReversed()
    .flatMap((place) =>
      readdirSync(place).map((name) => [name, join(place, name)])
    );
  for (const [name, program] of new Map(programs)) {
    if (name !== "deno") symlinkSync(program, join(bin, name));
  }
  const inherited = Object.entries(Deno.env.toObject()).filter(([name]) =>
    !/^(npm_(?!config_registry)|INIT_CWD)/.test(name)
  );
  const env = {
    ...Object.fromEntries(inherited),
    PATH: bin,
    DENO_DIR: join(folder.path, ".cache"),
  };
  return Object.assign(folder, { env });
}

/** Installs the package, and uses it from another folder. Returns the command's path. */
async function expectInstalls(source, { path, env }) {
  writeFiles(path, {
    "tools, 2027/package.json": "{}",
    "course/package.json": "not even JSON",
    "course/deno.json": "not even JSON",
    [`course/class/first/${CIRCLE.path}`]: CIRCLE.text,
    [`course/class/second/${CIRCLE.path}`]: CIRCLE.text,
  });
  const [tools, cwd] = [join(path, "tools, 2027"), join(path, "course")];
  await run(["npm", "install", "--no-audit", "--no-fund", source], tools, env);
  const windfall = join(tools, "node_modules/.bin/windfall");

  expect(await run([windfall, "--version"], cwd, env)).toBe(
    `${manifest.version}\n`,
  );
  const { programs } = JSON.parse(
    await run(
      [windfall, "mark", "circle", "class", "--class", "--json"],
      cwd,
      env,
    ),
  );
  expect(programs.map(({ name, marks }) => [name, marks.earned])).toEqual([[
    "first",
    50,
  ], ["second", 50]]);
  await expect(run([windfall, "mark", "fish", "class/first"], cwd, env)).rejects
    .toThrow("other-exercise");
  await expect(run([windfall, "serve", "--port", "abc"], cwd, env)).rejects
    .toThrow("--port must be a whole number");

  await using server = await startServer({
    command: windfall,
    args: ["serve"],
    cwd,
    env,
  });
  await expectWorkingSite(server);
  await expectSampleChecked(server);
  await expectGracefulStop(server, "SIGTERM");
  return windfall;
}

/** Does what Gradescope does with a zip. It gives a function that grades these files. */
async function setUpAutograder(zip, { path, env }) {
  const root = join(path, "autograder");
  const files = Object.entries(unzipSync(readFileSync(zip))).filter(([name]) =>
    !name.endsWith("/")
  );
  writeFiles(join(root, "source"), Object.fromEntries(files));
  mkdirSync(join(root, "results"));
  const runScript = (name) => {
    copyFileSync(join(root, "source", name), join(root, name));
    return run(["bash", name], root, { ...env, AUTOGRADER: root });
  };
  await runScript("setup.sh");
  return async (submission) => {
    writeFiles(join(root, "submission"), submission);
    await runScript("run_autograder");
    Deno.removeSync(join(root, "submission"), { recursive: true });
    return JSON.parse(
      Deno.readTextFileSync(join(root, "results/results.json")),
    );
  };
}

Deno.test("npm installs the command from a git repository", async () => {
  using machine = machineWithOnlyNode();
  await using copy = await cleanCopy();
  await run("git init --quiet", copy.path);
  await run("git add .", copy.path);
  await run(
    "git -c user.name=Test -c user.email=test@example.com commit --quiet -m Test",
    copy.path,
  );
  await expectInstalls(`git+file://${copy.path}`, machine);
});

Deno.test("what `deno task package` makes works with the checkout gone", async (t) => {
  using machine = machineWithOnlyNode();
  const { path, env } = machine;
  {
    await using copy = await cleanCopy();
    await run("deno task package", copy.path);
    for (const name of [TARBALL, "windfall.tar.gz"]) {
      copyFileSync(join(copy.path, name), join(path, name));
    }
  }

  await t.step("the archive serves and marks with an empty cache", async () => {
    await run("tar -xzf windfall.tar.gz", path);
    const cwd = join(path, "windfall");
    await using server = await startServer({
      cwd,
      args: ["task", "--quiet", "start"],
      env: { DENO_DIR: join(path, "empty-cache"), DENO_NO_PROMPT: "1" },
    });
    await expectWorkingSite(server);
    await expectSampleChecked(server);
    writeFiles(cwd, { [CIRCLE.path]: CIRCLE.text });
    expect(await run(`deno task mark circle ${CIRCLE.path}`, cwd, env))
      .toContain("50 of 50");
  });

  let windfall;
  await t.step("npm installs the tarball", async () => {
    windfall = await expectInstalls(join(path, TARBALL), machine);
  });

  await t.step("Gradescope's scripts mark against a link", async () => {
    using gradescope = machineWithOnlyNode();
    await expect(
      run([windfall, "gradescope", "circle?radiu=9"], gradescope.path, env),
    ).rejects.toThrow("radius");
    const said = await run(
      [windfall, "gradescope", "circle?skip=C2&scheme=Q2:30"],
      gradescope.path,
      env,
    );
    expect(said).toContain("30 points");
    const grade = await setUpAutograder(
      join(gradescope.path, "autograder.zip"),
      gradescope,
    );

    const right = await grade({ [CIRCLE.path]: CIRCLE.text });
    expect(right.score).toBe(30);
    expect(right.tests.map(({ name }) => name.slice(0, 2))).toEqual([
      "Th",
      "C1",
      "C3",
      "C4",
    ]);
    const wrong = await grade({ [CIRCLE.path]: `${CIRCLE.text}}` });
    expect(wrong.tests).toMatchObject([{ status: "failed", max_score: 0 }]);
  });

  await t.step(
    "Gradescope's scripts mark against an assignment file",
    async () => {
      using gradescope = machineWithOnlyNode();
      const example = join(ROOT, "examples/pong");
      await run(
        [windfall, "gradescope", join(example, "assignment.yaml")],
        gradescope.path,
        env,
      );
      const grade = await setUpAutograder(
        join(gradescope.path, "autograder.zip"),
        gradescope,
      );
      const { score, output } = await grade({
        "Pong.pde": readFileSync(join(example, "Pong.pde")),
      });
      expect([score, output]).toEqual([10, "Pong: 10 of 10."]);
    },
  );
});
