// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { createRandom, randomChance, randomInt } from "../../engine/random.ts";
import { expectUniform, range } from "../support/games.ts";

Deno.test("randomInt is uniform and reaches both ends, along a stream and across seeds", () => {
  const random = createRandom(1);
  expectUniform(
    range(1, 50_000).map(() => randomInt(random, 8, 1272)),
    range(8, 1272),
  );
  expectUniform(
    range(0, 9999).map((seed) => randomInt(createRandom(seed), -3, 3)),
    range(-3, 3),
  );
});

Deno.test("randomInt doesn't favour low results in a range that doesn't divide 2³²", () => {
  const random = createRandom(2);
  expectUniform(
    range(1, 9000).map(() =>
      Math.floor(randomInt(random, 0, 3 * 2 ** 30 - 1) / 2 ** 30)
    ),
    [0, 1, 2],
  );
});

Deno.test("randomChance is never true at 0 and always at 100", () => {
  const random = createRandom(3);
  const hits = (percent) =>
    range(1, 5000).filter(() => randomChance(random, percent)).length;
  expect([hits(0), hits(100)]).toEqual([0, 5000]);
});
