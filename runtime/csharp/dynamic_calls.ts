// Calls a delegate whose type is known only while running.
import { invoke } from "../evaluator/delegates.ts";
import type { Task } from "../evaluator/thread.ts";
import {
  type Method,
  substitute,
  substitutionOf,
  type Type,
  VOID,
} from "../evaluator/types.ts";
import { Boxed, type Delegate, type Value } from "../evaluator/values.ts";
import { box, isPlain } from "./objects.ts";

/** It is given objects, and gives one. */
export function* invokeWithObjects(
  delegate: Delegate,
  objects: Value[],
): Task<Value> {
  const [{ parameters, type }] = delegate.type.definition.members.get(
    "Invoke",
  ) as Method[];
  const actual = (declared: Type) =>
    substitute(declared, substitutionOf(delegate.type));
  const args = objects.map((item, i) =>
    item instanceof Boxed && isPlain(actual(parameters[i].type))
      ? item.value
      : item
  );
  const result = yield* invoke(delegate, ...args);
  return type === VOID ? null : box(result, actual(type));
}
