// Sequences that work out each item only when it is asked for, as LINQ's do.
import { type Collection, Cursor } from "../evaluator/cursor.ts";
import { machine } from "../evaluator/machine.ts";
import { Instance, type Value } from "../evaluator/values.ts";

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
