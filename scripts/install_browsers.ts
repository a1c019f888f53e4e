// Makes sure that the browser tests have a browser, so that they are never skipped.
import { findChromium, findOnPath } from "./browsers.ts";

const canUseApt = Deno.uid() === 0 && findOnPath("apt-get") !== undefined;

if (!findChromium()) {
  console.log(
    `No Chrome or Chromium found: installing ${
      canUseApt ? "Debian's" : "Playwright's"
    }.`,
  );
  if (canUseApt) {
    await run("apt-get", "update", "-qq");
    await run("apt-get", "install", "-y", "-qq", "chromium");
  } else {
    await run(
      Deno.execPath(),
      "run",
      "-A",
      "node_modules/playwright-core/cli.js",
      "install",
      "--no-shell",
      "chromium",
    );
  }
}

async function run(command: string, ...args: string[]): Promise<void> {
  const { success } = await new Deno.Command(command, {
    args,
    env: { DEBIAN_FRONTEND: "noninteractive" },
  }).spawn().status;
  if (!success) throw new Error(`This failed: ${command} ${args.join(" ")}`);
}
