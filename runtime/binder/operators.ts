// What each operator means for the types of its operands.
import {
  ARITHMETIC,
  COMPARISONS,
  isFloating,
  LOGIC,
  type Promoted,
} from "../evaluator/arithmetic.ts";
import {
  apply,
  assign,
  choose,
  constant,
  type Expression,
  Local,
  read,
} from "../evaluator/code.ts";
import { combine, remove } from "../evaluator/delegates.ts";
import { machine } from "../evaluator/machine.ts";
import { isReference, sameType, type Type } from "../evaluator/types.ts";
import {
  Boxed,
  type Instance,
  MadeText,
  type Value,
} from "../evaluator/values.ts";
import { mistake, type Stop, unsupported } from "../problem.ts";
import { callOperator } from "./calls.ts";
import {
  article,
  boxed,
  changeNumber,
  convert,
  fold,
  isNumeric,
  noValue,
  nullableInner,
  unboxed,
  widens,
} from "./conversions.ts";
import { isDecimal } from "./decimals.ts";
import { lifted } from "./nullables.ts";
import type { Bound, Scope } from "./scope.ts";

const SHIFTS = ["<<", ">>", ">>>"];
const LONGEST_FOLDED_TEXT = 10_000;

export const negate = (value: boolean): boolean => !value;
export const isNothing = (value: Value): boolean => value === null;

export function not(code: Expression): Expression {
  return fold(negate, code);
}

export function isNull(code: Expression): Expression {
  return apply(isNothing, code);
}

export function unary(scope: Scope, operator: string, value: Bound): Bound {
  const operand = unboxed(value);
  const { type, code } = operand;
  if (operator === "!" && type.primitive === "bool") {
    return { type, code: not(code) };
  }
  if (operator === "~" && type.kind === "enum") {
    return { type, code: fold(ARITHMETIC.int["~"]!, code) };
  }
  if (operator !== "!" && isNumeric(type)) {
    const needsSign = operator === "-" && type.primitive === "uint";
    const wide = needsSign ? scope.builtIn("long") : promote(scope, operand);
    const widened = changeNumber(scope, operand, wide);
    if (operator === "+") return { type: wide, code: widened };
    const name = operator === "-" ? "negate" : operator;
    const run = ARITHMETIC[wide.primitive as Promoted][name];
    if (run) return { type: wide, code: fold(run, widened) };
  }
  const own = callOperator(scope, operator, [value]);
  if (!own) throw misfit(operator, [value.type]);
  return own;
}

export function binary(
  scope: Scope,
  operator: string,
  left: Bound,
  right: Bound,
): Bound {
  if (left.type.kind === "void" || right.type.kind === "void") throw noValue();
  const result = builtInBinary(scope, operator, left, right) ??
    callOperator(scope, operator, [left, right]) ??
    equality(scope, operator, left, right) ??
    lifted(scope, operator, left, right);
  if (!result) throw misfit(operator, [left.type, right.type]);
  return result;
}

function builtInBinary(
  scope: Scope,
  operator: string,
  left: Bound,
  right: Bound,
): Bound | undefined {
  const string = scope.builtIn("string");
  if (operator === "??") return coalesce(scope, left, right);
  if (operator === "+" && [left.type, right.type].includes(string)) {
    return { type: string, code: join(scope, left, right) };
  }
  if (left.type.kind === "delegate" && "+-".includes(operator)) {
    const run = operator === "+" ? combine : remove;
    const other = convert(scope, right, left.type);
    return { type: left.type, code: apply(run, left.code, other) };
  }
  // Java compares two wrappers as objects.
  const isEquality = operator === "==" || operator === "!=";
  if (isEquality && left.type.wrapped && right.type.wrapped) return undefined;
  const [a, b] = [unboxed(left), unboxed(right)];
  if (a.type.primitive === "bool" && b.type.primitive === "bool") {
    const code = logic(operator, a.code, b.code);
    return code && { type: a.type, code };
  }
  if (a.type.kind === "enum" || b.type.kind === "enum") {
    return enumArithmetic(scope, operator, a, b);
  }
  if (!isNumeric(a.type) || !isNumeric(b.type)) return undefined;
  return arithmetic(scope, operator, a, b);
}

