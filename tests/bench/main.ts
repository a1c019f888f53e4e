// `deno task bench` takes every measure; `deno task bench load seek` takes only those.
// The measures of checking need the real compilers, which `deno task test:conformance` installs.
import { cpus, loadavg, totalmem } from "node:os";
import { measureAssignment } from "./measures/assignment.ts";
import { measureBlockedThread } from "./measures/blocked.ts";
import { measureScriptBytes } from "./measures/bytes.ts";
import { measureChecks } from "./measures/check.ts";
import { measureClasses } from "./measures/class.ts";
import { measurePageCpu } from "./measures/cpu.ts";
import { measureCrowd } from "./measures/crowd.ts";
import { measureIdleGames } from "./measures/idle.ts";
import { measureColdLoad } from "./measures/load.ts";
import { measureMarking } from "./measures/marking.ts";
import { measureOvernight } from "./measures/overnight.ts";
import { measurePagesPerSecond } from "./measures/pages.ts";
import { measureRerun } from "./measures/rerun.ts";
import { measureSeeks } from "./measures/seek.ts";
import { measureLayoutShift } from "./measures/shift.ts";
import { measureFirstRequests } from "./measures/worker.ts";
import { measureSlowPage } from "./measures/slow_page.ts";
import { measureFirstStart } from "./measures/start.ts";
import { measureSteps } from "./measures/step.ts";
import { measureTrace } from "./measures/trace.ts";
import { printSummary } from "./tools/report.ts";

const MEASURES = new Map([
  ["load", measureColdLoad],
  ["bytes", measureScriptBytes],
  ["blocked", measureBlockedThread],
  ["shift", measureLayoutShift],
  ["idle", measureIdleGames],
  ["pages", measurePagesPerSecond],
  ["cpu", measurePageCpu],
  ["worker", measureFirstRequests],
  ["crowd", measureCrowd],
  ["seek", measureSeeks],
  ["step", measureSteps],
  ["slow", measureSlowPage],
  ["trace", measureTrace],
  ["overnight", measureOvernight],
  ["start", measureFirstStart],
  ["check", measureChecks],
  ["class", measureClasses],
  ["marking", measureMarking],
  ["assignment", measureAssignment],
  ["rerun", measureRerun],
]);

const names = [...MEASURES.keys()];
const chosen = Deno.args.length > 0 ? Deno.args : names;
if (!chosen.every((name) => MEASURES.has(name))) {
  console.error(`Name any of these measures, or none: ${names.join(", ")}.`);
  Deno.exit(1);
}

console.log(
  `${navigator.hardwareConcurrency} cores of ${cpus()[0].model}, ` +
    `${Math.round(totalmem() / 2 ** 30)} GiB, ${Deno.build.target}, ` +
    `Deno ${Deno.version.deno}, load average ${loadavg()[0].toFixed(2)}`,
);
for (const name of chosen) {
  console.log(`\n== ${name} ==`);
  await MEASURES.get(name)();
}
printSummary();
