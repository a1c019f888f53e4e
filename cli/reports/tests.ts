// A student's marks as a list of tests, which is all that an autograder can show.
import { problemOf } from "../../checker/class/table.ts";
import { type CriterionMark, marksOf } from "../../checker/marking/marks.ts";
import { isExam, labelOf, type Paper } from "../../checker/marking/paper.ts";
import { rowOf, type Submission } from "../../checker/marking/submission.ts";
import { ODD_CRASH, summarize } from "../../checker/report.ts";
import type { Status } from "../../checker/result.ts";
import { hundredths } from "../../engine/numbers.ts";
import { firstSentence } from "../../engine/sentences.ts";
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
  const testsOfMarks = (question: number): Test[] =>
    parts.filter((part) => part.question === question).flatMap(({ criteria }) =>
      criteria.map(testOfMark)
    );
  return [
    ...counting.flatMap((counts, question) =>
      counts === "spare" ? [] : [
        testOfRunning(submission, paper, question),
        ...testsOfMarks(question),
      ]
    ),
    // The teacher's own rows belong to no question.
    ...testsOfMarks(-1),
  ].map((test) => ({
    ...test,
    name: printable(test.name),
    lines: test.lines.map(printable),
  }));
}

/** It has no marks. Without it, nothing would fail for a program that doesn't compile, as all its marks wait. */
function testOfRunning(
  submission: Submission,
  paper: Paper,
  question: number,
): Test {
  const row = rowOf(submission, question);
  const { result } = row.marked!;
  const { file, line } = result.problem ?? {};
  return {
    name: `${
      isExam(paper) ? `${labelOf(paper.briefs[question])}: ` : ""
    }The program runs.`,
    outcome: outcomeOfRunning(result.status),
    worth: 0,
    lines: [summarize(result), result.oddCrash ? ODD_CRASH : "", problemOf(row)]
      .filter(Boolean),
    place: file && line ? { file, line } : undefined,
  };
}

/** Windfall's own gaps, and a program that it can't recognise, are for a person to look at. */
function outcomeOfRunning(status: Status): Test["outcome"] {
  if (status === "checked") return "passed";
  return status === "unsupported" || status === "other-exercise"
    ? "waiting"
    : "failed";
}

function testOfMark(
  { id, text, worth, rule, suggestion, earned }: CriterionMark,
): Test {
  const outcome = earned === undefined
    ? "waiting"
    : earned < worth
    ? "failed"
    : "passed";
  const fault = outcome === "failed" ? rule : undefined;
  const { reason, isOfProgram } = suggestion;
  return {
    name: rule || isOfProgram ? `${id}: ${firstSentence(text)}` : text,
    outcome,
    worth: hundredths(worth),
    lines: [
      reason,
      isOfProgram ? undefined : rule?.message,
      ...fault ? explain(fault) : [],
    ].filter((line) => line !== undefined),
    place: fault?.places?.[0],
  };
}
