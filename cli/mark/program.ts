import { basename } from "node:path";
import { markSubmission } from "../../checker/class/mark.ts";
import { entriesOf } from "../../checker/class/stored.ts";
import { isExam, type Paper } from "../../checker/marking/paper.ts";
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
import { CHECK_OPTIONS } from "./options.ts";
import { showProgress } from "./progress.ts";

/** Checks one student's work in a file, a folder or a zip, and names it after that. */
export async function markPath(
  path: string,
  paper: Paper,
): Promise<Submission> {
  const name = basename(path);
  const entries = entriesOf(listFiles(path, INTAKE_LIMITS.files), openFile);
  const options: CheckOptions = {
    ...CHECK_OPTIONS,
    onProgress: ({ doing }) => showProgress(`${name}: ${doing}…`),
  };
  const answers = isExam(paper)
    ? (await markSubmission(entries, paper.briefs, options)).answers
    : [{ result: await checkOnly(entries, name, paper.briefs[0], options) }];
  showProgress();
  return { student: { name }, answers, decisions: {} };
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
      `This holds ${projects.length} programs: ${names}. Give the one to check.`,
    );
  }
  const { result } = await check(projects[0], brief, options);
  return { ...result, name };
}
