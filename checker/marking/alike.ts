// Gathers the students who need the same decision.
import { distinct, groupBy } from "../statistics.ts";
import { type CriterionMark, type Marks, marksOf } from "./marks.ts";
import type { Paper } from "./paper.ts";
import type { Submission } from "./submission.ts";

/** One thing for a teacher to look at. */
export interface Matter {
  /** It is the same for those that are alike. */
  key: string;
  submission: Submission;
  /** Its question's place on the paper, or -1. */
  question: number;
  /** One, or all that are undecided for a program which didn't run. */
  criteria: CriterionMark[];
}

export interface Alike {
  key: string;
  /** What the checker made of them. It stays the same as the teacher decides, so that the list keeps still. */
  kind: "undecided" | "broken";
  /** The rule's id, or else the title of the part or the question. */
  label: string;
  matters: Matter[];
}

/** In the scheme's order. */
export function groupAlike(
  submissions: Submission[],
  paper: Paper,
): Alike[] {
  const order = paper.scheme.flatMap(({ criteria }) =>
    criteria.map(({ id }) => id)
  );
  const groups = groupBy(
    submissions.flatMap((submission) => mattersIn(submission, paper)),
    ({ key }) => key,
  );
  return [...groups].map(([key, matters]): Alike => {
    const [{ question, criteria: [{ id, text, rule, suggestion }] }] = matters;
    const isRule = rule ||
      paper.briefs[question]?.rules.some((one) => one.id === id);
    return {
      key,
      kind: suggestion.share === undefined ? "undecided" : "broken",
      label: suggestion.isOfProgram
        ? paper.briefs[question].title
        : isRule
        ? id
        : text,
      matters,
    };
  }).sort((a, b) =>
    order.indexOf(a.matters[0].criteria[0].id) -
    order.indexOf(b.matters[0].criteria[0].id)
  );
}

/** A student's marks stay the same object until they change, so only those who were decided on are gone through again. */
const known = new WeakMap<Marks, Matter[]>();

function mattersIn(submission: Submission, paper: Paper): Matter[] {
  if (!submission.answers) return [];
  const marks = marksOf(submission, paper);
  if (!known.has(marks)) known.set(marks, findMatters(submission, marks));
  return known.get(marks)!;
}

function findMatters(submission: Submission, { parts }: Marks): Matter[] {
  const counted = parts.filter(({ isSpare }) => !isSpare);
  return [...groupBy(counted, ({ question }) => question)].flatMap(
    ([question, parts]) => {
      const all = parts.flatMap(({ criteria }) => criteria);
      const whole = all.filter(({ suggestion }) => suggestion.isOfProgram);
      const single = all.filter((
        { rule, suggestion: { share, isOfProgram } },
      ) => !isOfProgram && (share === undefined || share === 0 && rule));
      return [...whole.length > 0 ? [whole] : [], ...single.map((one) => [one])]
        .map((criteria) => ({
          key: keyOf(question, criteria[0]),
          submission,
          question,
          criteria,
        }));
    },
  );
}

/** A fault's hint names its cause, while its message has the student's own numbers. */
function keyOf(
  question: number,
  { id, rule, suggestion }: CriterionMark,
): string {
  const { reason = "", isOfProgram } = suggestion;
  if (isOfProgram) return `${question} ${reason}`;
  const way = rule?.notStarted
    ? "not started"
    : rule?.hint ?? rule?.message.replace(/-?[\d.]+|“.*?”/g, "");
  return `${id} ${reason} ${way}`;
}

/** The rows to visit to settle all that is undecided: those to review first, and then like cases together. */
export function openPlaces(
  submissions: Submission[],
  paper: Paper,
): { name: string; id: string }[] {
  const reviews = submissions.flatMap((one) => {
    const { open, parts } = marksOf(one, paper);
    const questionOf = (id: string): number | undefined =>
      parts.find(({ criteria }) => criteria.some((own) => own.id === id))
        ?.question;
    // One question's rows are reviewed together.
    return distinct(
      open.filter((id) => one.decisions[id]?.isOutdated),
      questionOf,
    ).map((id) => ({ name: one.student.name, id }));
  });
  const others = groupAlike(submissions, paper).flatMap(({ matters }) =>
    matters
  ).flatMap(({ submission, criteria }) => {
    const open = criteria.find(({ earned, decision }) =>
      earned === undefined && !decision?.isOutdated
    );
    return open ? { name: submission.student.name, id: open.id } : [];
  });
  return [...reviews, ...others];
}
