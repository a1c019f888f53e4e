// Checks an expression, and lowers it to code.
import {
  apply,
  assign,
  choose,
  constant,
  type Expression,
  read,
  sequence,
} from "../evaluator/code.ts";
import { rethrow } from "../evaluator/assembler.ts";
import {
  instantiate,
  isReference,
  NULL,
  sameType,
  type Type,
  VOID,
} from "../evaluator/types.ts";
import { type Exception, Thrown } from "../evaluator/values.ts";
import { at, mistake, Stop, unsupported } from "../problem.ts";
import type { Expr } from "../syntax/tree.ts";
import { bindAssignment, bindStep } from "./assignments.ts";
import { bindCall } from "./calls.ts";
import {
  article,
  cast,
  convert,
  isNumeric,
  notNull,
  noValue,
  nullableInner,
  tryConvert,
  unboxed,
  widens,
} from "./conversions.ts";
import { bindItems, bindNew, bindNewArray } from "./creation.ts";
import { decimalLiteral } from "./decimals.ts";
import { supertypes } from "./hierarchy.ts";
import { bindFunction } from "./lambdas.ts";
import { receiverOf, resolve } from "./names.ts";
import { binary, either, isNull, promote, unary } from "./operators.ts";
import { bindLabel, bindPattern, saveSubject, typeTest } from "./patterns.ts";
import { type Bound, defaultOf, known, type Scope } from "./scope.ts";
import { bindTuple } from "./tuples.ts";
import { resolveValueType } from "./type_names.ts";
import { throwing } from "./unassigned.ts";

type Of<Kind> = Expr & { kind: Kind };

/** `expected` guides what has no type of its own, such as a lambda. It doesn't convert. */
export function bindExpression(
  scope: Scope,
  expr: Expr,
  expected?: Type,
): Bound {
  return at(expr.place, () => bind(scope, expr, expected));
}

export function bindAs(scope: Scope, expr: Expr, type: Type): Expression {
  return at(
    expr.place,
    () => convert(scope, bind(scope, expr, known(type)), type),
  );
}

export function bindCondition(scope: Scope, expr: Expr): Expression {
  try {
    const value = bindExpression(scope, expr);
    const code = tryConvert(scope, value, scope.builtIn("bool"));
    if (code) return code;
    throw mistake(
      `A condition must be true or false, but this gives ${
        article(value.type)
      }.`,
      expr.place,
    );
  } catch (error) {
    if (
      error instanceof Stop && error.status === "does-not-compile" &&
      assignsAsTest(expr)
    ) {
      error.message = `To compare two values, use ==, not =. ${error.message}`;
    }
    throw error;
  }
}

function assignsAsTest(expr: Expr): boolean {
  if (expr.kind === "assign") return !expr.operator;
  if (expr.kind === "unary") return assignsAsTest(expr.operand);
  return expr.kind === "binary" && ["&&", "||"].includes(expr.operator) &&
    [expr.left, expr.right].some(assignsAsTest);
}

function bind(scope: Scope, expr: Expr, expected: Type | undefined): Bound {
  switch (expr.kind) {
    case "literal": {
      if (expr.type === "decimal") {
        return decimalLiteral(scope, expr.value as string);
      }
      const type = expr.type === "null" ? NULL : scope.builtIn(expr.type);
      return { type, code: constant(expr.value) };
    }
    case "name":
    case "member":
    case "index":
    case "type":
    case "this":
    case "outer-this":
    case "base": {
      const meaning = resolve(scope, expr);
      return meaning.kind === "methods" && expected?.kind === "delegate"
        ? { type: expected, code: bindFunction(scope, meaning, expected).code }
        : receiverOf(scope, meaning);
    }
    case "call":
      return bindCall(scope, resolve(scope, expr.callee, "callee"), expr.args);
    case "unless-null":
      return bindUnlessNull(scope, expr);
    case "new":
      return bindNew(scope, expr, expected);
    case "new-array":
      return bindNewArray(scope, expr);
    case "items":
      return bindItems(scope, expr, expected);
    case "tuple":
      return bindTuple(scope, expr, expected);
    case "unary":
      return unary(scope, expr.operator, bindExpression(scope, expr.operand));
    case "binary":
      return binary(scope, expr.operator, ...bindOperands(scope, expr));
    case "assign":
      return bindAssignment(scope, expr);
    case "step":
      return bindStep(scope, expr, true);
    case "conditional":
      return bindConditional(scope, expr, expected);
    case "cast": {
      const type = known(resolveValueType(scope.body, expr.type));
      return {
        type,
        code: cast(scope, bindExpression(scope, expr.operand, type), type),
      };
    }
    case "as":
      return bindSafeCast(scope, expr);
    case "is": {
      const { save, subject } = saveSubject(bindValue(scope, expr.operand));
      const test = bindPattern(scope, subject, expr.pattern);
      return { type: scope.builtIn("bool"), code: sequence(save, test) };
    }
    case "match":
      return bindMatch(scope, expr, expected);
    case "typeof": {
      const named = known(resolveValueType(scope.body, expr.type));
      const { type, value } = scope.dialect.reflect!(named);
      return { type, code: constant(value) };
    }
    case "default": {
      const type = expr.type
        ? resolveValueType(scope.body, expr.type)
        : expected;
      if (!type || type.kind === "parameter") {
        throw unsupported(`"default" here`);
      }
      return { type: known(type), code: defaultOf(type) };
    }
    case "throw":
      return { type: expected ?? NULL, code: bindThrow(scope, expr.value) };
    case "lambda":
      if (!expected) throw unsupported("a lambda here");
      return { type: expected, code: bindFunction(scope, expr, expected).code };
    case "out-variable":
      throw unsupported("declaring a variable here");
    case "gap":
      throw unsupported(expr.feature);
  }
}

