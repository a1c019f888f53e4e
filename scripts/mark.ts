// `deno task mark <exercise or variant link> <path>…` checks programs. docs/checker.md describes it.
import { jsonReport, tableCsv, tableJson } from "../checker/marking/exports.ts";
import { fillGradebook } from "../checker/marking/gradebook/fill.ts";
import { WrongGradebook } from "../checker/marking/gradebook/sheet.ts";
import {
  columnNamed,
  readGradebook,
} from "../checker/marking/gradebook/sites.ts";
import { overallOutcome } from "../checker/marking/overall.ts";
import type { Submission } from "../checker/marking/submission.ts";
import {
  type Call,
  readCall,
  USAGE,
  WrongAssignment,
  WrongCall,
} from "./mark/call.ts";
import { markClass } from "./mark/class.ts";
import { classReport } from "./mark/class_report.ts";
import { markPath } from "./mark/program.ts";
import { printable, submissionReport } from "./mark/text_report.ts";

const EXIT = { right: 0, wrong: 1, wrongCall: 2, undecided: 3 };

async function reportPrograms(
  { paths, paper, output }: Call,
): Promise<Submission[]> {
  const submissions: Submission[] = [];
  for (const path of paths) {
    const submission = await markPath(path, paper);
    submissions.push(submission);
    if (output === "text") console.log(submissionReport(submission, paper));
  }
  if (output === "csv") await printCsv(tableCsv(submissions, paper, []));
  if (output === "json") printJson(jsonReport(submissions, paper));
  return submissions;
}

async function reportClass(call: Call): Promise<Submission[]> {
  const { output, paper } = call;
  const { submissions, strays } = await markClass(call);
  if (output === "csv") await printCsv(tableCsv(submissions, paper, strays));
  if (output === "json") printJson(tableJson(submissions, paper, strays));
  if (output === "text") console.log(classReport(submissions, paper, strays));
  return submissions;
}

async function reportGradebook(call: Call): Promise<Submission[]> {
  if (!Deno.statSync(call.gradebook!).isFile) {
    throw new WrongGradebook("--gradebook needs a CSV file, and not a folder.");
  }
  const gradebook = readGradebook(Deno.readFileSync(call.gradebook!));
  const columns = { marks: columnNamed(gradebook, call.column) };
  // Whatever is wrong with the gradebook is said before the class is checked, which takes long.
  fillGradebook(gradebook, columns, [], call.paper);
  const { submissions } = await markClass(call);
  const { csv, scaling, lists } = fillGradebook(
    gradebook,
    columns,
    submissions,
    call.paper,
  );
  if (scaling) console.error(scaling);
  for (const [heading, names] of lists) {
    console.error(printable(`${heading}: ${names.join("; ")}`));
  }
  await printCsv(csv);
  return submissions;
}

function printJson(report: unknown): void {
  console.log(JSON.stringify(report, null, 2));
}

/** `console.log` would add an empty row. */
function printCsv(csv: string): Promise<void> {
  return new Blob([csv]).stream().pipeTo(Deno.stdout.writable);
}

async function main(args: string[]): Promise<number> {
  if (args.includes("--help")) {
    console.log(USAGE);
    return EXIT.right;
  }
  const call = readCall(args);
  for (const notice of call.notices) console.error(notice);
  const report = call.gradebook
    ? reportGradebook
    : call.isClass
    ? reportClass
    : reportPrograms;
  const outcomes = (await report(call)).map((one) =>
    overallOutcome(one, call.paper)
  );
  if (outcomes.length === 0 || outcomes.includes("wrong")) return EXIT.wrong;
  return outcomes.includes("undecided") ? EXIT.undecided : EXIT.right;
}

try {
  Deno.exitCode = await main(Deno.args);
} catch (error) {
  if (error instanceof WrongCall) console.error(`${error.message}\n\n${USAGE}`);
  else if (error instanceof WrongAssignment) console.error(error.message);
  else if (error instanceof WrongGradebook) {
    console.error(printable(error.message));
  } else throw error;
  Deno.exitCode = EXIT.wrongCall;
}
