import { cleanCopy } from "../../deploy/checkout.ts";
import { startServer } from "../../support/server.ts";
import { printTable, printVerdict } from "../tools/report.ts";

export async function measureFirstStart() {
  console.log(
    "`deno task start` in a fresh copy, with its packages cached, until it serves",
  );
  await using copy = await cleanCopy();
  const first = await timeStart(copy.path);
  const later = await timeStart(copy.path);
  printTable([{ "first, s": first.toFixed(1), "later, s": later.toFixed(1) }]);
  printVerdict(
    first - later < 10,
    "the first start takes under 10 s more",
    `${(first - later).toFixed(1)} s`,
  );
}

async function timeStart(cwd) {
  const began = performance.now();
  await using _server = await startServer({
    cwd,
    args: ["task", "--quiet", "start"],
  });
  return (performance.now() - began) / 1000;
}