/** For a place where any type will do, so long as there is a value. */
export function bindValue(scope: Scope, expr: Expr, expected?: Type): Bound {
  const value = bindExpression(scope, expr, expected);
  if (value.type !== VOID) return value;
  throw noValue(expr.place);
}

/** A method that is joined to a delegate takes its type, on whichever side it stands. */
function bindOperands(scope: Scope, expr: Of<"binary">): [Bound, Bound] {
  const named = expr.left.kind === "name" || expr.left.kind === "member"
    ? at(expr.left.place, () => resolve(scope, expr.left))
    : undefined;
  if (named?.kind === "methods" && "+-".includes(expr.operator)) {
    const right = bindExpression(scope, expr.right);
    return [bindExpression(scope, expr.left, right.type), right];
  }
  const left = named
    ? at(expr.left.place, () => receiverOf(scope, named))
    : bindExpression(scope, expr.left);
  return [left, bindExpression(scope, expr.right, left.type)];
}

function bindConditional(
  scope: Scope,
  expr: Of<"conditional">,
  expected?: Type,
): Bound {
  const test = bindCondition(scope, expr.test);
  const branches = [expr.then, expr.otherwise].map((e) =>
    bindValue(scope, e, expected)
  );
  const type = commonType(scope, branches, expected);
  const [then, otherwise] = branches.map((value) =>
    convert(scope, value, type)
  );
  return { type, code: either(test, then, otherwise) };
}

function bindMatch(scope: Scope, expr: Of<"match">, expected?: Type): Bound {
  const { save, subject } = saveSubject(bindValue(scope, expr.subject));
  const arms = expr.arms.map((arm) => ({
    test: bindLabel(scope, subject, arm),
    value: bindValue(scope, arm.value, expected),
  }));
  const type = commonType(scope, arms.map(({ value }) => value), expected);
  const noMatch = apply(throwing(() => {
    throw unsupported("a switch expression in which no case fits");
  }));
  const code = arms.reduceRight(
    (rest, { test, value }) => choose(test, convert(scope, value, type), rest),
    noMatch,
  );
  return { type, code: sequence(save, code) };
}

/** The type that all of some values can be brought to. */
export function commonType(
  scope: Scope,
  values: Bound[],
  expected?: Type,
): Type {
  const { dialect } = scope;
  const types = values.map(({ type }) => type).filter((type) => type !== NULL);
  const takesAll = (type: Type) =>
    values.every((value) => tryConvert(scope, value, type));
  if (
    types.every((type) => sameType(type, types[0])) && types[0] &&
    takesAll(types[0])
  ) {
    return types[0];
  }
  const numbers = values.map(unboxed);
  if (
    dialect.isJava && numbers.length > 0 &&
    numbers.every(({ type }) => isNumeric(type))
  ) {
    const small = types.find((type) =>
      widens(scope, type, scope.builtIn("int")) && type.primitive !== "int" &&
      takesAll(type)
    );
    return small ?? promote(scope, ...numbers);
  }
  const bases = dialect.isJava && types[0]
    ? supertypes(dialect, types[0].wrapper ?? types[0])
    : [];
  const type =
    types.find((type) =>
      values.every((value) => widens(scope, value.type, type))
    ) ??
      [...expected ? [expected] : [], ...types, ...bases].find(takesAll);
  if (type) return type;
  if (types.length === 0) return NULL;
  throw unsupported(`a choice between ${types.map(article).join(" and ")}`);
}

function bindSafeCast(scope: Scope, expr: Of<"cast" | "as">): Bound {
  const type = known(resolveValueType(scope.body, expr.type));
  if (!isReference(type)) throw unsupported(`"as" with ${type}`);
  const object = scope.builtIn("object");
  const { save, subject } = saveSubject({
    type: object,
    code: bindAs(scope, expr.operand, object),
  });
  const test = typeTest(scope, subject, type);
  return {
    type,
    code: sequence(save, choose(test, subject.code, constant(null))),
  };
}

function bindUnlessNull(scope: Scope, expr: Of<"unless-null">): Bound {
  const object = bindValue(scope, expr.object);
  const type = nullableInner(scope, object.type) ?? object.type;
  const { local } = scope.declareInline(expr.name, type);
  const rest = bindExpression(scope, expr.rest);
  const isPlain = isReference(rest.type) || rest.type === VOID ||
    nullableInner(scope, rest.type);
  return {
    type: isPlain
      ? rest.type
      : instantiate(scope.dialect.nullable!, [rest.type]),
    code: choose(
      isNull(assign(read(local), object.code)),
      constant(null),
      rest.code,
    ),
  };
}

function bindThrow(scope: Scope, value: Expr | undefined): Expression {
  if (value) {
    const exception = notNull(bindAs(scope, value, scope.dialect.throwable));
    return apply(
      throwing((exception: Exception) => rethrow(new Thrown(exception))),
      exception,
    );
  }
  const caught = scope.enclosing().find(({ caught }) => caught)?.caught;
  if (!caught) {
    throw mistake(
      `Outside a catch block, "throw" needs an exception to throw.`,
    );
  }
  return apply(throwing(rethrow), read(caught));
}
