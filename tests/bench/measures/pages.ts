import { connect } from "../tools/connection.ts";
import { startMeteredServer } from "../tools/metered_server.ts";
import { printTable, times } from "../tools/report.ts";
import { interleave, median } from "../tools/statistics.ts";

const ROUNDS = 3;
const SPAN_MS = 1500;
const CONNECTIONS = 16;

export async function measurePagesPerSecond() {
  await using windfall = await startMeteredServer();
  await using bare = await startMeteredServer(
    "tests/bench/tools/bare_server.ts",
    `${windfall.origin}/fish`,
  );
  console.log(
    `/fish with fresh seeds, beside a bare Deno.serve with the same text; ` +
      `${CONNECTIONS} connections; median of ${ROUNDS} × ${SPAN_MS} ms`,
  );
  const rows = [];
  for (const encoding of ["identity", "br"]) {
    const samples = await interleave(
      1 + ROUNDS,
      [windfall, bare],
      (server) => saturate(server, encoding),
    );
    // The first round only warms up.
    const [ours, theirs] = samples.map(([, ...rounds]) => ({
      rate: median(rounds.map(({ rate }) => rate)),
      cpuMs: median(rounds.map(({ cpuMs }) => cpuMs)),
    }));
    rows.push({
      "encoding": encoding,
      "pages/s": Math.round(ours.rate),
      "bare pages/s": Math.round(theirs.rate),
      "ratio": times(ours.rate / theirs.rate),
      "CPU ms a page": ours.cpuMs.toFixed(2),
      "bare CPU ms": theirs.cpuMs.toFixed(2),
    });
  }
  printTable(rows);
}

async function saturate(server, encoding) {
  const before = await server.usage();
  const start = performance.now();
  let pages = 0;
  await Promise.all(Array.from({ length: CONNECTIONS }, async () => {
    using connection = await connect(server.origin);
    while (performance.now() < start + SPAN_MS) {
      await connection.get("/fish", encoding);
      pages++;
    }
  }));
  const seconds = (performance.now() - start) / 1000;
  const after = await server.usage();
  return { rate: pages / seconds, cpuMs: (after.cpuMs - before.cpuMs) / pages };
}
