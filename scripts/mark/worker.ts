// One of the command's workers. It checks the submissions that the pool sends it, one at a time.
import { markSubmission } from "../../checker/class/mark.ts";
import { entriesOf, type Stored } from "../../checker/class/stored.ts";
import type { Brief } from "../../checker/mod.ts";
import type { FromMarker } from "../../workers/class/pool.ts";
import { openFile } from "./files.ts";
import { CHECK_OPTIONS } from "./options.ts";

export interface MarkRequest {
  files: Stored<string>[];
  brief: Brief;
}

function reply(message: FromMarker): void {
  postMessage(message);
}

onmessage = async ({ data }: MessageEvent<MarkRequest>) => {
  const { files, brief } = data;
  try {
    const marked = await markSubmission(
      entriesOf(files, openFile),
      brief,
      {
        ...CHECK_OPTIONS,
        onProgress: () => reply({ type: "progress" }),
      },
    );
    reply({ type: "marked", marked });
  } catch (error) {
    reply({ type: "unfinished", message: `The check failed (${error}).` });
  }
};
