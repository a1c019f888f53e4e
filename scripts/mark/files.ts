import { basename, join } from "node:path";
import { INTAKE_LIMITS } from "../../checker/intake/limits.ts";
import { isClutter, isWorthReading } from "../../checker/intake/paths.ts";
import type { Entry } from "../../checker/mod.ts";

/** Lists a file or a folder's files, and reads those that matter, or says why it can't. */
export function readEntries(
  top: string,
): { entries: Entry[]; refusal?: string } {
  const entries: Entry[] = [];
  let bytesLeft = INTAKE_LIMITS.uploadBytes;

  function addFile(file: string, path: string): void {
    const bytes = isWorthReading(path)
      ? readAtMost(file, bytesLeft + 1)
      : undefined;
    bytesLeft -= bytes?.length ?? 0;
    entries.push({ path, bytes });
  }

  // Links are passed over, since a student's could lead anywhere on the teacher's computer.
  function addFolder(folder: string, prefix: string): void {
    for (const { name, isFile, isDirectory } of Deno.readDirSync(folder)) {
      // Just past a limit is enough for intake to refuse it.
      if (bytesLeft < 0 || entries.length > INTAKE_LIMITS.files) return;
      if (isFile) addFile(join(folder, name), prefix + name);
      if (isDirectory && !isClutter(`${name}/`)) {
        addFolder(join(folder, name), `${prefix}${name}/`);
      }
    }
  }

  try {
    const name = basename(top);
    const { isDirectory, isFile } = Deno.statSync(top);
    if (isDirectory) addFolder(top, isClutter(`${name}/`) ? "" : `${name}/`);
    if (isFile) addFile(top, name);
  } catch (error) {
    return {
      entries,
      refusal: `It can't be read: ${(error as Error).message}`,
    };
  }
  return { entries: entries.sort((a, b) => a.path < b.path ? -1 : 1) };
}

function readAtMost(path: string, limit: number): Uint8Array {
  // The bytes of a file that is too large are never looked at.
  return Deno.statSync(path).size < limit
    ? Deno.readFileSync(path)
    : new Uint8Array(limit);
}
