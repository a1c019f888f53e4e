import { expect } from "expect";
import frozenLinks from "../support/format_1_links.json" with { type: "json" };
import { startServer } from "../support/server.ts";
import { BrowserCrash, type Driver } from "./drivers/driver.ts";
import { startProbeRelay } from "./probe.ts";
import { programScenarios } from "./program_scenarios.ts";
import { scenarios } from "./scenarios.ts";
import { Tab } from "./tab.ts";
import { teacherScenarios } from "./teacher_scenarios.ts";

/** Registers every scenario and every frozen link as a test of one engine. */
export function testEngine(engine: string, start: () => Promise<Driver>) {
  let server, relay, driver;
  Deno.test.beforeAll(async () => {
    server = await startServer();
    relay = startProbeRelay(server.origin);
    driver = await start();
    console.log(`${engine}, version ${driver.version}`);
  });
  Deno.test.afterAll(async () => {
    try {
      await driver?.close();
    } finally {
      await Promise.all([relay?.stop(), server?.stop()]);
    }
  });

  async function play(body) {
    const tab = new Tab(driver, relay.origin);
    try {
      await body(tab);
    } finally {
      // Also after a failure, as an uncaught error is the likelier cause.
      expect(await tab.evaluate(() => globalThis.probe.errors)).toEqual([]);
    }
  }

  function test(name, body) {
    Deno.test(`${engine}, ${name}`, async () => {
      try {
        await play(body);
      } catch (error) {
        if (!(error instanceof BrowserCrash)) throw error;
        // WebKitGTK 2.50 now and then dies in its native code while a worker's canvas is in
        // use. That alone gets one more try; a page that crashes it each time still fails.
        console.warn(`${error.message} Trying once more in a new browser.`);
        await driver.close();
        driver = await start();
        await play(body);
      }
    });
  }

  const all = { ...scenarios, ...programScenarios, ...teacherScenarios };
  for (const [name, body] of Object.entries(all)) test(name, body);

  for (const { link, position, variables } of frozenLinks) {
    test(`frozen link: ${link.split("#")[0]}`, async (tab) => {
      await tab.open(link);
      await tab.until(
        position,
        () => document.querySelector(".track input").valueAsNumber,
      );
      expect(await tab.untilVariables(variables)).toEqual(variables);
    });
  }
}
