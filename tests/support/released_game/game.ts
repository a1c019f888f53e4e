import type { Game } from "../../engine/game.ts";
import {
  call,
  createLift,
  type Lift,
  type LiftEvent,
  type LiftInput,
  tick,
} from "./rules.ts";

export const game: Game<Lift, LiftInput, LiftEvent> = {
  create: createLift,
  tick,
  input: call,
  variables: ({ floor, target }) => ({ floor, target }),
  inputs: { up: {}, down: {}, call: { floor: { min: 0, max: 8 } } },
  notable: ["E3"],
};