function logic(
  operator: string,
  a: Expression,
  b: Expression,
): Expression | undefined {
  if (operator === "&&") return either(a, b, constant(false));
  if (operator === "||") return either(a, constant(true), b);
  // C# sees through `== true` when it asks whether a variable has a value.
  if ((operator === "==" || operator === "!=") && b.op === "constant") {
    return b.value === (operator === "==") ? a : not(a);
  }
  const run = LOGIC[operator];
  return run && fold(run, a, b);
}

export function either(
  test: Expression,
  then: Expression,
  otherwise: Expression,
): Expression {
  const isConstant = test.op === "constant" && then.op === "constant" &&
    otherwise.op === "constant";
  if (!isConstant) return choose(test, then, otherwise);
  return test.value ? then : otherwise;
}

function arithmetic(
  scope: Scope,
  operator: string,
  a: Bound,
  b: Bound,
): Bound | undefined {
  const isShift = SHIFTS.includes(operator);
  if (isShift && isFloating(b.type.primitive)) return undefined;
  const type = isShift ? promote(scope, a) : promote(scope, a, b);
  const [x, y] = [a, b].map((operand) => changeNumber(scope, operand, type));
  const compare = COMPARISONS[operator];
  if (compare) {
    return { type: scope.builtIn("bool"), code: fold(compare, x, y) };
  }
  const run = ARITHMETIC[type.primitive as Promoted][operator];
  if (!run) return undefined;
  const mayThrow = "/%".includes(operator) && y.op === "constant" && !y.value;
  return { type, code: (mayThrow ? apply : fold)(run, x, y) };
}

/** The type that numbers are brought to before an operator works on them. */
export function promote(scope: Scope, ...operands: Bound[]): Type {
  const has = (name: string) => operands.some((o) => o.type.primitive === name);
  const widest = ["double", "float", "ulong", "long", "uint"].find(has) ??
    "int";
  if (widest !== "uint" && widest !== "ulong") return scope.builtIn(widest);
  const mayBeNegative = operands.some(({ type, code }) =>
    code.op === "constant"
      ? code.value as number < 0
      : ["sbyte", "short", "int", "long"].includes(type.primitive!)
  );
  if (!mayBeNegative) return scope.builtIn(widest);
  if (widest === "uint") return scope.builtIn("long");
  throw mistake(
    "A ulong can't be mixed with a number that may be negative. Convert one of them, as with (ulong).",
  );
}

function enumArithmetic(
  scope: Scope,
  operator: string,
  a: Bound,
  b: Bound,
): Bound | undefined {
  const int = scope.builtIn("int");
  const [own, other] = a.type.kind === "enum" ? [a, b] : [b, a];
  const isSame = own.type === other.type;
  if (!isSame && !widens(scope, other.type, int)) return undefined;
  const compare = COMPARISONS[operator];
  if (compare) {
    const isZero = other.code.op === "constant" && other.code.value === 0;
    if (!isSame && !isZero) return undefined;
    return { type: scope.builtIn("bool"), code: fold(compare, a.code, b.code) };
  }
  if (!["+", "-", "&", "|", "^", "<<"].includes(operator)) return undefined;
  const type = isSame && operator === "-" ? int : own.type;
  return { type, code: fold(ARITHMETIC.int[operator]!, a.code, b.code) };
}

function join(scope: Scope, left: Bound, right: Bound): Expression {
  const { toText, textsHaveIdentity } = scope.dialect;
  const [a, b] = [left, right].map((operand) => {
    const { type, code } = operand;
    if (code.op !== "constant") return apply(toText, boxed(scope, operand));
    const isRaw = type.primitive || type.kind === "enum";
    const value = isRaw ? new Boxed(type, code.value as number) : code.value;
    return constant(toText(value));
  });
  if (a.op === "constant" && b.op === "constant") {
    const text = `${a.value}${b.value}`;
    if (text.length <= LONGEST_FOLDED_TEXT) return constant(text);
  }
  const joined = apply(concatenate, a, b);
  return textsHaveIdentity
    ? apply((letters: string) => new MadeText(letters), joined)
    : joined;
}

