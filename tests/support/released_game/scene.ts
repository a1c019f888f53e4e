import {
  line,
  type Overlays,
  rect,
  type Scene,
  type Shape,
} from "../../engine/shapes.ts";
import type { Lift } from "./rules.ts";

export const STOREY = 40;

export const scene: Scene<Lift> = {
  size: ({ settings }) => ({ width: 400, height: settings.floors * STOREY }),
  draw: drawLift,
};

// It paints no background, and so relies on the painter to clear the last picture.
function drawLift({ floor, settings }: Lift, aids: Overlays): Shape[] {
  const top = (settings.floors - 1 - floor) * STOREY;
  return [
    rect(180, top, STOREY, STOREY, "#8040c0"),
    ...aids.cable ? [line(200, 0, 200, top, "#000000")] : [],
  ];
}
