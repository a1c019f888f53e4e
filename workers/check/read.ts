import { tooLarge } from "../../checker/intake/limits.ts";
import {
  type Intake,
  intake,
  INTAKE_LIMITS,
  intakePasted,
  isWorthReading,
} from "../../checker/mod.ts";
import type { Given, GivenFile } from "./protocol.ts";

/** Finds the programs in what a student gave. Only the files that matter are read. */
export async function readGiven(given: Given): Promise<Intake> {
  if ("project" in given) return { projects: [given.project] };
  if ("pasted" in given) return intakePasted(given.pasted);

  const size = given.files.filter(({ path }) => isWorthReading(path))
    .reduce((sum, { file }) => sum + file.size, 0);
  if (size > INTAKE_LIMITS.uploadBytes) {
    return {
      projects: [],
      refusal: tooLarge("Your files hold", INTAKE_LIMITS.uploadBytes).message,
    };
  }
  return intake(await Promise.all(given.files.map(readFile)));
}

async function readFile(
  { path, file }: GivenFile,
): Promise<{ path: string; bytes?: Uint8Array }> {
  if (!isWorthReading(path)) return { path };
  try {
    return { path, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    throw new Error(
      `${path} couldn't be read. It may have been moved or changed, so please choose it again.`,
    );
  }
}
