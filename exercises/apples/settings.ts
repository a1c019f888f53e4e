import type { Fields, SettingsOf } from "../../engine/settings.ts";

export const fields = {
  width: {
    kind: "number",
    label: "Field width",
    unit: "px",
    min: 320,
    max: 1920,
    unset: "fit the screen",
  },
  apples: {
    kind: "number",
    label: "Apples in a game",
    min: 1,
    max: 100,
    initial: 10,
  },
  speed: {
    kind: "number",
    label: "Falling speed",
    unit: "px/s",
    min: 30,
    max: 600,
    initial: 120,
  },
  concurrent: { kind: "switch", label: "Two at once" },
  wind: { kind: "switch", label: "Faster and faster" },
  drift: { kind: "switch", label: "Sideways breeze" },
} as const satisfies Fields;

export type AppleSettings = SettingsOf<typeof fields>;
