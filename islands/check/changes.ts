import {
  type CheckResult,
  type Standing,
  standingOf,
} from "../../checker/result.ts";

const LIST = new Intl.ListFormat("en");

/** Says in a sentence or two how a result differs from the one before. */
export function describeChanges(before: CheckResult, now: CheckResult): string {
  const standingBefore = (id: string): Standing | undefined => {
    const rule = before.rules.find((rule) => rule.id === id);
    return rule && standingOf(rule);
  };
  const ids = (was: Standing[], is: Standing[]): string[] =>
    now.rules.filter((rule) =>
      is.includes(standingOf(rule)) && was.includes(standingBefore(rule.id)!)
    ).map(({ id }) => id);
  const say = (rules: string[], words: string): string | false =>
    rules.length > 0 &&
    `${LIST.format(rules)} ${rules.length === 1 ? "is" : "are"} ${words}.`;

  const sentences = [
    before.status === "does-not-compile" && now.rules.length > 0 &&
    "It compiles now.",
    before.status === "crashed" && now.status === "checked" &&
    "It no longer crashes.",
    say(ids(["broken"], ["kept", "differs"]), "fixed"),
    say(ids(["not started"], ["kept", "differs"]), "done"),
    say(ids(["unsure"], ["kept", "differs"]), "now kept"),
    say(ids(["broken", "kept", "differs"], ["unsure"]), "now undecided"),
    say(ids(["not started"], ["broken"]), "started, but not right yet"),
    say(ids(["kept", "differs"], ["broken"]), "newly broken"),
    say(ids(["unsure", "skipped"], ["broken"]), "broken, as we can now tell"),
    say(ids(["broken"], ["broken"]), "still broken"),
    say(
      ids(["kept", "differs", "broken"], ["not started"]),
      "now missing from your program",
    ),
  ].filter(Boolean);
  if (sentences.length > 0) return sentences.join(" ");
  const isSameProblem = before.problem?.message === now.problem?.message;
  return isSameProblem
    ? "No verdict has changed for the worse."
    : before.problem
    ? "The problem is a different one."
    : "This problem is new.";
}
