// Saves and opens marking files. The code that reads and writes them is loaded only then.
import type { Marking } from "../../checker/marking/file/mod.ts";
import { save } from "../ui/save.ts";
import type { SavedClass } from "./saved/saved_class.ts";

const EXTENSION = ".windfall";

/** Some mail programs add ".zip" to its name. */
export function isMarkingFile(path: string): boolean {
  return /\.windfall(\.zip)?$/i.test(path);
}

/** It gives the reason if it can't. */
export async function openMarkingFile(file: File): Promise<Marking | string> {
  const { readMarkingFile, refuseIfLarge, WrongMarkingFile } = await import(
    "../../checker/marking/file/mod.ts"
  );
  try {
    refuseIfLarge(file.size);
    return readMarkingFile(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    if (error instanceof WrongMarkingFile) return error.message;
    throw error;
  }
}

export async function saveMarkingFile(saved: SavedClass): Promise<void> {
  const { writeMarkingFile } = await import(
    "../../checker/marking/file/mod.ts"
  );
  await saved.export((marking) =>
    save(
      new Blob([writeMarkingFile(marking) as Uint8Array<ArrayBuffer>], {
        type: "application/octet-stream",
      }),
      marking.name + EXTENSION,
    )
  );
}
