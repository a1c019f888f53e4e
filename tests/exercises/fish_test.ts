// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import { emptyRecording } from "../../engine/game.ts";
import { Session } from "../../engine/session.ts";
import { withDefaults } from "../../engine/settings.ts";
import { exercise } from "../../exercises/fish/mod.ts";
import {
  anyPlay,
  anySeed,
  anySettings,
  check,
  expectUniform,
  play,
  playLive,
  range,
} from "../support/games.ts";

const { scene, controls } = exercise.canvas;
// Never square, so that a width used for a height can't pass. The window is 180 × 100.
const SIZE = { fishWidth: 30, fishHeight: 20, columns: 6, rows: 5 };

/** A started game with the fish in row 2 and the barriers at the given [column, row, isFood]. */
function arranged(barriers = [], settings = {}) {
  const game = play(exercise, { ...SIZE, ...settings });
  Object.assign(game.state, {
    startRow: 2,
    fishY: 40,
    x: barriers.map(([column]) => column * 30),
    y: barriers.map(([, row]) => row * 20),
    isFood: barriers.map(([, , isFood]) => isFood === true),
    isEaten: barriers.map(() => false),
  });
  game.input("start");
  return { ...game, move: (count = 1) => game.tick(20 * count) };
}

const drawn = (state, test) => scene.draw(state, {}).filter(test);
const cells = ({ x, y, settings }) =>
  x.map((left, i) => [left / settings.fishWidth, y[i] / settings.fishHeight]);
const anyBoard = (test) =>
  check(
    300,
    anySettings(exercise),
    anySeed,
    (settings, seed) =>
      test(play(exercise, { ...settings, part: "F" }, seed).state),
  );

Deno.test("F1 a blue body with a green eye at its centre, on water", () => {
  const { state, move } = arranged();
  move(3);
  expect(scene.draw(state, {})[0]).toEqual({
    kind: "rect",
    x: 0,
    y: 0,
    width: 180,
    height: 100,
    fill: "#59b5bc",
  });
  expect(scene.draw(state, {}).slice(-2)).toMatchObject([
    { kind: "rect", x: 60, y: 40, width: 30, height: 20, fill: "#0000ff" },
    { kind: "circle", x: 75, y: 50, fill: "#00ff00" },
  ]);
});

Deno.test("F2 five spikes fan out from the middle of the left side", () => {
  const { state, move } = arranged();
  move(3);
  expect(drawn(state, ({ kind }) => kind === "line")).toMatchObject(
    [40, 45, 50, 55, 60].map((y2) => ({ x1: 60, y1: 50, x2: 30, y2 })),
  );
});

Deno.test("F3 the fish starts out of sight in a random row, which is marked", () => {
  const states = range(1, 1000).map((seed) => play(exercise, SIZE, seed).state);
  expect(new Set(states.map(({ fishX }) => fishX))).toEqual(new Set([-30]));
  expectUniform(states.map(({ fishY }) => fishY), [0, 20, 40, 60, 80]);
  expect(drawn(arranged().state, ({ kind }) => kind === "line")).toMatchObject([
    { y2: 50 },
    { y2: 50 },
  ]);
});

Deno.test("F4 each move is fishWidth, `pace` times a second, and only after Start", () => {
  const { state, tick } = arranged();
  tick(19);
  expect(state.fishX).toBe(-30);
  tick();
  expect(state.fishX).toBe(0);
  for (const pace of range(1, 10)) {
    const game = play(exercise, { ...SIZE, pace, columns: 40, barriers: 0 });
    game.tick(100);
    game.input("start");
    game.tick(180);
    expect(game.state.fishX).toBe(-30 + 3 * pace * 30);
  }
});

Deno.test("F5 Up and Down move by fishHeight at once, and never out of the window", () => {
  const { state, input } = arranged();
  const trail = ["up", "up", "up", "down", "down", "down", "down", "down"].map((
    key,
  ) => (input(key), state.fishY));
  expect(trail).toEqual([20, 0, 0, 20, 40, 60, 80, 80]);
});

Deno.test("F5 not before Start or after the end", () => {
  const { state, input, tick } = play(exercise, {
    ...SIZE,
    seconds: 5,
    barriers: 0,
  });
  const isStuck = () =>
    ["up", "down"].every((key) => {
      const from = state.fishY;
      input(key);
      return state.fishY === from;
    });
  expect(isStuck()).toBe(true);
  input("start");
  expect(isStuck()).toBe(false);
  tick(300);
  expect(isStuck()).toBe(true);
});

