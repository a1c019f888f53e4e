import { setTimeout } from "node:timers/promises";
import { launchChromium, openColdTab } from "../tools/chromium.ts";
import { startContenders } from "../tools/contenders.ts";
import { film } from "../tools/film.ts";
import { printTable, printVerdict, times } from "../tools/report.ts";
import { interleave, median } from "../tools/statistics.ts";

const ROUNDS = 3;
const SPAN_MS = 1000;
const SETTLE_MS = 1000;

export async function measureBlockedThread() {
  await using contenders = await startContenders();
  await using browser = await launchChromium();
  console.log(
    `Frames on screen with the circle in a new place, in 1 s; median of ${ROUNDS}`,
  );
  const samples = await interleave(
    ROUNDS,
    contenders.all,
    (contender) => countFrames(browser, contender),
  );
  const results = samples.map((rounds) => ({
    idle: median(rounds.map(({ idle }) => idle)),
    blocked: median(rounds.map(({ blocked }) => blocked)),
  }));
  printTable(results.map(({ idle, blocked }, index) => ({
    "page": contenders.all[index].name,
    "thread idle": idle,
    "thread blocked": blocked,
    "ratio": times(blocked / idle),
  })));
  const [{ idle, blocked }] = results;
  printVerdict(
    idle > 0 && blocked >= 0.9 * idle,
    "at least 90% of the idle rate",
    `${Math.round(100 * blocked / idle)}%`,
  );
}

async function countFrames(browser, { origin, path }) {
  await using tab = await openColdTab(browser);
  await tab.page.goto(origin + path);
  await setTimeout(SETTLE_MS);
  const { moves, timeOf } = await film(tab.page, async () => {
    // Filming itself takes a few frames to get going.
    await setTimeout(SETTLE_MS / 2);
    await tab.page.evaluate(idleThenBlock, SPAN_MS);
  });
  const countFrom = (start) =>
    moves.filter((time) => time >= start && time < start + SPAN_MS).length;
  return {
    idle: countFrom(timeOf("idle")),
    blocked: countFrom(timeOf("blocked")),
  };
}

/** Runs in the page. */
async function idleThenBlock(span) {
  performance.mark("idle");
  await new Promise((resolve) => globalThis.setTimeout(resolve, span));
  const { startTime } = performance.mark("blocked");
  while (performance.now() < startTime + span);
}
