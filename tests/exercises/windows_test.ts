// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { exercise } from "../../exercises/windows/mod.ts";
import {
  anyPlay,
  check,
  expectUniform,
  play,
  playLive,
  range,
} from "../support/games.ts";

function withWindows(count, seed) {
  const game = play(exercise, {}, seed);
  for (let i = 0; i < count; i++) game.input("create");
  return {
    ...game,
    titles: () => game.state.windows.map(({ title }) => title),
  };
}

Deno.test("W2 each Create adds one window on top, and leaves the others as they were", () => {
  const { state, input } = withWindows(2);
  const earlier = structuredClone(state.windows);
  input("create");
  expect(state.windows).toEqual([
    ...earlier,
    expect.objectContaining({ title: 3 }),
  ]);
});

Deno.test("W3 200 windows cascade and wrap to 200 places inside the desktop", () => {
  const { windows } = withWindows(200).state;
  expect(windows.slice(0, 2)).toMatchObject([{ x: 0, y: 0 }, { x: 30, y: 30 }]);
  expect(new Set(windows.map(({ x, y }) => `${x},${y}`)).size).toBe(200);
  expect(windows.filter(({ x, y }) => x < 0 || x > 480 || y < 0 || y > 300))
    .toEqual([]);
});

Deno.test("W3 a place that a moved window has taken is skipped", () => {
  const { state, input } = withWindows(1);
  input("move", { title: 1, x: 30, y: 30 });
  input("create");
  expect(state.windows[1]).toMatchObject({ x: 60, y: 60 });
});

Deno.test("W4 titles count from 1 and are never reused", () => {
  const { input, titles, state } = withWindows(3);
  input("close", { title: 3 });
  input("create");
  expect([titles(), state.count]).toEqual([[1, 2, 4], 4]);
});

Deno.test("W5 red, green and blue are each uniformly random", () => {
  const colours = range(1, 30).flatMap((seed) =>
    withWindows(200, seed).state.windows.map(({ colour }) => colour)
  );
  expect(colours.filter((colour) => !/^#[0-9a-f]{6}$/.test(colour))).toEqual(
    [],
  );
  for (const at of [1, 3, 5]) {
    expectUniform(
      colours.map((colour) => parseInt(colour.slice(at, at + 2), 16)),
      range(0, 255),
    );
  }
});

Deno.test("W6 raise, move within the desktop, and close", () => {
  const { state, input, titles } = withWindows(3);
  input("raise", { title: 1 });
  expect(titles()).toEqual([2, 3, 1]);
  input("move", { title: 2, x: 481, y: -1 });
  expect(state.windows.at(-1)).toMatchObject({ title: 2, x: 480, y: 0 });
  input("close", { title: 1 });
  expect(titles()).toEqual([3, 2]);
});

Deno.test("W6 the 200th window opens and the 201st doesn't, until one closes", () => {
  const { state, input, events } = withWindows(201);
  expect([state.count, events.at(-1)]).toEqual([200, {
    rule: "W6",
    action: "refuse",
  }]);
  input("close", { title: 7 });
  input("create");
  expect([state.count, state.windows.length]).toEqual([201, 200]);
});

Deno.test("W3 after any inputs, a new window's place and title are its own", async () => {
  await check(200, anyPlay(exercise), (script) => {
    playLive(exercise, script, ({ windows }, { applied }) => {
      const newest = windows.at(-1);
      if (applied[0]?.rule !== "W2") return;
      expect(
        windows.filter(({ title, x, y }) =>
          title === newest.title || x === newest.x && y === newest.y
        ),
      ).toEqual([newest]);
    });
  });
});
