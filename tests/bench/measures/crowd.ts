import { ROOT } from "../../support/server.ts";
import { connect } from "../tools/connection.ts";
import { startMeteredServer } from "../tools/metered_server.ts";
import { printTable, printVerdict, times } from "../tools/report.ts";
import { median } from "../tools/statistics.ts";

const [SMALL, LARGE] = [300, 3000];
/** Enough for the allocator to reach its working size in the first half. */
const ROUNDS = 10;
/** What two memory readings of the same thing may differ by. */
const TOLERANCE = 1.1;

export async function measureCrowd() {
  await using server = await startMeteredServer();
  const paths = await pageAndAssets(server.origin);
  console.log(
    `Clients at once, each on its own connection, loading /fish and ${
      paths.length - 1
    } assets`,
  );
  // Not counted, as a cold server would flatter the larger crowd.
  await sendCrowd(server, paths, LARGE / 3);
  const waves = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const clients of [SMALL, LARGE]) {
      waves.push(await sendCrowd(server, paths, clients));
    }
  }
  printTable(waves.map(({ clients, ms, errors, rss, heapUsed }) => ({
    "clients": clients,
    "ms": Math.round(ms),
    "errors": errors.length,
    "resident MB": Math.round(rss / 1e6),
    "live heap MB": (heapUsed / 1e6).toFixed(1),
  })));

  const errors = waves.flatMap(({ errors }) => errors);
  printVerdict(
    errors.length === 0,
    "no errors",
    [errors.length, ...new Set(errors)].join("; "),
  );
  const [small, large] = [SMALL, LARGE].map((size) =>
    waves.filter(({ clients }) => clients === size)
  );
  const slowdown = median(large.map(({ ms }) => ms)) /
    median(small.map(({ ms }) => ms));
  printVerdict(
    slowdown <= LARGE / SMALL,
    "ten times the load in at most ten times as long",
    times(slowdown),
  );
  // Peaks, since resident memory swings with the collector from one crowd to the next.
  const peak = (some) => Math.max(...some.map(({ rss }) => rss));
  const growth = peak(large.slice(ROUNDS / 2)) /
    peak(large.slice(0, ROUNDS / 2));
  printVerdict(
    growth <= TOLERANCE,
    "memory levels off (the later half's peak within 10% of the earlier's)",
    times(growth),
  );
}

/** What the page names, and the inspector that it loads later. */
async function pageAndAssets(origin) {
  const page = await (await fetch(`${origin}/fish`)).text();
  const linked = page.match(/(?<=(?:src|href)=")\/assets\/[^"]+/g);
  const { bundles } = JSON.parse(
    await Deno.readTextFile(`${ROOT}dist/manifest.json`),
  );
  return [
    "/fish",
    ...new Set([...linked, bundles.fish.worker, bundles.fish.inspector]),
  ];
}

async function sendCrowd(server, paths, clients) {
  const errors = [];
  const start = performance.now();
  await Promise.all(Array.from({ length: clients }, async () => {
    try {
      using connection = await connect(server.origin);
      for (const path of paths) await connection.get(path, "br");
    } catch (error) {
      errors.push(error.message);
    }
  }));
  const ms = performance.now() - start;
  return {
    clients,
    ms,
    errors,
    ...await server.usage({ collectGarbage: true }),
  };
}
