// Reads an exercise's settings from a link's query.
import type { SchemeQuery } from "../checker/marking/scheme_link.ts";
import { quote, sortByName } from "../checker/query_pairs.ts";
import type { Assignment } from "../engine/exercise.ts";
import {
  type Field,
  type Fields,
  type Setting,
  type Settings,
  withDefaults,
} from "../engine/settings.ts";
import { formFields, type Variant } from "../engine/links.ts";
import { describeAccepted, schemaFor } from "./schema.ts";

const VIEWS: Fields = {
  embed: { kind: "switch", label: "The exercise alone" },
  code: { kind: "switch", label: "Show the code" },
};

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
