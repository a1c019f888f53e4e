// Shows a program's own variables in the form that the playback panel takes.
import type { Scalar, Variable, Variables } from "../engine/game.ts";
import { shortestFloat } from "./common/decimals.ts";
import type { Field, Type } from "./evaluator/types.ts";
import {
  Boxed,
  Instance,
  MadeText,
  Sequence,
  type Value,
} from "./evaluator/values.ts";

const MOST_ITEMS = 200;
const LONGEST_TEXT = 200;

/** The fields that the object's own class declares, by the names that the student gave them. */
function shownFields({ type }: Instance): [string, Field][] {
  if (type.isLibrary) return [];
  return [...type.definition.members.values()].flat()
    .filter((member) => member.kind === "field")
    .map((field) => [field.name.trim(), field]);
}

/** A simple object is spread out, as `fish.x` and `fish.y`. */
export function variablesOf(object: Instance, statics: Value[]): Variables {
  const entries = shownFields(object).flatMap(
    ([name, field]): [string, Variable][] => {
      const value = field.constant?.()?.value ??
        (field.isStatic ? statics : object.fields)[field.index];
      const shown = scalarOf(value, field.type) ?? listOf(value);
      if (shown !== undefined) return [[name, shown]];
      return Object.entries(recordOf(value) ?? {}).map((
        [key, part],
      ) => [`${name}.${key}`, part]);
    },
  );
  return Object.fromEntries(entries);
}

function scalarOf(value: Value, type: Type | undefined): Scalar | undefined {
  if (value instanceof Boxed) {
    return scalarOf(value.value, value.type.wrapped ?? value.type);
  }
  if (value instanceof MadeText) return scalarOf(value.letters, type);
  if (value instanceof Instance) return value.constantName();
  if (typeof value === "string") return value.slice(0, LONGEST_TEXT);
  if (typeof value === "bigint") return Number(value);
  if (typeof value === "boolean") return value;
  if (typeof value !== "number") return undefined;
  if (type?.primitive === "char") return String.fromCharCode(value);
  if (type?.primitive === "float") return shortestFloat(value);
  return type?.enumNames.get(value) ?? value;
}

function listOf(value: Value): Variable | undefined {
  if (!(value instanceof Sequence)) return undefined;
  const items = value.items.slice(0, MOST_ITEMS);
  const scalars = items.map((item) =>
    scalarOf(item, value.type?.typeArguments[0])
  );
  if (!scalars.includes(undefined)) return scalars as Scalar[];
  const records = items.map(recordOf);
  return records.some((record) => record)
    ? records.map((record) => record ?? {})
    : undefined;
}

function recordOf(value: Value): Record<string, Scalar> | undefined {
  if (!(value instanceof Instance)) return undefined;
  const own = (value.type?.definition.fields ?? []).flatMap(
    ({ name, type, index }) => {
      const part = value.fields[index];
      const scalar = scalarOf(part, type);
      if (scalar !== undefined) return [[name.trim(), scalar]];
      return summaryOf(part).map((
        [key, number],
      ) => [`${name.trim()}.${key}`, number]);
    },
  );
  const entries = [...summaryOf(value), ...own];
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function summaryOf(value: Value): [string, number][] {
  const summary = value instanceof Instance ? value.summary() : undefined;
  return Object.entries(summary ?? {}).map((
    [key, number],
  ) => [key, shortestFloat(number)]);
}
