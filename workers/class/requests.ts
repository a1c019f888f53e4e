// What the checking page's worker does for a class. It loads this only when asked.
import { markSubmission } from "../../checker/class/mark.ts";
import { readRoster } from "../../checker/class/roster.ts";
import { entriesOf } from "../../checker/class/stored.ts";
import { compileProject } from "../../checker/check.ts";
import { type Checked, intake, type Project } from "../../checker/mod.ts";
import { checkOptions } from "../check/load.ts";
import type {
  CheckRequest,
  ClassReply,
  ClassRequest,
  Submission,
} from "../check/protocol.ts";
import { openFile } from "../check/read.ts";

export async function answer(request: ClassRequest): Promise<ClassReply> {
  if (request.type === "roster") {
    return {
      type: "roster",
      roster: await readRoster([request.files], openFile),
    };
  }
  const entries = entriesOf(request.files, openFile);
  return {
    type: "marked",
    marked: await markSubmission(
      entries,
      request.brief,
      checkOptions(request),
      request.pick,
    ),
  };
}

/** Compiles a student's program again, so that the replays in its result can be played. */
export async function reopen(
  { files, result }: Submission,
  request: CheckRequest,
): Promise<Checked & { project?: Project }> {
  if (result.status === "no-source" || !result.name) return { result };
  const { projects, refusal } = intake(entriesOf(files, openFile));
  const project = projects.find(({ name }) => name === result.name);
  if (!project) throw new Error(refusal ?? "The files have changed.");
  const { loadWasm } = checkOptions(request);
  const { program } = await compileProject(project, loadWasm);
  return { result, program, project };
}
