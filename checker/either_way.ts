// Where the real result depends on something that we weren't given, a verdict stands only if it holds either way.
import type { Assumption, Program } from "../runtime/mod.ts";
import type { CheckResult, RuleResult } from "./result.ts";

type Examined = Omit<CheckResult, "name">;

/** `result` is what `examine` has found of the program. */
export function heldEitherWay(
  result: Examined,
  program: Program,
  examine: (program: Program) => Examined,
): Examined {
  return (program.assumptions?.() ?? []).reduce((held, assumption) => {
    if (held.status === "unsupported") return held;
    if (assumption.onlyExcuses && !accuses(held)) return held;
    const merge = assumption.isCertain ? explained : doubted;
    return merge(held, examine(assumption.otherwise), assumption);
  }, result);
}

export function accuses({ status, rules }: Examined): boolean {
  return status !== "checked" ||
    rules.some(({ verdict }) => verdict === "broken");
}

/** `other` is what the program does if the assumption goes the other way. */
export function doubted(
  result: Examined,
  other: Examined,
  { cause, onlyExcuses, file, line }: Omit<
    Assumption,
    "otherwise" | "isCertain"
  >,
): Examined {
  const stands = onlyExcuses ? isUnexcused : agrees;
  const rules = result.rules.map((rule): RuleResult =>
    rule.verdict === "unsure" || stands(rule, other) ? rule : {
      id: rule.id,
      importance: rule.importance,
      verdict: "unsure",
      message: `${cause} This rule depends on that, so try it by hand.`,
      places: [{ file, line }],
    }
  );
  const isCrashInDoubt = result.status !== other.status &&
    (["crashed", "does-not-compile"].includes(result.status) ||
      !onlyExcuses && other.status === "crashed");
  if (
    isCrashInDoubt ||
    result.status === "other-exercise" && other.status === "checked"
  ) {
    const message =
      `${cause} Whether your program works depends on that, so Windfall can't tell.`;
    return {
      status: "unsupported",
      problem: { message, file, line },
      rules,
      parts: result.parts,
    };
  }
  const { oddCrash, ...rest } = result;
  return { ...rest, ...oddCrash && other.oddCrash && { oddCrash }, rules };
}

/** The verdicts stand, and those that are due to the assumption say so. */
function explained(
  result: Examined,
  other: Examined,
  { cause }: Assumption,
): Examined {
  const rules = result.rules.map((rule) => {
    if (agrees(rule, other)) return rule;
    if (rule.hint) return { ...rule, hint: cause };
    return rule.verdict === "unsure"
      ? { ...rule, message: `${rule.message} ${cause}` }
      : rule;
  });
  const { problem } = result;
  return problem && !other.problem
    ? {
      ...result,
      rules,
      problem: { ...problem, message: `${problem.message} ${cause}` },
    }
    : { ...result, rules };
}

/** An accusation stands only if the very same one is made the other way. */
function isUnexcused(rule: RuleResult, { rules }: Examined): boolean {
  return rule.verdict !== "broken" ||
    rules.some(({ id, message }) => id === rule.id && message === rule.message);
}

function agrees({ id, verdict }: RuleResult, { rules }: Examined): boolean {
  const verdicts = [verdict, rules.find((rule) => rule.id === id)?.verdict];
  return verdicts[0] === verdicts[1] ||
    verdicts.every((one) => one === "kept" || one === "differs");
}
