// Reads a checking link, for the page and the command alike.
import { type Paper, paperOf } from "../checker/marking/paper.ts";
import { readScheme, WrongScheme } from "../checker/marking/scheme_link.ts";
import type { Assignment } from "../engine/exercise.ts";
import { variantPath } from "../engine/links.ts";
import { type Query, readQuery } from "./query.ts";

export interface PaperQuery extends Query {
  paper: Paper;
}

/** `judged` are all the assignments that have a judge. */
export function readPaperQuery(
  assignment: Assignment,
  search: string,
  judged: Assignment[],
): PaperQuery {
  const read = readQuery(assignment, search);
  const { variant, stated, skip, marking, errors } = read;
  const [, query] = variantPath(assignment, { ...variant, embed: false }).split(
    "?",
  );
  const paper = paperOf(
    assignment,
    { stated, skip, seed: variant.seed, query },
    judged,
  );
  try {
    return {
      ...read,
      paper: { ...paper, scheme: readScheme(marking, paper.usualScheme) },
    };
  } catch (error) {
    if (!(error instanceof WrongScheme)) throw error;
    const { setting, message } = error;
    return {
      ...read,
      paper,
      errors: { ...errors, [setting]: { given: "", message } },
    };
  }
}
