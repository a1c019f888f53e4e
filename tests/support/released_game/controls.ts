import type { Controls } from "../../engine/exercise.ts";
import type { Lift, LiftInput } from "./rules.ts";
import { scene } from "./scene.ts";

export const controls: Controls<Lift, LiftInput> = {
  size: scene.size,
  buttons: { Pause: "pause", Ground: { type: "call", floor: 0 } },
  keys: { ArrowUp: { type: "up" }, ArrowDown: { type: "down" } },
  readouts: ({ floor }) => ({ Floor: floor }),
  describe: ({ floor }) => `A lift on floor ${floor}.`,
};
