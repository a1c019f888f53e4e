// Sequences that work out each item only when it is asked for, as LINQ's do.
import { type Collection, Cursor } from "../evaluator/cursor.ts";
import { machine } from "../evaluator/machine.ts";
import type { Type } from "../evaluator/types.ts";
import { Instance, type Value } from "../evaluator/values.ts";
import { box, isPlain, library, typeOf } from "./objects.ts";

export class Query extends Instance implements Collection {
  readonly version = 0;

  /** `iterate` starts afresh for each loop. */
  constructor(readonly iterate: () => Iterator<Value>) {
    super();
  }

  get items(): Value[] {
    const items: Value[] = [];
    for (const item of through(this)) machine.requireRoom(items.push(item));
    return items;
  }
}

/** Goes through a collection as `foreach` does, and so throws if it is changed meanwhile. */
export function* through(source: Collection | string): Generator<Value> {
  for (const cursor = new Cursor(source); cursor.hasNextChecked();) {
    machine.spend(1);
    yield cursor.next();
  }
}

/** A collection's items, with its numbers in boxes. */
export function* asObjects(source: Collection | string): Generator<Value> {
  const type = plainItemTypeOf(source) ?? library.builtIn("object");
  for (const item of through(source)) yield box(item, type);
}

/** A student's generic code doesn't know its `T`, but a collection that was made outside it does. */
export function plainItemTypeOf(source: Collection | string): Type | undefined {
  if (typeof source === "string") return library.builtIn("char");
  const own = typeOf(source);
  const [item, ...others] =
    (own?.isLibrary === false && own.base || own)?.typeArguments ?? [];
  return item && isPlain(item) && others.length === 0 ? item : undefined;
}
