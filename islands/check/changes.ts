import type { CheckResult, Verdict } from "../../checker/result.ts";

const LIST = new Intl.ListFormat("en");

/** Says in a sentence or two how a result differs from the one before. */
export function describeChanges(before: CheckResult, now: CheckResult): string {
  const verdictBefore = (id: string): Verdict | undefined =>
    before.rules.find((rule) => rule.id === id)?.verdict;
  const ids = (was: (verdict?: Verdict) => boolean, is: Verdict[]): string[] =>
    now.rules.filter(({ id, verdict }) =>
      is.includes(verdict) && was(verdictBefore(id))
    ).map(({ id }) => id);
  const wasBroken = (verdict?: Verdict): boolean => verdict === "broken";
  const say = (rules: string[], words: string): string | false =>
    rules.length > 0 &&
    `${LIST.format(rules)} ${rules.length === 1 ? "is" : "are"} ${words}.`;

  const sentences = [
    before.status === "does-not-compile" && now.rules.length > 0 &&
    "It compiles now.",
    before.status === "crashed" && now.status === "checked" &&
    "It no longer crashes.",
    say(ids(wasBroken, ["kept", "differs"]), "fixed"),
    say(ids(wasBroken, ["unsure"]), "now too hard for us to judge"),
    say(
      ids((verdict) => verdict !== undefined && !wasBroken(verdict), [
        "broken",
      ]),
      "newly broken",
    ),
    say(ids(wasBroken, ["broken"]), "still broken"),
  ].filter(Boolean);
  if (sentences.length > 0) return sentences.join(" ");
  const isSameProblem = before.problem?.message === now.problem?.message;
  return isSameProblem
    ? "No verdict has changed for the worse."
    : "The problem is a different one.";
}
