import { type Report, TICKS_PER_SECOND } from "../../engine/game.ts";
import { clamp } from "../../engine/numbers.ts";
import { type Random, randomInt } from "../../engine/random.ts";
import type { LiftSettings } from "./settings.ts";

export interface Lift {
  settings: LiftSettings;
  floor: number;
  target: number;
  ticks: number;
}

export type LiftInput = { type: "up" | "down" } | {
  type: "call";
  floor: number;
};

export type LiftEvent =
  | { rule: "E2"; target: number }
  | { rule: "E3"; floor: number };

export function createLift(settings: LiftSettings, random: Random): Lift {
  const floor = randomInt(random, 0, settings.floors - 1);
  return { settings, floor, target: floor, ticks: 0 };
}

export function call(
  lift: Lift,
  input: LiftInput,
  report: Report<LiftEvent>,
): void {
  const wanted = input.type === "call"
    ? input.floor
    : lift.target + (input.type === "up" ? 1 : -1);
  lift.target = clamp(wanted, 0, lift.settings.floors - 1);
  report({ rule: "E2", target: lift.target });
}

export function tick(lift: Lift, report: Report<LiftEvent>): void {
  const wait = TICKS_PER_SECOND / (lift.settings.express ? 6 : 3);
  if (++lift.ticks % wait !== 0 || lift.floor === lift.target) return;
  lift.floor += Math.sign(lift.target - lift.floor);
  report({ rule: "E3", floor: lift.floor });
}
