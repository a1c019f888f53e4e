// What the teachers' pages ask of the checking worker.
import type { Proposal } from "../../checker/assignment/game/describe.ts";
import type { Recorded } from "../../checker/assignment/recorder.ts";
import type { Brief } from "../../checker/brief.ts";
import type { Roster } from "../../checker/class/roster.ts";
import type { Stored } from "../../checker/class/stored.ts";
import type { Work } from "../../checker/class/work.ts";
import type { Project } from "../../checker/intake/projects.ts";
import type { CheckResult, Replay } from "../../checker/result.ts";
import type { Recording } from "../../engine/game.ts";
import type { Point } from "../../runtime/mod.ts";

export type ClassTask =
  | { task: "roster"; files: Stored<File>[] }
  | { task: "mark"; files: Stored<File>[]; briefs: Brief[]; before?: Work }
  | {
    task: "pick";
    work: Work;
    question: number;
    pick: string | null;
    brief: Brief;
  }
  | { task: "check"; project: Project; brief: Brief }
  | { task: "record"; project: Project; recording: Recording }
  | { task: "describe"; project: Project; recording: Recording; point: Point }
  | { task: "stills"; shots: Shot[] };

export interface ClassReplies {
  roster: Roster<File>;
  mark: Work;
  pick: Work;
  check: CheckResult;
  record: Recorded;
  /** It has none if nothing is drawn at the point. */
  describe: { proposal?: Proposal };
  /** One for each shot, unless it couldn't be taken. */
  stills: (Still | undefined)[];
}

export interface Shot {
  project: Project;
  replay: Replay;
}

/** The picture that a replay ends on. */
export interface Still {
  /** A PNG, as a data URL. */
  url: string;
  /** What a message box in front of it says. */
  message?: string;
}
