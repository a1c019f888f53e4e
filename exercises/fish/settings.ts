import type { Fields, Settings, SettingsOf } from "../../engine/settings.ts";

function fromPart(first: string): (settings: Settings) => boolean {
  return ({ part }) => String(part) >= first;
}

export const fields = {
  fishWidth: {
    kind: "number",
    label: "Fish width",
    unit: "px",
    min: 10,
    max: 100,
    initial: 40,
  },
  fishHeight: {
    kind: "number",
    label: "Fish height",
    unit: "px",
    min: 10,
    max: 100,
    initial: 40,
  },
  columns: { kind: "number", label: "Columns", min: 5, max: 40, initial: 15 },
  rows: { kind: "number", label: "Rows", min: 3, max: 30, initial: 10 },
  barriers: {
    kind: "number",
    label: "Barriers",
    min: 0,
    max: 400,
    initial: 15,
    unset: "15, or fewer on a small board",
    matters: fromPart("B"),
    // The winning path can take two cells of each column, and there may be only three rows.
    cap: {
      reason: "a third of the cells",
      of: ({ columns, rows }: Settings): number =>
        Math.floor(Number(columns) * Number(rows) / 3),
    },
  },
  food: {
    kind: "number",
    label: "Share that is food",
    unit: "%",
    min: 0,
    max: 100,
    initial: 30,
    matters: fromPart("E"),
  },
  pace: {
    kind: "number",
    label: "Pace",
    unit: "moves/s",
    min: 1,
    max: 10,
    initial: 3,
  },
  seconds: {
    kind: "number",
    label: "Game length",
    unit: "s",
    min: 5,
    max: 600,
    initial: 60,
    matters: fromPart("F"),
  },
  newBoardAfterCrash: {
    kind: "switch",
    label: "New board after a crash",
    matters: fromPart("D"),
  },
  part: {
    kind: "choice",
    label: "Up to part",
    options: ["A", "B", "C", "D", "E", "F"],
    initial: "F",
  },
} as const satisfies Fields;

export type FishSettings = SettingsOf<typeof fields>;

/** Each part of the assignment builds on the ones before it. */
export function hasPart(
  settings: FishSettings,
  part: FishSettings["part"],
): boolean {
  return settings.part >= part;
}
