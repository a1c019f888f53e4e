// Makes sure that the engines named as arguments are there, so that no test is ever skipped.
import {
  findChromium,
  findFirefox,
  findOnPath,
  findWebKit,
} from "./browsers.ts";

interface Engine {
  find(): unknown;
  debianPackages: string[];
  /** A way to get it that needs no root. */
  download?(): Promise<void>;
}

const ENGINES = new Map<string, Engine>([
  ["chromium", {
    find: findChromium,
    debianPackages: ["chromium"],
    download: downloadChromium,
  }],
  ["firefox", { find: findFirefox, debianPackages: ["firefox-esr"] }],
  ["webkit", {
    find: findWebKit,
    debianPackages: ["webkit2gtk-driver", "xvfb"],
  }],
]);

if (Deno.args.length === 0 || !Deno.args.every((name) => ENGINES.has(name))) {
  fail(`Name one or more of these engines: ${[...ENGINES.keys()].join(", ")}.`);
}

const missing = Deno.args.filter((name) => !isInstalled(name));
if (missing.length > 0) {
  const canUseApt = Deno.uid() === 0 && findOnPath("apt-get") !== undefined;
  await (canUseApt ? installPackages(missing) : download(missing));
  const stillMissing = missing.filter((name) => !isInstalled(name));
  if (stillMissing.length > 0) {
    fail(
      `Not found: ${stillMissing.join(", ")}. On Debian, run this as root:\n` +
        `  apt-get install ${packagesFor(stillMissing).join(" ")}`,
    );
  }
  console.log(`Installed: ${missing.join(", ")}.`);
}

function isInstalled(name: string): boolean {
  return ENGINES.get(name)!.find() !== undefined;
}

function packagesFor(names: string[]): string[] {
  return names.flatMap((name) => ENGINES.get(name)!.debianPackages);
}

async function installPackages(names: string[]): Promise<void> {
  const packages = packagesFor(names);
  console.log(`Installing Debian's ${packages.join(", ")}.`);
  await run("apt-get", "update", "-qq");
  await run("apt-get", "install", "-y", "-qq", ...packages);
}

async function download(names: string[]): Promise<void> {
  for (const name of names) await ENGINES.get(name)!.download?.();
}

function downloadChromium(): Promise<void> {
  console.log("Downloading Playwright's Chromium.");
  return run(
    Deno.execPath(),
    "run",
    "-A",
    import.meta.resolve("playwright-core"),
    "install",
    "--no-shell",
    "chromium",
  );
}

async function run(command: string, ...args: string[]): Promise<void> {
  const { success } = await new Deno.Command(command, {
    args,
    env: { DEBIAN_FRONTEND: "noninteractive" },
  }).spawn().status;
  if (!success) fail(`This failed: ${command} ${args.join(" ")}`);
}

function fail(message: string): never {
  console.error(message);
  Deno.exit(1);
}
