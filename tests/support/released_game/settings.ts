import type { Fields, SettingsOf } from "../../engine/settings.ts";

export const fields = {
  floors: { kind: "number", label: "Floors", min: 3, max: 9, initial: 5 },
  express: { kind: "switch", label: "Express" },
} as const satisfies Fields;

export type LiftSettings = SettingsOf<typeof fields>;
