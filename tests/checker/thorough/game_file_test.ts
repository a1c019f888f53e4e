// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { describeRemark } from "../../../checker/assignment/file.ts";
import { describeGameRule } from "../../../checker/assignment/game/words.ts";
import {
  withGameRule,
  withThing,
} from "../../../checker/assignment/game/write.ts";
import { readFragment } from "../../../checker/assignment/link.ts";
import { readAssignment } from "../../../checker/assignment/read.ts";
import { warningsFor } from "../../../checker/assignment/warnings.ts";
import RELEASED from "../../support/released_game_assignment.json" with {
  type: "json",
};

const PONG = `windfall: 1
title: Pong
things:
  ball: { size: small, moves: by itself }
  left paddle: { place: left, moves: up and down }
  right paddle: { place: right, moves: up and down }
  score: { shape: number }
rules:
  - { id: P1, says: There is a ball., exists: ball }
  - id: P2
    says: W and S move the left paddle.
    thing: left paddle
    up: [w]        # any one of: a key, mouse, itself
    down: [s]
  - { id: P3, says: The paddles stay in the window., thing: [left paddle, right paddle], stays: inside }
  - { id: P4, says: The ball bounces., when: ball, touches: [top, bottom, left paddle], then: turns back }
  - { id: P5, says: A missed ball goes on., when: ball, misses: left paddle, then: goes on }
  - { id: P6, says: A ball that gets past scores 1., when: ball, passes: [left, right], then: { score: +1 } }
  - { id: P7, says: It is served from the middle., when: ball, passes: [left, right], then: { goes to: middle } }
`;
const EMPTY = "windfall: 1\ntitle: Mine # a comment\nrules: []\n";

/** Each case changes `PONG`, and gives the first error that follows. */
function expectRefusals(cases) {
  for (const [from, to, words] of cases) {
    expect(PONG).toContain(from);
    const { errors = [] } = readAssignment(PONG.replace(from, to));
    expect(errors.map(describeRemark)[0] ?? `${to} is taken`).toMatch(words);
  }
}

Deno.test("a Pong file reads as its things and rules", () => {
  const { file } = readAssignment(PONG);
  const when = (event, targets, then) => ({
    type: "when",
    things: ["ball"],
    event,
    targets,
    then,
  });
  expect(file.things).toEqual([
    { name: "ball", size: "small", moves: "by itself" },
    { name: "left paddle", place: "left", moves: "up and down" },
    { name: "right paddle", place: "right", moves: "up and down" },
    { name: "score", shape: "number" },
  ]);
  expect(file.rules.map(({ game }) => game)).toEqual([
    { type: "exists", things: ["ball"] },
    {
      type: "moves",
      things: ["left paddle"],
      controls: [["up", ["w"]], ["down", ["s"]]],
    },
    { type: "stays", things: ["left paddle", "right paddle"] },
    when("touches", ["top", "bottom", "left paddle"], { type: "turns back" }),
    when("misses", ["left paddle"], { type: "goes on" }),
    when("passes", ["left", "right"], {
      type: "counts",
      number: "score",
      by: 1,
    }),
    when("passes", ["left", "right"], { type: "goes to" }),
  ]);
  expect(warningsFor(file)).toEqual([]);
});

Deno.test("controls and changes can be written as people write them", () => {
  const { rules } = readAssignment(
    PONG.replace("[w]", "[W, up, space, A key, Mouse]").replace("+1", "−2"),
  ).file;
  expect(rules[1].game.controls[0]).toEqual(["up", [
    "w",
    "ArrowUp",
    " ",
    "any key",
    "mouse",
  ]]);
  expect(rules[5].game.then.by).toBe(-2);
});

Deno.test("a thing that is wrongly described is refused with its line", () => {
  const added = (things, words) => ["rules:", `  ${things}\nrules:`, words];
  expectRefusals([
    ["size:", "sise:", /^Line 4: “sise”.*Did you mean “size”\?$/],
    ["by itself", "by itslef", /^Line 4: “moves”.*Did you mean “by itself”/],
    ["size: small", "size: enormous", /^Line 4: .*It can be small\.$/],
    ["{ shape: number }", "number", /^Line 7: “score” needs a description/],
    [
      "size: small",
      "place: top",
      /^Line 4: “place” doesn't go with “moves: by itself”/,
    ],
    [
      "shape: number",
      "shape: number, size: small",
      /^Line 7: “size” doesn't go with “shape: number”/,
    ],
    ["place: left, ", "", /^Line 5: .*needs a “place”: left or right/],
    ["place: left", "place: top", /^Line 5: .*needs a “place”: left or right/],
    [
      "place: right",
      "place: left",
      /^Line 6: Nothing tells “right paddle” from “left paddle”/,
    ],
    added(
      "top: { count: many }",
      /^Line 8: “top” is one of Windfall's own words/,
    ),
    added("net: { colour: white }", /^Line 8: “net” needs “moves”/),
    added("brick: { count: lots }", /^Line 8: .*many, or a whole number/),
    added("star: { moves: down, count: 3 }", /^Line 8: .*can only be many/),
    added(
      [..."abcdefghi"].map((name) => `${name}: { shape: number }`).join("\n  "),
      /^Line 3: A game can have up to 12 things/,
    ),
  ]);
});

