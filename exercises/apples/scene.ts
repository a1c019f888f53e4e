import {
  type Aids,
  circle,
  outlined,
  rect,
  type Scene,
  type Shape,
} from "../../engine/shapes.ts";
import {
  type Apple,
  type AppleGame,
  HORIZON_Y,
  PANEL_Y,
  RADIUS,
} from "./state.ts";

const SKY = "#99ffff";
const GROUND = "#cc9900";
const APPLE = "#ff3333";
const INK = "#000000";

export const scene: Scene<AppleGame> = {
  size: (game) => ({ width: game.width, height: PANEL_Y }),
  draw: (game, aids) => [
    ...drawField(game.width),
    ...aids.catchZone ? drawCatchZone(game) : [],
    ...game.falling.map((apple) => drawApple(apple, aids)),
  ],
};

function drawField(width: number): Shape[] {
  return [
    rect(0, 0, width, PANEL_Y, SKY),
    rect(0, HORIZON_Y, width, PANEL_Y - HORIZON_Y, GROUND),
  ];
}

function drawApple(apple: Apple, aids: Aids): Shape {
  const disc = circle(apple.x, apple.y, RADIUS, APPLE);
  return aids.colour ? outlined(disc, INK, 2.5) : disc;
}

/** The band in which an apple's centre must lie for it to be caught. */
function drawCatchZone({ width }: AppleGame): Shape[] {
  const zone = rect(
    -2,
    HORIZON_Y - RADIUS,
    width + 4,
    PANEL_Y - HORIZON_Y,
    "#ffffff55",
  );
  return [outlined(zone, INK, 1)];
}
