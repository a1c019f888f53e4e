// Turns verdicts and decisions into marks. Nothing that is undecided ever counts as zero.
import { hundredths } from "../../engine/numbers.ts";
import {
  earlierIn,
  isInDoubt,
  type Row,
  ruleIn,
  STATUS_WORDS,
} from "../class/table.ts";
import { isKept, type RuleResult } from "../result.ts";
import type { Paper } from "./paper.ts";
import type { Criterion, SchemePart } from "./scheme.ts";
import {
  COMMENT,
  type Decision,
  rowOf,
  type Submission,
} from "./submission.ts";

export interface Tally {
  earned: number;
  undecided: number;
  outOf: number;
}

export interface Marks extends Tally {
  /** Absent while anything is undecided. */
  total?: number;
  parts: PartMark[];
  /** For each question. A `missing` one stands for an answer that the student owed, and a `spare` one isn't counted. */
  counting: Counting[];
  /** The ids of all that the teacher must still decide. */
  open: string[];
}

export type Counting = "counted" | "missing" | "spare";

export interface PartMark extends Tally {
  part: SchemePart;
  /** Its question's place on the paper, or -1. */
  question: number;
  isSpare: boolean;
  criteria: CriterionMark[];
}

export interface CriterionMark {
  id: string;
  /** The rule's sentence, or else the part's title. */
  text: string;
  worth: number;
  rule?: RuleResult;
  suggestion: Suggestion;
  decision?: Decision;
  /** Absent if it is undecided. */
  earned?: number;
}

/** What the checker would give. */
export interface Suggestion {
  share?: number;
  /** Why, if the verdict doesn't say. */
  reason?: string;
  /** The reason is the program's as a whole, and so the same for all its rules. */
  isOfProgram?: boolean;
}

/** Submissions are replaced and never changed, so a class's totals cost only those that are new. */
const known = new WeakMap<Submission, { paper: Paper; marks: Marks }>();

export function marksOf(submission: Submission, paper: Paper): Marks {
  if (known.get(submission)?.paper !== paper) {
    known.set(submission, { paper, marks: workOut(submission, paper) });
  }
  return known.get(submission)!.marks;
}

function workOut(submission: Submission, paper: Paper): Marks {
  const counting = countingOf(submission, paper);
  const parts = paper.scheme.map((part) => {
    const question = paper.briefs.findIndex(({ slug }) =>
      slug === part.exercise
    );
    const criteria = markPart(part, question, submission, paper);
    return {
      part,
      question,
      isSpare: counting[question] === "spare",
      criteria,
      ...tallyOf(criteria),
    };
  }).filter(({ criteria }) => criteria.length > 0);
  const counted = parts.filter(({ isSpare }) => !isSpare).flatMap((
    { criteria },
  ) => criteria);
  const open = [
    ...counted.filter(({ earned }) => earned === undefined).map(({ id }) => id),
    ...submission.decisions[COMMENT]?.isOutdated ? [COMMENT] : [],
  ];
  const tally = tallyOf(counted);
  return {
    ...tally,
    total: open.length === 0 ? tally.earned : undefined,
    parts,
    counting,
    open,
  };
}

export function tallyOf(criteria: CriterionMark[]): Tally {
  let [earned, undecided, outOf] = [0, 0, 0];
  for (const one of criteria) {
    if (one.earned === undefined) undecided += one.worth;
    else earned += one.earned;
    outOf += one.worth;
  }
  return {
    earned: hundredths(earned),
    undecided: hundredths(undecided),
    outOf: hundredths(outOf),
  };
}

/** The first answers count. Failing those come the questions that may turn out to be answered. */
function countingOf(
  submission: Submission,
  { briefs, scheme, choose }: Paper,
): Counting[] {
  const ranks = briefs.map(({ slug }, index) => {
    const row = rowOf(submission, index);
    const isGivenMarks = scheme.some(({ exercise, criteria }) =>
      exercise === slug &&
      criteria.some(({ id }) => submission.decisions[id]?.share)
    );
    if (row.marked?.result.status !== "not-answered" || isGivenMarks) return 0;
    return isInDoubt(row) ? 1 : 2;
  });
  const choices = [...briefs.keys()].filter((index) =>
    choose && briefs[index].question?.isChoice
  );
  const chosen = choices.toSorted((a, b) => ranks[a] - ranks[b]).slice(
    0,
    choose,
  );
  return ranks.map((rank, index) => {
    if (!choices.includes(index)) return "counted";
    if (!chosen.includes(index)) return "spare";
    return rank === 2 ? "missing" : "counted";
  });
}

function markPart(
  part: SchemePart,
  question: number,
  submission: Submission,
  paper: Paper,
): CriterionMark[] {
  const row = rowOf(submission, question);
  const { decisions } = submission;
  const sharing = part.criteria.filter(({ id, weight }) =>
    part.marks > 0 && weight > 0 &&
    ruleIn(row.marked, id)?.verdict !== "skipped"
  );
  const weights = sharing.reduce((sum, { weight }) => sum + weight, 0);
  // Any mark that the teacher gives its rule sets a missed condition aside.
  const forfeit = part.criteria.find(({ id, condition }) =>
    condition?.costs === "part" && ruleIn(row.marked, id)?.missesCondition &&
    !decisions[id]?.share
  );
  return sharing.map((criterion) => {
    const { id, weight } = criterion;
    const worth = part.marks * weight / weights;
    const suggestion = suggest(criterion, row, forfeit);
    const decision = decisions[id];
    const share = decision?.isOutdated
      ? undefined
      : decision?.share ?? suggestion.share;
    return {
      id,
      text: paper.briefs[question]?.rules.find((rule) =>
        rule.id === id
      )?.text ?? part.title,
      worth,
      rule: ruleIn(row.marked, id),
      suggestion,
      decision,
      earned: share === undefined ? undefined : share * worth,
    };
  });
}

function suggest(
  { id, isByHand, condition }: Criterion,
  row: Row,
  forfeit?: Criterion,
): Suggestion {
  const status = row.marked?.result.status;
  const rule = ruleIn(row.marked, id);
  const nothing = (reason?: string): Suggestion =>
    isInDoubt(row)
      ? {
        reason: "It isn't settled which program is the answer.",
        isOfProgram: true,
      }
      : { share: 0, reason };
  if (status === "not-answered") return nothing();
  if (isByHand) return { reason: "This is marked by hand." };
  if (status !== "checked") {
    const reason = status
      ? `${STATUS_WORDS[status]}. ${earlierIn(row.marked!)}`.trim()
      : "Not checked yet.";
    return { reason, isOfProgram: true };
  }
  if (forfeit) return nothing(forfeit.condition!.text);
  if (!rule || rule.verdict === "unsure") return {};
  return isKept(rule)
    ? { share: 1 }
    : nothing(rule.missesCondition ? condition?.text : undefined);
}

/** Such as "87.5 of 100", or "75 of 100, and 25 undecided". */
export function spoken({ earned, undecided, outOf }: Tally): string {
  return `${earned} of ${outOf}${
    undecided > 0 ? `, and ${undecided} undecided` : ""
  }`;
}

/** The marks of one question. */
export function questionTally({ parts }: Marks, question: number): Tally {
  return tallyOf(
    parts.filter((part) => part.question === question).flatMap(({ criteria }) =>
      criteria
    ),
  );
}
