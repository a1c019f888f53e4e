import { exercises } from "../../../exercises/mod.ts";
import { connect } from "../tools/connection.ts";
import { startMeteredServer } from "../tools/metered_server.ts";
import { printTable, printVerdict } from "../tools/report.ts";

const FREE_PLAN_MS = 10;
const REQUESTS = 100;
const BIGGEST_BOARD = "?columns=40&rows=30&barriers=400";
const PATHS = [
  "/",
  ...exercises.flatMap(({ slug }) => [`/${slug}`, `/${slug}/handout`]),
  `/fish${BIGGEST_BOARD}`,
  `/fish/handout${BIGGEST_BOARD}`,
];

export async function measurePageCpu() {
  console.log(
    "CPU ms a page of the whole server process, uncompressed: a new process's " +
      `first request, then the mean of ${REQUESTS} after ${REQUESTS} more`,
  );
  const results = [];
  for (const path of PATHS) {
    await using server = await startMeteredServer();
    // The meter's own first answer is slow.
    await server.usage();
    const first = await cpuPerRequest(server, path, 1);
    await cpuPerRequest(server, path, REQUESTS);
    results.push({
      path,
      first,
      warm: await cpuPerRequest(server, path, REQUESTS),
    });
  }
  printTable(results.map(({ path, first, warm }) => ({
    page: path,
    first: first.toFixed(1),
    warm: warm.toFixed(2),
  })));
  for (const state of ["warm", "first"]) {
    const heaviest = results.reduce((a, b) => a[state] > b[state] ? a : b);
    printVerdict(
      heaviest[state] < FREE_PLAN_MS,
      `the heaviest page under ${FREE_PLAN_MS} ms, on a ${state} request`,
      `${heaviest[state].toFixed(1)} ms`,
    );
  }
}

async function cpuPerRequest(server, path, count) {
  using connection = await connect(server.origin);
  const before = await server.usage();
  for (let i = 0; i < count; i++) await connection.get(path, "identity");
  return ((await server.usage()).cpuMs - before.cpuMs) / count;
}
