// Lambdas, and methods used as values.
import {
  apply,
  type Expression,
  Local,
  read,
  Routine,
} from "../evaluator/code.ts";
import {
  isReference,
  type Method,
  type Parameter,
  sameType,
  substitute,
  substitutionOf,
  type Type,
  VOID,
} from "../evaluator/types.ts";
import { Delegate, type Value } from "../evaluator/values.ts";
import { mistake, type Place, Stop, unsupported } from "../problem.ts";
import type { Expr, Lambda, Stmt } from "../syntax/tree.ts";
import { callGroup } from "./calls.ts";
import { convert, widens } from "./conversions.ts";
import { isDecimal } from "./decimals.ts";
import { bindBody } from "./flow.ts";
import { dispatchOf, receiverCode, withType } from "./method_code.ts";
import type { MethodGroup } from "./names.ts";
import { type Given, tryOverloads } from "./overloads.ts";
import { type Body, type Bound, known, Scope } from "./scope.ts";
import { resolveValueType } from "./type_names.ts";
import { localFor } from "./unassigned.ts";

type FunctionSyntax = Lambda & { place: Place } | MethodGroup;

interface Signature {
  parameters: Parameter[];
  result: Type;
}

interface BoundFunction {
  code: Expression;
  /** What the delegate says that it returns, and what this function does. */
  declaredResult: Type;
  result: Type;
}

const STATEMENT_EXPRESSIONS = [
  "call",
  "assign",
  "step",
  "new",
  "unless-null",
  "throw",
  "gap",
];

/** Whether an expression does something, and so may stand as a statement. */
export function mayStandAlone(expr: Expr): boolean {
  return STATEMENT_EXPRESSIONS.includes(expr.kind);
}

/** That of a C# delegate, or of a Java interface with one abstract method. */
function signatureOf(scope: Scope, type: Type): Signature | undefined {
  const { kind, definition } = known(type);
  if (kind !== (scope.dialect.isJava ? "interface" : "delegate")) {
    return undefined;
  }
  const methods = [...definition.members.values()].flat()
    .filter((member): member is Method =>
      member.kind === "method" && !member.code
    );
  if (methods.length !== 1) return undefined;
  const substitution = substitutionOf(type);
  return {
    parameters: methods[0].parameters.map((parameter) => ({
      ...parameter,
      type: substitute(parameter.type, substitution),
    })),
    result: substitute(methods[0].type, substitution),
  };
}

export function fitsFunction(
  scope: Scope,
  syntax: FunctionSyntax,
  type: Type,
): boolean {
  const signature = signatureOf(scope, type);
  if (!signature) return false;
  const count = signature.parameters.length;
  const givesValue = syntax.kind === "lambda" && syntax.body.kind !== "block" &&
    !mayStandAlone(syntax.body as Expr);
  if (givesValue && signature.result === VOID) return false;
  return syntax.kind === "lambda"
    ? (syntax.parameters?.length ?? count) === count
    : syntax.found.some(({ member }) => member.parameters.length === count);
}

/** A local function is kept as a delegate, which serves as any other that is called in the same way. */
export function localFunctionAs(
  scope: Scope,
  { type, code }: Bound,
  to: Type,
): Expression | undefined {
  const [own, wanted] = [signatureOf(scope, type)!, signatureOf(scope, to)!];
  if (own.parameters.length !== wanted.parameters.length) return undefined;
  const passes = (from: Type, to: Type) =>
    sameType(from, to) || isReference(from) && widens(scope, from, to);
  const isAlike = passes(own.result, wanted.result) &&
    own.parameters.every(({ type }, i) =>
      passes(wanted.parameters[i].type, type)
    );
  if (isAlike) return code;
  throw unsupported(`the local function ${type} used as ${to}`);
}

/** Among overloads, one that wants nothing, a decimal, a float or a task is only for a function that gives just that. */
export function suitsResult(
  scope: Scope,
  syntax: Expr | MethodGroup,
  type: Type,
): boolean {
  if (syntax.kind !== "lambda" && syntax.kind !== "methods") return true;
  const wanted = signatureOf(scope, type)?.result;
  const isParticular = wanted === VOID || wanted?.primitive === "float" ||
    wanted?.isLibrary && (wanted.name === "Task" || isDecimal(wanted));
  if (!wanted || !isParticular) return true;
  try {
    const { result } = bindFunction(scope, syntax, type, [wanted]);
    return result.definition === wanted.definition;
  } catch (error) {
    // A method may take the parameters of another overload.
    if (syntax.kind === "methods" && error instanceof Stop) return false;
    throw error;
  }
}

/** `unknowns` are the type parameters that the function's result is still to decide. */
export function bindFunction(
  scope: Scope,
  syntax: FunctionSyntax,
  type: Type,
  unknowns: Type[] = [],
): BoundFunction {
  const signature = signatureOf(scope, type);
  if (!signature) {
    throw unsupported(`a lambda, method or anonymous class used as ${type}`);
  }
  if (!fitsFunction(scope, syntax, type)) throw wrongShape(syntax, signature);
  const mentions = (t: Type): boolean =>
    unknowns.includes(t) || t.typeArguments.some(mentions);
  const declaredResult = signature.result;
  const wanted = mentions(declaredResult) ? undefined : declaredResult;
  const { code, result } = syntax.kind === "lambda"
    ? bindLambda(scope, syntax, signature.parameters, wanted)
    : bindGroup(scope, syntax, signature, wanted);
  return { code: withType(code, type), declaredResult, result };
}

