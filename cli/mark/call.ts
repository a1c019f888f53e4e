// Reads the arguments of `windfall mark`.
import type { Paper } from "../../checker/marking/paper.ts";
import { find, readArguments, WrongCall } from "../command.ts";
import { PAPER_USAGE, readPaper } from "../paper.ts";

const OPTIONS = {
  "--class": Boolean,
  "--json": Boolean,
  "--csv": Boolean,
  "--junit": Boolean,
  "--gradescope": Boolean,
  "--gradebook": String,
  "--column": String,
};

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
wrong but something isn't settled, 2 for a wrong call, and otherwise 1.`;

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
  const given = readArguments(args, OPTIONS);
  const {
    _: [link, ...paths],
    "--class": isClass = false,
    "--gradebook": gradebook,
    "--column": column,
  } = given;
  const [output = "text", another] = OUTPUTS.filter((one) =>
    given[`--${one}`] !== undefined
  );
  if (another) {
    throw new WrongCall(`Choose --${output} or --${another}, not both.`);
  }
  if (output === "gradebook" && !isClass) {
    throw new WrongCall("--gradebook needs --class.");
  }
  if (output !== "gradebook" && column) {
    throw new WrongCall("--column needs --gradebook.");
  }
  if (output === "gradescope" && (isClass || paths.length > 1)) {
    throw new WrongCall("--gradescope takes one student's work.");
  }
  if (paths.length === 0) {
    throw new WrongCall("Name an exercise and at least one program.");
  }
  const paper = await readPaper(link);
  return {
    paths: paths.map(find),
    paper,
    isClass,
    output,
    gradebook: gradebook === undefined ? undefined : find(gradebook),
    column,
  };
}
