// Reads the command's arguments.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { FILE_BYTES, isAssignmentPath } from "../../checker/assignment/file.ts";
import { readFragment } from "../../checker/assignment/link.ts";
import { readOwnPaper } from "../../checker/assignment/paper.ts";
import { textOf } from "../../checker/intake/text.ts";
import { type Paper, questionsOf } from "../../checker/marking/paper.ts";
import { judges } from "../../exercises/judges.ts";
import { midterm } from "../../exercises/midterm.ts";
import { assignments } from "../../exercises/mod.ts";
import { readPaperQuery } from "../../routes/paper_query.ts";
import { openFile } from "./files.ts";
import { printable } from "./text_report.ts";

const SLUGS = Object.keys(judges).join(", ");
const OPTIONS = {
  class: { type: "boolean" },
  json: { type: "boolean" },
  csv: { type: "boolean" },
  gradebook: { type: "string" },
  column: { type: "string" },
} as const;

export const USAGE =
  `Usage: deno task mark <exercise, link or file.yaml> <path>… [--class]
         [--json | --csv | --gradebook <file.csv> [--column <heading>]]

The exercise is one of ${SLUGS}.
It can also be ${midterm.slug}, which marks the whole paper, or a teacher's own
assignment, as its file or its link. A link may state settings,
leave rules out, and change the marks: "fish?barriers=20&skip=F4&scheme=B:30".
Each path is one student's work: a file, a folder or a zip.
With --class, a path holds many students: it is a download from a course site, such
as Canvas or Moodle, or has a folder or a zip for each student. --gradebook
then prints your Canvas gradebook or Moodle worksheet with the totals filled in,
and --column names the column that takes them.

The exit status is 0 if every program keeps every required rule, 3 if nothing is
wrong but a rule couldn't be settled, 2 for a wrong call, and otherwise 1.`;

export class WrongCall extends Error {}

/** The call is right, and something that it names is not. */
export class WrongAssignment extends Error {}

export interface Call {
  paper: Paper;
  /** About names in the link that are nearly a setting's. */
  notices: string[];
  /** They are absolute. */
  paths: string[];
  isClass: boolean;
  output: "text" | "json" | "csv" | "gradebook";
  /** Its path is absolute. */
  gradebook?: string;
  column?: string;
}

export function readCall(args: string[]): Call {
  const { values, positionals: [link, ...paths] } = readOptions(args);
  const [output = "text", another] = (["json", "csv", "gradebook"] as const)
    .filter((one) => values[one] !== undefined);
  if (another) {
    throw new WrongCall(`Choose --${output} or --${another}, not both.`);
  }
  if (output === "gradebook" && !values.class) {
    throw new WrongCall("--gradebook needs --class.");
  }
  if (output !== "gradebook" && values.column) {
    throw new WrongCall("--column needs --gradebook.");
  }
  if (paths.length === 0) {
    throw new WrongCall("Name an exercise and at least one program.");
  }
  return {
    paths: paths.map(find),
    ...readOwnAssignment(link) ?? readLink(link),
    isClass: values.class ?? false,
    output,
    gradebook: values.gradebook === undefined
      ? undefined
      : find(values.gradebook),
    column: values.column,
  };
}

function readOptions(
  args: string[],
): ReturnType<
  typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>
> {
  const unknown = args.find((arg) =>
    arg.startsWith("--") && !Object.hasOwn(OPTIONS, arg.slice(2).split("=")[0])
  );
  if (unknown) throw new WrongCall(`There is no option ${unknown}.`);
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new WrongCall((error as Error).message);
  }
}

function find(path: string): string {
  // A task runs in the project's folder, and this is where it was typed.
  const found = resolve(Deno.env.get("INIT_CWD") ?? Deno.cwd(), path);
  if (!existsSync(found)) {
    throw new WrongCall(`There is no file or folder ${path}.`);
  }
  return found;
}

/** A teacher's own assignment, from its file or its link. Either may have a scheme in its query. */
function readOwnAssignment(
  link: string,
): Pick<Call, "paper" | "notices"> | undefined {
  const [, path, search, fragment] = /^([^?#]*)\??([^#]*)#?(.*)/s.exec(
    link.trim(),
  )!;
  const file = [link, path].find(isAssignmentPath);
  const { text, refusal } = file
    ? { text: readText(file), refusal: undefined }
    : readFragment(fragment);
  if (refusal) throw new WrongAssignment(refusal);
  if (text === undefined) return undefined;
  const { paper, errors } = readOwnPaper(text, file === link ? "" : search);
  if (paper) return { paper, notices: [] };
  throw new WrongAssignment(
    errors.map((error) => printable(`${file ?? "The link"}: ${error}`)).join(
      "\n",
    ),
  );
}

function readText(path: string): string {
  const found = find(path);
  if (!Deno.statSync(found).isFile) {
    throw new WrongCall(`${path} is a folder, and not an assignment's file.`);
  }
  const bytes = openFile(found);
  return textOf(bytes.subarray(0, Math.min(bytes.length, FILE_BYTES)));
}

function readLink(link: string): Pick<Call, "paper" | "notices"> {
  const [, address, search] = /^([^?#]*)\??([^#]*)/.exec(link.trim())!;
  const parts = address.toLowerCase().split("/");
  const assignment = [...assignments, midterm].find(({ slug }) =>
    parts.includes(slug)
  );
  if (!assignment) throw new WrongCall(`“${link}” names no exercise.`);
  const judged = assignments.filter(({ slug }) => judges[slug]);
  if (!questionsOf(assignment).every((question) => judged.includes(question))) {
    throw new WrongCall(`${assignment.slug} can't be checked yet.`);
  }
  const { paper, errors, suggestions } = readPaperQuery(
    assignment,
    search,
    judged,
  );
  const [error] = Object.values(errors);
  if (error) throw new WrongCall(error.message);
  return { paper, notices: suggestions };
}
