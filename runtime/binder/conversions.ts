// Which values may stand where another type is wanted, and the code that makes them fit.
import {
  fitsIn,
  isFloating,
  numberConversion,
  RANGES,
} from "../evaluator/arithmetic.ts";
import {
  apply,
  assign,
  call,
  choose,
  constant,
  type Expression,
  Local,
  type Native,
  read,
} from "../evaluator/code.ts";
import { steady } from "../evaluator/endless.ts";
import { fault } from "../evaluator/machine.ts";
import {
  isReference,
  type Method,
  sameType,
  type Type,
} from "../evaluator/types.ts";
import { Boxed, Instance, type Value } from "../evaluator/values.ts";
import { mistake, type Place, type Stop, unsupported } from "../problem.ts";
import { foldDecimal, isDecimal } from "./decimals.ts";
import { instanceTest, isSubtype } from "./hierarchy.ts";
import { localFunctionAs } from "./lambdas.ts";
import { isNull } from "./operators.ts";
import { type Bound, known, type Scope } from "./scope.ts";
import { convertTuple, isTuple } from "./tuples.ts";

export function isNumeric({ primitive }: Type): boolean {
  return primitive !== undefined && primitive !== "bool";
}

/** A number of any kind, which may be a `decimal`. */
export function isNumber(type: Type): boolean {
  return isNumeric(type) || isDecimal(type);
}

/** Computes now what depends only on constants. */
export function fold(run: Native, ...operands: Expression[]): Expression {
  const values = operands.flatMap((e) => e.op === "constant" ? [e.value] : []);
  return values.length === operands.length
    ? constant(run(...values as never[]))
    : apply(steady(run), ...operands);
}

/** What C#'s `T?` holds, if this is one. Such a value is null or a plain `T`. */
export function nullableInner(scope: Scope, type: Type): Type | undefined {
  const isNullable = type.definition === scope.dialect.nullable;
  return isNullable ? type.typeArguments[0] : undefined;
}

export function convert(scope: Scope, value: Bound, to: Type): Expression {
  const code = tryConvert(scope, value, to);
  if (!code) throw mismatch(value.type, to);
  return code;
}

/** The conversions that need no cast, those that only a constant allows included. */
export function tryConvert(
  scope: Scope,
  value: Bound,
  to: Type,
): Expression | undefined {
  return tryWiden(scope, value, to) ?? narrowConstant(scope, value, to);
}

/** The conversions that any value of a type allows. */
export function tryWiden(
  scope: Scope,
  value: Bound,
  to: Type,
): Expression | undefined {
  const { type: from, code } = value;
  const { dialect } = scope;
  known(to);
  if (from.kind === "void") return undefined;
  if (sameType(from, to)) return owned(value);
  const inner = nullableInner(scope, to);
  if (from.kind === "null") return isReference(to) || inner ? code : undefined;
  if (inner) {
    return nullableInner(scope, from)
      ? throughNull(scope, value, (held) => tryWiden(scope, held, inner))
      : tryConvert(scope, value, inner);
  }
  if (from.isLocalFunction && to.kind === "delegate") {
    return localFunctionAs(scope, value, to);
  }
  if (isTuple(from) && from.definition === to.definition) {
    return convertTuple(scope, value, to);
  }
  if (isNumeric(from) && isNumeric(to)) {
    const widens = to.primitive !== "char" &&
      fitsIn(from.primitive!, to.primitive!);
    return widens ? changeNumber(scope, value, to) : undefined;
  }
  if (from.wrapped && to.primitive) return tryWiden(scope, unboxed(value), to);
  if (isReference(to) && isSubtype(dialect, from.wrapper ?? from, to)) {
    return boxed(scope, value);
  }
  return byOperator(value, to, "implicit");
}

/** Converts what a `T?` holds, and leaves a null as it is. */
function throughNull(
  scope: Scope,
  { type, code }: Bound,
  change: (held: Bound) => Expression | undefined,
): Expression | undefined {
  const saved = read(new Local());
  const changed = change({
    type: nullableInner(scope, type) ?? type,
    code: saved,
  });
  return changed &&
    choose(isNull(assign(saved, code)), constant(null), changed);
}

