import { setTimeout } from "node:timers/promises";
import { exercises } from "../../../exercises/mod.ts";
import { ready } from "../../support/browser.ts";
import { startServer } from "../../support/server.ts";
import {
  LAPTOP,
  launchChromium,
  openColdTab,
  PHONE,
} from "../tools/chromium.ts";
import { printTable, printVerdict } from "../tools/report.ts";
import { startSlowLink } from "../tools/slow_link.ts";
import { sum } from "../tools/statistics.ts";

const PLAY_MS = 1500;

export async function measureLayoutShift() {
  await using server = await startServer();
  await using link = await startSlowLink(server.origin);
  await using browser = await launchChromium();
  console.log(
    `Sum of all layout shifts on the slow link, from the load until ${PLAY_MS} ms ` +
      "after the panels hydrate and any Start is pressed",
  );
  const rows = [];
  const scores = [];
  for (const { slug } of exercises) {
    const row = { page: `/${slug}` };
    const moved = [];
    for (
      const [screen, viewport] of Object.entries({
        laptop: LAPTOP,
        phone: PHONE,
      })
    ) {
      const shifts = await watchShifts(
        browser,
        viewport,
        `${link.origin}/${slug}?seed=7`,
      );
      const score = sum(shifts.map(({ value }) => value));
      scores.push(score);
      row[screen] = score && score.toPrecision(2);
      moved.push(...shifts.flatMap(({ elements }) => elements));
    }
    rows.push({ ...row, "what moved": [...new Set(moved)].join(", ") });
  }
  printTable(rows);
  const worst = Math.max(...scores);
  printVerdict(worst === 0, "no layout shift", worst && worst.toPrecision(2));
}

async function watchShifts(browser, viewport, url) {
  await using tab = await openColdTab(browser, viewport);
  await tab.page.evaluateOnNewDocument(collectShifts);
  await tab.page.goto(url);
  await ready(tab.page);
  await (await tab.page.$("[data-button=Start]"))?.click();
  await setTimeout(PLAY_MS);
  return await tab.page.evaluate("shifts");
}

/** Runs in the page. Stricter than the web vital, which forgives shifts that follow an input. */
function collectShifts() {
  const shifts = globalThis.shifts = [];
  const describe = ({ node }) => {
    const element = node instanceof Text ? node.parentElement : node;
    return [element?.localName, element?.classList?.[0]].filter(Boolean).join(
      ".",
    );
  };
  new PerformanceObserver((list) => {
    for (const { value, sources } of list.getEntries()) {
      shifts.push({ value, elements: sources.map(describe) });
    }
  }).observe({ type: "layout-shift", buffered: true });
}
