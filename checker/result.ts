// What a check finds. All of it is plain data, so a worker can send it to its page.
import type { Recording } from "../engine/game.ts";
import type { Box } from "../engine/shapes.ts";
import type { Place, Problem } from "../runtime/mod.ts";

/** docs/checker.md says what each means. Only `broken` is a fault. */
export type Verdict = "kept" | "broken" | "differs" | "unsure" | "skipped";

export type Status =
  | "checked"
  | Problem["status"]
  | "other-exercise"
  | "no-source";

/** A run of the student's program, to be played through `programGame`. */
export interface Replay {
  /** It ends on the deciding frame, and its `position` is a little before that. */
  recording: Recording;
  /** What to mark on that frame: a part of the client area of the window with this id. */
  mark?: { window: number; box: Box };
}

/** What a judge says of one rule. */
export interface Finding {
  verdict: Verdict;
  /** One sentence, with the student's own numbers. If `unsure`, a second says what to try by hand. */
  message: string;
  /** These three sentences come with every broken rule. */
  expected?: string;
  happened?: string;
  hint?: string;
  /** The lines that drew or changed the thing, most telling first. */
  places?: Place[];
  /** Every broken rule has one. */
  replay?: Replay;
}

export interface RuleResult extends Finding {
  id: string;
  /** Of two broken rules, the one with the larger number matters more. */
  importance: number;
}

export interface CheckResult {
  name: string;
  status: Status;
  /** Present unless the status is `checked`. A crash has a replay. */
  problem?: { message: string; file?: string; line?: number; replay?: Replay };
  /** Every rule of the exercise, in the rulebook's order, or none if nothing could be judged. */
  rules: RuleResult[];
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

export function isFaultless(result: CheckResult): boolean {
  return result.status === "checked" &&
    rulesThatAre("broken", result).length === 0;
}
