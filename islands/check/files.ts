// Gets files from the student's computer. Nothing is read here, and nothing is ever sent.
import { INTAKE_LIMITS } from "../../checker/intake/limits.ts";
import { isWorthListing } from "../../checker/intake/paths.ts";
import type { GivenFile } from "../../workers/check/protocol.ts";

export function chosenFiles({ files }: HTMLInputElement): GivenFile[] {
  return [...files ?? []].map((file) => ({
    path: file.webkitRelativePath || file.name,
    file,
  }));
}

/** Opens the browser's folder picker, and calls `then` if a folder is chosen. */
export function chooseFolder(then: (files: GivenFile[]) => void): void {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    webkitdirectory: true,
  });
  input.onchange = () => then(chosenFiles(input));
  input.click();
}

/** Returns a function that lists the dropped files as they are when it is called, so it sees later edits. */
export function droppedFiles(
  { items }: DataTransfer,
): () => Promise<GivenFile[]> {
  // A drop's items can be taken only during its event.
  const dropped = [...items].flatMap((item) =>
    item.webkitGetAsEntry() ?? item.getAsFile() ?? []
  );
  return async () => {
    const files: GivenFile[] = [];
    for (const item of dropped) {
      if (item instanceof File) files.push({ path: item.name, file: item });
      else await collect(item, files);
    }
    return files;
  };
}

/** It stops one file past the limit, which is enough for intake to refuse them. */
async function collect(
  entry: FileSystemEntry,
  files: GivenFile[],
): Promise<void> {
  if (files.length > INTAKE_LIMITS.classFiles) return;
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject)
    );
    files.push({ path: entry.fullPath, file });
  } else {
    // A folder is listed by name, so that a student whose folder is empty gets a row.
    files.push({ path: `${entry.fullPath}/`, file: new File([], entry.name) });
    if (!isWorthListing(entry.name)) return;
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    // Each call gives only the next batch.
    const nextBatch = (): Promise<FileSystemEntry[]> =>
      new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    for (
      let batch = await nextBatch();
      batch.length > 0;
      batch = await nextBatch()
    ) {
      for (const child of batch) await collect(child, files);
    }
  }
}
