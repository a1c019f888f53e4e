import { OFFLINE_CHROMIUM_ARGS } from "../../../scripts/browsers.ts";
import { launchChromium } from "../../support/browser.ts";
import { type Driver, VIEWPORT } from "./driver.ts";
import { driveWithLibrary } from "./library.ts";

export async function startChromium(): Promise<Driver> {
  const browser = await launchChromium(OFFLINE_CHROMIUM_ARGS);
  const page = await browser.newPage({ viewport: VIEWPORT });
  return driveWithLibrary(browser, page);
}
