import { ACCOUNT } from "../routes/client.ts";
import { temporaryFolder } from "../support/folder.ts";
import { expect } from "expect";
import { existsSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { ROOT } from "../support/server.ts";

/** What a fresh clone would hold if the work in hand were committed: no node_modules, no dist. */
export async function cleanCopy() {
  const folder = temporaryFolder();
  const listing = await run("git ls-files -z -co --exclude-standard", ROOT);
  await Promise.all(
    listing.split("\0").filter((file) => file && existsSync(join(ROOT, file)))
      .map((file) => cp(join(ROOT, file), join(folder.path, file))),
  );
  return folder;
}

/** Runs a command line that must succeed, and returns what it printed. With `env`, that is all its environment. */
export async function run(line, cwd, env) {
  const [command, ...args] = Array.isArray(line) ? line : line.split(" ");
  const { success, stdout, stderr } = await new Deno.Command(
    command === "deno" ? Deno.execPath() : command,
    { args, cwd, env, clearEnv: env !== undefined },
  ).output();
  const decoder = new TextDecoder();
  if (!success) {
    throw new Error(
      `${line} failed:\n${decoder.decode(stdout)}${decoder.decode(stderr)}`,
    );
  }
  return decoder.decode(stdout);
}

/** A page, each file that it names, and a login. */
export async function expectWorkingSite({ origin }) {
  const page = await (await fetch(`${origin}/fish`)).text();
  const files = new Set(page.match(/\/assets\/[\w.-]+/g));
  expect(files.size).toBeGreaterThan(4);
  for (const file of files) {
    const reply = await fetch(origin + file);
    await reply.bytes();
    expect([file, reply.status]).toEqual([file, 200]);
  }
  const login = await fetch(`${origin}/api/login`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(ACCOUNT),
  });
  expect(await login.json()).toMatchObject({ granted: true });
}
