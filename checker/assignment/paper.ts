// Makes an assignment file into what the pages, the class and the command take.
import { hundredths } from "../../engine/numbers.ts";
import type { Brief } from "../brief.ts";
import type { Paper } from "../marking/paper.ts";
import { type Scheme, USUAL_TOTAL } from "../marking/scheme.ts";
import { readScheme, WrongScheme } from "../marking/scheme_link.ts";
import { sortByName } from "../query_pairs.ts";
import { type AssignmentFile, describeRemark, OWN } from "./file.ts";
import { writeFragment } from "./link.ts";
import { readAssignment } from "./read.ts";

/** `search` is its link's query, which may change the scheme. */
export function readOwnPaper(
  text: string,
  search = "",
): { paper: Paper; file: AssignmentFile; errors?: undefined } | {
  paper?: undefined;
  file?: undefined;
  errors: string[];
} {
  const { file, errors } = readAssignment(text);
  if (!file) return { errors: errors.map(describeRemark) };
  const paper = paperOfFile(text, file);
  const { texts, suggestions } = sortByName(search, ["scheme", "byHand"]);
  // A mistyped name would mark a whole class by the wrong scheme.
  if (suggestions.length > 0) return { errors: suggestions };
  const [scheme, byHand] = ["scheme", "byHand"]
    .map((name) => [...texts.get(name) ?? []]);
  try {
    const changed = readScheme({ scheme, byHand }, paper.scheme);
    return { file, paper: { ...paper, scheme: changed } };
  } catch (error) {
    if (!(error instanceof WrongScheme)) throw error;
    return { errors: [error.message] };
  }
}

/** `file` is what `text` reads as. */
export function paperOfFile(text: string, file: AssignmentFile): Paper {
  const { title, rules } = file;
  const required = rules.filter(({ isByHand }) => !isByHand).map(({ id }) =>
    id
  );
  const brief: Brief = {
    slug: OWN,
    title,
    stated: {},
    seed: 1,
    rules: rules.map(({ id, says, isByHand }) => ({
      id,
      text: says,
      source: "required",
      ...isByHand && { isByHand },
    })),
    parts: required.length > 0 ? [{ title, required }] : [],
    others: [],
    file: text,
  };
  const scheme = schemeOf(file);
  return {
    slug: OWN,
    title,
    briefs: [brief],
    scheme,
    usualScheme: scheme,
    query: "",
    fragment: writeFragment(text),
  };
}

/** With no rules, the work has one mark, which is given by hand. */
function schemeOf({ title, rules }: AssignmentFile): Scheme {
  const part = { id: "all", title, exercise: OWN };
  if (rules.length === 0) {
    return [{
      ...part,
      marks: USUAL_TOTAL,
      criteria: [{ id: part.id, weight: 1, isByHand: true }],
    }];
  }
  return [{
    ...part,
    marks: hundredths(rules.reduce((sum, { marks }) => sum + marks, 0)),
    criteria: rules.map(({ id, marks, isByHand }) => ({
      id,
      weight: marks,
      ...isByHand && { isByHand },
    })),
  }];
}
