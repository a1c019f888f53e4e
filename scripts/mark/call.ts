// Reads the command's arguments.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Brief, briefOf } from "../../checker/brief.ts";
import { judges } from "../../exercises/judges.ts";
import { assignments } from "../../exercises/mod.ts";
import { readQuery } from "../../routes/query.ts";

const SLUGS = Object.keys(judges).join(", ");
const OPTIONS = ["--class", "--json", "--csv"];

export const USAGE =
  `Usage: deno task mark <exercise or variant link> <path>… [--class] [--json | --csv]

The exercise is one of ${SLUGS}. A link may state settings, and leave rules
out: "fish?barriers=20&skip=F4". Each path is one program: a file, a folder or a zip.
With --class, a path holds many students: it is a download from a course site, such
as Canvas or Moodle, or has a folder or a zip for each student.

The exit status is 0 if every program keeps every required rule, 3 if nothing is
wrong but a rule couldn't be settled, 2 for a wrong call, and otherwise 1.`;

export class WrongCall extends Error {}

export interface Call {
  brief: Brief;
  /** About names in the link that are nearly a setting's. */
  notices: string[];
  /** They are absolute. */
  paths: string[];
  isClass: boolean;
  output: "text" | "json" | "csv";
}

export function readCall(args: string[]): Call {
  const options = args.filter((arg) => arg.startsWith("--"));
  const unknown = options.find((option) => !OPTIONS.includes(option));
  if (unknown) throw new WrongCall(`There is no option ${unknown}.`);
  const outputs = (["json", "csv"] as const).filter((output) =>
    options.includes(`--${output}`)
  );
  if (outputs.length > 1) {
    throw new WrongCall("Choose --json or --csv, not both.");
  }
  const [link, ...paths] = args.filter((arg) => !options.includes(arg));
  if (paths.length === 0) {
    throw new WrongCall("Name an exercise and at least one program.");
  }
  // A task runs in the project's folder, and this is where it was typed.
  const folder = Deno.env.get("INIT_CWD") ?? Deno.cwd();
  const missing = paths.find((path) => !existsSync(resolve(folder, path)));
  if (missing) throw new WrongCall(`There is no file or folder ${missing}.`);
  return {
    ...readLink(link),
    paths: paths.map((path) => resolve(folder, path)),
    isClass: options.includes("--class"),
    output: outputs[0] ?? "text",
  };
}

function readLink(link: string): Omit<Call, "paths" | "isClass" | "output"> {
  const [, address, search] = /^([^?#]*)\??([^#]*)/.exec(link.trim())!;
  const parts = address.toLowerCase().split("/");
  const assignment = assignments.find(({ slug }) => parts.includes(slug));
  if (!assignment) throw new WrongCall(`“${link}” names no exercise.`);
  if (!judges[assignment.slug]) {
    throw new WrongCall(`${assignment.slug} can't be checked yet.`);
  }

  const { variant: { seed }, stated, skip, errors, suggestions } = readQuery(
    assignment,
    search,
  );
  const [error] = Object.values(errors);
  if (error) throw new WrongCall(error.message);
  const judged = assignments.filter(({ slug }) => judges[slug]);
  return {
    brief: briefOf(assignment, { stated, skip, seed }, judged),
    notices: suggestions,
  };
}
