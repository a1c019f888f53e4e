// Proposes a description for the thing that a teacher points at in their running solution.
import type { Recording } from "../../../engine/game.ts";
import type { Box, Point, Program } from "../../kit.ts";
import type { Description, Direction } from "./file.ts";

export interface Proposal {
  /** In the front window, on the recording's last frame. */
  box: Box;
  /** Absent if it is nothing that a rule could be about, such as scenery. */
  description?: Description;
  /** What moves it each way, if it is steered. */
  controls: [Direction, string[]][];
}

/** `point` is in the front window, at the recording's position. Undefined if nothing is drawn there. */
export function describeThing(
  _program: Program,
  _recording: Recording,
  _point: Point,
): Proposal | undefined {
  return undefined;
}
