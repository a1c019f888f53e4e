// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import {
  isBeyondLuck,
  isHabit,
  marginOfError,
} from "../../../checker/weighing/thresholds.ts";
import { weigh } from "../../../checker/weighing/weigh.ts";

const frame = (position = 1, isWhole = true) => ({
  position,
  isWhole,
  run: { seed: position, inputs: [] },
  window: { id: 1 },
});
const FAULT = { message: "It went wrong.", hint: "Why?" };
const right = (count = 1, more) =>
  Array.from({ length: count }, () => ({ frame: frame(), ...more }));
const wrong = (count = 1, more) => right(count, { fault: FAULT, ...more });
const HABIT = { standard: "habit" };
const RATE = { standard: "rate" };
const CLAIMS = { claims: { near: "a near miss" } };
const DOUBTED = { doubt: "It may be scenery." };
const ABOVE = { circumstances: ["above"] };

/** Without `second`, a second hearing fails the test. */
function weighed(
  { rule, first, second, isRequired = true, hasStopped = false },
) {
  const hearing = (observations) => ({
    observations: () =>
      observations ?? expect("a second hearing").toBe("not held"),
    hasStopped: () => hasStopped,
  });
  return weigh({
    rule: { expected: "It goes right.", byHand: "Try it.", ...rule },
    isRequired,
    hearings: [hearing(first), hearing(second)],
    isKept: (id) => id === "KEPT",
    writesUntil: ({ position }) => ({ position }),
  });
}

const TABLE = [
  ["one right case", "kept", { first: right() }],
  ["no case", "unsure", { first: [] }],
  ["a claim with no case", "unsure", { rule: CLAIMS, first: right(9) }],
  ["a case for each claim", "kept", {
    rule: CLAIMS,
    first: right(1, { claim: "near" }),
  }],
  ["a remark", "differs", {
    first: [...right(), ...right(1, { remark: "It is green." })],
  }],
  ["a fault whose premise failed", "kept", {
    first: [...right(), ...wrong(9, { unless: "It was crowded." })],
  }],
  ["a right case whose premise failed", "unsure", {
    first: right(1, { unless: "It was crowded." }),
  }],
  ["a doubted fault now and then", "kept", {
    first: [...right(5), ...wrong(4, DOUBTED)],
  }],
  ["a habit of doubted faults", "unsure", {
    first: [...right(4), ...wrong(4, DOUBTED)],
  }],
  ["a habit of doubted faults in one claim", "unsure", {
    first: [
      ...right(20),
      ...right(1, { claim: "near" }),
      ...wrong(4, { ...DOUBTED, claim: "near" }),
    ],
  }],
  ["a sighting among doubted faults", "broken", {
    first: [...wrong(9, DOUBTED), ...wrong()],
    second: wrong(),
  }],
  ["a sighting that shows again only in doubt", "unsure", {
    first: wrong(),
    second: wrong(9, DOUBTED),
  }],
  ["a fault after a gap", "kept", {
    first: [...right(), ...wrong(1, { frame: frame(1, false) })],
  }],
  ["a fault that rests on a frame after a gap", "unsure", {
    first: wrong(1, { until: frame(2, false) }),
  }],
  ["a sighting in both hearings", "broken", {
    first: [...right(99), ...wrong()],
    second: [...wrong(), ...right(99)],
  }],
  ["a sighting that doesn't show again", "unsure", {
    first: wrong(9),
    second: right(),
  }],
  ["a sighting that shows again for another claim", "unsure", {
    first: wrong(),
    second: wrong(1, { claim: "near" }),
  }],
  ["a fault in an optional rule", "unsure", {
    first: wrong(),
    isRequired: false,
  }],
  ["a habit", "broken", {
    rule: HABIT,
    first: [...wrong(2), ...right(4)],
    second: wrong(2),
  }],
  ["too few for a habit", "unsure", {
    rule: HABIT,
    first: wrong(2),
    second: wrong(1),
  }],
  ["too small a share for a habit", "unsure", {
    rule: HABIT,
    first: [...wrong(2), ...right(5)],
    second: wrong(2),
  }],
  ["a habit in one circumstance", "broken", {
    rule: HABIT,
    first: [...wrong(2, ABOVE), ...right(20)],
    second: wrong(2, ABOVE),
  }],
  ["a fault with a standard of its own", "broken", {
    rule: HABIT,
    first: wrong(1, { fault: { ...FAULT, standard: "sighting" } }),
    second: wrong(1, { fault: { ...FAULT, standard: "sighting" } }),
  }],
  ["a tolerated rate", "kept", {
    rule: RATE,
    first: [...wrong(4), ...right(96)],
  }],
  ["a rate that may be chance", "unsure", {
    rule: RATE,
    first: [...wrong(12), ...right(88)],
    second: [...wrong(12), ...right(88)],
  }],
  ["a rate beyond chance", "broken", {
    rule: RATE,
    first: [...wrong(13), ...right(87)],
    second: [...wrong(13), ...right(87)],
  }],
  ["a need that is met", "kept", { first: [{ needs: "KEPT" }, ...right()] }],
  ["a need that isn't", "unsure", { first: [...wrong(), { needs: "X1" }] }],
  ["an optional rule that waits", "skipped", {
    first: [{ needs: "X1" }],
    isRequired: false,
  }],
  ["an excuse", "skipped", { first: [{ excused: "A sketch needs none." }] }],
  ["a missing feature", "broken", {
    first: [{ missing: "None yet." }],
    second: [{ missing: "None yet." }],
  }],
  ["a feature that shows on fresh seeds", "unsure", {
    first: [{ missing: "None yet." }],
    second: right(),
  }],
  ["a feature that may lie beyond a crash", "unsure", {
    first: [{ missing: "None yet." }],
    hasStopped: true,
  }],
  ["a missing extra", "skipped", {
    first: [{ missing: "None yet." }],
    isRequired: false,
  }],
];