function concatenate(a: string, b: string): string {
  machine.requireRoom(a.length + b.length);
  // Joining copies nothing until the text is used, so only what is added is charged for.
  machine.spend(Math.min(a.length, b.length) / 2);
  return a + b;
}

function coalesce(scope: Scope, left: Bound, right: Bound): Bound | undefined {
  const inner = nullableInner(scope, left.type);
  if (!inner && !isReference(left.type)) return undefined;
  const kept = inner ?? left.type;
  const type = [kept, left.type, right.type]
    .find((type) => type.kind !== "null" && widens(scope, right.type, type)) ??
    left.type;
  const saved = read(new Local());
  const code = choose(
    isNull(assign(saved, left.code)),
    convert(scope, right, type),
    convert(scope, { type: kept, code: saved }, type),
  );
  return { type, code };
}

function equality(
  scope: Scope,
  operator: string,
  left: Bound,
  right: Bound,
): Bound | undefined {
  if (operator !== "==" && operator !== "!=") return undefined;
  const same = sameness(scope, left, right);
  const type = scope.builtIn("bool");
  return same && { type, code: operator === "==" ? same : not(same) };
}

function sameness(
  scope: Scope,
  left: Bound,
  right: Bound,
): Expression | undefined {
  const { isJava } = scope.dialect;
  const [a, b] = [left, right].map(({ type }) =>
    nullableInner(scope, type) ?? type
  );
  if (a.kind === "null" || b.kind === "null") {
    if (isJava && (a.primitive || b.primitive)) return undefined;
    return apply(COMPARISONS["=="]!, left.code, right.code);
  }
  if (a.kind === "struct" && a.isLibrary && sameType(a, b)) {
    return apply(haveSameContent, left.code, right.code);
  }
  if (!isReference(a) && a.kind !== "struct" && sameType(a, b)) {
    return apply(COMPARISONS["=="]!, left.code, right.code);
  }
  const areObjects = isJava || isReference(a) && isReference(b);
  const areRelated = widens(scope, a, b) || widens(scope, b, a) ||
    [a, b].some(({ kind }) => kind === "interface" || kind === "parameter");
  if (!areObjects || !areRelated) return undefined;
  const run = isJava ? isSameInJava : isSame;
  return a.kind === "parameter"
    ? apply(run, left.code, right.code)
    : apply(run, boxed(scope, left), boxed(scope, right));
}

function haveSameContent(a: Instance | null, b: Instance | null): boolean {
  return a?.contentKey() === b?.contentKey();
}

function isSame(a: Value, b: Value): boolean {
  if (typeof a === "string") machine.spend(a.length / 64);
  return a === b;
}

/** Java keeps one object for each small whole number, so `==` seems to work on those. */
function isSameInJava(a: Value, b: Value): boolean {
  if (isSame(a, b)) return true;
  return a instanceof Boxed && b instanceof Boxed && a.type === b.type &&
    a.value === b.value && !isFloating(a.type.wrapped?.primitive) &&
    Number(a.value) >= -128 && Number(a.value) <= 127;
}

function misfit(operator: string, types: Type[]): Stop {
  const operands = types.map(article).join(" and ");
  const mayDefineIt = types.some((type) =>
    type.kind === "struct" && type.isLibrary && !isDecimal(type) ||
    // C# may take the null for a text.
    type.kind === "null" && operator === "+"
  );
  if (mayDefineIt) return unsupported(`${operator} on ${operands}`);
  const hint =
    types.some(isDecimal) && types.some((t) => isFloating(t.primitive))
      ? " Put an m after a number, as in 1.5m, or convert one with (decimal)."
      : types.some(({ name }) => name === "TextBox")
      ? " What was typed in a box is its .Text."
      : "";
  return mistake(`${operator} can't be used on ${operands}.${hint}`);
}
