import { clamp } from "../../engine/numbers.ts";
import { type Random, randomChance, randomInt } from "../../engine/random.ts";
import { type FishSettings, hasPart } from "./settings.ts";
import type { Board, FishReport } from "./state.ts";

export function makeBoard(
  settings: FishSettings,
  random: Random,
  report: FishReport,
): Board {
  const startRow = randomInt(random, 0, settings.rows - 1);
  const board: Board = { x: [], y: [], isFood: [], isEaten: [], startRow };
  if (!hasPart(settings, "B")) return board;

  const path = reservePath(settings, startRow, random);
  report({ rule: "F17", cells: path.size });
  placeBarriers(board, settings, cellsOutside(path, settings), random);
  report({ rule: "F6", barriers: settings.barriers });

  if (hasPart(settings, "E")) {
    const food = chooseFood(board, settings, random);
    report({ rule: "F12", food, barriers: settings.barriers });
  }
  return board;
}

/** Cells are numbered row by row: cell = row × columns + column. */
function reservePath(
  { columns, rows }: FishSettings,
  startRow: number,
  random: Random,
): Set<number> {
  const path = new Set<number>();
  let row = startRow;
  for (let column = 0; column < columns; column++) {
    // The cell that the fish swims into, then the one that it leaves from.
    path.add(row * columns + column);
    row = clamp(row + randomInt(random, -1, 1), 0, rows - 1);
    path.add(row * columns + column);
  }
  return path;
}

function cellsOutside(
  path: Set<number>,
  { columns, rows }: FishSettings,
): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < columns * rows; cell++) {
    if (!path.has(cell)) cells.push(cell);
  }
  return cells;
}

function placeBarriers(
  board: Board,
  settings: FishSettings,
  freeCells: number[],
  random: Random,
): void {
  const { columns, fishWidth: barrierWidth, fishHeight: barrierHeight } =
    settings;
  for (let i = 0; i < settings.barriers; i++) {
    // Taking the cell off the list is what stops two barriers from sharing it.
    const [cell] = freeCells.splice(
      randomInt(random, 0, freeCells.length - 1),
      1,
    );
    board.x[i] = cell % columns * barrierWidth;
    board.y[i] = Math.floor(cell / columns) * barrierHeight;
    board.isFood[i] = false;
    board.isEaten[i] = false;
  }
}

/** 30% of 15 is 4.5, so half of all boards get 4 and half get 5. */
function chooseFood(
  board: Board,
  { barriers, food }: FishSettings,
  random: Random,
): number {
  let foodCount = Math.floor(barriers * food / 100);
  if (randomChance(random, barriers * food % 100)) foodCount++;
  // The barriers are in random places already, so the first few will do.
  for (let i = 0; i < foodCount; i++) board.isFood[i] = true;
  return foodCount;
}
