// An assignment as one link sets it. It is plain data, so a page can send it to its worker.
import type { Assignment, AssignmentRule } from "../engine/exercise.ts";
import { type Settings, withDefaults } from "../engine/settings.ts";

type Named = Pick<Assignment, "slug" | "title" | "question">;

export interface Brief extends Named {
  /** Only the settings that the link states, even at their defaults. No other setting binds. */
  stated: Settings;
  /** The same seed always gives the same result. */
  seed: number;
  rules: BriefRule[];
  /** The parts in which something is required. */
  parts: Part[];
  /** The other assignments that a program may have been meant for. */
  others: Named[];
  /** The text of a teacher's own assignment, from which its judge is made. */
  file?: string;
}

export interface BriefRule
  extends Pick<AssignmentRule, "id" | "text" | "source"> {
  /** Why it isn't checked, if it isn't. */
  excuse?: string;
  /** Only the teacher can judge it, so it is in none of the parts. */
  isByHand?: boolean;
}

export interface Part {
  title: string;
  /** The ids of its rules. */
  required: string[];
}

export interface Terms {
  stated?: Settings;
  /** The ids of rules that this course doesn't require. */
  skip?: string[];
  seed?: number;
}

export function briefOf(
  assignment: Assignment,
  { stated = {}, skip = [], seed = 1 }: Terms = {},
  assignments: Assignment[] = [],
): Brief {
  const rulebook = assignment.rules(withDefaults(assignment.fields, stated));
  const required = rulebook.filter((rule) =>
    rule.source === "required" && !excuseFor(rule, skip)
  );
  return {
    ...nameOf(assignment),
    stated,
    seed,
    rules: rulebook.map((rule) => ({
      id: rule.id,
      text: rule.text,
      source: rule.source,
      excuse: excuseFor(rule, skip),
    })),
    parts: Object.entries(assignment.parts).map(([key, { title }]) => ({
      title,
      required: required.filter(({ part }) => part === key).map(({ id }) => id),
    })).filter(({ required }) => required.length > 0),
    others: assignments.filter((other) => other !== assignment).map(nameOf),
  };
}

function nameOf({ slug, title, question }: Named): Named {
  return { slug, title, question };
}

function excuseFor(
  { id, beyondVariant, inactive, source }: AssignmentRule,
  skip: string[],
): string | undefined {
  if (skip.includes(id)) return "Your course doesn't require this rule.";
  if (beyondVariant) return "This rule is beyond the parts that you were set.";
  return source === "required" ? inactive : undefined;
}
