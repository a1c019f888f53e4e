import { expect } from "expect";
import { chromium } from "playwright-core";
import { findChromium } from "../../scripts/browsers.ts";
import { startServer } from "./server.ts";

export const DESKTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};
export const SIDEWAYS = { ...PHONE, viewport: { width: 740, height: 360 } };

export const BACK_FORWARD_CACHE = "--enable-features=BackForwardCache";

export function launchChromium(args = []) {
  return chromium.launch(launchOptions(args));
}

/** What it stores is kept in `folder`, so it can be closed and opened again. */
export function launchWithProfile(folder, baseURL) {
  return chromium.launchPersistentContext(folder, {
    ...launchOptions([]),
    ...DESKTOP,
    baseURL,
  });
}

function launchOptions(args) {
  const executablePath = findChromium();
  if (!executablePath) {
    throw new Error(
      "No Chrome or Chromium found. `deno task test` installs one.",
    );
  }
  return ({
    executablePath,
    // Playwright turns off the back/forward cache, which real visitors have.
    ignoreDefaultArgs: args.includes(BACK_FORWARD_CACHE)
      ? ["--disable-back-forward-cache"]
      : [],
    args: ["--disable-background-networking", "--disable-quic", ...args],
  });
}

/**
 * Gives a test file one server and one browser, and returns its `test` function. A test's
 * body gets `open(path, options)`, and fails if any page that it opened throws.
 */
export function browserSuite(launchArgs = []) {
  let server, browser;
  Deno.test.beforeAll(async () => {
    [server, browser] = await Promise.all([
      startServer(),
      launchChromium(launchArgs),
    ]);
  });
  Deno.test.afterAll(() => Promise.all([server?.stop(), browser?.close()]));

  return (name, body) =>
    Deno.test(name, async () => {
      const errors = [];
      const contexts = [];
      /** `before(page)` runs ahead of the load; `wait: false` returns without waiting for scripts. */
      async function open(path, { before, wait = true, ...options } = {}) {
        const context = await browser.newContext({
          ...DESKTOP,
          baseURL: server.origin,
          ...options,
        });
        contexts.push(context);
        const page = await context.newPage();
        page.on("pageerror", (error) => errors.push(error.stack));
        page.on("console", (message) => {
          if (message.text().includes("Content Security Policy")) {
            errors.push(message.text());
          }
        });
        await before?.(page);
        await page.goto(path, { waitUntil: wait ? "load" : "commit" });
        if (wait) await ready(page);
        return page;
      }
      try {
        await body({ open, origin: server.origin });
        expect(errors).toEqual([]);
      } finally {
        await Promise.all(contexts.map((context) => context.close()));
      }
    });
}

/** Waits until an exercise takes input and its panels have hydrated. */
export function ready(page) {
  return page.waitForFunction(() =>
    !document.querySelector("[data-stage]") ||
    document.querySelector("[data-ready]") &&
      !document.querySelector(".bar:disabled, .show-me:disabled")
  );
}
