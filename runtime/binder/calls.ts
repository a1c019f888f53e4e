import { type Method, substitute } from "../evaluator/types.ts";
import { mistake } from "../problem.ts";
import type { Argument } from "../syntax/tree.ts";
import { article } from "./conversions.ts";
import { foldDecimal, isDecimal } from "./decimals.ts";
import { type Found, membersNamed } from "./hierarchy.ts";
import { methodCode, type Receiver } from "./method_code.ts";
import { type Meaning, type MethodGroup, receiverOf } from "./names.ts";
import {
  bindArguments,
  type Chosen,
  type Given,
  resolveOverload,
  tryOverloads,
} from "./overloads.ts";
import { type Bound, known, type Scope } from "./scope.ts";
import { resolveValueType } from "./type_names.ts";
import { unknownMember } from "./unknown_names.ts";

export function bindCall(
  scope: Scope,
  callee: Meaning,
  args: Argument[],
): Bound {
  const group = callee.kind === "methods"
    ? callee
    : invocationOf(scope, receiverOf(scope, callee));
  return callGroup(scope, group, bindArguments(scope, args));
}

function invocationOf(scope: Scope, receiver: Receiver): MethodGroup {
  if (receiver.type.kind !== "delegate") {
    throw mistake(
      `This is ${
        article(receiver.type)
      }, not a method, so it can't have ( ) after it.`,
    );
  }
  const found = membersNamed(scope.dialect, receiver.type, "Invoke");
  return {
    kind: "methods",
    name: "This call",
    found: found as Found<Method>[],
    receiver,
  };
}

export function callGroup(
  scope: Scope,
  group: MethodGroup,
  given: Given[],
): Bound {
  const { name, found, receiver } = group;
  const typeArgs = (group.typeArgs ?? [])
    .map((type) => known(resolveValueType(scope.body, type)));
  const own = tryOverloads(scope, found, given, typeArgs);
  if (own) {
    if (!own.method.isStatic && !receiver) throw group.needsObject!();
    return callChosen(scope, own, receiver);
  }
  const extensions = receiver ? extensionsNamed(scope, name) : [];
  const withReceiver = [{ value: receiver! }, ...given];
  const extension = tryOverloads(scope, extensions, withReceiver, typeArgs);
  if (extension) return callChosen(scope, extension, undefined);
  if (found.length === 0) throw noMethod(scope, group);
  return callChosen(
    scope,
    resolveOverload(scope, name, found, given, typeArgs),
    receiver,
  );
}

function noMethod(scope: Scope, { name, receiver }: MethodGroup): Error {
  const { dialect } = scope;
  const { type } = receiver!;
  const [other] = membersNamed(dialect, type, name);
  return other && extensionsNamed(scope, name).length === 0
    ? mistake(
      `"${name}" is ${
        article(substitute(other.member.type, other.substitution))
      }, not a method, so it can't have ( ) after it.`,
    )
    : unknownMember(dialect, type, name);
}

function callChosen(
  scope: Scope,
  { method, type, args }: Chosen,
  receiver: Receiver | undefined,
): Bound {
  return { type, code: methodCode(scope, method, type, receiver, args) };
}

function extensionsNamed(scope: Scope, name: string): Found<Method>[] {
  const { unit, dialect } = scope;
  return [...unit.extensions, ...dialect.library.extensions]
    .flatMap((type) => membersNamed(dialect, type, name) as Found<Method>[])
    .filter(({ member }) => member.isExtension);
}

/** An operator that one of its operands' types defines, as C# allows. */
export function callOperator(
  scope: Scope,
  operator: string,
  operands: Bound[],
): Bound | undefined {
  const found = operands.flatMap(({ type }) =>
    membersNamed(scope.dialect, type, `operator${operator}`) as Found<Method>[]
  );
  const chosen = tryOverloads(
    scope,
    found,
    operands.map((value) => ({ value })),
  );
  if (!chosen) return undefined;
  const { method, type, args } = chosen;
  return isDecimal(method.owner)
    ? { type, code: foldDecimal(method, ...args) }
    : callChosen(scope, chosen, undefined);
}
