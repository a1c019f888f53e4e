// Makes sure that Java, Processing's core and Mono are there, so that no comparison is ever skipped.
import { existsSync } from "node:fs";

/** Debian's packages, each with a file that shows it to be installed. */
const PACKAGES = {
  "default-jdk": "/usr/lib/jvm/default-java/lib/libawt_xawt.so",
  "default-jdk-headless": "/usr/bin/javac",
  "libprocessing-core-java": "/usr/share/java/processing-core.jar",
  "mono-mcs": "/usr/bin/mcs",
  "libmono-system-windows-forms4.0-cil":
    "/usr/lib/mono/4.5/System.Windows.Forms.dll",
  "libgdiplus": "/usr/lib/libgdiplus.so.0",
  "fonts-dejavu-core": "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
  "xvfb": "/usr/bin/Xvfb",
};

function missingPackages(): string[] {
  return Object.entries(PACKAGES).filter(([, file]) => !existsSync(file)).map((
    [name],
  ) => name);
}

async function aptGet(...args: string[]): Promise<void> {
  const env = { DEBIAN_FRONTEND: "noninteractive" };
  await new Deno.Command("apt-get", { args, env }).spawn().status;
}

if (
  missingPackages().length > 0 && Deno.uid() === 0 &&
  existsSync("/usr/bin/apt-get")
) {
  console.log(`Installing Debian's ${missingPackages().join(", ")}.`);
  await aptGet("update", "-qq");
  await aptGet(
    "install",
    "-y",
    "-qq",
    "--no-install-recommends",
    ...missingPackages(),
  );
}

if (missingPackages().length > 0) {
  console.error(
    `These comparisons need Debian. Run this as root:\n  apt-get install ${
      missingPackages().join(" ")
    }`,
  );
  Deno.exit(1);
}
