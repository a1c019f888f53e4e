// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { mock } from "node:test";
import { emptyRecording } from "../../engine/game.ts";
import { Session } from "../../engine/session.ts";
import { withDefaults } from "../../engine/settings.ts";
import { exercise as fish } from "../../exercises/fish/mod.ts";
import { Player } from "../../islands/player/player.ts";
import { Loop } from "../../workers/loop.ts";

const CROWDED = {
  barriers: 40,
  pace: 10,
  seconds: 20,
  newBoardAfterCrash: true,
};

/** A game of fish under way, on a page that reads its messages only when the test says so. */
function slowPage() {
  mock.timers.enable({ apis: ["setTimeout"] });
  const [inbox, frames, snapshots] = [[], [], []];
  const loop = new Loop(fish.game, {
    reply: (reply) => inbox.push(structuredClone(reply)),
    requestFrame: (callback) => frames.push(callback),
  });
  const setup = { seed: 7, settings: withDefaults(fish.fields, CROWDED) };
  const first = new Session(fish.game, emptyRecording(setup)).snapshot();
  let receive;
  const player = new Player({ first, setup, hasClock: true }, {
    connect(given) {
      receive = given;
      return (request) => loop.handle(request);
    },
  });
  let now = 0;
  const page = {
    player,
    inbox,
    snapshots,
    runFrame: () =>
      frames.splice(0).forEach((frame) => frame(now += 1000 / 60)),
    read: () => inbox.splice(0).forEach(receive),
    catchUp() {
      page.read();
      mock.timers.tick(1);
    },
    [Symbol.dispose]: () => mock.timers.reset(),
  };
  player.begin();
  player.play();
  page.catchUp();
  player.onSnapshot((snapshot) => snapshots.push(snapshot));
  return page;
}

/** Plays to the end with a key held down, and lets the page catch up every so many frames. */
function playThrough(framesPerRender) {
  using page = slowPage();
  let longestQueue = 0;
  for (let frame = 1; page.player.value.snapshot.phase !== "over"; frame++) {
    page.runFrame();
    if (frame % 4 === 0 && frame < 1000) {
      page.player.input({ type: frame % 80 < 40 ? "up" : "down" });
    }
    longestQueue = Math.max(longestQueue, page.inbox.length);
    if (frame % framesPerRender === 0) page.catchUp();
  }
  const { snapshots, player: { value: { snapshot, recording } } } = page;
  return {
    longestQueue,
    renders: snapshots.length,
    outcome: {
      events: snapshots.flatMap(({ fresh }) => fresh),
      snapshot: { ...snapshot, fresh: [] },
      recording,
    },
  };
}

Deno.test("a slow page is never more than one snapshot behind, and gets every event, line and input", () => {
  const [quick, slow] = [1, 50].map(playThrough);
  expect(slow.longestQueue).toBe(1);
  expect(slow.renders).toBeLessThan(quick.renders / 10);
  expect(slow.outcome).toEqual(quick.outcome);
  const { snapshot, recording } = slow.outcome;
  expect(snapshot.log)
    .toEqual(new Session(fish.game, recording).snapshot().log);
});

Deno.test("an answer comes after the snapshot that was held back", async () => {
  using page = slowPage();
  for (let frame = 0; frame < 60; frame++) page.runFrame();
  const recording = page.player.record();
  page.read();
  expect(page.player.value.snapshot.position).toBe((await recording).position);
});

Deno.test("a held key makes one move for each that the page has shown", () => {
  using page = slowPage();
  const hold = () => {
    for (let repeat = 0; repeat < 30; repeat++) {
      page.player.move("step", true);
      page.read();
    }
  };
  hold();
  page.catchUp();
  hold();
  expect(page.snapshots.map(({ ticks }) => ticks)).toEqual([1, 2]);
});

Deno.test("a log line is sent once, and the page keeps the same object for it", () => {
  using page = slowPage();
  const { log } = page.player.value.snapshot;
  page.player.move("step");
  expect(page.inbox[0].log).toEqual([0, 1, 2, 3]);
  page.catchUp();
  expect(page.player.value.snapshot.log).toBe(log);
  page.player.move("nextEvent");
  page.catchUp();
  const longer = page.player.value.snapshot.log;
  expect(longer.length).toBeGreaterThan(log.length);
  expect(longer[0]).toBe(log[0]);
});

Deno.test("each press of P counts, though the page hasn't heard of the last one", () => {
  using page = slowPage();
  const runsAfter = (...actions) => {
    for (const action of actions) page.player[action]();
    page.catchUp();
    return page.player.value.snapshot.running;
  };
  expect(runsAfter("togglePause", "togglePause")).toBe(true);
  expect(runsAfter("begin", "togglePause")).toBe(false);
  expect(runsAfter("play", "togglePause")).toBe(false);
  expect(runsAfter("togglePause", "togglePause", "togglePause")).toBe(true);
});
