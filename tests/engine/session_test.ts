// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { emptyRecording } from "../../engine/game.ts";
import { Session } from "../../engine/session.ts";
import { withDefaults } from "../../engine/settings.ts";
import { exercise as apples } from "../../exercises/apples/mod.ts";
import { exercise as circle } from "../../exercises/circle/mod.ts";
import { exercise as fish } from "../../exercises/fish/mod.ts";
import { exercise as match } from "../../exercises/rock-paper-scissors/mod.ts";

function open({ game, fields }, settings = {}) {
  const session = new Session(
    game,
    emptyRecording({ seed: 1, settings: withDefaults(fields, settings) }),
  );
  const send = (
    type,
    rest,
  ) => (session.handle({ type, ...rest }), structuredClone(session.snapshot()));
  return {
    session,
    send,
    input: (input) => send("input", { input }),
    now: () => structuredClone(session.snapshot()),
  };
}

/** Start, 30 ticks, Up, 30 ticks: 62 steps. */
function playedFish() {
  const game = open(fish, { barriers: 0 });
  game.send("play");
  game.session.play(30);
  game.input({ type: "up" });
  game.session.play(30);
  return game;
}

Deno.test("Step and Step back move exactly one tick, pause, and show old and new", () => {
  const { send } = playedFish();
  expect(send("stepBack")).toMatchObject({
    ticks: 59,
    running: false,
    variables: { fishX: 40 },
  });
  expect(send("step")).toMatchObject({
    ticks: 60,
    before: { fishX: 40 },
    variables: { fishX: 80 },
  });
  expect(send("step")).toMatchObject({ ticks: 61, length: 63 });
});

Deno.test("Step and Next event begin a game that is waiting for Start", () => {
  expect(open(fish).send("step")).toMatchObject({
    phase: "playing",
    running: false,
    ticks: 0,
  });
  expect(open(fish).send("nextEvent")).toMatchObject({
    ticks: 20,
    variables: { fishX: 0 },
  });
});

Deno.test("playing on replays the old future, until a new input drops it", () => {
  const { session, send, input, now } = playedFish();
  const { state, log } = now();
  expect(send("seek", { position: 5 }).log).toEqual(log);
  send("play");
  session.play(56);
  expect(now()).toMatchObject({ state, log, position: 62 });

  send("seek", { position: 5 });
  send("play");
  const branched = input({ type: "down" });
  expect(branched.length).toBe(6);
  expect(
    branched.log.filter(({ event }) => event.rule === "F5").map(({ event }) =>
      event.direction
    ),
  ).toEqual(["down"]);
});

Deno.test("a paused game refuses input and says so, but Try an input applies it as one step", () => {
  const { session, send, input, now } = open(apples);
  send("play");
  while (!(now().variables.falling[0]?.y >= 232)) session.play(1);
  const { position, ticks } = send("pause");
  expect(input({ type: "space" })).toMatchObject({
    position,
    variables: { caught: 0 },
    fresh: [{ rule: "A10", when: "paused" }],
  });
  send("try", { on: true });
  expect(input({ type: "space" })).toMatchObject({
    position: position + 1,
    ticks,
    running: false,
    variables: { caught: 1 },
  });
  expect(send("stepBack").variables).toMatchObject({
    caught: 0,
    falling: [{ y: 232 }],
  });
});

Deno.test("a fish's routine moves stay out of the log", () => {
  expect(playedFish().now().log.map(({ event }) => event.rule)).toEqual([
    "F17",
    "F6",
    "F12",
    "F3",
    "F5",
  ]);
});

Deno.test("seeking and stepping bring nothing fresh, so no sound plays", () => {
  const { send, input } = open(match);
  expect(input({ type: "go", pick: "Rock" }).fresh).toHaveLength(6);
  expect(
    [
      send("stepBack"),
      send("step"),
      send("seek", { position: 0 }),
      send("nextEvent"),
    ].flatMap(({ fresh }) => fresh),
  ).toEqual([]);
});

Deno.test("an example pauses at its end, and the student's game comes back untouched", () => {
  const { session, send, input, now } = playedFish();
  const own = session.recording;
  const { state } = now();
  const recording = { ...own, seed: 2, position: 10, length: 40 };
  send("showExample", { recording });
  session.play(100);
  expect(now()).toMatchObject({ position: 40, running: false });
  send("showExample", { recording });
  input({ type: "down" });
  expect(send("leaveExample")).toMatchObject({ state, running: false });
  expect(session.recording).toEqual(own);
});

Deno.test("a refusal is logged but is no step, and outlives a rewind", () => {
  const { session, send, input } = open(fish, { seconds: 5, barriers: 0 });
  expect(input({ type: "up" })).toMatchObject({
    length: 0,
    fresh: [{ refused: "ready" }],
  });
  send("play");
  session.play(300);
  const { log, length } = input({ type: "up" });
  expect([length, log.at(-1).event]).toEqual([301, {
    rule: "F5",
    refused: "over",
  }]);
  expect([send("stepBack").log, send("step").log]).toEqual([log, log]);
});

Deno.test("a drag's many resizes make one line in the log", () => {
  const { input } = open(circle);
  const { log } = [630, 620, 610].map((width) =>
    input({ type: "resize", width, height: 360 })
  ).at(-1);
  expect(log.map(({ event }) => event)).toMatchObject([{ rule: "C1" }, {
    rule: "C5",
    width: 610,
  }]);
});
