import { listOf } from "../../engine/sentences.ts";
import { type Standing, standingOf } from "../../checker/result.ts";
import { lineAt, linesOf } from "./lines.ts";
import type { Checked } from "./state.ts";

type Check = Pick<Checked, "result" | "project">;

/** From, to, and what to call it. */
const CHANGES: [Standing[], Standing[], string][] = [
  [["broken"], ["kept", "differs"], "fixed"],
  [["not started"], ["kept", "differs"], "done"],
  [["unsure", "skipped"], ["kept", "differs"], "now kept"],
  [["broken", "kept", "differs", "not started"], ["unsure"], "now undecided"],
  [["not started"], ["broken"], "started, but not right yet"],
  [["kept", "differs"], ["broken"], "newly broken"],
  [["unsure", "skipped"], ["broken"], "broken, as we can now tell"],
  [["broken"], ["broken"], "still broken"],
  [
    ["kept", "differs", "broken"],
    ["not started"],
    "now missing from your program",
  ],
  [["unsure"], ["not started"], "not started, as we can now tell"],
  [["kept", "differs", "broken"], ["skipped"], "no longer seen"],
];

/** Says in a sentence or two how a result differs from the one before. */
export function describeChanges(before: Check, now: Check): string {
  const earlier = new Map(
    before.result.rules.map((rule) => [rule.id, standingOf(rule)]),
  );
  const sentences = CHANGES.map(([was, is, words]) => {
    const ids = now.result.rules.filter((rule) =>
      is.includes(standingOf(rule)) && was.includes(earlier.get(rule.id)!)
    ).map(({ id }) => id);
    return ids.length > 0 &&
      `${listOf(ids)} ${ids.length === 1 ? "is" : "are"} ${words}.`;
  });
  return [describeProblems(before, now), ...sentences].filter(Boolean).join(
    " ",
  ) ||
    "No verdict has changed.";
}

function describeProblems(before: Check, now: Check): string | undefined {
  const [{ status, problem: old }, { problem }] = [before.result, now.result];
  if (!old) return problem && "This problem is new.";
  if (status === "does-not-compile" && now.result.status !== status) {
    // What we can't run or can't find may hide the error.
    const hasRun = now.result.rules.length > 0 ||
      ["checked", "crashed", "other-exercise"].includes(now.result.status);
    if (hasRun) return "It compiles now.";
  }
  if (!problem) {
    return status === "crashed"
      ? "It no longer crashes."
      : "We can check it now.";
  }
  const oldLine = lineAt(before.project, old);
  if (
    old.message === problem.message && oldLine === lineAt(now.project, problem)
  ) {
    return "The same problem is still there.";
  }
  if (!old.line) return "The problem is a different one.";
  // Only the first problem ever shows, so all that we know is whether its line was mended.
  const count = ({ project }: Check): number =>
    linesOf(project, old.file).filter((line) => line === oldLine).length;
  const isSameLine = old.file === problem.file && old.line === problem.line;
  if (isSameLine) {
    return `Line ${old.line} has changed, and still has a problem.`;
  }
  return count(now) < count(before)
    ? `You changed line ${old.line}, and its problem no longer shows. This is the next one.`
    : `This problem isn't the one on line ${old.line}, which may still be there.`;
}
