// What a submission's answers come to, taken together.
import { isInDoubt, needsPerson, type Row } from "../class/table.ts";
import { outcomeOf, type Status } from "../result.ts";
import { lossIn, rivalIn } from "./losses.ts";
import { marksOf } from "./marks.ts";
import { isExam, labelOf, type Paper } from "./paper.ts";
import { rowOf, type Submission } from "./submission.ts";

/** That of the first counted answer which wasn't simply checked. */
export function statusOf(
  submission: Submission,
  paper: Paper,
): Status | undefined {
  const { counting } = marksOf(submission, paper);
  const statuses = submission.answers?.filter((_, index) =>
    counting[index] === "counted"
  )
    .map(({ result }) => result.status);
  return statuses &&
    (statuses.find((status) => status !== "checked") ?? "checked");
}

/** The worst of the answers that count, or that the student owed. */
export function overallOutcome(
  submission: Submission,
  paper: Paper,
): ReturnType<typeof outcomeOf> {
  const { counting } = marksOf(submission, paper);
  const outcomes = submission.answers!.filter((_, index) =>
    counting[index] !== "spare"
  )
    .map(({ result }) => outcomeOf(result));
  if (outcomes.includes("wrong")) return "wrong";
  const isOpen = outcomes.includes("undecided") || doubtIn(submission, paper);
  return isOpen ? "undecided" : "right";
}

/** Why a program that was checked may not be the one that was meant. */
export function doubtIn(submission: Submission, paper: Paper): string {
  const { counting } = marksOf(submission, paper);
  return aboutAnswers(
    submission,
    paper,
    (row, question) =>
      counting[question] !== "spare" && row.marked?.choice?.doubt || "",
  );
}

/** Joins what there is to say about each answer. An answer that doesn't count is passed over, unless it yet may. */
export function aboutAnswers(
  submission: Submission,
  paper: Paper,
  say: (row: Row, question: number) => string,
): string {
  const { counting } = marksOf(submission, paper);
  const rows = paper.briefs.map((_, index) => rowOf(submission, index));
  const texts = rows.map((row, index) =>
    counting[index] === "counted" || isInDoubt(row) ? say(row, index) : ""
  );
  return [...new Set(texts)].filter(Boolean).map((text) => {
    const labels = paper.briefs.filter((_, index) => texts[index] === text).map(
      labelOf,
    );
    return isExam(paper) ? `${labels.join(", ")}: ${text}` : text;
  }).join(" ");
}

/** Why a person should look. */
export function callsForPerson(submission: Submission, paper: Paper): string {
  return `${unsettledIn(submission, paper)} ${lossIn(submission, paper)}`
    .trim();
}

/** Why the class's page lists them as needing a person. There, code that doesn't compile does until it is marked. */
export function reasonToOpen(submission: Submission, paper: Paper): string {
  const isUncompiled = marksOf(submission, paper).parts.some((
    { isSpare, question, undecided },
  ) =>
    !isSpare && undecided > 0 &&
    submission.answers?.[question]?.result.status === "does-not-compile"
  );
  return callsForPerson(submission, paper) ||
    (isUncompiled ? "A program doesn't compile." : "");
}

/** How far the marking is. A student who has a total may still need a person. */
export function progressOf(submissions: Submission[], paper: Paper): string {
  const { length } = submissions;
  const marked =
    submissions.filter((one) => marksOf(one, paper).total !== undefined).length;
  const needy = submissions.filter((one) => reasonToOpen(one, paper)).length;
  const need = `${needy} ${needy === 1 ? "needs" : "need"} a person`;
  if (marked === length) {
    return needy > 0 ? `all have a mark, but ${need}.` : "all marked.";
  }
  return `${marked} marked, ${length - marked} to finish.${
    needy > 0 ? ` ${need}.` : ""
  }`;
}

/** It is empty once a person has looked, and has left nothing undecided. */
function unsettledIn(submission: Submission, paper: Paper): string {
  const { decisions } = submission;
  const { open } = marksOf(submission, paper);
  if (open.some((id) => decisions[id]?.isOutdated)) {
    return "The work has changed since you marked it.";
  }
  const isSettled = open.length === 0 && Object.keys(decisions).length > 0 &&
    !paper.briefs.some((_, index) => isInDoubt(rowOf(submission, index)));
  return isSettled
    ? ""
    : aboutAnswers(submission, paper, (row, question) =>
      `${needsPerson(row)} ${rivalIn(submission, paper, question)}`.trim());
}
