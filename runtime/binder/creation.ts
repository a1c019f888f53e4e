// `new`, for objects and arrays.
import {
  apply,
  assign,
  type Expression,
  Local,
  read,
  sequence,
} from "../evaluator/code.ts";
import { fault, machine } from "../evaluator/machine.ts";
import {
  arrayOf,
  instantiate,
  type Method,
  substitutionOf,
  type Type,
} from "../evaluator/types.ts";
import {
  allocate,
  defaultValue,
  type Instance,
  Sequence,
  type Value,
} from "../evaluator/values.ts";
import { mistake, unsupported } from "../problem.ts";
import type { Argument, Expr, Initializer } from "../syntax/tree.ts";
import { toIndex } from "./access.ts";
import { assignTo } from "./assignments.ts";
import { bindCall } from "./calls.ts";
import { article, convert, notNull } from "./conversions.ts";
import { bindAs, bindExpression, commonType } from "./expressions.ts";
import { type Found, viewAs } from "./hierarchy.ts";
import { linkToOuter } from "./inner_classes.ts";
import { methodCode, type Receiver } from "./method_code.ts";
import { memberOf, receiverOf, resolveIndex } from "./names.ts";
import { bindArguments, type Chosen, resolveOverload } from "./overloads.ts";
import {
  type Bound,
  defaultOf,
  known,
  type Scope,
  type TypeContext,
} from "./scope.ts";
import { resolveValueType } from "./type_names.ts";
import { onlyVisible } from "./visibility.ts";

type New = Expr & { kind: "new" };
type Items = Expr & { kind: "items" };

export function bindNew(scope: Scope, expr: New, expected?: Type): Bound {
  const outer = expr.outer && bindExpression(scope, expr.outer);
  const within = outer
    ? { ...scope.body, owner: outer.type.definition }
    : scope.body;
  const type = createdType(within, expr, expected);
  if (type.kind === "delegate" && expr.args.length === 1) {
    return { type, code: bindAs(scope, expr.args[0].value, type) };
  }
  const code = construct(scope, type, expr.args, outer);
  return initialized(scope, { type, code }, expr.initializers ?? []);
}

function createdType(
  context: TypeContext,
  { type: name }: New,
  expected?: Type,
): Type {
  if (!name) {
    if (!expected) throw unsupported("new() here");
    return known(expected);
  }
  const type = known(resolveValueType(context, name));
  const isDiamond = name.kind === "named" && name.args.length === 0 &&
    type.typeArguments.length > 0;
  const view = isDiamond && expected &&
    viewAs(context.unit.dialect, type.definition, expected.definition);
  if (!view) return type;
  const args = type.definition.typeArguments.map((parameter, i) =>
    expected.typeArguments[view.typeArguments.indexOf(parameter)] ??
      type.typeArguments[i]
  );
  return instantiate(type.definition, args);
}

function construct(
  scope: Scope,
  type: Type,
  args: Argument[],
  outer?: Bound,
): Expression {
  const { kind, definition } = type;
  const hasConstructors = definition.members.has("new");
  if (
    kind !== "class" && args.length === 0 &&
    !(hasConstructors && !type.isLibrary)
  ) {
    const isValue = kind === "struct" || kind === "enum" ||
      kind === "primitive";
    if (isValue && !scope.dialect.isJava) return defaultOf(type);
  }
  if (definition.isAbstract || kind === "interface") {
    throw mistake(
      `${type} is abstract, so "new" can't make one. Make an object of a class that extends it.`,
    );
  }
  const chosen = chooseConstructor(scope, type, args);
  if (chosen.method.isFactory) {
    const made = methodCode(
      scope,
      chosen.method,
      chosen.type,
      undefined,
      chosen.args,
    );
    return apply((object: Value) => retyped(object, type), made);
  }
  const saved = read(new Local());
  const create =
    () => (machine.spend(2 + definition.fields.length), allocate(type));
  const object = { type, code: saved, isSelf: true };
  const given = outer && { ...outer, code: notNull(outer.code) };
  return sequence(
    assign(saved, apply(create)),
    ...linkToOuter(scope, type, saved, given),
    methodCode(scope, chosen.method, chosen.type, object, chosen.args),
    saved,
  );
}

function retyped(object: Value, type: Type): Value {
  if (typeof object === "object") (object as Instance).type = type;
  return object;
}

export function chooseConstructor(
  scope: Scope,
  type: Type,
  args: Argument[],
): Chosen {
  const substitution = substitutionOf(type);
  const found = (type.definition.members.get("new") ?? [])
    .map((member) => ({ member, substitution }) as Found<Method>);
  if (found.length === 0) throw unsupported(`making a new ${type}`);
  return resolveOverload(
    scope,
    `new ${type}`,
    onlyVisible(scope, found),
    bindArguments(scope, args),
  );
}

