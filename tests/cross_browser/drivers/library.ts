import { type Driver, keysIn } from "./driver.ts";

/** Playwright and Puppeteer agree on these calls, so one adapter serves both. */
export async function driveWithLibrary(browser, page): Promise<Driver> {
  return {
    version: await browser.version(),
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    async drag(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y);
      await page.mouse.up();
    },
    async press(chord) {
      const keys = keysIn(chord);
      for (const key of keys) await page.keyboard.down(key);
      for (const key of keys.reverse()) await page.keyboard.up(key);
    },
    close: () => browser.close(),
  };
}
