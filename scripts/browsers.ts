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
const FIREFOX_PLACES = [
  "/Applications/Firefox.app/Contents/MacOS/firefox",
  String.raw`C:\Program Files\Mozilla Firefox\firefox.exe`,
];

/** With no proxy and no name that resolves, Chromium can't call its maker. */
export const OFFLINE_CHROMIUM_ARGS = [
  "--disable-background-networking",
  "--disable-quic",
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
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

/** FIREFOX_PATH, or an installed Firefox. */
export function findFirefox(): string | undefined {
  return Deno.env.get("FIREFOX_PATH") ?? findOnPath("firefox-esr", "firefox") ??
    FIREFOX_PLACES.find(isFile);
}

/** WebKitGTK's driver, and the virtual display that it needs for want of a headless mode. */
export function findWebKit(): { driver: string; display: string } | undefined {
  const driver = findOnPath("WebKitWebDriver");
  const display = findOnPath("Xvfb");
  return driver && display ? { driver, display } : undefined;
}

function isFile(path: string): boolean {
  try {
    return Deno.statSync(path).isFile;
  } catch {
    return false;
  }
}
