// Refuses a local variable that is read where it may not have a value yet, as both languages do,
// and a C# method that may end without setting an `out` parameter.
import {
  type Expression,
  type Label,
  Local,
  type Native,
  operandsOf,
  type Statement,
} from "../evaluator/code.ts";
import type { Parameter } from "../evaluator/types.ts";
import { at, mistake, type Place } from "../problem.ts";
import { isNothing, negate } from "./operators.ts";

/** The variables that may lack a value at some point. None do where the code can't be reached. */
type Unassigned = readonly Local[];

/** A way out of a method, other than by an exception. */
interface Exit {
  place: Place;
  unassigned: Unassigned;
}

const UNREACHABLE: Unassigned = [];

const throwers = new WeakSet<Native>();

/** Marks a function that never returns, so that nothing needs a value after it. */
export function throwing<Run extends Native>(run: Run): Run {
  throwers.add(run);
  return run;
}

/** An `out` parameter starts without a value. A struct isn't followed, as it may be set a field at a time. */
export function localFor({ name, type, byReference, isOut }: Parameter): Local {
  const local = new Local(byReference);
  const isSetAtOnce = !type.gap && (type.kind !== "struct" || type.keyword);
  if (isOut && isSetAtOnce && name !== "_") local.checkedName = name;
  return local;
}

/** `place` is the method's own, which is blamed if its end lacks a value. */
export function requireAssignments(
  statements: Statement[],
  parameters: Local[],
  place: Place,
): void {
  const outs = parameters.filter(({ checkedName }) => checkedName);
  const walk = new Walk();
  const end: Exit = { place, unassigned: walk.statements(statements, outs) };
  for (const exit of [...walk.returns, end]) {
    const unset = outs.find((local) => exit.unassigned.includes(local));
    if (!unset) continue;
    throw mistake(
      `"${unset.checkedName}" is an out parameter, so it must be given a value before ${
        exit === end ? "this method ends" : 'this "return"'
      }, whichever way the code goes. Give it one on the method's first line.`,
      exit.place,
    );
  }
}

function union(...ways: Unassigned[]): Unassigned {
  return [...new Set(ways.flat())];
}

function without(locals: Unassigned, assigned: Unassigned): Unassigned {
  return locals.filter((local) => !assigned.includes(local));
}

/** Each method takes what is unassigned before some code, and gives what is after it. */
class Walk {
  readonly returns: Exit[] = [];
  readonly #atJumps = new Map<Label | undefined, Unassigned>();
  readonly #everAssigned = new Set<Local>();

  statements(statements: Statement[], before: Unassigned): Unassigned {
    return statements.reduce(
      (now, statement) =>
        at(statement.place, () => this.#statement(statement, now)),
      before,
    );
  }

  #statement(statement: Statement, before: Unassigned): Unassigned {
    switch (statement.op) {
      case "evaluate":
        return this.#expression(statement.value, before);
      case "return":
        this.returns.push({
          place: statement.place,
          unassigned: this.#expression(statement.value, before),
        });
        return UNREACHABLE;
      case "leave": {
        const { label } = statement;
        this.#atJumps.set(label, union(this.#atJumpsTo(label), before));
        return UNREACHABLE;
      }
      case "block":
        return union(
          this.statements(statement.body, before),
          this.#atJumpsTo(statement.label),
        );
      case "if": {
        const [ifTrue, ifFalse] = this.#test(statement.test, before);
        return union(
          this.statements(statement.then, ifTrue),
          this.statements(statement.otherwise, ifFalse),
        );
      }
      // A later turn only has more variables assigned, so the first decides.
      case "loop":
        this.statements(statement.body, before);
        return UNREACHABLE;
      case "switch": {
        const after = statement.cases.reduce((fallen, { test, body }) => {
          const chosen = test ? this.#test(test, before)[0] : before;
          return this.statements(body, union(fallen, chosen));
        }, UNREACHABLE);
        return statement.isComplete ? after : union(after, before);
      }
      case "catch":
        return union(
          this.statements(statement.body, before),
          this.statements(statement.handler, before),
        );
      case "finally": {
        const earlierReturns = this.returns.length;
        const after = this.statements(statement.body, before);
        const left = this.statements(statement.cleanup, before);
        const assigned = without(before, left);
        for (const [label, locals] of this.#atJumps) {
          this.#atJumps.set(label, without(locals, assigned));
        }
        for (const exit of this.returns.slice(earlierReturns)) {
          exit.unassigned = without(exit.unassigned, assigned);
        }
        return without(after, assigned);
      }
    }
  }

  #atJumpsTo(label: Label | undefined): Unassigned {
    return this.#atJumps.get(label) ?? UNREACHABLE;
  }

  #expression(code: Expression, before: Unassigned): Unassigned {
    if (code.op === "local" && before.includes(code.local)) {
      throw this.#readTooEarly(code.local);
    }
    if (code.op === "reference" && code.isRead) {
      this.#requirePassable(code.target, before);
    }
    if (code.op === "closure") new Walk().statements(code.routine.body, before);
    if (isBranch(code)) return union(...this.#test(code, before));
    const after = operandsOf(code)
      .reduce((now, operand) => this.#expression(operand, now), before);
    if (code.op === "apply" && throwers.has(code.run)) return UNREACHABLE;
    if (code.op === "declare" && code.local.checkedName) {
      return [...after, code.local];
    }
    if (!("target" in code) || code.target.op !== "local") return after;
    this.#everAssigned.add(code.target.local);
    return without(after, [code.target.local]);
  }

  /** What is unassigned if it gives true, and if it gives false. */
  #test(code: Expression, before: Unassigned): [Unassigned, Unassigned] {
    if (code.op === "constant" && code.value === true) {
      return [before, UNREACHABLE];
    }
    if (code.op === "constant" && code.value === false) {
      return [UNREACHABLE, before];
    }
    if (code.op === "apply" && code.run === negate) {
      const [ifTrue, ifFalse] = this.#test(code.operands[0], before);
      return [ifFalse, ifTrue];
    }
    if (isBranch(code)) {
      const [test, ...branches] = operandsOf(code);
      const [a, b] = this.#test(test, before)
        .map((now, i) => this.#test(branches[i], now));
      return [union(a[0], b[0]), union(a[1], b[1])];
    }
    const after = this.#expression(code, before);
    return [after, after];
  }

  #requirePassable(target: Expression, before: Unassigned): void {
    if (target.op !== "local" || !before.includes(target.local)) return;
    throw mistake(
      `"${target.local.checkedName}" must have a value before it is passed with "ref", and it may not have one here. Give it one first, or use "out" in both the call and the method.`,
    );
  }

  #readTooEarly(local: Local): Error {
    if (local.byReference) {
      return mistake(
        `"${local.checkedName}" is an out parameter, so it has no value until this method gives it one. Set it before this line, or use "ref" to bring the caller's value in.`,
      );
    }
    return mistake(
      this.#everAssigned.has(local)
        ? `"${local.checkedName}" may not have a value yet here, as not every way to this line gives it one. Give it a value where it is declared.`
        : `"${local.checkedName}" is used here before it has a value. Give it one where it is declared.`,
    );
  }
}

/** C# follows `?.` and `??` more cleverly than we could, so we take it that all of them runs. */
function isBranch(code: Expression): boolean {
  if (code.op !== "choose") return false;
  const [test] = code.operands;
  return test.op !== "apply" || test.run !== isNothing;
}
