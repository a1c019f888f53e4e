#!/usr/bin/env node
// What npm installs as `windfall`. It runs the command on the package's own Deno.
const { spawn } = require("node:child_process");
const { constants } = require("node:os");
const { join } = require("node:path");
const process = require("node:process");
const { runInstall: findDeno } = require("deno/install_api.cjs");

const DIST = join(__dirname, "../dist");

/** Each command may do only what it needs to. deno.json's tasks have the same flags. */
const FLAGS = new Map([
  ["mark", [
    "--allow-read",
    // A check needs only a third of the bundle's chunks.
    "--unstable-lazy-dynamic-imports",
    // Optimising the parser takes longer than all the parsing does, and Deno's cache keeps only
    // the functions that were compiled as their file loaded.
    "--v8-flags=--liftoff-only,--no-lazy",
  ]],
  ["gradescope", ["--allow-read", "--allow-write=."]],
  ["serve", [
    "--allow-net",
    "--allow-read=.",
    "--allow-env=PORT,HOST,PUBLIC_URL,SHOW_CODE,TRUST_PROXY,DENO_DEPLOY",
  ]],
]);

const args = process.argv.slice(2);
const deno = spawn(findDeno(), [
  "run",
  "--quiet",
  "--no-config",
  "--no-prompt",
  ...FLAGS.get(args[0]) ?? [],
  join(DIST, "cli/main.js"),
  ...args,
], {
  // The server reads only the build, whose path may hold a comma, which a flag can't.
  cwd: args[0] === "serve" ? DIST : undefined,
  stdio: "inherit",
  env: { ...process.env, DENO_NO_PACKAGE_JSON: "1", DENO_NO_UPDATE_CHECK: "1" },
});

for (const signal of ["SIGINT", "SIGTERM"]) {
  process.on(signal, () => deno.kill(signal));
}
deno.on("exit", (code, signal) => {
  process.exitCode = code ?? 128 + constants.signals[signal];
});
