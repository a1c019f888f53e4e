import type { LiftEvent } from "./rules.ts";

export function explain(event: LiftEvent): string {
  return event.rule === "E2"
    ? `The lift is called to floor ${event.target}.`
    : `The lift reaches floor ${event.floor}.`;
}
