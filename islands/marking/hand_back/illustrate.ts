// Gathers what each student's feedback shows: the cited lines, and the deciding pictures.
import { programIn } from "../../../checker/class/work.ts";
import {
  type Feedback,
  feedbackFor,
} from "../../../checker/marking/feedback.ts";
import {
  isWaiting,
  type Submission,
} from "../../../checker/marking/submission.ts";
import type { Replay } from "../../../checker/result.ts";
import type { Place } from "../../../runtime/mod.ts";
import type { Shot, Still } from "../../../workers/class/protocol.ts";
import { doTasks } from "../../check/class_worker.ts";
import { lineAt } from "../../check/lines.ts";
import type { PaperPageData } from "../../check/page_data.ts";
import type { SavedClass } from "../saved/saved_class.ts";

export interface Illustrated {
  submission: Submission;
  feedback: Feedback;
  lines: Map<Partial<Place>, string | undefined>;
  stills: Map<Replay, Still | undefined>;
  /** Its pictures couldn't be made. */
  hasFailed?: boolean;
}

export function unillustrated(
  submission: Submission,
  { value: { paper } }: SavedClass,
): Illustrated {
  return {
    submission,
    feedback: feedbackFor(submission, paper),
    lines: new Map(),
    stills: new Map(),
  };
}

/** It covers every student who has been checked. */
export async function illustrate(
  saved: SavedClass,
  page: PaperPageData,
  onProgress: (fraction: number) => void,
  signal: AbortSignal,
): Promise<Illustrated[]> {
  const sheets = saved.value.submissions.filter((one) => !isWaiting(one)).map((
    one,
  ) => unillustrated(one, saved));
  const faulty = sheets.filter(({ feedback }) =>
    feedback.parts.some(({ problem, entries }) =>
      problem || entries.some(({ fault }) => fault)
    )
  );
  const replays: Replay[][] = [];
  let done = 0;
  await doTasks<"stills">(page, {
    count: faulty.length,
    async taskFor(index) {
      const shots = await citeAndAim(faulty[index], saved);
      replays[index] = shots.map(({ replay }) => replay);
      return { task: "stills", shots };
    },
    onDone(index, stills) {
      faulty[index].stills = new Map(
        replays[index].map((replay, i) => [replay, stills[i]]),
      );
      onProgress(++done / faulty.length);
    },
    onFailed: (index) => faulty[index].hasFailed = true,
    signal,
  });
  return sheets;
}

/** Fills in the sheet's lines, and gives the pictures that it needs. */
async function citeAndAim(
  { submission, feedback, lines }: Illustrated,
  saved: SavedClass,
): Promise<Shot[]> {
  const programs = await saved.programsOf(submission.student.name);
  return feedback.parts.flatMap(({ question, problem, entries }) => {
    const project = question >= 0 &&
      programIn(programs, submission.answers![question]);
    if (!project) return [];
    const faults = entries.flatMap(({ fault }) => fault ?? []);
    for (
      const place of [
        problem ?? {},
        ...faults.flatMap(({ places = [] }) => places),
      ]
    ) lines.set(place, lineAt(project, place));
    return [problem, ...faults].flatMap((one) =>
      one?.replay ? { project, replay: one.replay } : []
    );
  });
}
