// All that a class is marked against. It is plain data, and a saved class keeps its own.
import type { Assignment } from "../../engine/exercise.ts";
import { type Brief, briefOf, type Terms } from "../brief.ts";
import { type Scheme, usualScheme } from "./scheme.ts";
import { writeScheme } from "./scheme_link.ts";

export interface Paper {
  slug: string;
  title: string;
  /** One for each question. Most papers have just one. */
  briefs: Brief[];
  /** How many of the questions that are a choice count. */
  choose?: number;
  scheme: Scheme;
  /** The scheme before the teacher changed it. */
  usualScheme: Scheme;
  /** Its checking link's query, without the scheme or a "?". */
  query: string;
  /** For a teacher's own assignment, the link's fragment that holds it. */
  fragment?: string;
}

/** `assignments` are all that have a judge. */
export function paperOf(
  assignment: Assignment,
  terms: Terms & { query?: string } = {},
  assignments: Assignment[] = [],
): Paper {
  const { slug, title, exam } = assignment;
  const questions = questionsOf(assignment);
  const briefs = questions.map((question) => {
    const own = Object.entries(terms.stated ?? {}).filter(([name]) =>
      name in question.fields
    );
    return briefOf(
      question,
      { ...terms, stated: Object.fromEntries(own) },
      assignments,
    );
  });
  const scheme = questions.flatMap((one, index) =>
    usualScheme(one, briefs[index])
  );
  return {
    slug,
    title,
    briefs,
    choose: exam?.choose,
    scheme,
    usualScheme: scheme,
    query: terms.query ?? "",
  };
}

export function questionsOf(assignment: Assignment): Assignment[] {
  return assignment.exam?.questions ?? [assignment];
}

export function isExam({ briefs }: Paper): boolean {
  return briefs.length > 1;
}

/** Such as "Q2". */
export function labelOf({ question }: Brief): string {
  return `Q${question?.number}`;
}

/** The checking page's address, with the paper's settings and its scheme. */
export function paperPath(
  { slug, query, scheme, usualScheme, fragment }: Paper,
  anchor?: string,
): string {
  const pairs = Object.entries(writeScheme(scheme, usualScheme))
    .flatMap(([name, texts]: [string, string[]]) =>
      texts.map((text) => `${name}=${encodeURIComponent(text)}`)
    );
  const search = [query, ...pairs].filter(Boolean).join("&");
  const hash = [fragment, anchor].filter(Boolean).join("&");
  return `/${slug}/check${search && "?"}${
    search.replace(/%2C|%3A/g, decodeURIComponent)
  }${hash && "#"}${hash}`;
}
