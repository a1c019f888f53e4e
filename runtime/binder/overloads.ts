// Chooses among methods of one name, and fits the arguments to the one chosen.
import { apply, constant, type Expression } from "../evaluator/code.ts";
import {
  type Method,
  type Parameter,
  sameType,
  substitute,
  type Substitution,
  type Type,
} from "../evaluator/types.ts";
import { Sequence, type Value } from "../evaluator/values.ts";
import { mistake, Stop, unsupported } from "../problem.ts";
import type { Argument, Expr } from "../syntax/tree.ts";
import {
  convert,
  isNumber,
  isNumeric,
  tryConvert,
  tryWiden,
  widens,
} from "./conversions.ts";
import { bindAs } from "./expressions.ts";
import { type Found, viewAs } from "./hierarchy.ts";
import { bindFunction, fitsFunction, suitsResult } from "./lambdas.ts";
import { withType } from "./method_code.ts";
import { type MethodGroup, receiverOf, resolve } from "./names.ts";
import { type Bound, known, type Scope } from "./scope.ts";
import { resolveValueType } from "./type_names.ts";

/** An argument. One that takes its type from its parameter waits until a method is chosen. */
export type Given =
  & { name?: string; byReference?: boolean }
  & ({ value: Bound; waiting?: undefined } | {
    value?: undefined;
    waiting: Expr | MethodGroup;
  });

export interface Chosen {
  method: Method;
  /** What it returns in this call. */
  type: Type;
  args: Expression[];
}

interface Candidate extends Found<Method> {
  /** The index of each argument's parameter. */
  positions: number[];
  /** The type wanted of each argument. */
  wanted: Type[];
  /** Its last arguments are gathered into an array. */
  gathers: boolean;
}

export function bindArguments(scope: Scope, args: Argument[]): Given[] {
  return args.map(({ value, name, byReference, isOut }): Given => {
    if (waitsForType(value)) return { name, byReference, waiting: value };
    const meaning = resolve(scope, value);
    if (meaning.kind === "methods" && !scope.dialect.isJava) {
      return { name, waiting: meaning };
    }
    if (!byReference) return { name, value: receiverOf(scope, meaning) };
    if (meaning.kind !== "access" || !meaning.storage) {
      throw mistake(`Only a variable can be passed with "ref" or "out".`);
    }
    const target = meaning.storage(meaning.operands);
    const code: Expression = { op: "reference", target, isRead: !isOut };
    return { name, byReference, value: { type: known(meaning.type), code } };
  });
}

function waitsForType(expr: Expr): boolean {
  return expr.kind === "lambda" || expr.kind === "out-variable" ||
    ["new", "default", "items"].includes(expr.kind) &&
      !("type" in expr && expr.type) &&
      !(expr.kind === "items" && expr.isSelfTyped);
}

export function resolveOverload(
  scope: Scope,
  name: string,
  found: Found<Method>[],
  given: Given[],
  typeArgs: Type[] = [],
): Chosen {
  const chosen = tryOverloads(scope, found, given, typeArgs);
  if (chosen) return chosen;
  const isOurs = found.some(({ member }) => member.owner.isLibrary);
  throw typeArgs.length > 0 && isOurs
    ? unsupported(`this use of ${name}<${typeArgs.join(", ")}>`)
    : noOverload(scope, name, found, given);
}

export function tryOverloads(
  scope: Scope,
  found: Found<Method>[],
  given: Given[],
  typeArgs: Type[] = [],
): Chosen | undefined {
  let candidates = found
    .flatMap((method) => shapesOf(scope, method, given, typeArgs))
    .filter(({ wanted }) =>
      given.every((arg, i) => fits(scope, arg, wanted[i]))
    );
  if (candidates.length === 0) return undefined;
  if (scope.dialect.isJava) {
    const first = Math.min(...candidates.map((c) => javaRound(c, given)));
    candidates = candidates.filter((c) => javaRound(c, given) === first);
  }
  const suited = candidates.length === 1
    ? []
    : candidates.filter(({ wanted }) =>
      given.every(({ waiting }, i) =>
        !waiting || suitsResult(scope, waiting, wanted[i])
      )
    );
  if (suited.length > 0) candidates = suited;
  const best = candidates.reduce((best, next) =>
    isBetter(scope, next, best, given) ? next : best
  );
  return fitArguments(scope, best, given);
}

