// One of the command's workers. It checks the submissions that the pool sends it, one at a time.
import { markSubmission } from "../../checker/class/mark.ts";
import { entriesOf, type Stored } from "../../checker/class/stored.ts";
import type { Marked } from "../../checker/class/table.ts";
import type { Brief } from "../../checker/mod.ts";
import type { FromPool } from "../../workers/class/pool.ts";
import { openFile } from "../files.ts";
import { CHECK_OPTIONS } from "./options.ts";

export interface MarkRequest {
  files: Stored<string>[];
  briefs: Brief[];
}

function reply(message: FromPool<Marked[]>): void {
  postMessage(message);
}

onmessage = async ({ data }: MessageEvent<MarkRequest>) => {
  const { files, briefs } = data;
  try {
    const { answers } = await markSubmission(
      entriesOf(files, openFile),
      briefs,
      {
        ...CHECK_OPTIONS,
        onProgress: () => reply({ type: "progress" }),
      },
    );
    reply({ type: "done", value: answers });
  } catch (error) {
    reply({ type: "unfinished", message: `The check failed (${error}).` });
  }
};
