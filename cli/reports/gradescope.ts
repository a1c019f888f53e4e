// One student's marks as Gradescope's results.json.
import { marksOf, spoken } from "../../checker/marking/marks.ts";
import type { Paper } from "../../checker/marking/paper.ts";
import type { Submission } from "../../checker/marking/submission.ts";
import { type Test, testsOf } from "./tests.ts";

/** Gradescope would otherwise take some HTML from a student's captions. */
const AS_TEXT = {
  output_format: "text",
  test_output_format: "text",
  test_name_format: "text",
};

interface Results {
  score: number;
  output: string;
  tests: {
    name: string;
    status: string;
    score: number;
    max_score: number;
    output: string;
  }[];
}

/** Gradescope's tests can only pass or fail, so those that wait are told of above them. */
export function gradescopeReport(
  submission: Submission,
  paper: Paper,
): Results {
  const marks = marksOf(submission, paper);
  const tests = testsOf(submission, paper);
  const waiting = tests.filter(({ outcome }) => outcome === "waiting");
  return {
    score: marks.earned,
    output: [
      `${paper.title}: ${spoken(marks)}.`,
      ...waiting.length > 0
        ? [
          "",
          "Waiting for your teacher. These have neither passed nor failed, and their marks aren't in the score yet. If you can mend what they mention, hand in again.",
          ...waiting.map(describeWaiting),
        ]
        : [],
    ].join("\n"),
    ...AS_TEXT,
    tests: tests.filter((test) => !waiting.includes(test)).map((
      { name, outcome, worth, lines },
    ) => ({
      name,
      status: outcome,
      score: outcome === "passed" ? worth : 0,
      max_score: worth,
      output: lines.join("\n"),
    })),
  };
}

function describeWaiting({ name, worth, lines }: Test): string {
  const marks = worth === 0
    ? []
    : [`(${worth} ${worth === 1 ? "mark" : "marks"})`];
  return ["-", name, ...marks, ...lines].join(" ");
}
