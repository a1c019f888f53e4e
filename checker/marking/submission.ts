// One student's checked work, and what the teacher has decided about it.
import type { Student } from "../class/roster.ts";
import type { Marked, Row } from "../class/table.ts";
import type { Paper } from "./paper.ts";

export interface Submission {
  student: Omit<Student, "files">;
  /** One for each of the paper's questions. Absent until the student has been checked. */
  answers?: Marked[];
  /** By the criterion's id, or under `COMMENT`. */
  decisions: Record<string, Decision | undefined>;
}

export interface Decision {
  /** From 0 to 1, so that it outlasts a change to the scheme. Without it, the checker's mark stands. */
  share?: number;
  /** For the student to read. */
  note?: string;
  /** It was made about work that has since changed, and counts for nothing until it is confirmed. */
  isOutdated?: boolean;
}

/** The id of the decision whose note is the comment on the whole submission. */
export const COMMENT = "comment";

/** The student's answer to one question. */
export function rowOf({ student, answers }: Submission, question: number): Row {
  return { student, marked: answers?.[question] };
}

/** It has no result, or its check failed through no fault of the student's. */
export function isWaiting({ answers }: Submission): boolean {
  return !answers || answers.some(({ isUnfinished }) => isUnfinished);
}

/** Changes the decisions under these ids. One that is left empty is dropped. */
export function decided(
  submission: Submission,
  ids: string[],
  change: (before: Decision, id: string) => Decision,
): Submission {
  const decisions = { ...submission.decisions };
  for (const id of ids) {
    const { share, note, isOutdated } = change(decisions[id] ?? {}, id);
    if (share === undefined && !note) delete decisions[id];
    else {decisions[id] = {
        share,
        note: note || undefined,
        ...isOutdated && { isOutdated },
      };}
  }
  return { ...submission, decisions };
}

/** Sets aside for review what was decided about these questions, and about the work as a whole. */
export function outdated(
  submission: Submission,
  questions: number[],
  { briefs, scheme }: Paper,
): Submission {
  if (questions.length === 0) return submission;
  const slugs = questions.map((index) => briefs[index].slug);
  const standing = scheme.filter(({ exercise }) =>
    exercise && !slugs.includes(exercise)
  )
    .flatMap(({ criteria }) => criteria.map(({ id }) => id));
  const ids = Object.keys(submission.decisions).filter((id) =>
    !standing.includes(id)
  );
  return decided(
    submission,
    ids,
    (before) => ({ ...before, isOutdated: true }),
  );
}

/** The teacher's words under this id, unless they are about earlier work. */
export function noteIn({ decisions }: Submission, id: string): string {
  const { note = "", isOutdated } = decisions[id] ?? {};
  return isOutdated ? "" : note.trim();
}