Deno.test("each kind of evidence gets its verdict", () => {
  expect(TABLE.map(([name, , weighing]) => [name, weighed(weighing).verdict]))
    .toEqual(TABLE.map(([name, verdict]) => [name, verdict]));
});

Deno.test("a verdict says why it is unsure, what it waits for, or that it is not started", () => {
  expect(weighed({ rule: CLAIMS, first: right() }).message).toBe(
    "We never saw a near miss. Try it.",
  );
  expect(weighed({ first: [{ unless: "It is a picture." }] }).message).toBe(
    "It is a picture. Try it.",
  );
  for (const first of [wrong(1, DOUBTED), [...right(), ...wrong(4, DOUBTED)]]) {
    expect(weighed({ first }).message).toBe("It may be scenery. Try it.");
  }
  expect(weighed({ first: [{ needs: "X1" }] })).toMatchObject({
    waitsFor: "X1",
    message: expect.stringContaining("waits for X1"),
  });
  const absent = [{ missing: "None yet." }];
  expect(weighed({ first: absent, second: absent })).toEqual({
    verdict: "broken",
    notStarted: true,
    message: "None yet.",
    expected: "It goes right.",
  });
});

Deno.test("a rule with no words for trying it by hand gives its own sentence", () => {
  expect(weighed({ rule: { byHand: undefined }, first: [] }).message)
    .toMatch(/ Check this by hand: It goes right\.$/);
});

Deno.test("our own numbers are rounded for reading, and the program's words are left alone", () => {
  const praise = "It went from -0.04 to -2.349 px at F9, and said “-1.255.”.";
  expect(weighed({ first: right(1, { praise }) }).message)
    .toBe("It went from 0 to −2.3 px at F9, and said “-1.255.”");
});

Deno.test("an accusation shows its shortest replay, and tells a line that wrote from one that only drew", () => {
  const place = (line) => ({ file: "A.pde", line });
  const evidence = {
    places: [place(9)],
    cause: ({ position }) => [place(position)],
  };
  const first = [30, 20, 40].flatMap((position) =>
    wrong(1, { frame: frame(position), ...evidence })
  );
  expect(weighed({ first, second: wrong() })).toMatchObject({
    places: [place(20), { ...place(9), isOnlyDrawn: true }],
    replay: { recording: { seed: 20, length: 20 } },
  });
  expect(
    weighed({ first: wrong(1, { places: [place(9)] }), second: wrong() })
      .places,
  ).toEqual([place(9)]);
});

Deno.test("luck is ruled out at one in a million, and too few values settle nothing", () => {
  expect([19, 20].map((times) => isBeyondLuck(times, 1 / 2))).toEqual([
    false,
    true,
  ]);
  expect([34, 35].map((times) => isBeyondLuck(times, 2 / 3))).toEqual([
    false,
    true,
  ]);
  const alternating = (length) => Array.from({ length }, (_, i) => i % 2 * 20);
  expect(marginOfError(alternating(39))).toBe(Infinity);
  expect(marginOfError(alternating(50))).toBeCloseTo(10);
  expect([7, 8].map((length) => isHabit(alternating(length), Boolean)))
    .toEqual([false, true]);
});

Deno.test("fault 66: a kept rule has a replay of the case that its message describes", () => {
  const first = [
    ...right(1, { frame: frame(0) }),
    ...right(1, { frame: frame(5), unless: "It was crowded." }),
    ...right(1, { frame: frame(9), praise: "It rose by 1." }),
  ];
  const { replay, places } = weighed({ first });
  expect([replay.recording.length, places]).toEqual([9, undefined]);
});
