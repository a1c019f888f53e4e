import { join } from "node:path";
import { Miniflare } from "miniflare";
import wrangler from "../../../wrangler.json" with { type: "json" };
import { ROOT } from "../../support/server.ts";
import { connect } from "../tools/connection.ts";
import { printTable, printVerdict, times } from "../tools/report.ts";
import { median } from "../tools/statistics.ts";
import { FREE_PLAN_MS, HEAVIEST_PAGE } from "./cpu.ts";

const STARTS = 5;
const PATHS = [
  "/",
  "/circle",
  "/apples",
  "/fish",
  "/fish/check",
  HEAVIEST_PAGE,
];
const WINDFALL = {
  modules: [{ type: "ESModule", path: join(ROOT, wrangler.main) }],
  modulesRoot: ROOT,
};
const BARE = {
  modules: true,
  script: `export default { fetch: () => new Response("ok") };`,
};

export async function measureFirstRequests() {
  console.log(
    "Ms for a new workerd's first request, uncompressed, by the client's clock; " +
      `the median of ${STARTS} starts`,
  );
  const bare = await firstRequest(BARE, "/");
  const rows = [{ page: "a bare Worker", ms: bare }];
  for (const page of PATHS) {
    rows.push({ page, ms: await firstRequest(WINDFALL, page) });
  }
  printTable(rows.map(({ page, ms }) => ({
    page,
    "ms": ms.toFixed(1),
    "÷ bare": times(ms / bare),
  })));
  for (
    const { page, ms } of rows.filter(({ page }) => /^\/fish(\?|$)/.test(page))
  ) {
    printVerdict(
      ms < FREE_PLAN_MS,
      `a first request for ${page} under ${FREE_PLAN_MS} ms`,
      `${ms.toFixed(1)} ms`,
    );
  }
}

async function firstRequest(worker, path) {
  const durations = [];
  for (let i = 0; i < STARTS; i++) {
    const miniflare = new Miniflare({
      ...worker,
      compatibilityDate: wrangler.compatibility_date,
      // Miniflare's own front Worker would be as cold as ours.
      unsafeDirectSockets: [{ host: "127.0.0.1" }],
      host: "127.0.0.1",
      cf: false,
    });
    {
      using connection = await connect(await miniflare.unsafeGetDirectURL());
      const started = performance.now();
      await connection.get(path, "identity");
      durations.push(performance.now() - started);
    }
    await miniflare.dispose();
  }
  return median(durations);
}