export function widens(scope: Scope, from: Type, to: Type): boolean {
  const anything = apply(() => null);
  return tryWiden(scope, { type: from, code: anything }, to) !== undefined;
}

export function cast(scope: Scope, value: Bound, to: Type): Expression {
  const implicit = tryConvert(scope, value, to);
  if (implicit) return implicit;
  const { type: from, code } = value;
  const [source, target] = [from, to].map((type) =>
    type.kind === "enum" ? scope.builtIn("int") : type
  );
  if (isNumeric(source) && isNumeric(target)) {
    return changeNumber(scope, { type: source, code }, target);
  }
  if (
    isNumber(source) && isNumber(target) && (source !== from || target !== to)
  ) {
    return cast(scope, { type: source, code }, target);
  }
  const wanted = nullableInner(scope, to);
  if (wanted) {
    return throughNull(scope, value, (held) => cast(scope, held, wanted))!;
  }
  const inner = nullableInner(scope, from);
  if (inner) return cast(scope, { type: inner, code: notNull(code) }, to);
  if (to.kind === "parameter") {
    if (scope.dialect.isJava) return code;
    throw unsupported(`a cast to ${to}`);
  }
  const operator = byOperator(value, to, "explicit");
  if (operator) return operator;
  if (isReference(from) && mayBe(scope, from, to.wrapper ?? to)) {
    return downcast(scope, code, to);
  }
  if ([from, to].some(isPartlyKnown)) throw mismatch(from, to);
  throw mistake(`A cast can't turn ${article(from)} into ${article(to)}.`);
}

/** Whether an object of one type could turn out to be of the other. */
function mayBe(scope: Scope, from: Type, to: Type): boolean {
  return from.kind === "interface" || from.kind === "parameter" ||
    to.kind === "interface" || isSubtype(scope.dialect, to, from);
}

function downcast(scope: Scope, code: Expression, to: Type): Expression {
  const isInstance = instanceTest(scope.dialect, to.wrapper ?? to);
  const string = scope.builtIn("string");
  const checked = apply((value: Value) => {
    if (value === null || isInstance(value)) return value;
    const type = typeof value === "string" ? string : (value as Instance).type;
    // C# lets a boxed enum be read as an int, and the reverse.
    const kinds = [type, to].map((t) => t.primitive ?? t.kind).sort().join();
    if (kinds === "enum,int") return value;
    const recast = value instanceof Instance && value.recast(to);
    if (recast) return recast;
    if (to.kind === "interface" && to.isLibrary) throw mismatch(type, to);
    throw fault("cast", `${type} can't be cast to ${to}`);
  }, code);
  return isReference(to) ? checked : fromObject(notNull(checked), to);
}

/** Takes a value out of an object that is known to be of this type. */
export function fromObject(code: Expression, type: Type): Expression {
  if (type.isCopied) return copied(code);
  const isBoxed = type.primitive || type.kind === "enum";
  return isBoxed ? apply((box: Boxed) => box.value, code) : code;
}

/** The value as an object. */
export function boxed(scope: Scope, value: Bound): Expression {
  const { code } = value;
  const type = nullableInner(scope, value.type) ?? value.type;
  if (type.primitive || type.kind === "enum") {
    const boxType = type.wrapper ?? type;
    const box = (raw: number | null) =>
      raw === null ? null : new Boxed(boxType, raw);
    return apply(box, code);
  }
  if (type.kind === "parameter" && !scope.dialect.isJava) {
    return apply(requireObject, code);
  }
  return owned(value);
}

/** A plain number doesn't say whether it is an int, a char or a double. */
function requireObject(value: Value): Value {
  if (typeof value === "object" || typeof value === "string") return value;
  throw unsupported("this use of a number in a generic class or method");
}

/** Java's `Integer` as an `int`. Any other value stays as it is. */
export function unboxed(value: Bound): Bound {
  const type = value.type.wrapped;
  return type ? { type, code: fromObject(notNull(value.code), type) } : value;
}

