// What a class's results add up to. The marks are in ../marking/.
import { listOf } from "../../engine/sentences.ts";
import type { Brief, Part } from "../brief.ts";
import type { Tally } from "../marking/marks.ts";
import { kindOf } from "../report.ts";
import {
  type CheckResult,
  describeTrouble,
  isKept,
  type RuleResult,
  type Standing,
  standingOf,
  type Status,
} from "../result.ts";
import type { Student } from "./roster.ts";

/** What checking a submission found. The result bears the name of the program. */
export interface Marked {
  result: CheckResult;
  choice?: {
    /** The names of all the programs in the submission. */
    programs: string[];
    /** The teacher chose among them. */
    isPicked: boolean;
    /** The name of the one that was checked gives this question. */
    isNamed: boolean;
    /** Why the choice may be wrong. */
    doubt?: string;
  };
  /** The paper offers no other question in this one's place. */
  isCompulsory?: boolean;
  /** The archives beside the program that couldn't be opened. */
  unopened?: string[];
  /** What came after this answer and may have been meant to replace it, but couldn't be read. */
  unreadLater?: string[];
  /** The result of a later program that may be meant in its place, until a person chooses. */
  rival?: CheckResult;
  /** The answer that this one replaced, if that cost marks. `total` is what the whole paper had then. */
  earlier?: { name: string; marks: Tally; total: Tally };
  /** Where there is no program, the size of what was given instead, by which a new hand-in is told from it. */
  givenBytes?: number;
  /** Its program wasn't in the last download that had this student. */
  isCarriedOver?: boolean;
  /** The checker itself failed, so another try may do better. */
  isUnfinished?: boolean;
}

export interface Row {
  student: Omit<Student, "files">;
  /** Absent until the student has been checked. */
  marked?: Marked;
}

/** The table has a column for each rule, and for each part. */
export type Columns = Pick<Brief, "rules" | "parts">;

export const STATUS_WORDS: Record<Status, string> = {
  "checked": "Checked",
  "does-not-compile": "Doesn't compile",
  "crashed": "Crashed",
  "unsupported": "Windfall can't run it",
  "other-exercise": "Not recognised",
  "no-source": "No source",
  "not-answered": "Not answered",
};

export const SIGNS: Record<Standing, string> = {
  kept: "✓",
  broken: "✗",
  "not started": "○",
  differs: "≈",
  unsure: "?",
  skipped: "–",
};

export function ruleIn(
  marked: Marked | undefined,
  id: string,
): RuleResult | undefined {
  return marked?.result.rules.find((rule) => rule.id === id);
}

export function standingIn(
  marked: Marked | undefined,
  id: string,
): Standing | undefined {
  const rule = ruleIn(marked, id);
  return rule && standingOf(rule);
}

/** There is no count if no rule was judged. */
export function keptIn(
  { required }: Part,
  marked?: Marked,
): { kept: number; of: number } | undefined {
  if (!marked?.result.rules.length) return undefined;
  const rules = marked.result.rules.filter(({ id, verdict }) =>
    required.includes(id) && verdict !== "skipped"
  );
  return { kept: rules.filter(isKept).length, of: rules.length };
}

/** The rules that anyone broke, most often broken first. `of` counts the programs that have started the rule. */
export function mostBroken(
  rows: Row[],
  { rules }: Columns,
): { id: string; text: string; broken: number; of: number }[] {
  return rules.map((rule) => {
    const started = rows.map(({ marked }) => standingIn(marked, rule.id))
      .filter((one) => one && one !== "skipped" && one !== "not started");
    const broken = started.filter((one) => one === "broken").length;
    return { ...rule, broken, of: started.length };
  }).filter(({ broken }) => broken > 0).sort((a, b) => b.broken - a.broken);
}

/** The student's real answer may be another program than the one that was checked, or than none. */
export function isInDoubt({ student, marked }: Row): boolean {
  if (!marked || marked.choice?.isPicked) return false;
  const mayBeElsewhere = student.hasEarlierAttempt || student.mayAlsoBe;
  return Boolean(
    marked.choice?.doubt || marked.unopened?.length || marked.unreadLater ||
      marked.result.status === "not-answered" && mayBeElsewhere,
  );
}

/** Why a person should look at this submission. It is empty if the verdicts can stand alone. */
export function needsPerson({ student, marked }: Row): string {
  if (!marked) return "";
  const { result, choice } = marked;
  const [unsure, waiting] = ["unsure", "waiting"].map((kind) =>
    listOf(
      result.rules.filter((rule) => kindOf(rule) === kind).map(({ id }) => id),
    )
  );
  const isUnanswered = result.status === "not-answered" && !choice?.isPicked;
  return [
    !["checked", "does-not-compile", "not-answered"].includes(result.status) &&
    `${STATUS_WORDS[result.status]}.`,
    isUnanswered && marked.isCompulsory && "The paper requires this question.",
    isUnanswered && student.hasEarlierAttempt &&
    "An earlier attempt may hold the answer.",
    // A course site knows who is who, except across assignments.
    student.mayAlsoBe && (isUnanswered || !student.id) &&
    `This may be the same student as ${listOf(student.mayAlsoBe)}.`,
    unsure && `Unsure of ${unsure}.`,
    waiting && `${waiting} couldn't be tried, as another rule isn't kept.`,
    result.oddCrash && "It crashed on an odd path.",
    choice?.doubt,
    unopenedIn(marked),
    !choice?.isPicked && unreadLaterIn(marked),
  ].filter(Boolean).join(" ");
}

export function unopenedIn({ unopened = [], choice }: Marked): string {
  return unopened.length > 0 && !choice?.isPicked
    ? `Windfall couldn't open ${listOf(unopened)}.`
    : "";
}

function unreadLaterIn({ unreadLater }: Marked): string {
  return unreadLater
    ? `${listOf(unreadLater)} came later, but couldn't be read.`
    : "";
}

/** What a mark for this answer would take the place of. */
export function earlierIn({ earlier }: Marked): string {
  return earlier?.name
    ? `The earlier version, ${earlier.name}, earned ${earlier.marks.earned} of ${earlier.marks.outOf}.`
    : "";
}

export function problemOf({ marked }: Row): string {
  const trouble = marked?.result.problem ?? marked?.result.oddCrash;
  return trouble ? describeTrouble(trouble) : "";
}

/** What was decided about a submission before it was checked. */
export function noteOn({ student, marked }: Row): string {
  const { choice, result } = marked ?? {};
  const { programs = [], isPicked, isNamed } = choice ?? {};
  return [
    student.hasEarlierAttempt &&
    "There is an earlier attempt, which wasn't checked.",
    marked && unreadLaterIn(marked),
    marked?.isCarriedOver && !marked.rival && !marked.unreadLater &&
    "The last download had nothing to replace this answer, so it stands.",
    result?.name && isPicked && `The teacher chose ${result.name}.`,
    result?.name && !isPicked && !isNamed && programs.length > 1 &&
    `The submission holds ${programs.length} programs: ${
      listOf(programs)
    }. We checked ${result.name}.`,
  ].filter(Boolean).join(" ");
}
