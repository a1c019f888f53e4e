// Refuses a local variable that is read where it may not have a value yet, as both languages do.
import {
  type Expression,
  type Label,
  type Local,
  type Native,
  operandsOf,
  type Statement,
} from "../evaluator/code.ts";
import { at, mistake } from "../problem.ts";
import { isNothing, negate } from "./operators.ts";

/** The variables that may lack a value at some point. None do where the code can't be reached. */
type Unassigned = readonly Local[];

const UNREACHABLE: Unassigned = [];

const throwers = new WeakSet<Native>();

/** Marks a function that never returns, so that nothing needs a value after it. */
export function throwing<Run extends Native>(run: Run): Run {
  throwers.add(run);
  return run;
}

export function requireAssignedReads(statements: Statement[]): void {
  new Walk().statements(statements, []);
}

function union(...ways: Unassigned[]): Unassigned {
  return [...new Set(ways.flat())];
}

function without(locals: Unassigned, assigned: Unassigned): Unassigned {
  return locals.filter((local) => !assigned.includes(local));
}

/** Each method takes what is unassigned before some code, and gives what is after it. */
class Walk {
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
        this.#expression(statement.value, before);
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
        const after = this.statements(statement.body, before);
        const left = this.statements(statement.cleanup, before);
        const assigned = without(before, left);
        for (const [label, locals] of this.#atJumps) {
          this.#atJumps.set(label, without(locals, assigned));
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

  #readTooEarly(local: Local): Error {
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
