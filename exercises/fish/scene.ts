import type { Cause } from "../../engine/game.ts";
import {
  type Box,
  circle,
  line,
  outlined,
  rect,
  type Scene,
  type Shape,
  type Size,
} from "../../engine/shapes.ts";
import type { FishEvent, FishGame, FishInput } from "./state.ts";

const WATER = "#59b5bc";
const BODY = "#0000ff";
const EYE = "#00ff00";
const BARRIER = "#ff0000";
const FOOD = "#00c000";
const INK = "#000000";
const CHALK = "#ffffff";
export const SPIKES = 5;

export const scene: Scene<FishGame> = {
  size: windowSize,
  draw(game, aids) {
    const { width, height } = windowSize(game);
    return [
      rect(0, 0, width, height, WATER),
      ...drawBarriers(game),
      ...aids.colour ? drawSymbols(game) : [],
      ...aids.grid ? drawGrid(game) : [],
      ...game.fishX < 0 ? drawStartMark(game) : drawFish(game),
      ...aids.hitBoxes ? drawHitBoxes(game) : [],
    ];
  },
  drawCause,
};

export function windowSize({ settings }: FishGame): Size {
  return {
    width: settings.columns * settings.fishWidth,
    height: settings.rows * settings.fishHeight,
  };
}

function drawFish(game: FishGame): Shape[] {
  const { fishX, fishY, settings: { fishWidth, fishHeight } } = game;
  const eyeRadius = Math.min(fishWidth, fishHeight) / 6;
  return [
    ...drawTail(game),
    rect(fishX, fishY, fishWidth, fishHeight, BODY),
    circle(fishX + fishWidth / 2, fishY + fishHeight / 2, eyeRadius, EYE),
  ];
}

function drawTail(game: FishGame): Shape[] {
  const { fishX, fishY, settings: { fishWidth, fishHeight } } = game;
  const spikes: Shape[] = [];
  for (let spike = 0; spike < SPIKES; spike++) {
    const tipY = fishY + fishHeight * spike / (SPIKES - 1);
    spikes.push(
      line(fishX, fishY + fishHeight / 2, fishX - fishWidth, tipY, BODY),
    );
  }
  return spikes;
}

function drawBarriers(game: FishGame): Shape[] {
  const { x, y, isFood, isEaten } = game;
  const { fishWidth: barrierWidth, fishHeight: barrierHeight } = game.settings;
  const barriers: Shape[] = [];
  for (let i = 0; i < x.length; i++) {
    if (isEaten[i]) continue;
    const colour = isFood[i] ? FOOD : BARRIER;
    barriers.push(rect(x[i], y[i], barrierWidth, barrierHeight, colour));
  }
  return barriers;
}

/** An arrowhead at the left edge, in the row where the fish waits. */
function drawStartMark(
  { fishY, settings: { fishWidth, fishHeight } }: FishGame,
): Shape[] {
  const size = Math.min(fishWidth, fishHeight) / 4;
  const middle = fishY + fishHeight / 2;
  return [-size, size].map((spread) =>
    line(2, middle + spread, 2 + size, middle, BODY, size / 3)
  );
}

export function cellAt({ settings }: FishGame, x: number, y: number): Box {
  return { x, y, width: settings.fishWidth, height: settings.fishHeight };
}

/** The colour aid: a white dot on food and a black cross on a barrier. */
function drawSymbols(game: FishGame): Shape[] {
  return game.x.flatMap((left, i) => {
    if (game.isEaten[i]) return [];
    const { width, height } = cellAt(game, left, game.y[i]);
    const [x, y, size] = [
      left + width / 2,
      game.y[i] + height / 2,
      Math.min(width, height) * 0.3,
    ];
    if (game.isFood[i]) return [circle(x, y, size, CHALK)];
    return [-size, size].map((slant) =>
      line(x - size, y - slant, x + size, y + slant, INK, size / 3)
    );
  });
}

function drawGrid(game: FishGame): Shape[] {
  const { width, height } = windowSize(game);
  const { fishWidth, fishHeight } = game.settings;
  const lines: Shape[] = [];
  for (let x = fishWidth; x < width; x += fishWidth) {
    lines.push(line(x, 0, x, height, "#00000055", 1));
  }
  for (let y = fishHeight; y < height; y += fishHeight) {
    lines.push(line(0, y, width, y, "#00000055", 1));
  }
  return lines;
}

function drawHitBoxes(game: FishGame): Shape[] {
  const body: Shape = { kind: "rect", ...cellAt(game, game.fishX, game.fishY) };
  return [
    ...drawBarriers(game).map((barrier) =>
      outlined({ ...barrier, fill: undefined }, INK)
    ),
    outlined(body, "#ffff00"),
  ];
}

/** A crash sends the fish away at once, so its ghost shows where it hit. */
function drawCause(
  game: FishGame,
  { events }: Cause<FishInput, FishEvent>,
): Shape[] {
  return events
    .flatMap((event) =>
      event.rule === "F9"
        ? drawFish({ ...game, fishX: event.x, fishY: event.y })
        : []
    )
    .map((shape) => outlined({ ...shape, fill: undefined }, CHALK));
}
