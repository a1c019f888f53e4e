import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const CHROME_NAMES = [
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];
const CHROME_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  String.raw`C:\Program Files\Google\Chrome\Application\chrome.exe`,
];

export function findOnPath(...names: string[]): string | undefined {
  const folders = Deno.env.get("PATH")?.split(delimiter) ?? [];
  return names.flatMap((name) => folders.map((folder) => join(folder, name)))
    .find(isFile);
}

/** CHROME_PATH, an installed Chrome or Chromium, or else Playwright's download. */
export function findChromium(): string | undefined {
  return Deno.env.get("CHROME_PATH") ?? findOnPath(...CHROME_NAMES) ??
    [...CHROME_PLACES, chromium.executablePath()].find(isFile);
}

function isFile(path: string): boolean {
  try {
    return Deno.statSync(path).isFile;
  } catch {
    return false;
  }
}
