// What each part and rule is worth. docs/teachers.md explains it.
import type { Assignment, Condition } from "../../engine/exercise.ts";
import { withDefaults } from "../../engine/settings.ts";
import type { Brief } from "../brief.ts";

export type Scheme = SchemePart[];

export interface SchemePart {
  /** Such as "B" or "Q2". */
  id: string;
  title: string;
  marks: number;
  /** The slug of the question that it belongs to. A teacher's own row belongs to none. */
  exercise?: string;
  criteria: Criterion[];
}

/** One row of the marking: a rule, or a whole part that has none. */
export interface Criterion {
  id: string;
  /** A part's marks are shared in proportion to these. */
  weight: number;
  isByHand?: boolean;
  condition?: Condition;
}

export const SCHEME_LIMITS = {
  marks: 1000,
  weight: 1000,
  ownRows: 12,
  title: 60,
};
/** For an assignment that gives no marks itself. */
export const USUAL_TOTAL = 100;

/** It leaves out a part of which the link sets nothing. */
export function usualScheme(assignment: Assignment, brief: Brief): Scheme {
  const { slug, question, fields, conditions } = assignment;
  const rulebook = assignment.rules(withDefaults(fields, brief.stated));
  return Object.entries(assignment.parts).flatMap(([key, { title, marks }]) => {
    const id = question ? `Q${question.number}` : key;
    const rules = rulebook.filter(({ part }) => part === key);
    const required = brief.parts.find((part) => part.title === title)?.required;
    const isByHand = marks !== undefined &&
      rules.every(({ source }) => source !== "required") &&
      rules.some(({ beyondVariant }) => !beyondVariant);
    if (!required && !isByHand) return [];
    return {
      id,
      title,
      marks: marks ?? USUAL_TOTAL / brief.parts.length,
      exercise: slug,
      criteria: required?.map((id) => ({
        id,
        weight: 1,
        condition: conditions?.[id],
      })) ??
        [{ id, weight: 1, isByHand }],
    };
  });
}

/** Its id is made from its title, so that a row which is removed and added again finds its decisions. */
export function ownRow(title: string, marks: number): SchemePart {
  const id = `+${title}`;
  return { id, title, marks, criteria: [{ id, weight: 1, isByHand: true }] };
}

export function withPart(
  scheme: Scheme,
  id: string,
  changes: Partial<SchemePart>,
): Scheme {
  return scheme.map((part) => part.id === id ? { ...part, ...changes } : part);
}

export function withCriterion(
  scheme: Scheme,
  id: string,
  changes: Partial<Criterion>,
): Scheme {
  return scheme.map((part) => ({
    ...part,
    criteria: part.criteria.map((one) =>
      one.id === id ? { ...one, ...changes } : one
    ),
  }));
}

/** Reads a mark or a weight as a person types it, with a decimal point or comma. */
export function readAmount(text: string, most: number): number | undefined {
  const amount = Number(text.replace(",", "."));
  return /^\s*(\d+[.,]?\d{0,2}|[.,]\d{1,2})\s*$/.test(text) && amount <= most
    ? amount
    : undefined;
}
