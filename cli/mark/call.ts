// Reads the arguments of `windfall mark`.
import type { Paper } from "../../checker/marking/paper.ts";
import { find, readArguments, WrongCall } from "../command.ts";
import { PAPER_USAGE, readPaper } from "../paper.ts";

const OPTIONS = {
  class: { type: "boolean" },
  json: { type: "boolean" },
  csv: { type: "boolean" },
  junit: { type: "boolean" },
  gradescope: { type: "boolean" },
  gradebook: { type: "string" },
  column: { type: "string" },
} as const;

const OUTPUTS = ["json", "csv", "junit", "gradescope", "gradebook"] as const;

export const USAGE =
  `Usage: windfall mark <exercise, link or file.yaml> <path>… [options]

${PAPER_USAGE}
Each path is one student's work: a file, a folder or a zip.

  --class                 a path holds many students: it is a download from a course
                          site, or has a folder or a zip for each student
  --json, --csv           prints the results in that format
  --junit                 prints them as JUnit's XML, for any system that shows tests
  --gradescope            prints one student's as Gradescope's results.json
  --gradebook <file.csv>  with --class, prints your Canvas gradebook or Moodle
                          worksheet with the totals filled in
  --column <heading>      names the gradebook's column that takes them

The exit status is 0 if every program keeps every required rule, 3 if nothing is
wrong but a rule couldn't be settled, 2 for a wrong call, and otherwise 1.`;

export interface Call {
  paper: Paper;
  /** They are absolute. */
  paths: string[];
  isClass: boolean;
  output: "text" | typeof OUTPUTS[number];
  /** Its path is absolute. */
  gradebook?: string;
  column?: string;
}

export async function readCall(args: string[]): Promise<Call> {
  const { values, positionals: [link, ...paths] } = readArguments(
    args,
    OPTIONS,
  );
  const [output = "text", another] = OUTPUTS.filter((one) =>
    values[one] !== undefined
  );
  if (another) {
    throw new WrongCall(`Choose --${output} or --${another}, not both.`);
  }
  if (output === "gradebook" && !values.class) {
    throw new WrongCall("--gradebook needs --class.");
  }
  if (output !== "gradebook" && values.column) {
    throw new WrongCall("--column needs --gradebook.");
  }
  if (output === "gradescope" && (values.class || paths.length > 1)) {
    throw new WrongCall("--gradescope takes one student's work.");
  }
  if (paths.length === 0) {
    throw new WrongCall("Name an exercise and at least one program.");
  }
  const { paper, notices } = await readPaper(link);
  for (const notice of notices) console.error(notice);
  return {
    paths: paths.map(find),
    paper,
    isClass: values.class ?? false,
    output,
    gradebook: values.gradebook === undefined
      ? undefined
      : find(values.gradebook),
    column: values.column,
  };
}
