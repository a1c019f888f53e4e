import { callAlone } from "../tools/alone.ts";
import { startLongGame } from "../tools/long_game.ts";
import { printTable, printVerdict } from "../tools/report.ts";

const HOURS = 12;
/** Less than a tenth of a byte a tick. */
const FLAT_BYTES = 200_000;

export async function measureOvernight() {
  console.log(
    `A circle's session through ${HOURS} hours of ticks, played at full speed`,
  );
  const readings = await callAlone(import.meta.url, "runOvernight");
  printTable(
    readings.filter(({ hour }) => hour === 1 || hour % 3 === 0).map((
      { hour, ticks, heapUsed },
    ) => ({
      "hour": hour,
      "ticks": ticks,
      "live heap kB": Math.round(heapUsed / 1000),
    })),
  );
  const growth = readings.at(-1).heapUsed - readings[0].heapUsed;
  printVerdict(
    growth < FLAT_BYTES,
    `flat memory (under ${
      FLAT_BYTES / 1000
    } kB more than after the first hour)`,
    `${Math.round(growth / 1000)} kB`,
  );
}

export function runOvernight() {
  const { session, playFor } = startLongGame("circle");
  return Array.from({ length: HOURS }, (_, index) => {
    playFor(60);
    globalThis.gc();
    const { heapUsed } = Deno.memoryUsage();
    return { hour: index + 1, ticks: session.snapshot().ticks, heapUsed };
  });
}
