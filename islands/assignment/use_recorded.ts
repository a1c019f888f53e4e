import { useLayoutEffect, useState } from "preact/hooks";
import type { Recorded } from "../../checker/assignment/recorder.ts";
import { doTask } from "../check/class_worker.ts";
import type { Replayer } from "../check/replayer.ts";
import { useSelection } from "../player/hooks.ts";
import type { AssignmentPageData } from "./page_data.ts";

/** Long enough for the next key of a word to come. */
const PAUSE_MS = 250;

/** What has been played so far, as an example. It is read again after each input, and whenever the program is paused. */
export function useRecorded(
  page: AssignmentPageData,
  replayer: Replayer,
): { recorded?: Recorded | "failed"; isBehind: boolean } {
  const moment = useSelection(
    replayer,
    ({ gameId, recording: { inputs, position }, snapshot: { paused } }) =>
      [
        gameId,
        inputs.findLast(({ input }) => input.type !== "mouse-move")?.step,
        paused && position,
      ].join(),
  );
  const [read, setRead] = useState<
    { moment: string; recorded: Recorded | "failed" }
  >();
  useLayoutEffect(() => {
    const reading = new AbortController();
    const pause = setTimeout(async () => {
      const { project, value: { recording } } = replayer;
      const recorded = await doTask(page, {
        task: "record",
        project,
        recording,
      }, reading.signal);
      if (!reading.signal.aborted) {
        setRead({ moment, recorded: recorded ?? "failed" });
      }
    }, PAUSE_MS);
    return () => {
      clearTimeout(pause);
      reading.abort();
    };
  }, [moment]);
  const isOfThisPlay = read?.moment.split(",")[0] === moment.split(",")[0];
  return {
    recorded: isOfThisPlay ? read.recorded : undefined,
    isBehind: read?.moment !== moment,
  };
}
