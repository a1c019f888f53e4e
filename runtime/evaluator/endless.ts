// Proves that a running loop can't end: each way out of it is behind a test that fails now, and
// that looks only at what nothing in the loop changes.
import {
  type Expression,
  type Label,
  type Native,
  operandsOf,
  Routine,
  type Statement,
  type Storage,
} from "./code.ts";
import { Thrown, type Value } from "./values.ts";

/** What the proof needs of the loop's present run. */
export interface LoopState {
  valueOf(test: Expression): Value;
  /** Another thread or a timer may change its variables. */
  isShared: boolean;
}

const setters = new WeakMap<Native, Native | undefined>();
const waits = new WeakSet<Native>();

/** Marks a library function whose result, for the same arguments, only `setter` can change. */
export function steady<Run extends Native>(run: Run, setter?: Native): Run {
  setters.set(run, setter);
  return run;
}

/** Marks a library function that waits, but runs no handler meanwhile. */
export function onlyWaiting<Run extends Native>(run: Run): Run {
  waits.add(run);
  return run;
}

export function isEndless(body: Statement[], state: LoopState): boolean {
  const changes = new Changes(state.isShared);
  changes.addStatements(body);
  const inside = new Set<Label | undefined>();

  function outcomeOf(test: Expression): Value {
    try {
      return changes.leaveAlone(test) ? state.valueOf(test) : undefined;
    } catch (error) {
      if (!(error instanceof Thrown)) throw error;
    }
  }

  function mayLeave(statement: Statement): boolean {
    if (statement.op === "return") return true;
    if (statement.op === "leave") return !inside.has(statement.label);
    if (statement.op === "block") inside.add(statement.label);
    if (statement.op === "if") {
      const outcome = outcomeOf(statement.test);
      if (outcome === true) return statement.then.some(mayLeave);
      if (outcome === false) return statement.otherwise.some(mayLeave);
    }
    return partsOf(statement).statements.some(mayLeave);
  }

  return !body.some(mayLeave);
}

/** All that some code may change, with the methods that it calls. */
class Changes {
  /** Variables by their keys, and the methods and library functions that are run. */
  readonly #touched = new Set<unknown>();

  /** Code that we can't see into may change anything but a plain local variable. */
  constructor(private hasUnseenCode: boolean) {}

  addStatements(statements: Statement[]): void {
    for (const parts of statements.map(partsOf)) {
      parts.expressions.forEach(this.#add);
      this.addStatements(parts.statements);
    }
  }

  leaveAlone = (code: Expression): boolean => {
    return this.#leaveAloneItself(code) &&
      operandsOf(code).every(this.leaveAlone);
  };

  #leaveAloneItself(code: Expression): boolean {
    switch (code.op) {
      case "constant":
      case "choose":
        return true;
      case "apply":
        return setters.has(code.run) &&
          !this.#touched.has(setters.get(code.run));
      case "local": {
        const { isCaptured, byReference } = code.local;
        return !byReference && !this.#touched.has(code.local) &&
          !(isCaptured && this.hasUnseenCode);
      }
      // Items are left out, as library functions change them too.
      case "static":
      case "field":
        return !this.hasUnseenCode && !this.#touched.has(keyOf(code));
      default:
        return false;
    }
  }

  #add = (code: Expression): void => {
    operandsOf(code).forEach(this.#add);
    if (code.op === "apply") this.#touched.add(code.run);
    if (code.op === "declare") this.#touched.add(code.local);
    if (code.op === "closure") this.#addRoutine(code.routine);
    if (code.op === "assign" || code.op === "reference") {
      const { target } = code;
      this.#touched.add(keyOf(target));
      this.hasUnseenCode ||= target.op === "local" && target.local.byReference;
    }
    if (code.op !== "call") return;
    const { callee } = code;
    if (callee instanceof Routine) this.#addRoutine(callee);
    else this.hasUnseenCode ||= !callee || !waits.has(callee);
  };

  #addRoutine(routine: Routine): void {
    if (this.#touched.has(routine)) return;
    this.#touched.add(routine);
    this.addStatements(routine.body);
  }
}

function keyOf(storage: Storage): unknown {
  if (storage.op === "local") return storage.local;
  return storage.op === "item" ? "item" : `${storage.op} ${storage.index}`;
}

function partsOf(
  statement: Statement,
): { expressions: Expression[]; statements: Statement[] } {
  const parts = (expressions: Expression[], ...lists: Statement[][]) => ({
    expressions,
    statements: lists.flat(),
  });
  switch (statement.op) {
    case "evaluate":
    case "return":
      return parts([statement.value]);
    case "leave":
      return parts([]);
    case "block":
    case "loop":
      return parts([], statement.body);
    case "if":
      return parts([statement.test], statement.then, statement.otherwise);
    case "switch":
      return parts(
        statement.cases.flatMap(({ test }) => test ?? []),
        ...statement.cases.map(({ body }) => body),
      );
    case "catch":
      return parts([], statement.body, statement.handler);
    case "finally":
      return parts([], statement.body, statement.cleanup);
  }
}
