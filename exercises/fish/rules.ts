import { TICKS_PER_SECOND } from "../../engine/game.ts";
import type { Random } from "../../engine/random.ts";
import { makeBoard } from "./board.ts";
import { type FishSettings, hasPart } from "./settings.ts";
import type { FishGame, FishInput, FishReport } from "./state.ts";

export const CRASH_COST = 3;
export const CROSSING_REWARD = 3;
export const FOOD_REWARD = 1;

export function createGame(
  settings: FishSettings,
  random: Random,
  report: FishReport,
): FishGame {
  const game: FishGame = {
    ...makeBoard(settings, random, report),
    settings,
    random,
    phase: "ready",
    fishX: 0,
    fishY: 0,
    score: 0,
    ticksPlayed: 0,
  };
  restartFish(game, report);
  return game;
}

export function tick(game: FishGame, report: FishReport): void {
  if (game.phase !== "playing") return;
  game.ticksPlayed++;
  if (isTimeToMove(game)) moveForward(game, report);
  if (hasPart(game.settings, "F")) checkClock(game, report);
}

export function handleInput(
  game: FishGame,
  input: FishInput,
  report: FishReport,
): void {
  if (input.type === "start") {
    if (game.phase === "ready") game.phase = "playing";
  } else if (game.phase === "playing") {
    changeRow(game, input.type, report);
  } else {
    report({ rule: "F5", refused: game.phase });
  }
}

function restartFish(game: FishGame, report: FishReport): void {
  game.fishX = -game.settings.fishWidth;
  game.fishY = game.startRow * game.settings.fishHeight;
  report({
    rule: "F3",
    fishX: game.fishX,
    fishY: game.fishY,
    row: game.startRow,
  });
}

/** True `pace` times a second, even when `pace` doesn't divide 60. */
function isTimeToMove({ ticksPlayed, settings: { pace } }: FishGame): boolean {
  return ticksPlayed * pace % TICKS_PER_SECOND < pace;
}

function moveForward(game: FishGame, report: FishReport): void {
  const from = game.fishX;
  game.fishX += game.settings.fishWidth;
  report({ rule: "F4", from, to: game.fishX });
  checkBarriers(game, report);
  checkCrossing(game, report);
}

function changeRow(
  game: FishGame,
  direction: "up" | "down",
  report: FishReport,
): void {
  const { fishHeight, rows } = game.settings;
  const from = game.fishY;
  const newY = direction === "up" ? from - fishHeight : from + fishHeight;
  if (newY >= 0 && newY < rows * fishHeight) game.fishY = newY;
  report({ rule: "F5", direction, from, to: game.fishY });
  checkBarriers(game, report);
}

/** The body and the barriers share one grid, so they overlap only when their corners are equal. */
function checkBarriers(game: FishGame, report: FishReport): void {
  if (!hasPart(game.settings, "D")) return;
  const { x, y, isFood, isEaten } = game;
  for (let i = 0; i < x.length; i++) {
    if (x[i] === game.fishX && y[i] === game.fishY && !isEaten[i]) {
      if (isFood[i]) eat(game, i, report);
      else crash(game, i, report);
      return;
    }
  }
}

function crash(game: FishGame, i: number, report: FishReport): void {
  game.score -= CRASH_COST;
  report({ rule: "F9", i, x: game.x[i], y: game.y[i], score: game.score });
  if (game.settings.newBoardAfterCrash) replaceBoard(game, report);
  restartFish(game, report);
}

function eat(game: FishGame, i: number, report: FishReport): void {
  game.score += FOOD_REWARD;
  game.isEaten[i] = true;
  report({ rule: "F13", i, x: game.x[i], y: game.y[i], score: game.score });
}

function checkCrossing(game: FishGame, report: FishReport): void {
  const { settings } = game;
  const width = settings.columns * settings.fishWidth;
  const tailX = game.fishX - settings.fishWidth;
  if (tailX < width) return;

  const isNewBoard = hasPart(settings, "C");
  report({ rule: "F8", tailX, width, isNewBoard });
  if (hasPart(settings, "D")) {
    game.score += CROSSING_REWARD;
    report({ rule: "F10", score: game.score });
  }
  if (isNewBoard) replaceBoard(game, report);
  restartFish(game, report);
}

function replaceBoard(game: FishGame, report: FishReport): void {
  Object.assign(game, makeBoard(game.settings, game.random, report));
}

function checkClock(game: FishGame, report: FishReport): void {
  if (secondsLeft(game) === 0) {
    game.phase = "over";
    report({ rule: "F15", seconds: game.settings.seconds, score: game.score });
  }
}

export function secondsLeft(game: FishGame): number {
  return game.settings.seconds -
    Math.floor(game.ticksPlayed / TICKS_PER_SECOND);
}
