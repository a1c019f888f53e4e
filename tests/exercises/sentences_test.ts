// @ts-nocheck: Tests have no type annotations.
// The exact sentence of each event, from real play, so that the rules and their wording are both held.
import { expect } from "expect";
import { exercise as apples } from "../../exercises/apples/mod.ts";
import { exercise as circle } from "../../exercises/circle/mod.ts";
import { exercise as fish } from "../../exercises/fish/mod.ts";
import { exercise as login } from "../../exercises/login/mod.ts";
import { exercise as match } from "../../exercises/rock-paper-scissors/mod.ts";
import { exercise as windows } from "../../exercises/windows/mod.ts";
import { play } from "../support/games.ts";

Deno.test("apples: a fall, each kind of click, a miss and the end", () => {
  const { state, input, tick, tickUntil, newLines } = play(apples, {
    apples: 2,
    speed: 60,
    width: 400,
  });
  input("space");
  input("start", { room: 1 });
  input("space");
  tickUntil(() => state.falling[0]?.y === 200);
  input("click", { x: 228, y: 200 });
  tick(100);
  input("click", { x: 234, y: 306 });
  input("tap", { x: 231, y: 304, reach: 22 });
  expect(newLines()).toEqual([
    "A10 Nothing caught: the game hasn't started.",
    "A9 Start: the game begins.",
    "A10 Nothing caught: no apple is in the air.",
    "A3 Apple 1 starts; its random delay was 1.35\u00a0s.",
    "A4 Its x is 228, drawn from 8 to 392.",
    "A2 An apple falls from y = -8 at 60 px/s.",
    "A5 Too high: the apple's bottom is at y = 208 and the horizon is at 240.",
    "A2 An apple reaches the horizon, with its bottom at y = 240.",
    "A10 Nothing caught: (234, 306) is 8.49 px from the nearest apple's centre, and must be within 8.",
    "A13 A tap reaches 22 px from the finger at this scale.",
    "A6 Caught the apple at (228, 300), 5 px from its centre: caught is now 1.",
  ]);
  tickUntil(() => state.falling.length > 0);
  newLines();
  input("space");
  tickUntil(() => state.phase === "over");
  input("space");
  expect(newLines()).toEqual([
    "A13 Space reaches for the lowest apple.",
    "A5 Too high: the apple's bottom is at y = 0 and the horizon is at 240.",
    "A2 An apple reaches the horizon, with its bottom at y = 240.",
    "A7 Missed: the apple's bottom is at y = 480 and the panel is at 480, so missed is now 1.",
    "A8 Game over: 1 caught and 1 missed, a success ratio of 0.50.",
    "A10 Nothing caught: the game is over.",
  ]);
});

Deno.test("apples: the advanced options", () => {
  const advanced = (settings) => {
    const { input, tick, newLines } = play(apples, {
      apples: 3,
      speed: 60,
      width: 400,
      ...settings,
    });
    input("start", { room: 1 });
    tick(2000);
    return newLines().filter((line) => /^A1[124]/.test(line));
  };
  expect(advanced({ concurrent: true, wind: true, drift: true })).toEqual([
    "A14 The breeze carries it left at 19 px/s.",
    "A11 Two in the air: apple 2 didn't wait for the other to end.",
    "A12 Wind: it is faster than the last apple, 63 px/s against 60.",
    "A14 The breeze carries it left at 1 px/s.",
    "A11 Two in the air: apple 3 didn't wait for the other to end.",
    "A12 Wind: it is faster than the last apple, 66 px/s against 63.",
    "A14 The breeze carries it right at 27 px/s.",
  ]);
  expect(advanced({ wind: true, speed: 600, apples: 12 }).at(-1))
    .toBe("A12 Wind: the speed has reached its limit, 900 px/s.");
});

Deno.test("fish: a board, moves, food and a crash", () => {
  const { input, tick, newLines } = play(fish, {}, 3);
  for (const type of ["up", "start", "up", "up", "down"]) input(type);
  tick(80);
  expect(newLines()).toEqual([
    "F17 A winding path of 23 cells is kept free of barriers.",
    "F6 A new board has 15 barriers, each in a cell of its own.",
    "F12 Food makes up 5 of the 15 barriers.",
    "F3 The fish starts out of sight in row 1: fishX = -40 and fishY = 40.",
    "F5 No move: the game hasn't started.",
    "F5 The fish moves up: fishY goes from 40 to 0.",
    "F5 No move: at fishY = 0, going up would leave the window.",
    "F5 The fish moves down: fishY goes from 0 to 40.",
    "F4 The fish moves forward: fishX goes from -40 to 0.",
    "F4 The fish moves forward: fishX goes from 0 to 40.",
    "F13 Food: the body is on green barrier 2 at (40, 40), so the score rises by 1 to 1.",
    "F4 The fish moves forward: fishX goes from 40 to 80.",
    "F4 The fish moves forward: fishX goes from 80 to 120.",
    "F9 Crash: the body is on red barrier 11 at (120, 40), so the score drops by 3 to -2.",
    "F3 The fish starts out of sight in row 1: fishX = -40 and fishY = 40.",
  ]);
});

