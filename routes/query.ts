// Reads a link's query as people really type and paste them.
import leven from "leven";
import type { SchemeQuery } from "../checker/marking/scheme_link.ts";
import type { Assignment } from "../engine/exercise.ts";
import {
  type Field,
  type Fields,
  type Setting,
  type Settings,
  withDefaults,
} from "../engine/settings.ts";
import {
  formFields,
  type Variant,
  withoutPunctuation,
} from "../engine/links.ts";
import { describeAccepted, schemaFor } from "./schema.ts";

const VIEWS: Fields = {
  embed: { kind: "switch", label: "The exercise alone" },
  code: { kind: "switch", label: "Show the code" },
};
const LONGEST_QUOTE = 40;
const MOST_SUGGESTIONS = 5;
/** Looking for a typo is slow, and a link has room for a thousand names. */
const MOST_NAMES_COMPARED = 20;

export interface Query {
  /** A refused setting has its default here. */
  variant: Variant;
  /** The settings that the link states, even at their defaults. Only these bind a checked program. */
  stated: Settings;
  /** The ids of the rules that this course doesn't require. */
  skip: string[];
  /** What the link says of the marks, which only a checking link reads. */
  marking: SchemeQuery;
  errors: Record<string, { given: string; message: string }>;
  /** Notices about names that are nearly a setting's. */
  suggestions: string[];
}

export function readQuery(assignment: Assignment, search: string): Query {
  const fields = { ...formFields(assignment), ...VIEWS };
  const { texts, suggestions } = sortByName(search, [
    ...Object.keys(fields),
    "skip",
    "scheme",
    "byHand",
  ]);
  const chosen: Settings = {};
  const errors: Query["errors"] = {};
  for (const [name, field] of Object.entries(fields)) {
    const given = texts.get(name);
    if (!given) continue;
    const result = readSetting(
      name,
      field,
      [...given],
      withDefaults(assignment.fields, chosen),
    );
    if ("message" in result) errors[name] = result;
    else chosen[name] = result.value;
  }
  const settings = withDefaults(assignment.fields, chosen);
  const skipped = readSkip(assignment, settings, [...texts.get("skip") ?? []]);
  if ("message" in skipped) errors.skip = skipped;
  const skip = "ids" in skipped ? skipped.ids : [];
  const stated = Object.fromEntries(
    Object.entries(chosen).filter(([name, value]) =>
      name in assignment.fields && value !== undefined
    ),
  );
  const variant = {
    settings,
    seed: chosen.seed as number | undefined,
    skip,
    stated: Object.keys(stated).filter((name) =>
      staysStated(fields[name], stated[name])
    ),
    embed: chosen.embed === true,
    hideCode: chosen.code === false,
  };
  const marking = {
    scheme: [...texts.get("scheme") ?? []],
    byHand: [...texts.get("byHand") ?? []],
  };
  return { variant, stated, skip, marking, errors, suggestions };
}

/** A choice other than the default is in every link anyway, and leaves them when the default is chosen again. */
function staysStated(field: Field, value: Setting): boolean {
  return field.kind === "number" ||
    field.kind === "choice" && value === field.initial;
}

function readSkip(
  assignment: Assignment,
  settings: Settings,
  texts: string[],
): { ids: string[] } | Query["errors"][string] {
  const given = texts.join().toUpperCase().split(/[\s,;]+/).filter(Boolean);
  if (given.length === 0) return { ids: [] };
  const ids = assignment.rules(settings).map(({ id }) => id);
  const unknown = given.find((id) => !ids.includes(id));
  if (!unknown) return { ids: ids.filter((id) => given.includes(id)) };
  const message = `skip accepts rule ids from ${ids[0]} to ${
    ids.at(-1)
  }, with commas between them, not “${quote(unknown)}”.`;
  return { given: quote(unknown), message };
}

export function sortByName(
  search: string,
  names: string[],
): { texts: Map<string, Set<string>>; suggestions: string[] } {
  const byLowerCase = new Map(names.map((name) => [name.toLowerCase(), name]));
  const texts = new Map<string, Set<string>>();
  const unknown = new Set<string>();
  for (const [typed, text] of pairsOf(search)) {
    // HTML-escaping, once or more, leaves "amp;" after each "&".
    const key = tidy(typed).replace(/^(amp;\s*)+/i, "");
    const name = byLowerCase.get(key.toLowerCase());
    if (name) texts.set(name, (texts.get(name) ?? new Set()).add(tidy(text)));
    else if (unknown.size < MOST_NAMES_COMPARED) unknown.add(key);
  }
  const suggestions = [...unknown].flatMap((key) => {
    const meant = nearest(key, names);
    if (!meant) return [];
    return `There is no setting “${
      quote(key)
    }”, so it has no effect. Did you mean “${meant}”?`;
  });
  return { texts, suggestions: suggestions.slice(0, MOST_SUGGESTIONS) };
}

/** Splits the query into names and values, and repairs what mail and chat programs do to links. */
function pairsOf(search: string): [string, string][] {
  // Trackers tack on a second "?".
  const parse = (
    query: string,
  ): [string, string][] => [...new URLSearchParams(query.replaceAll("?", "&"))];
  // A query that was escaped whole arrives as one name with its "=" still inside.
  const pairs = parse(search).flatMap((pair) =>
    pair[0].includes("=") && !pair[1] ? parse(pair[0]) : [pair]
  );
  const last = pairs.at(-1);
  // A sentence leaves its punctuation on the very end, which is a name if that has no value.
  const end = last?.[1] ? 1 : 0;
  if (last) last[end] = withoutPunctuation(last[end]);
  return pairs;
}

function readSetting(
  name: string,
  field: Field,
  texts: string[],
  earlier: Settings,
): { value: Setting } | Query["errors"][string] {
  const schema = schemaFor(field, earlier);
  const accepted = describeAccepted(field, earlier);
  const values = new Set<Setting>();
  for (
    const text of texts.filter((text) => text !== "" || field.kind === "switch")
  ) {
    const parsed = schema.safeParse(text);
    if (!parsed.success) {
      return {
        given: quote(text),
        message: `${name} accepts ${accepted}, not “${quote(text)}”.`,
      };
    }
    values.add(parsed.data);
  }
  if (values.size <= 1) return { value: [...values][0] };
  const message = `${name} is given different values, “${
    texts.slice(0, 4).map(quote).join("” and “")
  }”. It accepts one: ${accepted}.`;
  return { given: quote(texts[0]), message };
}

/** Undoes what pasting brings: spaces, invisible characters and full-width digits. */
function tidy(text: string): string {
  return text.normalize("NFKC").replace(/\p{Cf}/gu, "").trim();
}

function quote(text: string): string {
  return text.length > LONGEST_QUOTE
    ? `${text.slice(0, LONGEST_QUOTE)}…`
    : text;
}

/** The setting that `typed` is probably a typo for. Short names all look alike, so they must match. */
function nearest(typed: string, names: string[]): string | undefined {
  const letters = typed.toLowerCase().replace(/[^a-z0-9]/g, "");
  const sorted = (text: string): string => [...text].sort().join("");
  const slips = names.flatMap((name) => {
    const target = name.toLowerCase();
    if (Math.abs(letters.length - target.length) > 2) return [];
    const isSwap = sorted(letters) === sorted(target);
    const leeway = target.length < 3 ? 0 : target.length >= 6 || isSwap ? 2 : 1;
    const distance = leven(letters, target);
    return distance <= leeway ? [{ name, distance }] : [];
  });
  return slips.sort((a, b) => a.distance - b.distance)[0]?.name;
}
