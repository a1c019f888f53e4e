// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { mock } from "node:test";
import { TabHistory } from "../../islands/page/tab_history.ts";

/** A history that notes when each update came, on a clock that the test moves. */
function fakeTab() {
  mock.timers.enable({ apis: ["setTimeout", "Date"] });
  const times = [];
  const entries = [{ state: { "windfall.mute": "on" }, url: "/first" }];
  globalThis.history = {
    get state() {
      return entries.at(-1).state;
    },
    pushState(state, _, url) {
      times.push(Date.now());
      entries.push({ state, url });
    },
    replaceState(state, _, url) {
      times.push(Date.now());
      entries.push({ state, url: url ?? entries.at(-1).url });
      entries.splice(-2, 1);
    },
  };
  return {
    times,
    entries,
    tab: new TabHistory(),
    wait(ms) {
      for (let passed = 0; passed < ms; passed += 10) mock.timers.tick(10);
    },
    [Symbol.dispose]() {
      mock.timers.reset();
      delete globalThis.history;
    },
  };
}

Deno.test("however fast they come, fewer than 100 updates fall in any 30 seconds, and the last one lands", () => {
  using fake = fakeTab();
  for (let count = 1; count <= 3000; count++) {
    if (count % 3) fake.tab.save({ count });
    else fake.tab.push({ count }, `/${count}`);
    fake.wait(30);
  }
  fake.wait(2000);
  const { times, entries } = fake;
  expect(times.length).toBeGreaterThan(100);
  expect(times.filter((time, index) => times[index + 99] - time <= 30_000))
    .toEqual([]);
  expect(entries.at(-1)).toEqual({
    url: "/3000",
    state: { count: 3000, "windfall.mute": "on" },
  });
});

Deno.test("a flood of saves doesn't delay a change of address, and ends up in the entry that it leaves", () => {
  using fake = fakeTab();
  for (let count = 1; count <= 500; count++) fake.tab.save({ count });
  fake.tab.push({ count: 0 }, "/second");
  expect(fake.entries).toMatchObject([
    { url: "/first", state: { count: 500 } },
    { url: "/second", state: { count: 0 } },
  ]);
});

Deno.test("a save that was still waiting never reaches the entry that Back leads to", () => {
  using fake = fakeTab();
  for (let count = 1; count <= 500; count++) fake.tab.save({ count });
  const written = fake.times.length;
  fake.tab.dropWaiting();
  fake.wait(5000);
  expect(fake.times).toHaveLength(written);
});
