import {
  assign,
  constant,
  type Expression,
  Local,
  read,
  sequence,
} from "../evaluator/code.ts";
import { type Type, VOID } from "../evaluator/types.ts";
import { isGap, mistake, unsupported } from "../problem.ts";
import type { Expr } from "../syntax/tree.ts";
import { type Access, refuseEvent, store } from "./access.ts";
import {
  article,
  cast,
  convert,
  isNumeric,
  tryConvert,
} from "./conversions.ts";
import { bindAs, bindExpression } from "./expressions.ts";
import { membersNamed } from "./hierarchy.ts";
import { type Meaning, receiverOf, resolve } from "./names.ts";
import { binary } from "./operators.ts";
import { type Bound, known, type Scope } from "./scope.ts";

export function bindAssignment(
  scope: Scope,
  { operator, target, value }: Expr & { kind: "assign" },
): Bound {
  const isDiscard = target.kind === "name" && target.name === "_" &&
    !scope.use("_");
  if (isDiscard) return bindExpression(scope, value);
  let meaning: Meaning;
  try {
    meaning = resolve(scope, target);
  } catch (error) {
    if (!isGap(error) || operator !== "+" || !isEmptyHandler(scope, value)) {
      throw error;
    }
    return { type: VOID, code: constant(null) };
  }
  if (!operator) return assignTo(scope, meaning, value);
  const access = writable(scope, meaning);
  const right = bindExpression(scope, value, access.type);
  return update(access, (old) => {
    const result = binary(scope, operator, old, right);
    // Java narrows any result. C# does only if the right side would itself have fitted.
    const narrows = scope.dialect.isJava ||
      isNumeric(result.type) && tryConvert(scope, right, access.type) ||
      operator === "<<" || operator === ">>";
    return (narrows ? narrow : convert)(scope, result, access.type);
  });
}

/** A stray double click in the designer leaves one. It does nothing, so we needn't know its event. */
function isEmptyHandler({ dialect, body }: Scope, value: Expr): boolean {
  const handler = value.kind === "new" && value.args.length === 1
    ? value.args[0].value
    : value;
  const isOwn = handler.kind === "name" ||
    handler.kind === "member" && handler.object.kind === "this";
  const found = isOwn ? membersNamed(dialect, body.owner, handler.name) : [];
  return found.length > 0 &&
    found.every(({ member }) =>
      member.kind === "method" && member.isEmpty && !member.key
    );
}

export function assignTo(scope: Scope, target: Meaning, value: Expr): Bound {
  const access = writable(scope, target);
  refuseEvent(access);
  const code = store(
    access,
    access.operands,
    bindAs(scope, value, access.type),
  );
  return { type: access.type, code, isVariable: true };
}

/** `++` and `--`. */
export function bindStep(
  scope: Scope,
  { operator, target, isPrefix }: Expr & { kind: "step" },
  isValueUsed: boolean,
): Bound {
  const access = writable(scope, resolve(scope, target));
  const { type } = access;
  if (type.definition.members.has(`operator${operator}${operator}`)) {
    throw unsupported(`a class's own ${operator}${operator}`);
  }
  if (
    !isNumeric(type.wrapped ?? type) && type.kind !== "enum" &&
    type.kind !== "struct"
  ) {
    throw mistake(`${operator}${operator} can't be used on ${article(type)}.`);
  }
  const one = { type: scope.builtIn("int"), code: constant(1) };
  const step = (old: Bound) =>
    narrow(scope, binary(scope, operator, old, one), type);
  if (isPrefix || !isValueUsed) return update(access, step);
  const before = read(new Local());
  const { code } = update(
    access,
    (old) => step({ type, code: assign(before, old.code) }),
  );
  return { type, code: sequence(code, before) };
}

function narrow(scope: Scope, value: Bound, to: Type): Expression {
  const type = to.wrapped ?? to;
  return convert(scope, { type, code: cast(scope, value, type) }, to);
}

/** Stores what `change` makes of the old value. The target's own operands are computed once. */
function update(access: Access, change: (old: Bound) => Expression): Bound {
  const { type } = access;
  const setup: Expression[] = [];
  const operands = access.operands.map((operand) => {
    if (operand.op === "constant" || operand.op === "local") return operand;
    const saved = read(new Local());
    setup.push(assign(saved, operand));
    return saved;
  });
  const value = change({ type, code: access.read(operands) });
  return {
    type,
    code: sequence(...setup, store(access, operands, value)),
    isVariable: true,
  };
}

function writable(scope: Scope, meaning: Meaning): Access {
  if (meaning.kind === "access") {
    known(meaning.type);
    return meaning;
  }
  receiverOf(scope, meaning);
  throw mistake(
    "Only a variable can be given a value. To compare two values, use ==.",
  );
}
