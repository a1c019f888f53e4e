// How far a program has got in each part of its assignment.
import type { Part } from "./brief.ts";
import { type CheckResult, isKept, type RuleResult } from "./result.ts";

export interface PartResult extends Part {
  /** Its required rules, without those that don't apply to this program. */
  rules: RuleResult[];
  kept: number;
  state: "complete" | "undecided" | "unfinished" | "not-started";
}

export function partsOf({ parts = [], rules: all }: CheckResult): PartResult[] {
  return parts.map((part) => {
    const rules = all.filter(({ id, verdict }) =>
      part.required.includes(id) && verdict !== "skipped"
    );
    const kept = rules.filter(isKept).length;
    return { ...part, rules, kept, state: stateOf(rules, kept) };
  }).filter(({ rules }) => rules.length > 0);
}

function stateOf(rules: RuleResult[], kept: number): PartResult["state"] {
  if (kept === rules.length) return "complete";
  if (!rules.some(({ verdict }) => verdict === "broken")) return "undecided";
  return rules.every(({ notStarted, waitsFor }) => notStarted || waitsFor)
    ? "not-started"
    : "unfinished";
}

/** Such as "Part A", for "Part A: the fish". */
export function shortTitle({ title }: Pick<Part, "title">): string {
  return title.split(":")[0];
}
