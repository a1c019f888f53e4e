// The properties of an item that a list or a grid shows by name.
import { box, typeOf } from "../../csharp/objects.ts";
import type { Tuple } from "../../csharp/tuples.ts";
import { overrideOf } from "../../evaluator/delegates.ts";
import { machine } from "../../evaluator/machine.ts";
import type { Member, Method, Type } from "../../evaluator/types.ts";
import { Boxed, Instance, type Value } from "../../evaluator/values.ts";
import { unsupported } from "../../problem.ts";
import { Control } from "../control.ts";

/** Its values are objects. */
export interface ItemProperty {
  name: string;
  type: Type;
  get(item: Value): Value;
  set?(item: Value, value: Value): void;
}

/** An item whose properties aren't those of its class, as a table's row is. */
export abstract class DescribedItem extends Instance {
  abstract readonly properties: ItemProperty[];
}

/** The public ones, with a class's own before those that it inherits. */
export function propertiesOf(type: Type): ItemProperty[] {
  if (type.name === "Anonymous" || type.name === "Tuple" && type.isLibrary) {
    return type.typeArguments.map((held, i) => ({
      name: type.itemNames?.[i] ?? `Item${i + 1}`,
      type: held,
      get: (item) => (item as Tuple).boxedItems()[i],
    }));
  }
  if (type.isLibrary) throw unsupported(`showing the properties of a ${type}`);
  const found = new Map<string, ItemProperty>();
  for (let at: Type | undefined = type; at && !at.isLibrary; at = at.base) {
    const members = [...at.definition.members.values()].flat();
    machine.spend(members.length);
    for (const property of members.flatMap(asItemProperty)) {
      if (!found.has(property.name)) found.set(property.name, property);
    }
  }
  return [...found.values()];
}

function asItemProperty(member: Member): ItemProperty[] {
  const { name, type, visibility, isStatic } = member;
  if (member.kind !== "property" || !member.getter) return [];
  if (isStatic || visibility !== "public" || name === "this[]") return [];
  const { getter, setter } = member;
  return [{
    name,
    type,
    get: (item) => box(call(getter, item), type),
    set: setter?.visibility === "public"
      ? (item, value) => call(setter, item, isRaw(value) ? value.value : value)
      : undefined,
  }];
}

/** A `decimal` is its own box. */
function isRaw(value: Value): value is Boxed {
  return value instanceof Boxed && value.type.kind !== "struct";
}

function call({ key = "", code }: Method, ...args: Value[]): Value {
  return machine.callNow(overrideOf(args[0], key) ?? code!, args);
}

export function propertyNamed(
  properties: ItemProperty[],
  wanted: string,
): ItemProperty | undefined {
  return properties.find(({ name }) =>
    name.toLowerCase() === wanted.toLowerCase()
  );
}

/** Without a name, it is the item itself. */
export function propertyOf(item: Value, name: string): Value {
  if (!name || item === null) return item;
  // A text has only one property, and shows as itself for any other name.
  if (typeof item === "string" && name.toLowerCase() !== "length") return item;
  if (item instanceof Control && /^text$/i.test(name)) return item.text;
  const properties = item instanceof DescribedItem
    ? item.properties
    : propertiesOf(typeOf(item)!);
  const property = propertyNamed(properties, name);
  if (property) return property.get(item);
  throw unsupported(
    `a list that shows "${name}", which isn't a property of its items`,
  );
}
