import { basename, join } from "node:path";
import type { Stored } from "../checker/class/stored.ts";
import type { Bytes } from "../checker/intake/bytes.ts";
import { isClutter, isWorthListing } from "../checker/intake/paths.ts";

/** Lists a file, or all within a folder. It stops just past `limit`, which is enough to refuse them. */
export function listFiles(top: string, limit: number): Stored<string>[] {
  const files: Stored<string>[] = [];

  // Links are passed over, since a student's could lead anywhere on the teacher's computer.
  function addFolder(folder: string, prefix: string): void {
    for (const { name, isFile, isDirectory } of childrenOf(folder)) {
      if (files.length > limit) return;
      const file = join(folder, name);
      // A folder or a link is listed by name, so that a student who has nothing else gets a row.
      const path = prefix + name + (isFile ? "" : "/");
      files.push({ path, file });
      if (isDirectory && isWorthListing(name)) addFolder(file, path);
    }
  }

  const name = basename(top);
  const { isDirectory, isFile } = Deno.statSync(top);
  if (isDirectory) addFolder(top, isClutter(`${name}/`) ? "" : `${name}/`);
  if (isFile) files.push({ path: name, file: top });
  return files.sort((a, b) => a.path < b.path ? -1 : 1);
}

/** One folder that can't be read must not end the checking of the others. */
function childrenOf(folder: string): Deno.DirEntry[] {
  try {
    return [...Deno.readDirSync(folder)];
  } catch (error) {
    console.error(`A folder can't be read: ${(error as Error).message}`);
    return [];
  }
}

export function openFile(path: string): Bytes {
  return {
    get length() {
      return Deno.statSync(path).size;
    },
    subarray(start, end) {
      using file = Deno.openSync(path);
      file.seekSync(start, Deno.SeekMode.Start);
      const bytes = new Uint8Array(end - start);
      for (let filled = 0; filled < bytes.length;) {
        const count = file.readSync(bytes.subarray(filled));
        if (count === null) throw new Error("It is cut short.");
        filled += count;
      }
      return bytes;
    },
  };
}
