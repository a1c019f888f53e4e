import { useLayoutEffect, useState } from "preact/hooks";
import type { Proposal } from "../../../checker/assignment/game/describe.ts";
import type { Point } from "../../../runtime/mod.ts";
import { markIn } from "../../../workers/check/layout.ts";
import { doTask } from "../../check/class_worker.ts";
import type { Replayer } from "../../check/replayer.ts";
import { useSelection } from "../../player/hooks.ts";
import type { View } from "../../player/view.ts";
import type { AssignmentPageData } from "../page_data.ts";

export interface Pointed {
  status: "looking" | "failed" | "nothing" | "scenery" | "found";
  proposal?: Proposal;
  /** The moment that was on show, which is the only one that its box is true of. */
  moment: string;
}

/** What the teacher last pointed at. */
export function usePointed(
  page: AssignmentPageData,
  replayer: Replayer,
  point?: Point,
): Pointed | undefined {
  const [pointed, setPointed] = useState<Pointed>();
  useLayoutEffect(() => {
    if (!point) return setPointed(undefined);
    const looking = new AbortController();
    const moment = momentOf(replayer.value);
    setPointed({ status: "looking", moment });
    replayer.record().then(async (recording) => {
      const reply = await doTask(page, {
        task: "describe",
        project: replayer.project,
        recording,
        point,
      }, looking.signal);
      if (looking.signal.aborted) return;
      setPointed({ status: statusOf(reply), ...reply, moment });
    });
    return () => looking.abort();
  }, [point]);
  return pointed;
}

/** Outlines it under this name, for as long as its moment is on show. */
export function useOutline(
  replayer: Replayer,
  pointed: Pointed | undefined,
  name: string,
): void {
  const isOnShow = useSelection(replayer, momentOf) === pointed?.moment;
  const box = isOnShow ? pointed.proposal?.box : undefined;
  useLayoutEffect(() => {
    const { screen } = replayer.value.snapshot.state;
    const front = screen.windows.at(-1);
    if (!box || !front) return;
    const mark = { window: front.id, box, named: [{ name, box }] };
    replayer.setLook({ pointed: markIn(screen, mark).named });
    return () => replayer.setLook({ pointed: undefined });
  }, [box, name]);
}

function statusOf(reply?: { proposal?: Proposal }): Pointed["status"] {
  if (!reply) return "failed";
  if (!reply.proposal) return "nothing";
  return reply.proposal.description ? "found" : "scenery";
}

/** All of a run counts as one moment, so that nothing renders at each of its frames. */
function momentOf({ gameId, shown, snapshot }: View): string {
  return [gameId, shown?.rule, snapshot.running || snapshot.position].join();
}
