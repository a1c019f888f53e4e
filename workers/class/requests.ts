// What the checking page's worker does for a class. It loads this only when asked.
import { check, compileProject } from "../../checker/check.ts";
import { markPicked, markSubmission } from "../../checker/class/mark.ts";
import { readRoster } from "../../checker/class/roster.ts";
import { entriesOf } from "../../checker/class/stored.ts";
import { checkOptions } from "../check/load.ts";
import type { ClassRequest } from "../check/protocol.ts";
import { openFile } from "../check/read.ts";
import type { ClassReplies } from "./protocol.ts";
import { takeStills } from "./stills.ts";

export async function answer(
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
    case "check":
      return (await check(request.project, request.brief, options)).result;
    case "record": {
      const { record } = await import("../../checker/assignment/recorder.ts");
      return record(
        (await compileProject(request.project, options.loadWasm)).program!,
        request.recording,
      );
    }
    case "describe": {
      const { describeThing } = await import(
        "../../checker/assignment/game/describe.ts"
      );
      const { project, recording, point } = request;
      const { program } = await compileProject(project, options.loadWasm);
      return { proposal: describeThing(program!, recording, point) };
    }
    case "stills":
      return takeStills(request.shots, options);
  }
}
