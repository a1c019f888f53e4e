// Through Puppeteer, because Playwright keeps every tab visible and scripts of its own in each.
import puppeteer from "puppeteer-core";
import {
  findChromium,
  OFFLINE_CHROMIUM_ARGS,
} from "../../../scripts/browsers.ts";

export const LAPTOP = { width: 1366, height: 768 };
export const PHONE = {
  width: 360,
  height: 740,
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

export function launchChromium() {
  return puppeteer.launch({
    executablePath: findChromium(),
    // Chromium's sandbox can't run as root. Only our own loopback pages are ever opened.
    args: [
      ...OFFLINE_CHROMIUM_ARGS,
      ...Deno.uid() === 0 ? ["--no-sandbox"] : [],
    ],
    networkEnabled: false,
  });
}

/** A tab with an empty cache and no open connection. Disposing of it closes it. */
export async function openColdTab(browser, viewport = LAPTOP) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport(viewport);
  return { page, [Symbol.asyncDispose]: () => context.close() };
}

/** Puppeteer holds each new worker until it has attached, which no visitor's browser does. */
export function leaveWorkersAlone(page) {
  return page._client().send("Target.setAutoAttach", {
    autoAttach: false,
    waitForDebuggerOnStart: false,
  });
}
