import { TICKS_PER_SECOND } from "../../engine/game.ts";
import type { Box } from "../../engine/shapes.ts";
import type { Named, Replay } from "../result.ts";
import { boxOf } from "../sight/boxes.ts";
import type { Frame } from "../sight/frame.ts";

/** How much a replay shows of what leads up to the deciding frame, in steps. */
const LEAD_IN = 2 * TICKS_PER_SECOND;

export function replayTo(
  frame: Frame,
  mark?: Box,
  window = frame.window.id,
  named?: Named[],
): Replay {
  const { run: { seed, settings, inputs }, position } = frame;
  const recording = {
    seed,
    settings,
    inputs: inputs.filter(({ step }) => step < position),
    length: position,
    position: Math.max(0, position - LEAD_IN),
  };
  return {
    recording,
    mark: mark && { window, box: boxOf(mark), ...named && { named } },
  };
}
