// `windfall mark`
import {
  jsonReport,
  tableCsv,
  tableJson,
} from "../../checker/marking/exports.ts";
import { overallOutcome } from "../../checker/marking/overall.ts";
import type { Submission } from "../../checker/marking/submission.ts";
import { EXIT } from "../command.ts";
import { classReport } from "../reports/class.ts";
import { gradescopeReport } from "../reports/gradescope.ts";
import { junitReport } from "../reports/junit.ts";
import { submissionReport } from "../reports/text.ts";
import { type Call, readCall } from "./call.ts";
import { markClass, type MarkedClass } from "./class.ts";
import { markPath } from "./program.ts";

export { USAGE } from "./call.ts";

export async function run(args: string[]): Promise<number> {
  const call = await readCall(args);
  // Whatever is wrong with the gradebook is said before the class is checked, which takes long.
  const fillGradebook = call.gradebook === undefined
    ? undefined
    : (await import("./gradebook.ts")).openGradebook(call.gradebook, call);
  const marked = await (call.isClass ? markClass : markPrograms)(call);
  await print(fillGradebook?.(marked.submissions) ?? reportOf(marked, call));

  const outcomes = marked.submissions.map((one) =>
    overallOutcome(one, call.paper)
  );
  if (outcomes.length === 0 || outcomes.includes("wrong")) return EXIT.wrong;
  return outcomes.includes("undecided") ? EXIT.undecided : EXIT.right;
}

/** As text, each result is printed as soon as it is known. */
async function markPrograms(call: Call): Promise<MarkedClass> {
  const { paths, paper, output } = call;
  const submissions: Submission[] = [];
  for (const path of paths) {
    const submission = await markPath(path, call);
    submissions.push(submission);
    if (output === "text") console.log(submissionReport(submission, paper));
  }
  return { submissions, strays: [] };
}

function reportOf(
  { submissions, strays }: MarkedClass,
  { output, paper, isClass }: Call,
): string {
  switch (output) {
    case "csv":
      return tableCsv(submissions, paper, strays);
    case "json":
      return asJson(
        isClass
          ? tableJson(submissions, paper, strays)
          : jsonReport(submissions, paper),
      );
    case "junit":
      return junitReport(submissions, paper);
    case "gradescope":
      return asJson(gradescopeReport(submissions[0], paper));
    default:
      return isClass ? `${classReport(submissions, paper, strays)}\n` : "";
  }
}

function asJson(report: unknown): string {
  return `${JSON.stringify(report, null, 2)}\n`;
}

/** `console.log` would add an empty row to a table. */
async function print(text: string): Promise<void> {
  const bytes = new TextEncoder().encode(text);
  try {
    for (let written = 0; written < bytes.length;) {
      written += await Deno.stdout.write(bytes.subarray(written));
    }
  } catch (error) {
    // A reader such as `head` may have had enough.
    if (!(error instanceof Deno.errors.BrokenPipe)) throw error;
  }
}
