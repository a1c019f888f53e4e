// What the checking page's worker does for a class. It loads this only when asked.
import { markPicked, markSubmission } from "../../checker/class/mark.ts";
import { readRoster } from "../../checker/class/roster.ts";
import { entriesOf } from "../../checker/class/stored.ts";
import { checkOptions } from "../check/load.ts";
import type { ClassRequest } from "../check/protocol.ts";
import { openFile } from "../check/read.ts";
import type { ClassReplies } from "./protocol.ts";
import { takeStills } from "./stills.ts";

export function answer(
  request: ClassRequest,
): Promise<ClassReplies[keyof ClassReplies]> {
  const options = checkOptions(request);
  switch (request.task) {
    case "roster":
      return readRoster([request.files], openFile);
    case "mark":
      return markSubmission(
        entriesOf(request.files, openFile),
        request.briefs,
        options,
        request.before,
      );
    case "pick":
      return markPicked(
        request.work,
        request.question,
        request.pick,
        request.brief,
        options,
      );
    case "stills":
      return takeStills(request.shots, options);
  }
}