/** The ways in which the arguments can be dealt out to a method's parameters. */
function shapesOf(
  scope: Scope,
  found: Found<Method>,
  given: Given[],
  typeArgs: Type[],
): Candidate[] {
  const { parameters, typeParameters } = found.member;
  if (typeArgs.length > 0 && typeArgs.length !== typeParameters.length) {
    return [];
  }
  const last = parameters.length - 1;
  return (parameters[last]?.isRest ? [false, true] : [false]).flatMap(
    (gathers) => {
      const positions = given.map(({ name }, i) =>
        name
          ? parameters.findIndex((parameter) => parameter.name === name)
          : gathers
          ? Math.min(i, last)
          : i
      );
      const isDealt = positions.every((position, i) =>
        parameters[position] &&
        !parameters[position].byReference === !given[i].byReference
      );
      const isCovered = parameters.every(({ fallback }, i) =>
        fallback || positions.includes(i) || gathers && i === last
      );
      if (!isDealt || !isCovered) return [];
      const declared = positions.map((position) => {
        const { type } = parameters[position];
        return gathers && position === last ? type.typeArguments[0] : type;
      });
      const substitution = new Map(found.substitution);
      typeArgs.forEach((type, i) => substitution.set(typeParameters[i], type));
      given.forEach(({ value }, i) => {
        if (!value || typeArgs.length > 0) return;
        infer(scope, declared[i], value.type, typeParameters, substitution);
      });
      const wanted = declared.map((type) => substitute(type, substitution));
      return [{ ...found, substitution, positions, wanted, gathers }];
    },
  );
}

/** Learns what a generic method's type parameters stand for, from the type of an argument. */
function infer(
  scope: Scope,
  declared: Type,
  actual: Type,
  unknowns: Type[],
  substitution: Substitution,
): void {
  if (
    unknowns.length === 0 || actual.kind === "null" || actual.kind === "void"
  ) return;
  if (unknowns.includes(declared)) {
    const type = actual.wrapper ?? actual;
    const earlier = substitution.get(declared);
    if (!earlier || widens(scope, earlier, type)) {
      substitution.set(declared, type);
    }
    return;
  }
  const view = declared.kind === "array"
    ? actual.kind === "array" ? actual : undefined
    : viewAs(scope.dialect, actual, declared.definition);
  view?.typeArguments.forEach((argument, i) =>
    infer(scope, declared.typeArguments[i], argument, unknowns, substitution)
  );
}

function fits(scope: Scope, given: Given, wanted: Type): boolean {
  const { value, waiting, byReference } = given;
  known(wanted);
  if (value) {
    if (byReference) return sameType(value.type, wanted);
    const attempt = scope.dialect.isJava ? tryWiden : tryConvert;
    return attempt(scope, value, wanted) !== undefined;
  }
  if (waiting.kind === "lambda" || waiting.kind === "methods") {
    return fitsFunction(scope, waiting, wanted);
  }
  if (waiting.kind === "items" && wanted.keyword) return false;
  if (waiting.kind !== "out-variable") {
    return !wanted.primitive || waiting.kind === "default";
  }
  return waiting.type.kind === "inferred" ||
    sameType(resolveValueType(scope.body, waiting.type), wanted);
}

/** Java first tries without boxing, then with it, and only then gathers arguments. */
function javaRound({ wanted, gathers }: Candidate, given: Given[]): number {
  const boxes = given.some(({ value }, i) =>
    value && !value.type.primitive !== !wanted[i].primitive
  );
  return gathers ? 3 : boxes ? 2 : 1;
}

function isBetter(
  scope: Scope,
  a: Candidate,
  b: Candidate,
  given: Given[],
): boolean {
  const scores = given.map(({ value }, i) =>
    compareTargets(scope, value?.type, a.wanted[i], b.wanted[i])
  );
  if (scores.some((score) => score !== 0)) {
    return scores.every((score) => score >= 0);
  }
  // Between equals, the plainer method wins, and after that the more derived, which comes first.
  const complexity = ({ member, gathers }: Candidate) =>
    4 * member.typeParameters.length + (gathers ? 2 : 0) +
    (member.parameters.length > given.length ? 1 : 0);
  return complexity(a) < complexity(b);
}

/** Positive if an argument goes better to `a` than to `b`, and negative if worse. */
function compareTargets(
  scope: Scope,
  type: Type | undefined,
  a: Type,
  b: Type,
): number {
  if (sameType(a, b)) return 0;
  if (type && sameType(type, a)) return 1;
  if (type && sameType(type, b)) return -1;
  const narrowness = Number(widens(scope, a, b)) - Number(widens(scope, b, a));
  if (narrowness !== 0 || !isNumeric(a) || !isNumeric(b)) return narrowness;
  const isUnsigned = ({ primitive }: Type) =>
    primitive === "uint" || primitive === "ulong";
  return Number(isUnsigned(b)) - Number(isUnsigned(a));
}

