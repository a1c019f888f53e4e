// The small language that Java and C# are both lowered to. Every name in it is already resolved,
// and every conversion is spelt out.
import type { Place } from "../problem.ts";
import type { Assembly } from "./assembler.ts";
import type { Value } from "./values.ts";

/** A library function. One that can block, or that runs handlers, is a generator: see `Task`. */
export type Native = (...args: never[]) => Value;

export type Callable = Routine | Native;

export class Local {
  /** A lambda shares it, so it lives outside the frame. */
  isCaptured = false;
  /** Its name, if `declare` doesn't count as giving it a value, so that each read is checked. */
  checkedName?: string;

  /** A `ref` or `out` parameter arrives as a `Reference`. */
  constructor(readonly byReference = false) {}
}

/** A method or lambda of the student's. It is called with its captures, and then its parameters. */
export class Routine {
  captures: Local[] = [];
  parameters: Local[] = [];
  body: Statement[] = [];
  /** Made at the first call, and shared by all runs. */
  assembly?: Assembly;

  constructor(readonly place: Place) {}
}

export type Storage =
  | { op: "local"; local: Local }
  | { op: "static"; index: number }
  | { op: "field"; index: number; operands: [object: Expression] }
  | { op: "item"; operands: [array: Expression, index: Expression] };

/** Picks what to call, and may rearrange the arguments to suit it. */
export type Dispatch = (args: Value[]) => Callable;

export type Expression =
  | Storage
  | { op: "constant"; value: Value }
  /** Runs a library function that can't block. */
  | { op: "apply"; run: Native; operands: Expression[] }
  /** `callee` is present if it is known before running. */
  | {
    op: "call";
    dispatch: Dispatch;
    callee?: Callable;
    operands: Expression[];
  }
  | { op: "assign"; target: Storage; value: Expression }
  /** Gives a variable its first value. A captured one is made afresh each time. */
  | { op: "declare"; local: Local; value: Expression }
  /** `isRead` tells `ref`, which needs a value, from `out`. */
  | { op: "reference"; target: Storage; isRead?: boolean }
  | { op: "choose"; operands: [test: Expression, Expression, Expression] }
  /** Its value is the last operand's. */
  | { op: "sequence"; operands: Expression[] }
  | { op: "closure"; routine: Routine };

/** Names a block, so that `leave` can jump to its end. That serves `break` and `continue` alike. */
export type Label = symbol;

export type Statement =
  & { place: Place }
  & (
    | { op: "evaluate"; value: Expression }
    | { op: "block"; body: Statement[]; label?: Label }
    | { op: "leave"; label: Label }
    | { op: "if"; test: Expression; then: Statement[]; otherwise: Statement[] }
    /** Repeats until something leaves it. */
    | { op: "loop"; body: Statement[] }
    /** Runs from the first case whose test holds, or else from the one without a test. */
    | {
      op: "switch";
      cases: { test?: Expression; body: Statement[] }[];
      /** The compiler may take it that some case always runs. */
      isComplete: boolean;
    }
    | { op: "return"; value: Expression }
    /** `caught` holds the `Thrown`. */
    | { op: "catch"; body: Statement[]; caught: Local; handler: Statement[] }
    | { op: "finally"; body: Statement[]; cleanup: Statement[] }
  );

export function constant(value: Value): Expression {
  return { op: "constant", value };
}

export function read(local: Local): Storage {
  return { op: "local", local };
}

export function assign(target: Storage, value: Expression): Expression {
  return { op: "assign", target, value };
}

export function declare(local: Local, value: Expression): Expression {
  return { op: "declare", local, value };
}

export function choose(
  test: Expression,
  then: Expression,
  otherwise: Expression,
): Expression {
  return { op: "choose", operands: [test, then, otherwise] };
}

export function sequence(...operands: Expression[]): Expression {
  return operands.length === 1 ? operands[0] : { op: "sequence", operands };
}

export function apply(run: Native, ...operands: Expression[]): Expression {
  return { op: "apply", run, operands };
}

export function call(target: Callable, ...operands: Expression[]): Expression {
  return target instanceof Routine || isTask(target)
    ? { op: "call", dispatch: () => target, callee: target, operands }
    : apply(target, ...operands);
}

export function evaluate(value: Expression, place: Place): Statement {
  return { op: "evaluate", value, place };
}

export function operandsOf(expression: Expression): Expression[] {
  switch (expression.op) {
    case "assign":
      return [...operandsOf(expression.target), expression.value];
    case "declare":
      return [expression.value];
    case "reference":
      return operandsOf(expression.target);
    default:
      return "operands" in expression ? expression.operands : [];
  }
}

const GENERATOR_FUNCTION = Object.getPrototypeOf(function* () {});

export function isTask(native: Native): boolean {
  return Object.getPrototypeOf(native) === GENERATOR_FUNCTION;
}
