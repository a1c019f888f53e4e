import type { Rule } from "../../engine/exercise.ts";
import type { Scenario } from "../../engine/scenario.ts";
import { count } from "../wording.ts";
import type { Lift, LiftEvent, LiftInput } from "./rules.ts";
import type { LiftSettings } from "./settings.ts";

export const ride: Scenario<Lift, LiftInput, LiftEvent> = {
  play: ({ floor, target }) =>
    floor === target ? { type: floor > 0 ? "down" : "up" } : undefined,
};

export function rules(
  { floors }: LiftSettings,
): Rule<Lift, LiftInput, LiftEvent>[] {
  return [
    {
      id: "E1",
      source: "required",
      part: "all",
      text: `A purple lift serves ${count(floors, "floor")}.`,
      code: ["scene.ts#drawLift"],
      scenario: { stopWhen: ({ ticks }) => ticks === 10 },
      pointer: { at: ".screen", caption: "The lift, in its shaft." },
    },
    {
      id: "E2",
      source: "required",
      part: "all",
      text: "Up and Down call the lift to another floor.",
      code: ["rules.ts#call"],
      scenario: ride,
    },
    {
      id: "E3",
      source: "required",
      part: "all",
      text: "The lift moves one floor at a time.",
      code: ["rules.ts#tick"],
      scenario: ride,
    },
  ];
}
