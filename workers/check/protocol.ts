import type { Brief } from "../../checker/brief.ts";
import type { Project } from "../../checker/intake/projects.ts";
import type { CheckResult, Progress } from "../../checker/result.ts";
import type { Snapshot } from "../../engine/session.ts";
import type { WasmFile } from "../../runtime/mod.ts";
import type { FromPool } from "../class/pool.ts";
import type { ClassTask } from "../class/protocol.ts";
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

/** A program that has been checked already. It is only compiled again, so that its replays can be played. */
export interface Known {
  project?: Project;
  result: CheckResult;
}

export interface CheckRequest {
  type: "check";
  given: Given | { known: Known };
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

export type ClassRequest =
  & { type: "class" }
  & ClassTask
  & Pick<CheckRequest, "wasmUrls">;

/** After a check, the worker runs the program as a game's loop would. */
export type ToChecker = CheckRequest | ClassRequest | WorkerMessage;
export type FromChecker =
  | Outcome
  | Extract<FromPool<unknown>, { type: "done" }>
  | { type: "progress"; progress: Progress }
  | Reply;
