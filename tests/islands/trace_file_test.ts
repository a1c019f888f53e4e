// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { emptyRecording } from "../../engine/game.ts";
import { traceLines } from "../../engine/trace.ts";
import { writeTrace } from "../../islands/inspector/share/trace_file.ts";

/** A job on a game whose one variable is `width` characters long. `work` counts what it has done. */
function jobFor({ length, width, detail = "steps", onProgress = () => {} }) {
  const work = { ticks: 0, rows: 0 };
  const text = "é🐟".repeat(width / 3);
  const game = {
    create: () => ({ ticks: 0 }),
    tick(state, report) {
      work.ticks++;
      if (++state.ticks % 3 === 0) report({ rule: "T1" });
    },
    variables: () => (work.rows++, { text }),
  };
  const stop = new AbortController();
  return {
    exercise: { game, explain: () => "It ticked." },
    recording: { ...emptyRecording({ seed: 1, settings: {} }), length },
    detail,
    signal: stop.signal,
    onProgress: (fraction) => onProgress(fraction, stop),
    work,
  };
}

Deno.test("a file of many pieces holds the table's very bytes, and its progress only rises", async () => {
  // With a clock that moves as it is read, the work takes several slices on any machine.
  let now = 0;
  performance.now = () => now += 0.1;
  using _ = { [Symbol.dispose]: () => delete performance.now };
  for (const detail of ["steps", "events"]) {
    const fractions = [];
    const onProgress = (fraction) => fractions.push(fraction);
    const job = jobFor({ length: 3000, width: 1200, detail, onProgress });
    const file = await writeTrace(job);
    const { exercise: { game, explain }, recording } = job;
    const table = [...traceLines(game, explain, recording, detail)].map((
      { text },
    ) => text).join("");
    const text = new TextDecoder("utf-8", { ignoreBOM: true })
      .decode(await file.bytes());
    expect([text === table, file.type]).toEqual([
      true,
      "text/csv;charset=utf-8",
    ]);
    expect([fractions[0], fractions.length > 2]).toEqual([0, true]);
    expect([...fractions, 1]).toEqual([...fractions, 1].sort((a, b) => a - b));
  }
});

Deno.test("too many steps are refused before a single one is played", async () => {
  const job = jobFor({ length: 999_999, width: 3 });
  expect(await writeTrace(job)).toMatch(/limit of a million rows/);
  expect(job.work).toEqual({ ticks: 0, rows: 0 });
});

Deno.test("a table is refused as soon as it passes 100 MB", async () => {
  const job = jobFor({ length: 30_000, width: 99_999 });
  expect(await writeTrace(job)).toBe(
    "This table would pass the limit of 100 MB.",
  );
  expect(job.work.ticks).toBeLessThan(1020);
});

Deno.test("a cancelled table writes no further row", async () => {
  let rowsAtCancel;
  const job = jobFor({
    length: 3000,
    width: 3,
    onProgress(_, stop) {
      stop.abort();
      rowsAtCancel = job.work.rows;
    },
  });
  await expect(writeTrace(job)).rejects.toMatchObject({ name: "AbortError" });
  expect(job.work.rows).toBe(rowsAtCancel);
});
