// A student's marks as a list of tests, which is all that an autograder can show.
import {
  isInDoubt,
  noteOn,
  problemOf,
  type Row,
  unopenedIn,
} from "../../checker/class/table.ts";
import {
  marksOf,
  type PartMark,
  tallyOf,
} from "../../checker/marking/marks.ts";
import { isExam, labelOf, type Paper } from "../../checker/marking/paper.ts";
import { rowOf, type Submission } from "../../checker/marking/submission.ts";
import { ODD_CRASH, summarize } from "../../checker/report.ts";
import { isKept, type RuleResult } from "../../checker/result.ts";
import { hundredths } from "../../engine/numbers.ts";
import { firstSentence, withoutBackticks } from "../../engine/sentences.ts";
import type { Place } from "../../runtime/mod.ts";
import { printable } from "../command.ts";
import { explain } from "./text.ts";

export interface Test {
  name: string;
  /** One that is `waiting` is for the teacher to mark. */
  outcome: "passed" | "failed" | "waiting";
  /** The marks that it is out of. Passing earns them all. */
  worth: number;
  /** The first says what happened. */
  lines: string[];
  place?: Place;
}

/** For each answer that counts, whether it runs, and then all that carries marks. */
export function testsOf(submission: Submission, paper: Paper): Test[] {
  const { parts, counting } = marksOf(submission, paper);
  const partsOf = (question: number): PartMark[] =>
    parts.filter((part) => part.question === question);
  const answers = counting.flatMap((counts, question) => {
    if (counts === "spare") return [];
    const row = rowOf(submission, question);
    const isChoice = isExam(paper) && paper.briefs[question].question?.isChoice;
    if (isChoice && row.marked!.result.status === "not-answered") {
      return testOfMissing(row, paper, partsOf(question));
    }
    return [
      testOfProgram(row, paper, question),
      ...partsOf(question).flatMap(testsOfPart),
    ];
  });
  // The teacher's own rows belong to no question.
  return [...answers, ...partsOf(-1).flatMap(testsOfPart)].map((test) => ({
    ...test,
    name: plain(test.name),
    lines: test.lines.filter(Boolean).map(plain),
  }));
}

function plain(text: string): string {
  return withoutBackticks(printable(text));
}

/** It has no marks. Without it, nothing would fail for a program that doesn't compile, as all its marks wait. */
function testOfProgram(row: Row, paper: Paper, question: number): Test {
  const { result } = row.marked!;
  const { file, line } = result.problem ?? {};
  const label = isExam(paper) ? `${labelOf(paper.briefs[question])}: ` : "";
  const isWaiting = result.status === "unsupported" ||
    result.status === "checked" && isInDoubt(row);
  return {
    name: `${label}The program runs, and is this exercise.`,
    outcome: isWaiting
      ? "waiting"
      : result.status === "checked"
      ? "passed"
      : "failed",
    worth: 0,
    lines: [
      ...doubtsIn(row, paper),
      summarize(result),
      result.oddCrash ? ODD_CRASH : "",
      problemOf(row),
      noteOn(row),
    ],
    place: file && line ? { file, line } : undefined,
  };
}

/** Any of the questions that are a choice would have done, so none is named. */
function testOfMissing(row: Row, paper: Paper, parts: PartMark[]): Test {
  const { outOf, undecided } = tallyOf(
    parts.flatMap(({ criteria }) => criteria),
  );
  return {
    name: "Enough questions are answered.",
    outcome: undecided > 0 ? "waiting" : "failed",
    worth: outOf,
    lines: [
      "The paper asks for more answers than we found.",
      ...doubtsIn(row, paper),
    ],
  };
}

/** Why the student's answer may be another program. */
function doubtsIn(row: Row, paper: Paper): string[] {
  if (!isInDoubt(row)) return [];
  return [
    row.marked!.choice?.doubt ?? "",
    unopenedIn(row.marked!),
    isExam(paper)
      ? "Put each answer in a folder that is named for its question, such as Q2."
      : "",
  ];
}

function testsOfPart({ part, criteria }: PartMark): Test[] {
  return criteria.map(({ id, text, worth, rule, suggestion, earned }) => {
    const outcome = earned === undefined
      ? "waiting"
      : earned < worth
      ? "failed"
      : "passed";
    const fault = rule?.verdict === "broken" ? rule : undefined;
    return {
      name: id === part.id ? text : `${id}: ${firstSentence(text)}`,
      outcome,
      worth: hundredths(worth),
      lines: [
        suggestion.reason ?? "",
        describeRule(rule, outcome),
        ...fault ? explain(fault) : [],
      ],
      place: fault?.places?.[0],
    };
  });
}

function describeRule(
  rule: RuleResult | undefined,
  outcome: Test["outcome"],
): string {
  if (!rule) {
    return outcome === "failed" ? "There was no program to check." : "";
  }
  if (rule.isByHand) return "";
  return outcome === "waiting" && isKept(rule)
    ? "It was kept until then."
    : rule.message;
}
