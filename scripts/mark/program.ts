import { basename } from "node:path";
import { entriesOf } from "../../checker/class/stored.ts";
import {
  check,
  type CheckResult,
  intake,
  INTAKE_LIMITS,
  ownHandIn,
  refused,
} from "../../checker/mod.ts";
import type { Call } from "./call.ts";
import { listFiles, openFile } from "./files.ts";
import { CHECK_OPTIONS } from "./options.ts";

/** Checks the one program in a file, a folder or a zip, and names the result after that. */
export async function markProgram(
  path: string,
  { brief }: Call,
): Promise<CheckResult> {
  const name = basename(path);
  const { projects, refusal, isClass } = ownHandIn(
    intake(entriesOf(listFiles(path, INTAKE_LIMITS.files), openFile)),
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
  const { result } = await check(projects[0], brief, CHECK_OPTIONS);
  return { ...result, name };
}
