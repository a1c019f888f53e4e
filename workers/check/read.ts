import type { Bytes } from "../../checker/intake/bytes.ts";
import { type Intake, intake } from "../../checker/mod.ts";
import type { Given } from "./protocol.ts";

/** Finds the programs in what a student gave. Only the parts of files that matter are read. */
export function readGiven(given: Given): Intake {
  if ("project" in given) return { projects: [given.project] };
  return intake(
    given.files.map(({ path, file }) => ({ path, bytes: openFile(file) }))
      .sort((a, b) => a.path < b.path ? -1 : 1),
  );
}

export function openFile(file: Blob): Bytes {
  return {
    length: file.size,
    subarray: (start, end) =>
      new Uint8Array(
        new FileReaderSync().readAsArrayBuffer(file.slice(start, end)),
      ),
  };
}