export function bindLambda(
  scope: Scope,
  lambda: Lambda & { place: Place },
  parameters: Parameter[],
  returnType: Type | undefined,
): { code: Expression; routine: Routine; result: Type } {
  const { place } = lambda;
  const routine = new Routine(place);
  const body: Body = {
    ...scope.body,
    routine,
    returnType,
    isResultGuessed: false,
    gap: undefined,
    outer: scope.body,
    isConstructor: false,
  };
  const inner = new Scope(body, scope);
  routine.parameters = parameters.map((parameter, i) => {
    const { type } = parameter;
    const written = lambda.parameters?.[i];
    const local = localFor({
      ...parameter,
      name: written?.name ?? parameter.name,
    });
    if (
      written?.type &&
      !sameType(known(resolveValueType(body, written.type)), type)
    ) {
      throw unsupported("a lambda with these types of parameter");
    }
    if (written) inner.declare(written.name, type, local);
    return local;
  });
  const statement = asStatement(
    returnType !== VOID && lambda.taskBody || lambda.body,
    returnType,
  );
  routine.body = bindBody(inner, statement, "This lambda", place);
  // Any type that we took for its result would be a guess, and the code around it would be blamed for that.
  if (body.gap && !body.returnType && returnsValue(statement)) throw body.gap;
  return {
    code: { op: "closure", routine },
    routine,
    result: body.returnType ?? VOID,
  };
}

function returnsValue(syntax: object): boolean {
  const { kind, value } = syntax as { kind?: string; value?: Expr };
  if (kind === "return") return value !== undefined;
  return kind !== "lambda" && kind !== "function" &&
    Object.values(syntax).some((part) =>
      part instanceof Object && returnsValue(part)
    );
}

function asStatement(body: Stmt | Expr, returnType: Type | undefined): Stmt {
  if (body.kind === "block") return body;
  const kind = returnType === VOID ? "expression" : "return";
  return { kind, value: body as Expr, place: body.place };
}

function bindGroup(
  scope: Scope,
  group: MethodGroup,
  signature: Signature,
  wanted: Type | undefined,
): { code: Expression; result: Type } {
  const { receiver } = group;
  const locals = signature.parameters.map(() => new Local());
  const given = signature.parameters.map(({ type, byReference }, i): Given => ({
    value: { type, code: read(locals[i]) },
    byReference,
  }));
  const chosen = tryOverloads(scope, group.found, given);
  if (!chosen) throw wrongShape(group, signature);
  const { method, type } = chosen;
  if (!method.isStatic && !receiver) throw group.needsObject!();
  const result = wanted ?? type;
  const passesResult = sameType(type, result) ||
    isReference(type) && widens(scope, type, result);
  if (!passesResult) throw wrongShape(group, signature);
  const object = method.isStatic
    ? []
    : [receiverCode(scope, method, receiver!)];
  const dispatch = dispatchOf(scope, method, receiver);
  // The student's own method is the delegate's target, so that `-=` can find it again.
  const isDirect = !method.owner.isLibrary &&
    chosen.args.length === locals.length &&
    signature.parameters.every(({ type }, i) =>
      isReference(type) || chosen.args[i].op === "local"
    );
  const adapter = isDirect
    ? undefined
    : adapterOf(scope, group, given, locals, result);
  const create = (...bound: Value[]) =>
    new Delegate([{
      target: adapter ?? dispatch?.(bound) ?? method.code!,
      bound,
    }]);
  const needsReceiver = adapter && receiver;
  return {
    code: apply(create, ...needsReceiver ? [receiver.code] : object),
    result,
  };
}

/** A routine that calls a method in the ordinary way, with all the conversions that it needs. */
function adapterOf(
  scope: Scope,
  group: MethodGroup,
  given: Given[],
  locals: Local[],
  result: Type,
): Routine {
  const { place } = scope.body.routine;
  const routine = new Routine(place);
  const object = new Local();
  const receiver = group.receiver && { ...group.receiver, code: read(object) };
  const call = callGroup(scope, { ...group, receiver }, given);
  const value = result === VOID ? call.code : convert(scope, call, result);
  routine.parameters = receiver ? [object, ...locals] : locals;
  routine.body = [{ op: "return", value, place }];
  return routine;
}

function wrongShape(
  syntax: FunctionSyntax,
  { parameters, result }: Signature,
): Error {
  const types = parameters.map(({ type }) => type).join(", ");
  if (
    syntax.kind === "methods" &&
    syntax.found.some((f) => f.member.owner.isLibrary)
  ) {
    return unsupported(`${syntax.name} with (${types})`);
  }
  const name = syntax.kind === "lambda" ? "This lambda" : `"${syntax.name}"`;
  return mistake(
    `${name} must take (${types}) and return ${result} to be used here.`,
  );
}
