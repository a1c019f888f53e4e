// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { exercise } from "../../exercises/circle/mod.ts";
import {
  anyPlay,
  check,
  expectUniform,
  play,
  playLive,
  range,
} from "../support/games.ts";

/** The circle after one tick from the given place, in the default 640 × 360 window. */
function after(place) {
  const { state, tick } = play(exercise);
  Object.assign(state, { x: 300, y: 200, dx: 4, dy: 3, ...place });
  tick();
  return state;
}

Deno.test("C1 it starts at a random place, on one of four diagonals, and moves both ways", () => {
  const states = range(1, 3000).map((seed) =>
    play(exercise, { width: 200, height: 210, radius: 70 }, seed).state
  );
  expectUniform(states.map(({ x }) => x), range(71, 129));
  expectUniform(states.map(({ y }) => y), range(71, 139));
  expectUniform(states.map(({ dx, dy }) => `${dx},${dy}`), [
    "4,3",
    "4,-3",
    "-4,3",
    "-4,-3",
  ]);
  expect(after({})).toMatchObject({ x: 304, y: 203 });
});

Deno.test("C3 the rim turns it at the sides, and the overshoot is reflected", () => {
  expect(after({ x: 615 })).toMatchObject({ x: 619, dx: 4 });
  expect(after({ x: 616 })).toMatchObject({ x: 620, dx: -4, dy: 3 });
  expect(after({ x: 619 })).toMatchObject({ x: 617, dx: -4 });
  expect(after({ x: 25, dx: -4 })).toMatchObject({ x: 21, dx: -4 });
  expect(after({ x: 24, dx: -4 })).toMatchObject({ x: 20, dx: 4 });
  expect(after({ x: 21, dx: -50 })).toMatchObject({ x: 69, dx: 50 });
});

Deno.test("C4 likewise at the top and bottom, and in a corner both reverse on one tick", () => {
  expect(after({ y: 336 })).toMatchObject({ y: 339, dy: 3 });
  expect(after({ y: 337 })).toMatchObject({ y: 340, dy: -3, dx: 4 });
  expect(after({ y: 24, dy: -3 })).toMatchObject({ y: 21, dy: -3 });
  expect(after({ y: 21, dy: -3 })).toMatchObject({ y: 22, dy: 3 });
  expect(after({ x: 618, y: 339 })).toMatchObject({
    x: 618,
    y: 338,
    dx: -4,
    dy: -3,
  });
});

Deno.test("C5 a smaller window keeps the circle inside, and it bounces off the new edges", () => {
  const { state, input, tick } = play(exercise);
  Object.assign(state, { x: 600, y: 300, dx: 4, dy: -3 });
  input("resize", { width: 300, height: 200 });
  expect(state).toMatchObject({ x: 280, y: 180 });
  tick();
  expect(state).toMatchObject({ x: 276, y: 177, dx: -4, dy: -3 });
});

Deno.test("C5 with any settings and resizes, it stays inside and keeps its speed", async () => {
  await check(200, anyPlay(exercise), (script) => {
    playLive(exercise, script, (circle) => {
      const { x, y, dx, dy, radius, width, height } = circle;
      const isInside = x >= radius && x <= width - radius && y >= radius &&
        y <= height - radius;
      if (
        !isInside || Math.abs(dx) !== script.settings.dx ||
        Math.abs(dy) !== script.settings.dy
      ) throw new Error(JSON.stringify(circle));
    });
  });
});
