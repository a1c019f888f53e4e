// The tests of `is`, `instanceof` and `case`.
import {
  apply,
  assign,
  choose,
  constant,
  type Expression,
  Local,
  read,
  sequence,
} from "../evaluator/code.ts";
import { isReference, type Type } from "../evaluator/types.ts";
import { lettersOf } from "../evaluator/values.ts";
import { mistake, unsupported } from "../problem.ts";
import type { CaseLabel, Expr, Pattern } from "../syntax/tree.ts";
import { boxed, fromObject, unboxed } from "./conversions.ts";
import { bindCondition } from "./expressions.ts";
import { instanceTest, isSubtype } from "./hierarchy.ts";
import { type Meaning, memberOf, receiverOf, resolve } from "./names.ts";
import { binary, not } from "./operators.ts";
import { type Bound, known, type Scope } from "./scope.ts";
import { resolveValueType } from "./type_names.ts";

/** Computes a value once, so that many tests can look at it. */
export function saveSubject(
  value: Bound,
): { save: Expression; subject: Bound } {
  const saved = read(new Local());
  return {
    save: assign(saved, value.code),
    subject: { type: value.type, code: saved },
  };
}

export function bindLabel(
  scope: Scope,
  subject: Bound,
  { pattern, guard }: CaseLabel,
): Expression {
  const test = bindPattern(scope, subject, pattern);
  return guard
    ? choose(test, bindCondition(scope, guard), constant(false))
    : test;
}

export function requireDistinctConstants(
  scope: Scope,
  subject: Bound,
  labels: CaseLabel[],
): void {
  const seen = new Set<string>();
  for (const { pattern, guard } of labels) {
    if (pattern.kind !== "value" || guard) continue;
    const { place } = pattern.value;
    const meaning = resolveCase(scope, subject, pattern.value);
    if (meaning.kind === "type") continue;
    if (meaning.kind === "access" && meaning.storage && !meaning.isReadOnly) {
      throw mistake(
        `A "case" needs a value that is fixed, not a variable. Use "if" to compare with a variable.`,
        place,
      );
    }
    const { type, code } = receiverOf(scope, meaning);
    if (code.op !== "constant" || code.value instanceof Object) continue;
    const key = `${type} ${code.value}`;
    if (seen.has(key)) {
      throw mistake(
        `An earlier "case" of this switch has the same value.`,
        place,
      );
    }
    seen.add(key);
  }
}

export function bindPattern(
  scope: Scope,
  subject: Bound,
  pattern: Pattern,
): Expression {
  const test = (inner: Pattern) => bindPattern(scope, subject, inner);
  switch (pattern.kind) {
    case "anything":
      return constant(true);
    case "not":
      return not(test(pattern.pattern));
    case "both":
      return choose(test(pattern.left), test(pattern.right), constant(false));
    case "either":
      return choose(test(pattern.left), constant(true), test(pattern.right));
    case "type": {
      const type = known(resolveValueType(scope.body, pattern.type));
      return typeTest(scope, subject, type, pattern.name);
    }
    case "compare":
      return compare(
        scope,
        subject,
        pattern.operator,
        resolve(scope, pattern.value),
      );
    case "value": {
      const meaning = resolveCase(scope, subject, pattern.value);
      return meaning.kind === "type"
        ? typeTest(scope, subject, meaning.type)
        : compare(scope, subject, "==", meaning);
    }
    case "gap":
      throw unsupported(pattern.feature);
  }
}

/** A `case` names a constant of a Java enum without its type. */
function resolveCase(scope: Scope, subject: Bound, value: Expr): Meaning {
  const { dialect } = scope;
  const isJavaEnum = dialect.isJava &&
    isSubtype(dialect, subject.type, dialect.enumBase);
  return isJavaEnum && value.kind === "name"
    ? memberOf(scope, subject, value, "value")
    : resolve(scope, value, dialect.isJava ? "value" : "qualifier");
}

function compare(
  scope: Scope,
  subject: Bound,
  operator: string,
  other: Meaning,
): Expression {
  const value = receiverOf(scope, other);
  // A `case` goes by a text's letters.
  const left = subject.type === scope.builtIn("string")
    ? { ...subject, code: apply(lettersOf, subject.code) }
    : unboxed(subject);
  if (!isReference(left.type) || isReference(value.type)) {
    return binary(scope, operator, left, value).code;
  }
  const inner = { type: value.type, code: fromObject(left.code, value.type) };
  const test = binary(scope, operator, inner, value).code;
  return choose(typeTest(scope, left, value.type), test, constant(false));
}

export function typeTest(
  scope: Scope,
  subject: Bound,
  type: Type,
  name?: string,
): Expression {
  if (type.kind === "parameter") {
    throw unsupported(`a test for the type ${type}`);
  }
  const object = boxed(scope, subject);
  const test = apply(instanceTest(scope.dialect, type), object);
  if (!name) return test;
  const { local } = scope.declareInline(name, type);
  const declare = assign(read(local), fromObject(object, type));
  return choose(test, sequence(declare, constant(true)), constant(false));
}
