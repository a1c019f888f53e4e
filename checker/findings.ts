// The words in which judges give their verdicts.
import type { Box, Size } from "../engine/shapes.ts";
import type { Place } from "../runtime/mod.ts";
import type { Finding, Replay } from "./result.ts";
import { type Frame, seconds } from "./robot.ts";
import { mainWindow } from "./sight/figures.ts";

/** How much a replay shows of what leads up to the deciding frame, in steps. */
const LEAD_IN = seconds(2);

/** Where something can be seen, and the lines behind it. */
export interface Evidence {
  frame: Frame;
  mark?: Box;
  places: Place[];
}

interface Fault extends Evidence {
  message: string;
  expected: string;
  happened: string;
  hint: string;
}

export function kept(message: string): Finding {
  return { verdict: "kept", message };
}

export function skipped(message: string): Finding {
  return { verdict: "skipped", message };
}

export function differs(message: string, evidence?: Evidence): Finding {
  return { verdict: "differs", message, ...evidence && shown(evidence) };
}

export function unsure(
  reason: string,
  tryByHand: string,
  evidence?: Evidence,
): Finding {
  const message = `${reason} ${tryByHand}`;
  return { verdict: "unsure", message, ...evidence && shown(evidence) };
}

/** An accusation can't be made without its evidence. */
export function broken(fault: Fault): Finding {
  const { message, expected, happened, hint } = fault;
  const words = { message, expected, happened, hint };
  return { verdict: "broken", ...words, ...shown(fault) };
}

function shown({ frame, mark, places }: Evidence): Partial<Finding> {
  const lines = new Map(
    places.map(({ file, line }) => [`${file}:${line}`, { file, line }]),
  );
  return { places: [...lines.values()], replay: replayTo(frame, mark) };
}

export function replayTo(frame: Frame, mark?: Box): Replay {
  const { screen, seed, inputs, position } = frame;
  return {
    recording: {
      seed,
      settings: {},
      inputs: inputs.filter(({ step }) => step < position),
      length: position,
      position: Math.max(0, position - LEAD_IN),
    },
    mark: mark && {
      window: mainWindow(screen).id,
      box: { x: mark.x, y: mark.y, width: mark.width, height: mark.height },
    },
  };
}

/** A number for a message: at most one decimal place, and a real minus sign. */
export function spoken(value: number): string {
  return String(Math.round(value * 10) / 10).replace("-", "−");
}

export function px(length: number): string {
  return `${spoken(length)} px`;
}

export function spokenSize({ width, height }: Size): string {
  return `${spoken(width)} × ${spoken(height)}`;
}

export function spokenPoint({ x, y }: { x: number; y: number }): string {
  return `(${spoken(x)}, ${spoken(y)})`;
}
