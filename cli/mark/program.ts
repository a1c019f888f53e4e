import { sep } from "node:path";
import { markSubmission } from "../../checker/class/mark.ts";
import { entriesOf } from "../../checker/class/stored.ts";
import { isExam } from "../../checker/marking/paper.ts";
import type { Submission } from "../../checker/marking/submission.ts";
import {
  type Brief,
  check,
  type CheckOptions,
  type CheckResult,
  type Entry,
  intake,
  INTAKE_LIMITS,
  ownHandIn,
  refused,
} from "../../checker/mod.ts";
import { listFiles, openFile } from "../files.ts";
import type { Call } from "./call.ts";
import { CHECK_OPTIONS } from "./options.ts";
import { showProgress } from "./progress.ts";

/** Checks one student's work in a file, a folder or a zip, and names it after that. */
export async function markPath(
  path: string,
  { paper, paths, output }: Call,
): Promise<Submission> {
  const name = nameAmong(paths, path);
  const entries = entriesOf(listFiles(path, INTAKE_LIMITS.files), openFile);
  const options: CheckOptions = {
    ...CHECK_OPTIONS,
    onProgress: ({ doing }) => showProgress(`${name}: ${doing}…`),
  };
  // An autograder has nobody to ask which program is meant, so it chooses as for a class.
  const mayChoose = isExam(paper) || output === "gradescope" ||
    output === "junit";
  // By itself, an exercise is no numbered question, whatever the student's folders are called.
  const briefs = isExam(paper)
    ? paper.briefs
    : [{ ...paper.briefs[0], question: undefined }];
  const answers = mayChoose
    ? (await markSubmission(entries, briefs, options)).answers
    : [{ result: await checkOnly(entries, name, paper.briefs[0], options) }];
  showProgress();
  return { student: { name }, answers, decisions: {} };
}

/** Its last part, or as many parts as tell it from the other paths. */
function nameAmong(paths: string[], path: string): string {
  const parts = path.split(sep);
  const endings = parts.map((_, i) => parts.slice(-1 - i).join(sep));
  return endings.find((ending) =>
    !paths.some((other) => other !== path && other.endsWith(sep + ending))
  ) ?? path;
}

async function checkOnly(
  entries: Entry[],
  name: string,
  brief: Brief,
  options: CheckOptions,
): Promise<CheckResult> {
  const { projects, refusal, isClass } = ownHandIn(
    intake(entries),
    brief.question?.number,
  );
  if (refusal) {
    return refused(
      name,
      refusal + (isClass ? " Add --class to check it." : ""),
    );
  }
  if (projects.length > 1) {
    const names = projects.map(({ name }) => name).join(", ");
    return refused(
      name,
      `This holds ${projects.length} programs: ${names}. Give the one to check, or add --class if they are several students'.`,
    );
  }
  const { result } = await check(projects[0], brief, options);
  return { ...result, name };
}
