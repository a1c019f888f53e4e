// Fits a value to the type of a table's or a grid's column.
import { convert } from "../../csharp/numbers.ts";
import { box, library, toText, typeOf } from "../../csharp/objects.ts";
import type { Native } from "../../evaluator/code.ts";
import type { Method, Type } from "../../evaluator/types.ts";
import type { Value } from "../../evaluator/values.ts";
import { unsupported } from "../../problem.ts";

/** It throws as `Convert` does. */
export function asType(value: Value, type: Type): Value {
  if (typeOf(value) === type || type === library.builtIn("object")) {
    return value;
  }
  if (type === library.builtIn("string")) return toText(value);
  if (type.primitive) return box(convert(value, type.primitive), type);
  const [method] = library.type("Convert").members.get(`To${type.name}`) ?? [];
  if (method) return ((method as Method).code as Native)(value as never);
  throw unsupported(`this value in a column of the type ${type}`);
}