Deno.test("fish: a crossing, with and without part C, and the end", () => {
  const lines = (settings) => {
    const { input, tick, newLines } = play(fish, {
      barriers: 0,
      columns: 7,
      seconds: 5,
      ...settings,
    });
    input("start");
    tick(300);
    input("up");
    return newLines().filter((line) => /^F(8|10|15) |is over/.test(line));
  };
  const left =
    "F8 The whole fish has left: its tail's tip is at x = 280 and the window ends at 280, so";
  expect(lines({})).toEqual([
    `${left} the board is replaced.`,
    "F10 Crossed without a crash: the score rises by 3 to 3.",
    "F15 Game over: all 5 seconds have gone, and the score is 3.",
    "F5 No move: the game is over.",
  ]);
  expect(lines({ part: "B" })).toEqual([
    `${left} it comes round to the same board (a new one needs part C).`,
  ]);
});

Deno.test("circle: the start, each edge and a resize", () => {
  const { state, input, tick, newLines } = play(circle);
  for (
    const place of [
      { x: 619, y: 100, dx: 4 },
      { x: 24, y: 100, dx: -4 },
      { x: 100, y: 21, dy: -3 },
      { x: 100, y: 338, dy: 3 },
    ]
  ) {
    Object.assign(state, place);
    tick();
  }
  input("resize", { width: 300, height: 200 });
  expect(newLines()).toEqual([
    "C1 The circle starts at (490, 131) with dx = -4 and dy = -3.",
    "C3 The rim goes 3 px past the right edge, so dx becomes -4 and x is 617.",
    "C3 The rim just touches the left edge, so dx becomes 4 and x is 20.",
    "C4 The rim goes 2 px past the top edge, so dy becomes 3 and y is 22.",
    "C4 The rim goes 1 px past the bottom edge, so dy becomes -3 and y is 339.",
    "C5 The window is now 300 × 200, with the circle inside it.",
  ]);
});

Deno.test("windows: creating, arranging and the limit", () => {
  const { input, newLines } = play(windows);
  input("create");
  input("raise", { title: 1 });
  input("move", { title: 1, x: 70, y: 90 });
  input("close", { title: 1 });
  expect(newLines()).toEqual([
    "W2 Create shows a new modeless window, which makes 1 open.",
    "W3 It goes to (0, 0), a place that no open window has.",
    "W4 Its title is the next number, 1.",
    "W5 Its background is a random colour, #3ae6cc.",
    "W6 Window 1 comes to the front.",
    "W6 Window 1 moves to (70, 90).",
    "W6 Window 1 closes.",
  ]);
  input("create");
  expect(newLines().slice(0, 3)).toEqual([
    "W2 Create shows a new modeless window, which makes 1 open.",
    "W3 It goes to (30, 30), a place that no open window has.",
    "W4 Its title is the next number, 2.",
  ]);
  for (let i = 0; i < 200; i++) input("create");
  expect(newLines().at(-1)).toBe(
    "W6 No new window: the limit of 200 is reached.",
  );
});

Deno.test("rock-paper-scissors: a win, a loss, two draws and a new game", () => {
  const { input, newLines } = play(match);
  const round = (pick) => (input("go", { pick }), newLines());
  expect(round("Rock")).toEqual([
    "R5 The player picks Rock and clicks Go.",
    "R6 The computer picks Scissors at random.",
    "R7 Rock beats Scissors, so the player wins.",
    "R8 The pictures show both picks, and the label gives the result.",
    "R9 The tally playerWins rises by 1 to 1.",
    "R11 The player won, so the crowd cheers.",
  ]);
  const outcome = (pick) =>
    round(pick).filter((line) => !/^R[568] /.test(line));
  expect(["Rock", "Rock", "Scissors"].flatMap(outcome)).toEqual([
    "R7 Paper beats Rock, so the computer wins.",
    "R9 The tally computerWins rises by 1 to 1.",
    "R10 The computer won, so the crowd groans.",
    "R7 Both picked Rock, so it is a draw.",
    "R9 The tally draws rises by 1 to 1.",
    "R12 No sound: this draw is the first in a row.",
    "R7 Both picked Scissors, so it is a draw.",
    "R9 The tally draws rises by 1 to 2.",
    "R12 That makes 2 draws in a row, so the crowd yawns.",
  ]);
  input("newGame", { seed: 1 });
  expect(newLines()).toEqual([
    "R2 New Game is accepted, so all statistics go back to 0.",
  ]);
});

Deno.test("the events that the page reports, not the rules", () => {
  const notes = ({ game, explain }) => Object.values(game.notes).map(explain);
  expect([apples, fish, circle].flatMap(notes)).toEqual([
    "Pause: the apples stand still.",
    "Nothing caught: the game is paused, and “Try an input” is off.",
    "Paused: the fish and the clock stand still.",
    "No move: the game is paused, and “Try an input” is off.",
    "No resize while paused: press Play, or switch on “Try an input”.",
  ]);
  expect(
    [{ rule: "R2", accepted: false }, { rule: "R3" }, { rule: "R4" }].map(
      match.explain,
    ),
  ).toEqual([
    "New Game is declined, so nothing changes.",
    "About shows the about form.",
    "Exit closes the program's window.",
  ]);
  expect([{ rule: "L3" }, { rule: "L4" }].map(login.explain)).toEqual([
    "Both boxes match the account exactly, so access is granted.",
    "The pair isn't the account's, so access is denied.",
  ]);
});
