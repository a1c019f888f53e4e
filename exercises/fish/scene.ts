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
import type { FishEvent, FishInput, FishState } from "./state.ts";

const WATER = "#59b5bc";
const BODY = "#0000ff";
const EYE = "#00ff00";
const BARRIER = "#ff0000";
const FOOD = "#00c000";
const INK = "#000000";
const CHALK = "#ffffff";
export const SPIKES = 5;

export const scene: Scene<FishState, FishInput, FishEvent> = {
  size: windowSize,
  draw(state, overlays) {
    const { width, height } = windowSize(state);
    return [
      rect(0, 0, width, height, WATER),
      ...drawBarriers(state),
      ...overlays.colour ? drawSymbols(state) : [],
      ...overlays.grid ? drawGrid(state) : [],
      ...state.fishX < 0 ? drawStartMark(state) : drawFish(state),
      ...overlays.hitBoxes ? drawHitBoxes(state) : [],
    ];
  },
  drawCause,
};

export function windowSize({ settings }: FishState): Size {
  return {
    width: settings.columns * settings.fishWidth,
    height: settings.rows * settings.fishHeight,
  };
}

function drawFish(state: FishState): Shape[] {
  const { fishX, fishY, settings: { fishWidth, fishHeight } } = state;
  const eyeRadius = Math.min(fishWidth, fishHeight) / 6;
  return [
    ...drawTail(state),
    rect(fishX, fishY, fishWidth, fishHeight, BODY),
    circle(fishX + fishWidth / 2, fishY + fishHeight / 2, eyeRadius, EYE),
  ];
}

function drawTail(state: FishState): Shape[] {
  const { fishX, fishY, settings: { fishWidth, fishHeight } } = state;
  const spikes: Shape[] = [];
  for (let spike = 0; spike < SPIKES; spike++) {
    const tipY = fishY + fishHeight * spike / (SPIKES - 1);
    spikes.push(
      line(fishX, fishY + fishHeight / 2, fishX - fishWidth, tipY, BODY),
    );
  }
  return spikes;
}

function drawBarriers(state: FishState): Shape[] {
  const { x, y, isFood, isEaten } = state;
  const { fishWidth: barrierWidth, fishHeight: barrierHeight } = state.settings;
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
  { fishY, settings: { fishWidth, fishHeight } }: FishState,
): Shape[] {
  const size = Math.min(fishWidth, fishHeight) / 4;
  const middle = fishY + fishHeight / 2;
  return [-size, size].map((spread) =>
    line(2, middle + spread, 2 + size, middle, BODY, size / 3)
  );
}

export function cellAt({ settings }: FishState, x: number, y: number): Box {
  return { x, y, width: settings.fishWidth, height: settings.fishHeight };
}

/** The colour aid: a white dot on food and a black cross on a barrier. */
function drawSymbols(state: FishState): Shape[] {
  return state.x.flatMap((left, i) => {
    if (state.isEaten[i]) return [];
    const { width, height } = cellAt(state, left, state.y[i]);
    const [x, y, size] = [
      left + width / 2,
      state.y[i] + height / 2,
      Math.min(width, height) * 0.3,
    ];
    if (state.isFood[i]) return [circle(x, y, size, CHALK)];
    return [-size, size].map((slant) =>
      line(x - size, y - slant, x + size, y + slant, INK, size / 3)
    );
  });
}

function drawGrid(state: FishState): Shape[] {
  const { width, height } = windowSize(state);
  const { fishWidth, fishHeight } = state.settings;
  const lines: Shape[] = [];
  for (let x = fishWidth; x < width; x += fishWidth) {
    lines.push(line(x, 0, x, height, "#00000055", 1));
  }
  for (let y = fishHeight; y < height; y += fishHeight) {
    lines.push(line(0, y, width, y, "#00000055", 1));
  }
  return lines;
}

function drawHitBoxes(state: FishState): Shape[] {
  const body: Shape = {
    kind: "rect",
    ...cellAt(state, state.fishX, state.fishY),
  };
  return [
    ...drawBarriers(state).map((barrier) =>
      outlined({ ...barrier, fill: undefined }, INK)
    ),
    outlined(body, "#ffff00"),
  ];
}

/** A crash sends the fish away at once, so its ghost shows where it hit. */
function drawCause(
  state: FishState,
  { events }: Cause<FishInput, FishEvent>,
): Shape[] {
  return events
    .flatMap((event) =>
      event.rule === "F9"
        ? drawFish({ ...state, fishX: event.x, fishY: event.y })
        : []
    )
    .map((shape) => outlined({ ...shape, fill: undefined }, CHALK));
}
