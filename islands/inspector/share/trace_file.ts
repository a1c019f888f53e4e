import type { GameExercise } from "../../../engine/exercise.ts";
import type { Recording } from "../../../engine/game.ts";
import { type TraceDetail, traceLines } from "../../../engine/trace.ts";
import { TextFile } from "./text_file.ts";

/** A spreadsheet holds little more than this. */
const MAX_ROWS = 1_000_000;
const MAX_CHARACTERS = 100_000_000;
/** The page gets a chance to respond this often. */
const SLICE_MS = 30;

const TOO_MANY_ROWS = "This table would pass the limit of a million rows.";
const TOO_LARGE = "This table would pass the limit of 100 MB.";

export interface TraceJob {
  exercise: Pick<GameExercise, "game" | "explain">;
  recording: Recording;
  detail: TraceDetail;
  /** Once it is aborted, the job rejects with its reason. */
  signal: AbortSignal;
  onProgress(fraction: number): void;
}

/** The trace table as a file, or a sentence that says why it is too large. */
export async function writeTrace(
  { exercise: { game, explain }, recording, detail, signal, onProgress }:
    TraceJob,
): Promise<Blob | string> {
  // The heading and the first state have a row each.
  const knownRows = 2 +
    (detail === "steps" ? recording.length : recording.inputs.length);
  if (knownRows > MAX_ROWS) return TOO_MANY_ROWS;

  const file = new TextFile();
  let [rows, characters, pauseAt] = [0, 0, 0];
  for (
    const { text, position } of traceLines(game, explain, recording, detail)
  ) {
    if (performance.now() >= pauseAt) {
      onProgress(position / Math.max(1, recording.length));
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
      pauseAt = performance.now() + SLICE_MS;
    }
    characters += text.length;
    if (++rows > MAX_ROWS) return TOO_MANY_ROWS;
    if (characters > MAX_CHARACTERS) return TOO_LARGE;
    file.append(text);
  }
  return file.finish("text/csv;charset=utf-8");
}