Deno.test("F6 there are `barriers` barriers in the arrays, 15 or a third of the cells by default", async () => {
  await anyBoard(({ x, y, settings }) =>
    expect([x.length, y.length]).toEqual([settings.barriers, settings.barriers])
  );
  expect(
    [{}, { columns: 5, rows: 4 }].map((chosen) =>
      play(exercise, chosen).state.x.length
    ),
  ).toEqual([15, 6]);
});

Deno.test("F7 a barrier is one red grid cell with no outline, anywhere inside the window", () => {
  expect(drawn(arranged([[4, 1]]).state, ({ fill }) => fill === "#ff0000"))
    .toEqual([
      { kind: "rect", x: 120, y: 20, width: 30, height: 20, fill: "#ff0000" },
    ]);
  const all = range(1, 500).flatMap((seed) =>
    cells(play(exercise, SIZE, seed).state)
  );
  expect(new Set(all.map(String))).toEqual(
    new Set(range(0, 29).map((cell) => `${cell % 6},${Math.floor(cell / 6)}`)),
  );
  expectUniform(
    all.map(([, row]) => row === 2 ? undefined : row < 2).filter((half) =>
      half !== undefined
    ),
    [true, false],
  );
});

Deno.test("F8 the board is replaced only once the tail's last pixel has left", () => {
  const { state, move, tick } = arranged([[0, 0]]);
  move(7);
  tick(19);
  // The body is outside, and the tail still fills the last column.
  expect(state).toMatchObject({ fishX: 180, x: [0] });
  tick();
  expect(state).toMatchObject({ fishX: -30, fishY: state.startRow * 20 });
  expect(state.x).toHaveLength(10);
});

Deno.test("F9 a red barrier costs 3 from any side, and the fish returns to its row on the same board", () => {
  for (const [barrier, key] of [[[1, 2]], [[0, 1], "up"], [[0, 3], "down"]]) {
    const { state, move, input } = arranged([barrier]);
    move();
    expect(state.score).toBe(0);
    if (key) input(key);
    else move();
    expect(state).toMatchObject({ score: -3, fishX: -30, fishY: 40 });
    expect(cells(state)).toEqual([barrier]);
  }
});

Deno.test("F9 neither touching edges nor the tail collide", () => {
  const { state, move, input } = arranged([[0, 1], [1, 3], [2, 1], [1, 0]]);
  move(2);
  // The tail is now on the barrier at column 0, and the nose touches the one at column 2.
  input("up");
  expect(state).toMatchObject({ score: 0, fishX: 30, fishY: 20 });
});

Deno.test("F9 newBoardAfterCrash gives a new board and starting row", () => {
  const { state, move } = arranged([[0, 2]], { newBoardAfterCrash: true });
  move();
  expect(state).toMatchObject({
    score: -3,
    fishX: -30,
    fishY: state.startRow * 20,
  });
  expect(state.x).toHaveLength(10);
});

Deno.test("F10 a crossing earns 3 at the moment of F8, and not before", () => {
  const { state, tick } = arranged();
  tick(8 * 20 - 1);
  expect(state.score).toBe(0);
  tick();
  expect(state.score).toBe(3);
});

Deno.test("F11 the score is the text of the top-left corner", () => {
  const { state, move } = arranged([[0, 2]]);
  move();
  expect(controls.corners(state)[0]).toBe("Score: -3");
});

Deno.test("F12 food is green, and its count is rounded at random so that the mean is right", () => {
  const counts = (settings) =>
    range(1, 2000).map((seed) =>
      play(exercise, settings, seed).state.isFood.filter(Boolean).length
    );
  expectUniform(counts({}), [4, 5]);
  expect(counts({ barriers: 11, food: 10 }).reduce((a, b) => a + b) / 2000)
    .toBeCloseTo(1.1, 1);
  expectUniform(counts({ barriers: 20 }), [6]);
  expectUniform(counts({ food: 0 }), [0]);
  expectUniform(counts({ food: 100 }), [15]);
  expect(
    drawn(arranged([[1, 1, true]]).state, ({ fill }) => fill === "#00c000"),
  ).toMatchObject([{ x: 30, y: 20 }]);
});

Deno.test("F13 food earns 1 and disappears for good, and the crossing still earns 3", () => {
  const { state, move, input } = arranged([[0, 2, true], [1, 2]]);
  move();
  expect(state).toMatchObject({ score: 1, fishX: 0 });
  expect(drawn(state, ({ fill }) => fill === "#00c000")).toEqual([]);
  move(2);
  expect(state).toMatchObject({ score: -2, fishX: 0 });
  input("up");
  move(7);
  expect(state.score).toBe(1);
});

