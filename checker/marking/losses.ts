// What a later hand-in has cost a student or would earn them, so that no mark is lost unseen.
import { hundredths } from "../../engine/numbers.ts";
import { earlierIn, type Marked } from "../class/table.ts";
import { best } from "../statistics.ts";
import { marksOf, questionTally, spoken, type Tally } from "./marks.ts";
import type { Paper } from "./paper.ts";
import { outdated, type Submission } from "./submission.ts";

/** Takes the new answers. Each that has changed and may earn less remembers what it replaced. */
export function withAnswers(
  before: Submission,
  answers: Marked[],
  changed: number[],
  paper: Paper,
): Submission {
  const after = outdated({ ...before, answers }, changed, paper);
  const [old, now] = [before, after].map((one) => marksOf(one, paper));
  const { earned, undecided, outOf } = old;
  function remembering(marked: Marked, question: number): Marked {
    const replaced = before.answers?.[question];
    // The teacher's own choice is no surprise to them.
    if (!replaced || !changed.includes(question) || marked.choice?.isPicked) {
      return marked;
    }
    const last = {
      name: replaced.result.name,
      marks: questionTally(old, question),
      total: { earned, undecided, outOf },
    };
    // One bad version after another must not hide a good one before them.
    const earlier =
      replaced.earlier && isLess(last.marks, replaced.earlier.marks)
        ? replaced.earlier
        : last;
    // A new answer can also push a better one out of those that count.
    const hasCost = isLess(questionTally(now, question), earlier.marks) ||
      now.counting.join() !== old.counting.join() && isLess(now, earlier.total);
    return hasCost ? { ...marked, earlier } : marked;
  }
  return { ...after, answers: answers.map(remembering) };
}

/** The old and new totals. It is empty if what is undecided could make the marks up, or the teacher has chosen the program. */
export function lossIn(submission: Submission, paper: Paper): string {
  const now = marksOf(submission, paper);
  const worse = (submission.answers ?? []).filter(({ earlier }, question) =>
    earlier &&
    (isLess(atBest(questionTally(now, question)), earlier.marks) ||
      isLess(atBest(now), earlier.total))
  );
  const total = best(
    worse.map(({ earlier }) => earlier!.total),
    ({ earned }) => earned,
  );
  if (!total) return "";
  return [
    `Before a later hand-in, the total was ${spoken(total)}. It is now ${
      spoken(now)
    }.`,
    ...worse.map(earlierIn),
  ].filter(Boolean).join(" ");
}

/** What the checker would give a later program that is held back from this question. */
export function rivalIn(
  { student, answers = [] }: Submission,
  paper: Paper,
  question: number,
): string {
  const result = answers[question]?.rival;
  if (result?.status !== "checked") return "";
  const marks = marksOf(
    { student, answers: answers.with(question, { result }), decisions: {} },
    paper,
  );
  return `${result.name} would earn ${spoken(questionTally(marks, question))}.`;
}

function atBest({ earned, undecided, outOf }: Tally): Tally {
  return { earned: hundredths(earned + undecided), undecided: 0, outOf };
}

/** Shares are compared, since the scheme may have changed in between. */
function isLess(a: Tally, b: Tally): boolean {
  return a.earned * b.outOf < b.earned * a.outOf;
}
