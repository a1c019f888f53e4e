import type { Fields, SettingsOf } from "../../engine/settings.ts";

export const SIDE = { min: 200, max: 1920 };

export const fields = {
  width: {
    kind: "number",
    label: "Window width",
    unit: "px",
    ...SIDE,
    initial: 640,
  },
  height: {
    kind: "number",
    label: "Window height",
    unit: "px",
    ...SIDE,
    initial: 360,
  },
  // At most 70, so that even in the smallest window one reflection is enough.
  radius: {
    kind: "number",
    label: "Radius",
    unit: "px",
    min: 2,
    max: 70,
    initial: 20,
  },
  dx: {
    kind: "number",
    label: "Speed across",
    unit: "px/tick",
    min: 1,
    max: 50,
    initial: 4,
  },
  dy: {
    kind: "number",
    label: "Speed down",
    unit: "px/tick",
    min: 1,
    max: 50,
    initial: 3,
  },
} as const satisfies Fields;

export type CircleSettings = SettingsOf<typeof fields>;
