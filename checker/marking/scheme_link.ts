// A scheme in a link, as its differences from the usual one: scheme=B:30,F2:2,F4:hand&byHand=Style:10
import {
  ownRow,
  readAmount,
  type Scheme,
  SCHEME_LIMITS,
  withCriterion,
  withPart,
} from "./scheme.ts";

/** The texts that a link gives under each name. */
export interface SchemeQuery {
  scheme: string[];
  byHand: string[];
}

export class WrongScheme extends Error {
  constructor(readonly setting: keyof SchemeQuery, message: string) {
    super(message);
  }
}

const HAND = "hand";
const LONGEST_QUOTE = 40;

export function writeScheme(scheme: Scheme, usual: Scheme): SchemeQuery {
  const changes = scheme.flatMap(({ id, marks, criteria }) => {
    const before = usual.find((part) => part.id === id);
    if (!before) return [];
    return [
      marks !== before.marks && `${id}:${marks}`,
      ...criteria.flatMap((one, index) => [
        one.weight !== before.criteria[index].weight &&
        `${one.id}:${one.weight}`,
        one.isByHand && !before.criteria[index].isByHand && `${one.id}:${HAND}`,
      ]),
    ].filter(Boolean);
  });
  return {
    scheme: changes.length > 0 ? [changes.join()] : [],
    byHand: scheme.filter(({ exercise }) => !exercise).map(({ title, marks }) =>
      `${title}:${marks}`
    ),
  };
}

/** It throws `WrongScheme`. */
export function readScheme(query: SchemeQuery, usual: Scheme): Scheme {
  const changes = query.scheme.join().split(/[\s,;]+/).filter(Boolean);
  return query.byHand.filter(Boolean).reduce(
    withOwnRow,
    changes.reduce(withChange, usual),
  );
}

function withChange(scheme: Scheme, change: string): Scheme {
  const [name, value] = split(change.toLowerCase());
  const isNamed = ({ id }: { id: string }): boolean =>
    id.toLowerCase() === name;
  const part = scheme.find(isNamed);
  const rule = scheme.flatMap(({ criteria }) => criteria).find(isNamed);
  const amount = readAmount(
    value,
    part ? SCHEME_LIMITS.marks : SCHEME_LIMITS.weight,
  );
  if (part && amount !== undefined) {
    return withPart(scheme, part.id, { marks: amount });
  }
  if (!part && rule && amount !== undefined) {
    return withCriterion(scheme, rule.id, { weight: amount });
  }
  if (rule && value === HAND) {
    return withCriterion(scheme, rule.id, { isByHand: true });
  }
  throw new WrongScheme(
    "scheme",
    `scheme accepts a part (${
      scheme.map(({ id }) => id).join(", ")
    }) with marks up to ${SCHEME_LIMITS.marks}, ` +
      `or a required rule with a weight up to ${SCHEME_LIMITS.weight} or the word “${HAND}”. ` +
      `A colon goes between the two. It doesn't accept “${
        change.slice(0, LONGEST_QUOTE)
      }”.`,
  );
}

function withOwnRow(scheme: Scheme, row: string): Scheme {
  const [title, value] = split(row);
  const marks = readAmount(value, SCHEME_LIMITS.marks);
  const refusal = marks === undefined
    ? `It needs a title, a colon and marks up to ${SCHEME_LIMITS.marks}, as in “Style:10”.`
    : refuseOwnRow(scheme, title);
  if (!refusal) return [...scheme, ownRow(title, marks!)];
  throw new WrongScheme(
    "byHand",
    `byHand doesn't accept “${row.slice(0, LONGEST_QUOTE)}”. ${refusal}`,
  );
}

/** Why the scheme can't take a row of this title, if it can't. */
export function refuseOwnRow(
  scheme: Scheme,
  title: string,
): string | undefined {
  if (!title || title.length > SCHEME_LIMITS.title) {
    return `A row needs a title of up to ${SCHEME_LIMITS.title} letters.`;
  }
  if (scheme.some((part) => part.title === title)) {
    return "Another row has that title.";
  }
  if (
    scheme.filter(({ exercise }) => !exercise).length >= SCHEME_LIMITS.ownRows
  ) {
    return `A scheme can have up to ${SCHEME_LIMITS.ownRows} rows of your own.`;
  }
}

/** At the last colon, since a title may have one. */
function split(text: string): [name: string, value: string] {
  const colon = text.lastIndexOf(":");
  return colon < 0
    ? [text, ""]
    : [text.slice(0, colon).trim(), text.slice(colon + 1)];
}
