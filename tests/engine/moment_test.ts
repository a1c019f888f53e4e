// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import * as fc from "fast-check";
import { MomentError, readMoment, writeMoment } from "../../engine/moment.ts";
import { withDefaults } from "../../engine/settings.ts";
import { exercise as circle } from "../../exercises/circle/mod.ts";
import { exercise as fish } from "../../exercises/fish/mod.ts";
import { exercise as windows } from "../../exercises/windows/mod.ts";
import { variantPath } from "../../engine/links.ts";
import { readQuery } from "../../routes/query.ts";
import { openLink } from "../../scripts/open_link.ts";
import frozen from "../support/format_1_links.json" with { type: "json" };
import { anyPlay, check, games, playLive, range } from "../support/games.ts";

const MAX_MOMENT_STEPS = 24 * 3600 * 60;

function problem(work) {
  try {
    work();
  } catch (error) {
    if (error instanceof MomentError) return error.problem;
    throw error;
  }
}

function fishGame(ticksBetweenKeys) {
  const script = range(1, Math.floor(3600 / ticksBetweenKeys)).map((
    key,
  ) => [ticksBetweenKeys, { type: key % 2 ? "up" : "down" }]);
  return playLive(fish, {
    seed: 2 ** 32 - 1,
    settings: withDefaults(fish.fields),
    script,
  }).recording;
}

for (const exercise of games) {
  Deno.test(`${exercise.slug}: any run survives the round trip through a link`, async () => {
    await check(60, anyPlay(exercise), fc.nat(), (script, seek) => {
      const timeline = playLive(exercise, script);
      timeline.seek(seek % (timeline.length + 1));
      const { recording } = timeline;
      const url = new URL(
        `${variantPath(exercise, recording)}#${
          writeMoment(exercise, recording)
        }`,
        "http://localhost",
      );
      expect(
        readMoment(
          exercise,
          readQuery(exercise, url.search).variant,
          url.hash.slice(1),
        ),
      ).toEqual(recording);
    });
  });

  Deno.test(`${exercise.slug}: any damage to a fragment gives a message`, async () => {
    await check(
      150,
      anyPlay(exercise, 9),
      fc.nat(),
      fc.nat(3),
      fc.string({ maxLength: 3 }),
      (script, at, removed, added) => {
        const { recording } = playLive(exercise, script);
        const whole = writeMoment(exercise, recording);
        const index = at % (whole.length + 1);
        const damaged = whole.slice(0, index) + added +
          whole.slice(index + removed);
        fc.pre(damaged !== whole);
        expect(problem(() => readMoment(exercise, recording, damaged)))
          .toBeDefined();
      },
    );
  });
}

Deno.test("the message says which: cut short, altered, newer or another variant", () => {
  const recording = fishGame(300);
  const whole = writeMoment(fish, recording);
  const read = (fragment, setup = {}) =>
    problem(() => readMoment(fish, { ...recording, ...setup }, fragment));
  expect(
    new Set(
      range(1, whole.length - 1).map((length) => read(whole.slice(0, length))),
    ),
  ).toEqual(new Set(["cutShort"]));
  expect(read(whole.slice(0, 20) + "_" + whole.slice(21))).toBe("altered");
  expect(read("nonsense")).toBe("altered");
  expect(read(whole.replace("m1", "m2"))).toBe("newer");
  expect(read(whole, { seed: 8 })).toBe("otherVariant");
  expect(read(whole, { settings: { ...recording.settings, pace: 4 } })).toBe(
    "otherVariant",
  );
});

Deno.test("a well-checked fragment with impossible contents is refused too", () => {
  const forged = (exercise, changes) => {
    const recording = {
      seed: 1,
      settings: withDefaults(exercise.fields),
      inputs: [],
      length: 5,
      position: 0,
      ...changes,
    };
    return problem(() =>
      readMoment(exercise, recording, writeMoment(exercise, recording))
    );
  };
  const resize = (step, width) => ({
    inputs: [{ step, input: { type: "resize", width, height: 200 } }],
  });
  expect(forged(circle, resize(4, 1920))).toBeUndefined();
  expect([
    forged(circle, resize(4, 1921)),
    forged(circle, resize(5, 200)),
    forged(circle, { position: 6 }),
    forged(windows, {}),
  ])
    .toEqual(["altered", "altered", "altered", "altered"]);
});

Deno.test("a setting added later, at its default, leaves old links whole", () => {
  const recording = fishGame(300);
  const later = {
    ...fish,
    fields: { ...fish.fields, bubbles: { kind: "switch", label: "Bubbles" } },
  };
  const setup = { ...recording, settings: withDefaults(later.fields) };
  expect(readMoment(later, setup, writeMoment(fish, recording)).inputs).toEqual(
    recording.inputs,
  );
});

Deno.test("a game with more than eight kinds of input has whole links, and keeps its older ones", () => {
  const withKinds = (count) => ({
    ...circle,
    game: {
      ...circle.game,
      inputs: Object.fromEntries(
        range(1, count).map((kind) => [`key${kind}`, {}]),
      ),
    },
  });
  for (const count of [8, 9, 40]) {
    const recording = {
      seed: 1,
      settings: withDefaults(circle.fields),
      inputs: range(1, count).map((kind) => ({
        step: 3 * kind,
        input: { type: `key${kind}` },
      })),
      length: 200,
      position: 7,
    };
    const fragment = writeMoment(withKinds(count), recording);
    for (const later of [count, count + 1]) {
      expect(readMoment(withKinds(later), recording, fragment)).toEqual(
        recording,
      );
    }
  }
});

Deno.test("a 60-second fish game of up to 30 keys a second fits in 2,000 characters", () => {
  for (const ticksBetweenKeys of [2, 3, 4, 6, 12]) {
    const recording = fishGame(ticksBetweenKeys);
    expect(
      `https://windfall.example.edu${variantPath(fish, recording)}#${
        writeMoment(fish, recording)
      }`.length,
    ).toBeLessThan(2000);
  }
});

Deno.test("a moment past the limits is refused, before any of it is replayed", () => {
  const recording = {
    seed: 1,
    settings: withDefaults(circle.fields),
    inputs: [],
    length: MAX_MOMENT_STEPS,
    position: 0,
  };
  expect(readMoment(circle, recording, writeMoment(circle, recording)).length)
    .toBe(24 * 3600 * 60);
  expect(
    problem(() =>
      writeMoment(circle, { ...recording, length: MAX_MOMENT_STEPS + 1 })
    ),
  ).toBe("tooLong");
  expect(
    problem(() => readMoment(circle, recording, "m1." + "0".repeat(100_000))),
  ).toBe("tooLong");
  const clockless = {
    ...recording,
    settings: withDefaults(fish.fields, { part: "E" }),
  };
  expect(
    [216_000, 216_001].map((length) =>
      problem(() => writeMoment(fish, { ...clockless, length }))
    ),
  ).toEqual([undefined, "tooLong"]);
  // A sound fragment for a run of 2³⁰ steps.
  expect(
    problem(() =>
      readMoment(circle, recording, "m1.8.04dna90.wwwwww10.0byi18k")
    ),
  ).toBe("tooLong");
});

Deno.test("every game has a frozen link; `deno task freeze` adds one", () => {
  expect(new Set(frozen.map(({ link }) => link.match(/[\w-]+/)[0]))).toEqual(
    new Set(games.map(({ slug }) => slug)),
  );
});

Deno.test("format 1: the frozen links still open on their recorded states", () => {
  for (const { link, ...recorded } of frozen) {
    expect(openLink(link)).toMatchObject(recorded);
  }
});