Deno.test("F14 a pause stops the fish, the clock and the keys, and play goes on from there", () => {
  const session = new Session(
    exercise.game,
    emptyRecording({
      seed: 1,
      settings: withDefaults(exercise.fields, { barriers: 0 }),
    }),
  );
  session.handle({ type: "play" });
  session.play(60);
  session.handle({ type: "pause" });
  const { variables } = structuredClone(session.snapshot());
  session.play(600);
  for (const type of ["up", "down", "down"]) {
    session.handle({ type: "input", input: { type } });
  }
  expect(session.snapshot().variables).toEqual(variables);
  session.handle({ type: "play" });
  session.play(60);
  expect(session.snapshot().variables).toMatchObject({
    fishX: 200,
    secondsLeft: 58,
  });
});

Deno.test("F15 the game lasts exactly `seconds`, with the time left on show", () => {
  const { state, tick } = arranged([], { seconds: 5, barriers: 0 });
  expect(controls.corners(state)[1]).toBe("Time left: 5");
  tick(299);
  expect([state.phase, controls.corners(state)[1]]).toEqual([
    "playing",
    "Time left: 1",
  ]);
  tick();
  const final = structuredClone(state);
  tick(100);
  expect(state).toEqual(final);
  expect([state.phase, controls.ending(state)]).toEqual([
    "over",
    "Your score: 3",
  ]);
});

Deno.test("F16 no two barriers overlap, on any board of any game", async () => {
  await anyBoard((state) =>
    expect(new Set(cells(state).map(String)).size).toBe(state.x.length)
  );
  await check(30, anyPlay(exercise, 60), (script) => {
    const { state } = playLive(exercise, script).run;
    expect(new Set(cells(state).map(String)).size).toBe(state.x.length);
  });
});

Deno.test("F17 every board can be crossed, however crowded", async () => {
  const expectCrossable = (state) => {
    const { columns, rows } = state.settings;
    const red = new Set(
      cells(state).filter((_, i) => !state.isFood[i]).map(String),
    );
    let reachable = [state.startRow];
    for (const column of range(0, columns - 1)) {
      const isOpen = (row) =>
        row >= 0 && row < rows && !red.has(`${column},${row}`);
      reachable = [
        ...new Set(
          reachable.filter(isOpen).flatMap((row) => [row - 1, row, row + 1])
            .filter(isOpen),
        ),
      ];
    }
    expect(reachable).not.toEqual([]);
  };
  await anyBoard(expectCrossable);
  for (const seed of range(1, 300)) {
    expectCrossable(
      play(exercise, { columns: 40, rows: 3, barriers: 40, food: 0 }, seed)
        .state,
    );
  }
});

Deno.test("`part` gives only the parts up to that one", () => {
  const stage = (part) => {
    const { state, input, tick, rules } = play(exercise, {
      part,
      seconds: 20,
      barriers: 50,
      food: 50,
    }, 3);
    const firstBoard = String(state.x);
    input("start");
    tick(20 * 61);
    const has = (rule) => rules().includes(rule);
    const boards = rules().filter((rule) => rule === "F6").length;
    expect(boards > 1).toBe(firstBoard !== String(state.x));
    return {
      barriers: has("F6"),
      collides: has("F9"),
      food: has("F12"),
      ends: has("F15"),
      score: "score" in exercise.game.variables(state),
      boards,
    };
  };
  const none = {
    barriers: false,
    collides: false,
    food: false,
    ends: false,
    score: false,
  };
  expect(stage("A")).toMatchObject(none);
  expect(stage("B")).toMatchObject({ ...none, barriers: true, boards: 1 });
  expect(stage("C")).toMatchObject({ ...none, barriers: true, boards: 4 });
  expect(stage("D")).toMatchObject({
    ...none,
    barriers: true,
    collides: true,
    score: true,
  });
  expect(stage("E")).toMatchObject({ food: true, ends: false });
  expect(stage("F")).toMatchObject({ food: true, ends: true });
});

Deno.test("F5 the arrow keys and the buttons mean up and down", () => {
  expect(
    [
      controls.keys.ArrowUp,
      controls.buttons.Up,
      controls.keys.ArrowDown,
      controls.buttons.Down,
    ].map(({ type }) => type),
  )
    .toEqual(["up", "up", "down", "down"]);
});

Deno.test("each part shows only the variables that its program would have", () => {
  const names = (part) =>
    Object.keys(exercise.game.variables(play(exercise, { part }).state)).slice(
      3,
    ).join(" ");
  expect([..."ABCDEF"].map(names)).toEqual([
    "",
    "x y",
    "x y",
    "score x y",
    "score x y isFood isEaten",
    "score secondsLeft x y isFood isEaten",
  ]);
});
