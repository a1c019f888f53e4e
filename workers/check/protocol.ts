import type { Brief } from "../../checker/brief.ts";
import type { Picked } from "../../checker/class/mark.ts";
import type { Roster } from "../../checker/class/roster.ts";
import type { Stored } from "../../checker/class/stored.ts";
import type { Marked } from "../../checker/class/table.ts";
import type { Project } from "../../checker/intake/projects.ts";
import type { CheckResult, Progress } from "../../checker/result.ts";
import type { Snapshot } from "../../engine/session.ts";
import type { WasmFile } from "../../runtime/mod.ts";
import type { Reply, WorkerMessage } from "../protocol.ts";
import type { Beside } from "./beside.ts";

/** A file and its path within what the student gave. The worker reads it, so the page never waits. */
export interface GivenFile {
  path: string;
  file: File;
}

export type Given =
  | { files: GivenFile[] }
  | { project: Project };

/** One student of a class, who has been checked already. */
export interface Submission {
  files: Stored<File>[];
  result: CheckResult;
}

export interface CheckRequest {
  type: "check";
  given: Given | { submission: Submission };
  /** Without it, the program is only made ready to run. */
  brief?: Brief;
  /** If there are several projects, the one that was chosen last time. */
  preferred?: string;
  /** The correct program, to be replayed beside a classic mistake. */
  beside?: Beside;
  wasmUrls: Record<WasmFile, string>;
}

/** How a check ends. */
export type Outcome =
  /** There are no projects if it is a whole class's download. */
  | { type: "choose"; projects: Project[] }
  /** `first` is the program at its start. It is absent if the program can't be run. */
  | {
    type: "checked";
    result: CheckResult;
    project?: Project;
    first?: Snapshot;
    /** The names of all the programs that were given. */
    programs?: string[];
  }
  | { type: "unfinished"; message: string };

/** A class is first sorted by student, and then each student's files are marked. */
export type ClassRequest =
  & { files: Stored<File>[] }
  & (
    | { type: "roster" }
    | { type: "mark"; brief: Brief; pick?: Picked }
      & Pick<CheckRequest, "wasmUrls">
  );

export type ClassReply =
  | { type: "roster"; roster: Roster<File> }
  | { type: "marked"; marked: Marked };

/** After a check, the worker runs the program as a game's loop would. */
export type ToChecker = CheckRequest | ClassRequest | WorkerMessage;
export type FromChecker =
  | Outcome
  | ClassReply
  | { type: "progress"; progress: Progress }
  | Reply;
