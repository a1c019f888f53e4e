import type { Controls } from "../../engine/exercise.ts";
import type { Circle, Resize } from "./rules.ts";
import { scene } from "./scene.ts";
import { SIDE } from "./settings.ts";

export const controls: Controls<Circle, Resize> = {
  size: scene.size,
  buttons: {},
  resize: { ...SIDE, to: (size) => ({ type: "resize", ...size }) },
  describe: ({ x, y, dx, dy, width, height }) =>
    `A circle at x ${x}, y ${y}, heading ${dy > 0 ? "down" : "up"} and ${
      dx > 0 ? "right" : "left"
    }, in a window of ${width} by ${height}.`,
};
