import { TICKS_PER_SECOND } from "../../engine/game.ts";
import type { Random } from "../../engine/random.ts";
import { makeBoard } from "./board.ts";
import { type FishSettings, hasPart } from "./settings.ts";
import type { FishInput, FishReport, FishState } from "./state.ts";

export const CRASH_COST = 3;
export const CROSSING_REWARD = 3;
export const FOOD_REWARD = 1;

export function createState(
  settings: FishSettings,
  random: Random,
  report: FishReport,
): FishState {
  const state: FishState = {
    ...makeBoard(settings, random, report),
    settings,
    random,
    phase: "ready",
    fishX: 0,
    fishY: 0,
    score: 0,
    ticksPlayed: 0,
  };
  restartFish(state, report);
  return state;
}

export function tick(state: FishState, report: FishReport): void {
  if (state.phase !== "playing") return;
  state.ticksPlayed++;
  if (isTimeToMove(state)) moveForward(state, report);
  if (hasPart(state.settings, "F")) checkClock(state, report);
}

export function handleInput(
  state: FishState,
  input: FishInput,
  report: FishReport,
): void {
  if (input.type === "start") {
    if (state.phase === "ready") state.phase = "playing";
  } else if (state.phase === "playing") {
    changeRow(state, input.type, report);
  } else {
    report({ rule: "F5", refused: state.phase });
  }
}

function restartFish(state: FishState, report: FishReport): void {
  state.fishX = -state.settings.fishWidth;
  state.fishY = state.startRow * state.settings.fishHeight;
  report({
    rule: "F3",
    fishX: state.fishX,
    fishY: state.fishY,
    row: state.startRow,
  });
}

/** True `pace` times a second, even when `pace` doesn't divide 60. */
function isTimeToMove({ ticksPlayed, settings: { pace } }: FishState): boolean {
  return ticksPlayed * pace % TICKS_PER_SECOND < pace;
}

function moveForward(state: FishState, report: FishReport): void {
  const from = state.fishX;
  state.fishX += state.settings.fishWidth;
  report({ rule: "F4", from, to: state.fishX });
  checkBarriers(state, report);
  checkCrossing(state, report);
}

function changeRow(
  state: FishState,
  direction: "up" | "down",
  report: FishReport,
): void {
  const { fishHeight, rows } = state.settings;
  const from = state.fishY;
  const newY = direction === "up" ? from - fishHeight : from + fishHeight;
  if (newY >= 0 && newY < rows * fishHeight) state.fishY = newY;
  report({ rule: "F5", direction, from, to: state.fishY });
  checkBarriers(state, report);
}

/** The body and the barriers share one grid, so they overlap only when their corners are equal. */
function checkBarriers(state: FishState, report: FishReport): void {
  if (!hasPart(state.settings, "D")) return;
  const { x, y, isFood, isEaten } = state;
  for (let i = 0; i < x.length; i++) {
    if (x[i] === state.fishX && y[i] === state.fishY && !isEaten[i]) {
      if (isFood[i]) eat(state, i, report);
      else crash(state, i, report);
      return;
    }
  }
}

function crash(state: FishState, i: number, report: FishReport): void {
  state.score -= CRASH_COST;
  report({ rule: "F9", i, x: state.x[i], y: state.y[i], score: state.score });
  if (state.settings.newBoardAfterCrash) replaceBoard(state, report);
  restartFish(state, report);
}

function eat(state: FishState, i: number, report: FishReport): void {
  state.score += FOOD_REWARD;
  state.isEaten[i] = true;
  report({ rule: "F13", i, x: state.x[i], y: state.y[i], score: state.score });
}

function checkCrossing(state: FishState, report: FishReport): void {
  const { settings } = state;
  const width = settings.columns * settings.fishWidth;
  const tailX = state.fishX - settings.fishWidth;
  if (tailX < width) return;

  const isNewBoard = hasPart(settings, "C");
  report({ rule: "F8", tailX, width, isNewBoard });
  if (hasPart(settings, "D")) {
    state.score += CROSSING_REWARD;
    report({ rule: "F10", score: state.score });
  }
  if (isNewBoard) replaceBoard(state, report);
  restartFish(state, report);
}

function replaceBoard(state: FishState, report: FishReport): void {
  Object.assign(state, makeBoard(state.settings, state.random, report));
}

function checkClock(state: FishState, report: FishReport): void {
  if (secondsLeft(state) === 0) {
    state.phase = "over";
    report({
      rule: "F15",
      seconds: state.settings.seconds,
      score: state.score,
    });
  }
}

export function secondsLeft(state: FishState): number {
  return state.settings.seconds -
    Math.floor(state.ticksPlayed / TICKS_PER_SECOND);
}
