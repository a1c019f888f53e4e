// In Java, an object of a class inside another belongs to an object of that other.
import { assign, type Expression } from "../evaluator/code.ts";
import type { Field, Type } from "../evaluator/types.ts";
import { mistake, unsupported } from "../problem.ts";
import { viewAs } from "./hierarchy.ts";
import type { Receiver } from "./method_code.ts";
import { self } from "./names.ts";
import type { Scope } from "./scope.ts";

export function declareOuterField(type: Type): void {
  type.outerField = {
    kind: "field",
    name: "",
    owner: type,
    type: type.outer!,
    index: type.fields.length,
    isStatic: false,
    isReadOnly: true,
  };
  type.fields.push(type.outerField);
}

/** `this`, then the object around it, and so on outwards. */
export function objectsAround(scope: Scope): Receiver[] {
  const outwards = (object: Receiver): Receiver[] => {
    const field = object.type.definition.outerField;
    if (!field) return [object];
    const code = storageOf(field, object.code);
    return [object, ...outwards({ ...object, type: field.type, code })];
  };
  const object = self(scope);
  return object ? outwards(object) : [];
}

/** Gives a new object the one around it, for its own class and for each base class that needs one. */
export function linkToOuter(
  scope: Scope,
  { definition }: Type,
  object: Expression,
  given?: Receiver,
): Expression[] {
  return definition.fields.filter((field) => field === field.owner.outerField)
    .map((field) => {
      const outer = (given ? [given] : objectsAround(scope))
        .find(({ type }) => viewAs(scope.dialect, type, field.type));
      if (outer) return assign(storageOf(field, object), outer.code);
      throw field.owner === definition && !given
        ? mistake(
          `${definition} is inside ${field.type}, so only a ${field.type} can make one. Move the class out of ${field.type}, or look for a missing } above it.`,
        )
        : unsupported(`making a ${definition} here`);
    });
}

function storageOf(
  { index }: Field,
  object: Expression,
): Expression & { op: "field" } {
  return { op: "field", index, operands: [object] };
}
