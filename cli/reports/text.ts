import { marksOf, questionTally, spoken } from "../../checker/marking/marks.ts";
import { isExam, labelOf, type Paper } from "../../checker/marking/paper.ts";
import type { Submission } from "../../checker/marking/submission.ts";
import { partsOf } from "../../checker/parts.ts";
import {
  detailsOf,
  groupRules,
  ODD_CRASH,
  ONLY_DRAWN,
  summarize,
} from "../../checker/report.ts";
import {
  type CheckResult,
  describeTrouble,
  type RuleResult,
} from "../../checker/result.ts";
import { printable } from "../command.ts";

/** Each answer's result, and the marks that they suggest. */
export function submissionReport(submission: Submission, paper: Paper): string {
  const marks = marksOf(submission, paper);
  const { student: { name }, answers } = submission;
  const reports = answers!.map(({ result, choice }, index) => {
    if (!isExam(paper)) return textReport(result);
    const brief = paper.briefs[index];
    const tally = spoken(questionTally(marks, index));
    const worth = {
      counted: tally,
      missing: `${tally}, for a choice that wasn't made`,
      spare: "not counted",
    }[marks.counting[index]];
    const report = textReport({
      ...result,
      name: `${name}, ${labelOf(brief)}, ${brief.title} (${worth})`,
    });
    return choice?.doubt ? `${report}  ${printable(choice.doubt)}\n` : report;
  });
  return [...reports, `  Suggested marks: ${spoken(marks)}\n`].join("\n");
}

/** One program's result, for a terminal: its progress, what needs attention, and the rest in brief. */
export function textReport(result: CheckResult): string {
  const { name, status, problem, oddCrash } = result;
  const parts = partsOf(result);
  const groups = groupRules(result.rules);
  const isBrief = (kind: string): boolean =>
    ["not started", "by hand", "waiting", "kept", "skipped"].includes(kind);
  return [
    `${name}: ${status}`,
    `  ${summarize(result)}`,
    ...parts.length > 1
      ? parts.map(({ title, state, kept, rules }) =>
        `    ${title}: ${
          state === "not-started"
            ? "not started"
            : `${kept} of ${rules.length} kept`
        }`
      )
      : [],
    ...problem ? [`  ${describeTrouble(problem)}`] : [],
    ...oddCrash ? [`  ${ODD_CRASH}`, `  ${describeTrouble(oddCrash)}`] : [],
    ...groups.filter(({ kind }) => !isBrief(kind)).flatMap(({ rules }) =>
      rules.flatMap(describe)
    ),
    ...groups.length > 0 ? [""] : [],
    ...groups.filter(({ kind }) => isBrief(kind))
      .map(({ kind, rules }) =>
        `  ${kind}: ${rules.map(({ id }) => id).join(", ")}`
      ),
    "",
  ].map(printable).join("\n");
}

function describe(rule: RuleResult): string[] {
  return [
    "",
    `  ${rule.id} ${rule.verdict}: ${rule.message}`,
    ...explain(rule).map((line) => `    ${line}`),
  ];
}

/** What a rule has to say beyond its message: the details, the hint and the lines of code. */
export function explain(rule: RuleResult): string[] {
  const places = rule.places?.map(({ file, line, isOnlyDrawn }) =>
    `${file}, line ${line}${isOnlyDrawn ? ` (${ONLY_DRAWN})` : ""}`
  );
  return [
    ...detailsOf(rule).map(([label, text]) => `${label}: ${text}`),
    ...places?.length ? [`See: ${places.join("; ")}`] : [],
  ];
}
