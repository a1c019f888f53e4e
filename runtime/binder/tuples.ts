// C#'s tuples and anonymous objects, whose types are made up where they are written.
import {
  apply,
  assign,
  type Expression,
  Local,
  read,
  sequence,
} from "../evaluator/code.ts";
import { instantiate, NULL, type Type } from "../evaluator/types.ts";
import { allocate, type Value } from "../evaluator/values.ts";
import { unsupported } from "../problem.ts";
import type { Expr } from "../syntax/tree.ts";
import { type Access, load } from "./access.ts";
import { tryConvert } from "./conversions.ts";
import { bindValue } from "./expressions.ts";
import { memberOf } from "./names.ts";
import type { Bound, Scope } from "./scope.ts";

export function isTuple({ name, isLibrary }: Type): boolean {
  return isLibrary && name === "ValueTuple";
}

export function bindTuple(
  scope: Scope,
  { items, isAnonymous }: Expr & { kind: "tuple" },
  expected?: Type,
): Bound {
  const definition = scope.dialect.library.types
    .get(isAnonymous ? "$.Anonymous" : "System.ValueTuple")![items.length - 1];
  if (!definition) throw unsupported(`an object of ${items.length} items`);
  const wanted = expected?.definition === definition
    ? expected.typeArguments
    : [];
  const values = items.map(({ value: expr }, i): Bound => {
    const value = bindValue(scope, expr, wanted[i]);
    const code = wanted[i] && tryConvert(scope, value, wanted[i]);
    if (code) return { type: wanted[i], code };
    if (value.type === NULL) throw unsupported("null in this tuple");
    return { type: value.type, code: tryConvert(scope, value, value.type)! };
  });
  const type = instantiate(definition, values.map(({ type }) => type));
  type.itemNames = items.map(({ name, value }) =>
    name ?? ("name" in value ? value.name : undefined)
  );
  return { type, code: tupleOf(type, values.map(({ code }) => code)) };
}

/** A tuple fits another type of tuple if each of its items does. */
export function convertTuple(scope: Scope, tuple: Bound, to: Type): Expression {
  const saved = read(new Local());
  const items = to.typeArguments.map((type, i) => {
    const holder = { type: tuple.type, code: saved };
    const item = memberOf(scope, holder, { name: `Item${i + 1}` }, "value");
    const code = tryConvert(scope, load(item as Access), type);
    if (!code) throw unsupported(`a ${tuple.type} used as a ${to}`);
    return code;
  });
  return sequence(assign(saved, tuple.code), tupleOf(to, items));
}

function tupleOf(type: Type, items: Expression[]): Expression {
  return apply(
    (...fields: Value[]) => Object.assign(allocate(type), { fields }),
    ...items,
  );
}
