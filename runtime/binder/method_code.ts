// The code that calls a method, once it and its arguments are settled.
import {
  apply,
  call,
  type Dispatch,
  type Expression,
} from "../evaluator/code.ts";
import { dispatchDelegate, overrideOf } from "../evaluator/delegates.ts";
import { fault } from "../evaluator/machine.ts";
import { isReference, type Method, type Type } from "../evaluator/types.ts";
import { Delegate, Instance, type Value } from "../evaluator/values.ts";
import { mistake, unsupported } from "../problem.ts";
import { boxed, copied, notNull } from "./conversions.ts";
import type { Bound, Scope } from "./scope.ts";

/** The object before a dot. */
export interface Receiver extends Bound {
  /** `this`, which is never null. */
  isSelf?: boolean;
  /** `base` or `super`, which skips any override. */
  isBase?: boolean;
  watched?: string;
}

/** `type` is what the method returns in this call. */
export function methodCode(
  scope: Scope,
  method: Method,
  type: Type,
  receiver: Receiver | undefined,
  args: readonly Expression[],
): Expression {
  const operands = args.map((arg, i) =>
    method.parameters[i]?.refusesNull ? nonNullArgument(arg) : arg
  );
  if (receiver && !method.isStatic) {
    operands.unshift(receiverCode(scope, method, receiver));
  }
  const dispatch = dispatchOf(scope, method, receiver);
  if (dispatch) return { op: "call", dispatch, operands };
  const code = call(method.code!, ...operands);
  if (!method.owner.isLibrary) return code;
  // A library may hand back the very struct that it holds.
  if (type.isCopied) return copied(code);
  const isBuilt = method.type.typeArguments.length > 0 && isReference(type);
  return isBuilt ? withType(code, type) : code;
}

/** How a call finds its code while the program runs. It is undefined if that is already known. */
export function dispatchOf(
  scope: Scope,
  method: Method,
  receiver: Receiver | undefined,
): Dispatch | undefined {
  const { key, code, owner, name } = method;
  if (owner.kind === "delegate") return dispatchDelegate;
  if (!code && (receiver?.isBase || !key)) {
    throw mistake(`"${name}" has no body in ${owner}, so it can't be called.`);
  }
  if (!key || receiver?.isBase) return undefined;
  if (code && !scope.unit.overridden.has(key)) return undefined;
  return (args) => {
    if (!code && args[0] instanceof Delegate) return dispatchDelegate(args);
    const target = overrideOf(args[0], key) ?? code;
    if (!target) throw unsupported(`${owner}.${name} on this object`);
    return target;
  };
}

export function receiverCode(
  scope: Scope,
  { owner }: Method,
  receiver: Receiver,
): Expression {
  const { type, code, isSelf } = receiver;
  if (isSelf || type.definition === owner && !isReference(type)) return code;
  if (type.kind === "struct" && type.definition !== scope.dialect.nullable) {
    return code;
  }
  return notNull(boxed(scope, receiver));
}

/** Tells a new array, list or delegate what type it has, which its maker can't know. */
export function withType(code: Expression, type: Type): Expression {
  return apply((value: Value) => {
    if (value instanceof Instance && !value.type) value.type = type;
    return value;
  }, code);
}

function nonNullArgument(code: Expression): Expression {
  if (code.op === "constant" && code.value !== null) return code;
  return apply(requireArgument, code);
}

function requireArgument(value: Value): Value {
  if (value === null) throw fault("null-argument");
  return value;
}