export function notNull(code: Expression): Expression {
  return apply(steady(requireNotNull), code);
}

function requireNotNull(value: Value): Value {
  if (value === null) throw fault("null");
  return value;
}

export function copied(code: Expression): Expression {
  return apply((struct: Instance) => struct.copy(), code);
}

function owned({ type, code, isVariable }: Bound): Expression {
  return type.isCopied && isVariable ? copied(code) : code;
}

export function changeNumber(scope: Scope, value: Bound, to: Type): Expression {
  const { isJava } = scope.dialect;
  const run = numberConversion(value.type.primitive!, to.primitive!, isJava);
  return run ? fold(run, value.code) : value.code;
}

function narrowConstant(
  scope: Scope,
  { type, code }: Bound,
  to: Type,
): Expression | undefined {
  const { isJava } = scope.dialect;
  if (code.op !== "constant") return undefined;
  if (to.primitive === "ulong") {
    const fits = (type.primitive === "int" || type.primitive === "long") &&
      code.value as number >= 0;
    return fits ? constant(BigInt(code.value as number)) : undefined;
  }
  const isWhole = type.primitive === "int" ||
    isJava && type.primitive !== undefined && type.primitive in RANGES;
  if (!isWhole) return undefined;
  const value = code.value as number;
  if (to.kind === "enum") return value === 0 ? code : undefined;
  const target = to.wrapped ?? to;
  const range = target.primitive && RANGES[target.primitive];
  if (!range || target.primitive === "char" && !isJava) return undefined;
  if (value < range[0] || value > range[1]) return undefined;
  return to.wrapped ? boxed(scope, { type: target, code }) : code;
}

function byOperator(
  value: Bound,
  to: Type,
  name: "implicit" | "explicit",
): Expression | undefined {
  const operator = [value.type, to]
    .flatMap((type) => (type.definition.members.get(name) ?? []) as Method[])
    .find(({ type, parameters }) =>
      sameType(type, to) && sameType(parameters[0].type, value.type)
    );
  if (!operator) return undefined;
  return isDecimal(operator.owner)
    ? foldDecimal(operator, value.code)
    : call(operator.code!, owned(value));
}

/** We list only some of its conversions. */
function isPartlyKnown({ namespace }: Type): boolean {
  return namespace === "System.Numerics";
}

export function noValue(place?: Place): Stop {
  return mistake(
    "That method is void, so it gives no value to use here.",
    place,
  );
}

function mismatch(from: Type, to: Type): Stop {
  if (from.kind === "void") return noValue();
  // Real types implement more interfaces than ours do.
  const mayConvert = [from, to].some((type) =>
    !type.isLibrary && type.members.has("implicit") || isPartlyKnown(type)
  );
  // A `Func<Button>` is a `Func<Control>`, and an `async` lambda's task takes the type that is wanted.
  const mayVary = from.definition === to.definition && to.isLibrary &&
    (to.kind === "delegate" || to.name === "Task");
  if (
    to.kind === "interface" && to.isLibrary || from.kind === "parameter" ||
    mayConvert || mayVary
  ) {
    return unsupported(`${article(from)} used as ${article(to)}`);
  }
  const start = `This gives ${article(from)}, but ${article(to)} is needed.`;
  if (!isNumber(from) || !isNumber(to)) return mistake(start);
  if (isDecimal(to)) {
    return mistake(
      `${start} Put an m after a number, as in 1.5m, or convert it with (decimal).`,
    );
  }
  const hasFraction = (type: Type) =>
    isFloating(type.primitive) || isDecimal(type);
  const loss = hasFraction(from) && !hasFraction(to)
    ? "The part after the decimal point would be lost"
    : "It may not fit";
  return mistake(
    `${start} ${loss}, so change the type, or convert it with (${to}).`,
  );
}

export function article(type: Type): string {
  if (type.kind === "null") return "null";
  return `${/^[aeio]/i.test(String(type)) ? "an" : "a"} ${type}`;
}
