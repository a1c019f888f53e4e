import { TICKS_PER_SECOND } from "../../engine/game.ts";
import type { Box } from "../../engine/shapes.ts";
import type { Replay } from "../result.ts";
import type { Frame } from "../sight/frame.ts";

/** How much a replay shows of what leads up to the deciding frame, in steps. */
const LEAD_IN = 2 * TICKS_PER_SECOND;

export function replayTo(
  frame: Frame,
  mark?: Box,
  window = frame.window.id,
): Replay {
  const { run: { seed, inputs }, position } = frame;
  return {
    recording: {
      seed,
      settings: {},
      inputs: inputs.filter(({ step }) => step < position),
      length: position,
      position: Math.max(0, position - LEAD_IN),
    },
    mark: mark &&
      {
        window,
        box: { x: mark.x, y: mark.y, width: mark.width, height: mark.height },
      },
  };
}