function fitArguments(
  scope: Scope,
  candidate: Candidate,
  given: Given[],
): Chosen {
  const { member: method, substitution, positions, gathers } = candidate;
  const values = given.map((arg, i) =>
    fitArgument(
      scope,
      arg,
      substitute(candidate.wanted[i], substitution),
      candidate,
    )
  );
  const args = method.parameters.map((parameter, position) => {
    const own = values.filter((_, i) => positions[i] === position);
    if (!gathers || !parameter.isRest) return own[0] ?? parameter.fallback!();
    const array = apply((...items: Value[]) => new Sequence(items), ...own);
    return withType(array, substitute(parameter.type, substitution));
  });
  for (const parameter of method.typeParameters) {
    if (!substitution.has(parameter)) {
      // Java infers it from where the result goes, which we don't.
      if (method.type === parameter && !method.owner.isLibrary) {
        throw unsupported(
          `a generic ${method.name} whose type comes from its result`,
        );
      }
      substitution.set(parameter, scope.builtIn("object"));
    }
    parameter.uses?.types.add(substitution.get(parameter)!);
  }
  const types = (method.passedTypes ?? [])
    .map((type) => constant(substitute(type, substitution)));
  const type = known(substitute(method.type, substitution));
  return { method, type, args: [...args, ...types] };
}

function fitArgument(
  scope: Scope,
  { value, waiting, byReference }: Given,
  wanted: Type,
  { member, substitution }: Candidate,
): Expression {
  if (value) return byReference ? value.code : convert(scope, value, wanted);
  if (waiting.kind === "lambda" || waiting.kind === "methods") {
    const unknowns = member.typeParameters.filter((t) => !substitution.has(t));
    try {
      const { code, declaredResult, result } = bindFunction(
        scope,
        waiting,
        wanted,
        unknowns,
      );
      infer(scope, declaredResult, result, unknowns, substitution);
      return code;
    } catch (error) {
      // A method that doesn't fit may be meant for an overload that we lack.
      const isOurs = error instanceof Stop && waiting.kind === "methods" &&
        member.owner.isLibrary;
      throw isOurs ? unsupported(`${member.name} with ${waiting.name}`) : error;
    }
  }
  if (waiting.kind !== "out-variable") return bindAs(scope, waiting, wanted);
  const variable = scope.declareInline(waiting.name, wanted);
  return { op: "reference", target: { op: "local", local: variable.local } };
}

function noOverload(
  scope: Scope,
  name: string,
  found: Found<Method>[],
  given: Given[],
): Stop {
  const types = given.map(({ value }) => value?.type ?? "…").join(", ");
  const shapes = found.flatMap((method) => shapesOf(scope, method, given, []));
  // Our libraries may lack an overload, but never one that only takes wider numbers.
  const onlyNarrows = shapes.some(({ wanted }) =>
    given.every((arg, i) =>
      fits(scope, arg, wanted[i]) ||
      arg.value && !arg.byReference && isNumber(arg.value.type) &&
        isNumber(wanted[i])
    )
  );
  const mayBeOurs = found.some(({ member }) =>
    member.owner.isLibrary
      ? !scope.dialect.hasEveryOverload(
        member,
        given.map(({ value }) => value?.type),
      )
      : member.typeParameters.length > 0
  );
  // We don't read the bounds of type parameters, which may make an argument fit.
  const isGeneric = given.some(({ value }) => value?.type.kind === "parameter");
  if (isGeneric || mayBeOurs && !onlyNarrows) {
    const hasNames = given.some((arg) => arg.name);
    return unsupported(
      `${name} with ${hasNames ? "these named arguments" : `(${types})`}`,
    );
  }
  const nearest = shapes.length > 0 ? shapes : found;
  const lists = new Set(
    nearest.map((method) => describe(method, method.member.parameters)),
  );
  return mistake(
    `${name} needs ${
      [...lists].slice(0, 3).join(" or ")
    }, but is given (${types}).`,
  );
}

function describe({ substitution }: Found, parameters: Parameter[]): string {
  const types = parameters.map(({ type, byReference }) =>
    `${byReference ? "ref " : ""}${substitute(type, substitution)}`
  );
  return `(${types.join(", ")})`;
}