function initialized(
  scope: Scope,
  created: Bound,
  initializers: Initializer[],
): Bound {
  if (initializers.length === 0) return created;
  const saved = read(new Local());
  const object = { type: created.type, code: saved, isVariable: true };
  const steps = initializers.map((step) => initialize(scope, object, step));
  return {
    type: created.type,
    code: sequence(assign(saved, created.code), ...steps, saved),
  };
}

function initialize(
  scope: Scope,
  object: Receiver,
  step: Initializer,
): Expression {
  if (step.kind === "add") {
    const add = memberOf(scope, object, { name: "Add" }, "callee");
    return bindCall(scope, add, step.args.map((value) => ({ value }))).code;
  }
  if (step.kind === "within") {
    const inner = receiverOf(scope, memberOf(scope, object, step, "value"));
    if (inner.type.isCopied) {
      throw unsupported("a nested initializer of a struct");
    }
    return initialized(scope, inner, step.steps).code;
  }
  const target = step.kind === "member"
    ? memberOf(scope, object, step, "value")
    : resolveIndex(scope, object, step.args);
  return assignTo(scope, target, step.value).code;
}

export function bindNewArray(
  scope: Scope,
  expr: Expr & { kind: "new-array" },
): Bound {
  const type = known(resolveValueType(scope.body, expr.type));
  const lengths = expr.lengths.map((length) =>
    toIndex(scope, bindExpression(scope, length))
  );
  const create = (...lengths: number[]) => newArray(type, lengths);
  return { type, code: apply(create, ...lengths) };
}

/** Lengths beyond the array's own rank make the arrays inside it, as in Java's `new int[3][4]`. */
function newArray(type: Type, lengths: number[]): Sequence {
  const negative = lengths.find((length) => length < 0);
  if (negative !== undefined) throw fault("negative-size", String(negative));
  const [own, inner] = [lengths.slice(0, type.rank), lengths.slice(type.rank)];
  const [item] = type.typeArguments;
  const length = own.reduce((a, b) => a * b);
  machine.reserve(length);
  machine.reserve(inner.reduce((a, b) => a * Math.max(b, 1), length));
  const items: Value[] = [];
  for (let i = 0; i < length; i++) {
    items.push(inner.length > 0 ? newArray(item, inner) : defaultValue(item));
  }
  return typedArray(type, items, own);
}

function typedArray(type: Type, items: Value[], lengths: number[]): Sequence {
  const array = new Sequence(items);
  array.type = type;
  if (type.rank > 1) array.lengths = lengths;
  return array;
}

export function bindItems(scope: Scope, expr: Items, expected?: Type): Bound {
  if (expr.isSelfTyped) {
    const items = expr.items.map((item) => bindExpression(scope, item));
    const item = commonType(scope, items);
    const codes = items.map((value) => convert(scope, value, item));
    return arrayOfItems(arrayOf(item), codes, [codes.length]);
  }
  const type = expr.type ? resolveValueType(scope.body, expr.type) : expected;
  if (type && known(type).kind === "array") {
    const lengths: number[] = [];
    const items = flatten(expr, type.rank, lengths)
      .map((item) => bindAs(scope, item, type.typeArguments[0]));
    while (lengths.length < type.rank) lengths.push(0);
    return arrayOfItems(type, items, lengths);
  }
  if (!type || !scope.dialect.isJava && type.kind !== "class") {
    throw unsupported("a list of items here");
  }
  if (scope.dialect.isJava) {
    throw mistake(
      `Items between { and } make an array, but ${article(type)} is needed.`,
    );
  }
  const additions = expr.items.map((item): Initializer => ({
    kind: "add",
    args: [item],
  }));
  return initialized(
    scope,
    { type, code: construct(scope, type, []) },
    additions,
  );
}

/** The items of a C# array with several dimensions, row by row. It fills in `lengths`. */
function flatten(
  expr: Expr,
  rank: number,
  lengths: number[],
  depth = 0,
): Expr[] {
  if (depth === rank) return [expr];
  if (
    expr.kind !== "items" ||
    (lengths[depth] ??= expr.items.length) !== expr.items.length
  ) {
    throw mistake(
      "Each row of this array must have the same number of items, between { and }.",
    );
  }
  return expr.items.flatMap((item) => flatten(item, rank, lengths, depth + 1));
}

function arrayOfItems(
  type: Type,
  items: Expression[],
  lengths: number[],
): Bound {
  const create = (...values: Value[]) => {
    machine.reserve(values.length);
    return typedArray(type, values, lengths);
  };
  return { type, code: { op: "apply", run: create, operands: items } };
}
