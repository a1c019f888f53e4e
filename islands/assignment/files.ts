import { FILE_BYTES } from "../../checker/assignment/file.ts";
import { textOf } from "../../checker/intake/text.ts";

export async function readAssignmentText(file: File): Promise<string> {
  return textOf(new Uint8Array(await file.slice(0, FILE_BYTES).arrayBuffer()))
    .replace(/\r\n?/g, "\n");
}
