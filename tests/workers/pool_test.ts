// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { askAll } from "../../workers/class/pool.ts";

/** Marks requests that say how their worker behaves, and returns each one's status. */
async function run(requests, options) {
  const workers = [];
  const statuses = [];
  function startWorker() {
    const worker = {
      terminate: () => worker.isEnded = true,
      postMessage: (request) =>
        queueMicrotask(() => {
          if (request === "crash") worker.onerror(new Event("error"));
          if (request === "work") {
            worker.onmessage({ data: { type: "done", value: "checked" } });
          }
        }),
    };
    workers.push(worker);
    return worker;
  }
  await askAll({
    count: requests.length,
    requestFor: (index) => requests[index],
    startWorker,
    onDone: (index, value) => statuses[index] = value,
    onFailed: (index) => statuses[index] = "failed",
    size: 2,
    ...options,
  });
  expect(workers.every(({ isEnded }) => isEnded)).toBe(true);
  return { statuses, started: workers.length };
}

Deno.test("a pool's workers are used again and again", async () => {
  expect(await run(Array(5).fill("work")))
    .toEqual({ statuses: Array(5).fill("checked"), started: 2 });
});

Deno.test("a worker that hangs or crashes costs only its own submission", async () => {
  const { statuses } = await run(["hang", "crash", "hang", "work"], {
    silenceMs: 1,
  });
  expect(statuses).toEqual([...Array(3).fill("failed"), "checked"]);
});

Deno.test("cancelling ends every worker, and marks nothing more", async () => {
  const cancel = new AbortController();
  const running = run(["hang", "hang", "work"], { signal: cancel.signal });
  // This lets both workers start.
  await Promise.resolve();
  cancel.abort();
  expect(await running).toEqual({ statuses: [], started: 2 });
});
