// Calling lambdas, delegates and overridden methods.
import type { Callable } from "./code.ts";
import { fault, machine } from "./machine.ts";
import type { LoopRun, Task } from "./thread.ts";
import { type BoundCall, Delegate, Instance, type Value } from "./values.ts";

/** The student's own version of a virtual method, if this value has one. */
export function overrideOf(value: Value, key: string): Callable | undefined {
  return value instanceof Instance ? value.type?.overrides.get(key) : undefined;
}

/** The `Dispatch` of a call whose first argument is a delegate. */
export function dispatchDelegate(args: Value[]): Callable {
  if (args[0] === null) throw fault("null");
  const { calls } = args[0] as Delegate;
  if (calls.length > 1) return invoke;
  args.splice(0, 1, ...calls[0].bound);
  return calls[0].target;
}

export function* invoke(
  delegate: Delegate | null,
  ...args: Value[]
): Task<Value> {
  let result: Value = null;
  for (const { target, bound } of delegate?.calls ?? []) {
    result = yield { target, args: [...bound, ...args] };
  }
  return result;
}

/** Calls a delegate as one turn of a loop that a library method is running. */
export function* invokeInLoop(
  loop: LoopRun,
  delegate: Delegate,
  item: Value,
): Task {
  for (const { target, bound } of delegate.calls) {
    yield { target, args: [...bound, item], loop };
  }
}

export function invokeNow(delegate: Delegate, ...args: Value[]): Value {
  return machine.callNow(invoke, [delegate, ...args]);
}

export function combine(
  a: Delegate | null,
  b: Delegate | null,
): Delegate | null {
  if (!a || !b) return a ?? b;
  machine.reserve(a.calls.length + b.calls.length);
  return withCalls(a, [...a.calls, ...b.calls]);
}

export function remove(
  a: Delegate | null,
  b: Delegate | null,
): Delegate | null {
  if (!a || !b) return a;
  machine.spend(a.calls.length);
  const index = a.calls.findLastIndex((call) => isSameCall(call, b.calls[0]));
  if (index < 0) return a;
  const rest = a.calls.toSpliced(index, b.calls.length);
  return rest.length > 0 ? withCalls(a, rest) : null;
}

function withCalls({ type }: Delegate, calls: BoundCall[]): Delegate {
  return Object.assign(new Delegate(calls), { type });
}

function isSameCall(a: BoundCall, b: BoundCall): boolean {
  return a.target === b.target && a.bound.every((v, i) => v === b.bound[i]);
}
