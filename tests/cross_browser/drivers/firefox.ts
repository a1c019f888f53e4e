import puppeteer from "puppeteer-core";
import { findFirefox } from "../../../scripts/browsers.ts";
import { type Driver, VIEWPORT } from "./driver.ts";
import { driveWithLibrary } from "./library.ts";

const OFFLINE_PREFERENCES = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "datareporting.healthreport.uploadEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "toolkit.telemetry.enabled": false,
  // For whatever those miss: no proxy, and no name that resolves.
  "network.proxy.type": 0,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
};

/** Through Puppeteer, since Playwright drives only its own patched Firefox. */
export async function startFirefox(): Promise<Driver> {
  const executablePath = findFirefox();
  if (!executablePath) {
    throw new Error("No Firefox found. `deno task test:engines` installs one.");
  }
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox: OFFLINE_PREFERENCES,
    defaultViewport: VIEWPORT,
  });
  return driveWithLibrary(browser, await browser.newPage());
}