Deno.test("a rule that names no known thing is refused with the nearest name", () => {
  expectRefusals([
    ["exists: ball", "exists: bal", /^Line 9: .*“bal”. Did you mean “ball”\?$/],
    ["exists: ball", "exists: []", /^Line 9: “exists” needs at least one name/],
    [
      "thing: left paddle",
      "thing: left padle",
      /^Line 12: .*Did you mean “left paddle”/,
    ],
    ["[top, bottom,", "[top, botom,", /^Line 16: .*Did you mean “bottom”/],
    ["score: +1", "scor: +1", /^Line 18: .*Did you mean “score”/],
    [
      "score: +1",
      "ball: +1",
      /^Line 18: No thing with “shape: number” is named “ball”/,
    ],
  ]);
});

Deno.test("a rule whose words don't go together is refused with its line", () => {
  expectRefusals([
    [", exists: ball", "", /^Line 9: P1 needs “exists”, “thing”, “when”/],
    [
      "exists: ball",
      "exists: ball, byHand: true",
      /^Line 9: .*can't have “exists”/,
    ],
    [
      "exists: ball",
      "exists: ball, examples: [see: a]",
      /^Line 9: “examples” and “exists” each need/,
    ],
    [
      "exists: ball",
      "exists: ball, when: ball",
      /^Line 9: “exists” and “when” each need/,
    ],
    [
      "exists: ball",
      "exists: ball, up: w",
      /^Line 9: “up” goes only with “thing”/,
    ],
    ["thing: left paddle", "thing: ball", /^Line 12: .*Use “exists” or “when”/],
    ["down: [s]", "stays: inside", /^Line 14: “stays” and “up” each need/],
    ["down: [s]", "left: [s]", /^Line 14: .*can't go left/],
    ["[s]", "[mose]", /^Line 14: .*not “mose”. Did you mean “mouse”/],
    ["[s]", "[]", /^Line 14: “down” needs keys/],
    [", stays: inside", "", /^Line 15: “thing” needs “stays”, or a direction/],
    ["stays: inside", "stays: outside", /^Line 15: .*the word inside/],
    [", then: turns back", "", /^Line 16: “when” needs one of/],
    [
      "then: turns back",
      "passes: top, then: turns back",
      /^Line 16: “when” needs one of/,
    ],
    ["turns back", "turn back", /^Line 16: .*Did you mean “turns back”/],
    [
      "misses: left paddle",
      "misses: top",
      /^Line 17: Windfall can't watch for when “ball” misses “top”/,
    ],
    [
      "then: goes on",
      "then: turns back",
      /^Line 17: .*can be “goes on” or a number's change/,
    ],
    ["score: +1", "score: 1", /^Line 18: .*with its sign/],
    [
      "score: +1",
      "score: +1, goes to: middle",
      /^Line 18: “then” takes one outcome/,
    ],
    ["goes to: middle", "goes to: top", /^Line 19: .*can only be “middle”/],
  ]);
});

Deno.test("each kind of rule is told in a plain sentence", () => {
  const { things, rules } = RELEASED.read;
  expect(rules.map(({ game }) => describeGameRule(game, things))).toEqual([
    "The game shows the ball, more than one star, the brick 40 times and the score.",
    "The left paddle moves up with W or the up arrow, and down by itself.",
    "The bat moves left with the mouse or Space, and right with any key.",
    "The left paddle and the bat stay inside the window.",
    "When the ball touches the top or the bat, it turns back.",
    "When the ball misses the bat, it goes on.",
    "When any brick touches the ball, it disappears.",
    "When the ball passes the left or the bottom, it goes to the middle.",
    "When any star touches the bat, it adds 10 to the score.",
    "When any star passes the bottom, it lowers the score.",
  ]);
});

Deno.test("things and rules that are written read back the same, and comments stay", () => {
  const { things, rules } = RELEASED.read;
  const odd = { name: "no: 1, #2 [a]", shape: "number" };
  let text = [...things, odd].reduce(withThing, EMPTY);
  for (const rule of rules) text = withGameRule(text, rule, rule.game);
  const { file } = readAssignment(text);
  expect(file.things).toEqual([...things, odd]);
  expect(file.rules.map(({ game }) => game)).toEqual(
    rules.map(({ game }) => game),
  );
  expect(text).toContain(
    "# a comment\nthings:\n  ball: { size: small, moves: by itself, colour: yellow }\n",
  );
});

Deno.test("the frozen file and link of a game read as they did", () => {
  expect(readFragment(RELEASED.link.split("#")[1])).toEqual({
    text: RELEASED.file,
  });
  expect(readAssignment(RELEASED.file).file).toEqual(RELEASED.read);
});
