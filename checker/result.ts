// What a check finds. All of it is plain data, so a worker can send it to its page.
import type { Recording } from "../engine/game.ts";
import type { Box } from "../engine/shapes.ts";
import type { Place, Problem } from "../runtime/mod.ts";
import type { Part } from "./brief.ts";

/** docs/checker.md says what each means. Only `broken` is a fault. */
export type Verdict = "kept" | "broken" | "differs" | "unsure" | "skipped";

/** A verdict as people are told it, who shouldn't take work still to do for a mistake. */
export type Standing = Verdict | "not started";

export type Status =
  | "checked"
  | Problem["status"]
  | "other-exercise"
  | "no-source"
  | "not-answered";

/** A run of the student's program, to be played through `programGame`. */
export interface Replay {
  /** It ends on the deciding frame, and its `position` is a little before that. */
  recording: Recording;
  /** What to mark on that frame: a part of the client area of the window with this id. */
  mark?: { window: number; box: Box; named?: Named[] };
}

/** What the robot took for one of a game's things. */
export interface Named {
  name: string;
  box: Box;
}

export interface Citation extends Place {
  /** The line only drew the thing. Its value was worked out elsewhere. */
  isOnlyDrawn?: boolean;
}

/** What the weighing says of one rule. */
export interface Finding {
  verdict: Verdict;
  /** One sentence, with the student's own numbers. If `unsure`, a second says what to try by hand. */
  message: string;
  /** It is broken only in that its feature shows nowhere. It has no line or replay. */
  notStarted?: boolean;
  /** Its fault misses the rule's condition for marks, such as that a loop be used. */
  missesCondition?: boolean;
  /** The id of the rule that must be kept before this one can be judged. */
  waitsFor?: string;
  /** Only the teacher can judge it. */
  isByHand?: boolean;
  /** It is unsure for want of something with this name. */
  unfound?: Unfound;
  /** These three sentences come with every fault. */
  expected?: string;
  happened?: string;
  hint?: string;
  /** The lines that drew or changed the thing, most telling first. */
  places?: Citation[];
  /** Every fault has one, and so has a rule that is kept or differs. */
  replay?: Replay;
}

export interface Unfound {
  name: string;
  /** The program's own captions that might mean it, each with a replay that marks it. */
  candidates: { caption: string; replay: Replay }[];
}

export interface RuleResult extends Finding {
  id: string;
  /** Of two broken rules, the one with the larger number matters more. */
  importance: number;
}

/** Something that is wrong with the program as a whole. A crash has a replay. */
export interface Trouble extends Partial<Place> {
  message: string;
  replay?: Replay;
  /** The slug of the assignment that the program does look like. */
  lookalike?: string;
}

export interface Progress {
  /** What is going on, such as "Steering into barriers". */
  doing: string;
  /** From 0 to 1. It never falls. */
  fraction: number;
}

export interface CheckResult {
  name: string;
  status: Status;
  /** Present unless the status is `checked`. */
  problem?: Trouble;
  /** It crashed when the robot tried something that a player seldom does. */
  oddCrash?: Trouble;
  /** Every rule of the exercise, in the rulebook's order, or none if nothing could be judged. */
  rules: RuleResult[];
  parts?: Part[];
}

/** The result for an upload in which `intake` found no program. */
export function refused(name: string, refusal: string): CheckResult {
  return {
    name,
    status: "no-source",
    problem: { message: refusal },
    rules: [],
  };
}

/** The rules that have this verdict. Broken ones come most important first. */
export function rulesThatAre(
  verdict: Verdict,
  { rules }: CheckResult,
): RuleResult[] {
  const found = rules.filter((rule) => rule.verdict === verdict);
  return verdict === "broken"
    ? found.sort((a, b) => b.importance - a.importance)
    : found;
}

/** A rule that only differs counts as kept. */
export function isKept({ verdict }: Finding): boolean {
  return verdict === "kept" || verdict === "differs";
}

export function standingOf({ verdict, notStarted }: Finding): Standing {
  return notStarted ? "not started" : verdict;
}

/** The broken rules that have been started, most important first. */
export function faultsOf(result: CheckResult): RuleResult[] {
  return rulesThatAre("broken", result).filter(({ notStarted }) => !notStarted);
}

/** `right` needs every required rule to be settled. Only a person can settle an `undecided` program. */
export function outcomeOf(
  { status, rules, parts = [] }: CheckResult,
): "right" | "undecided" | "wrong" {
  if (
    status !== "checked" || rules.some(({ verdict }) => verdict === "broken")
  ) return "wrong";
  const required = parts.flatMap(({ required }) => required);
  return rules.some(({ id, verdict }) =>
      verdict === "unsure" && required.includes(id)
    )
    ? "undecided"
    : "right";
}

/** Its message, after its file and line if it has them. */
export function describeTrouble({ file, line, message }: Trouble): string {
  return file ? `${file}, line ${line}: ${message}` : message;
}
