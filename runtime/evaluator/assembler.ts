// Lays a routine out as a flat list of instructions. Each call is an instruction of its own, so a
// thread can stop inside any call and go on later, while everything between calls is a closure.
import { LIMITS } from "../limits.ts";
import { type Place, unsupported } from "../problem.ts";
import { type Closure, toClosure } from "./closures.ts";
import {
  apply,
  assign,
  constant,
  declare,
  type Expression,
  type Label,
  Local,
  operandsOf,
  read,
  type Routine,
  type Statement,
  type Storage,
} from "./code.ts";
import { isEndless } from "./endless.ts";
import { machine } from "./machine.ts";
import type { Value } from "./values.ts";

/** Says that a call or a return has put another frame on top. */
export const SWITCHED = -1;

/** Runs a closure, and goes on to one of two instructions by whether that gave true. */
export interface Instruction extends Place {
  run: Closure;
  ifTrue: number;
  otherwise: number;
  /** The slot of the innermost loop's `LoopRun`. */
  loop: number | undefined;
  handler: Handler | undefined;
  /** The slot that a call's result goes in. */
  result: number;
}

export interface Assembly {
  instructions: Instruction[];
  slotCount: number;
}

export interface Loop {
  place: Place;
  isEndless(slots: Value[], isShared: boolean): boolean;
}

/** Where a jump goes. It is filled in once the code there is laid out. */
interface Address {
  index: number;
}

interface Handler extends Address {
  slot: number;
}

/** What encloses the code being laid out. */
interface Surroundings {
  loop?: number;
  handler?: Handler;
  exits: { label?: Label; end?: Address; runCleanup?: () => void }[];
}

const ANOTHER_FRAME: Address = { index: SWITCHED };
const NOTHING: Closure = () => null;

export function assemble(routine: Routine): Assembly {
  return new Assembler(routine).finish();
}

class Assembler {
  #slots = new Map<Local, number>();
  #instructions: Instruction[] = [];
  /** Where each instruction leads, if true and otherwise. */
  #branches: Address[][] = [];
  #around: Surroundings = { exits: [] };
  #place: Place;

  constructor(routine: Routine) {
    this.#place = routine.place;
    [...routine.captures, ...routine.parameters].forEach(this.#slotOf);
    for (const local of routine.parameters) {
      if (!local.isCaptured || local.byReference) continue;
      // It arrives as a plain value, which must move to where a lambda can share it.
      const arriving = new Local();
      this.#slots.set(arriving, this.#slotOf(local));
      this.#effect(declare(local, read(arriving)));
    }
    this.#statements(routine.body);
    this.#return(constant(null));
  }

  finish(): Assembly {
    const instructions = this.#instructions;
    // Plain jumps only go forwards, so going backwards finds each one's end already known.
    for (let i = instructions.length - 1; i >= 0; i--) {
      [instructions[i].ifTrue, instructions[i].otherwise] = this.#branches[i]
        .map(({ index }) =>
          index > i && instructions[index].run === NOTHING
            ? instructions[index].otherwise
            : index
        );
    }
    return { instructions, slotCount: this.#slots.size };
  }

  #slotOf = (local: Local): number => {
    if (!this.#slots.has(local)) this.#slots.set(local, this.#slots.size);
    return this.#slots.get(local)!;
  };

  #closure(expression: Expression): Closure {
    return toClosure(this.#withoutCalls(expression), this.#slotOf);
  }

  #emit(
    run: Closure,
    ifTrue = this.#next(),
    otherwise = ifTrue,
    result = 0,
  ): void {
    if (this.#instructions.length >= LIMITS.instructionsPerMethod) {
      throw unsupported("a method as long as this", this.#place);
    }
    const { file, line } = this.#place;
    const { loop, handler } = this.#around;
    this.#instructions.push({
      run,
      ifTrue: 0,
      otherwise: 0,
      file,
      line,
      loop,
      handler,
      result,
    });
    this.#branches.push([ifTrue, otherwise]);
  }

  /** The address after the instruction that is about to be laid out. */
  #next(): Address {
    return { index: this.#instructions.length + 1 };
  }

  #mark(address: Address): void {
    address.index = this.#instructions.length;
  }

  #jump(address: Address): void {
    this.#emit(NOTHING, address);
  }

  #jumpIf(test: Expression, wanted: boolean, address: Address): void {
    const holds = this.#closure(test);
    if (wanted) this.#emit(holds, address, this.#next());
    else this.#emit(holds, this.#next(), address);
  }

  #effect(expression: Expression): void {
    const rest = this.#withoutCalls(expression);
    if (rest.op === "constant" || rest.op === "local") return;
    this.#emit(toClosure(rest, this.#slotOf));
  }

  #within(changes: Partial<Surroundings>, layOut: () => void): void {
    const before = this.#around;
    this.#around = { ...before, ...changes };
    layOut();
    this.#around = before;
  }

  #statements(statements: Statement[]): void {
    for (const statement of statements) {
      this.#place = statement.place;
      this.#statement(statement);
    }
  }

  #statement(statement: Statement): void {
    switch (statement.op) {
      case "evaluate":
        return this.#effect(statement.value);
      case "block":
        return this.#block(statement.body, statement.label);
      case "leave":
        return this.#jump(this.#runCleanups(statement.label)!);
      case "if":
        return this.#if(statement.test, statement.then, statement.otherwise);
      case "loop":
        return this.#loop(statement.body, statement.place);
      case "switch":
        return this.#switch(statement.cases);
      case "return":
        return this.#return(statement.value);
      case "catch":
        return this.#guarded(
          () => this.#statements(statement.body),
          statement.caught,
          statement.handler,
        );
      case "finally":
        return this.#finally(statement.body, statement.cleanup);
    }
  }

  #block(body: Statement[], label: Label | undefined): void {
    const end = { index: 0 };
    const exits = [{ label, end }, ...this.#around.exits];
    this.#within({ exits }, () => this.#statements(body));
    this.#mark(end);
  }

  #if(test: Expression, then: Statement[], otherwise: Statement[]): void {
    const [other, end] = [{ index: 0 }, { index: 0 }];
    this.#jumpIf(test, false, other);
    this.#statements(then);
    if (otherwise.length > 0) this.#jump(end);
    this.#mark(other);
    this.#statements(otherwise);
    this.#mark(end);
  }

  #loop(body: Statement[], place: Place): void {
    const run = new Local();
    const loop: Loop = {
      place,
      isEndless: (slots, isShared) =>
        isEndless(body, {
          valueOf: (test) => toClosure(test, this.#slotOf)(slots),
          isShared,
        }),
    };
    this.#effect(declare(run, apply(() => machine.thread.beginLoop(loop))));
    const start = { index: this.#instructions.length };
    this.#within({ loop: this.#slotOf(run) }, () => {
      this.#statements(body);
      this.#place = place;
      this.#emit(repeat, start);
    });
  }

  #switch(cases: { test?: Expression; body: Statement[] }[]): void {
    const starts = cases.map(() => ({ index: 0 }));
    const end = { index: 0 };
    cases.forEach(({ test }, i) => test && this.#jumpIf(test, true, starts[i]));
    this.#jump(starts[cases.findIndex(({ test }) => !test)] ?? end);
    cases.forEach(({ body }, i) => {
      this.#mark(starts[i]);
      this.#statements(body);
    });
    this.#mark(end);
  }

  #return(value: Expression): void {
    const hasCleanup = this.#around.exits.some((exit) => exit.runCleanup);
    const result = this.#closure(hasCleanup ? this.#saved(value) : value);
    this.#runCleanups();
    this.#emit((slots) => machine.thread.leave(result(slots)), ANOTHER_FRAME);
  }

  /** Lays out the `finally` blocks on the way out to a label, or out of the routine. */
  #runCleanups(label?: Label): Address | undefined {
    for (const exit of this.#around.exits) {
      if (label && exit.label === label) return exit.end;
      exit.runCleanup?.();
    }
  }

  #guarded(layOut: () => void, caught: Local, onThrow: Statement[]): void {
    const handler = { index: 0, slot: this.#slotOf(caught) };
    const end = { index: 0 };
    this.#within({ handler }, layOut);
    this.#jump(end);
    this.#mark(handler);
    this.#statements(onThrow);
    this.#mark(end);
  }

  #finally(body: Statement[], cleanup: Statement[]): void {
    const { loop, handler, exits } = this.#around;
    const runCleanup = () =>
      this.#within({ loop, handler, exits }, () => this.#statements(cleanup));
    const caught = new Local();
    const value = apply(rethrow, read(caught));
    this.#guarded(
      () =>
        this.#within(
          { exits: [{ runCleanup }, ...exits] },
          () => this.#statements(body),
        ),
      caught,
      [...cleanup, { op: "evaluate", value, place: this.#place }],
    );
    runCleanup();
  }

  /** Lays out the calls in an expression, and returns what is left to compute after them. */
  #withoutCalls(expression: Expression): Expression {
    if (!hasCall(expression)) return expression;
    switch (expression.op) {
      case "call":
        return this.#call(expression);
      case "choose":
        return this.#choose(...expression.operands);
      case "sequence":
        expression.operands.slice(0, -1).forEach((step) => this.#effect(step));
        return this.#withoutCalls(expression.operands.at(-1)!);
      default:
        return withOperands(expression, this.#inOrder(operandsOf(expression)));
    }
  }

  /** An operand that comes before a call is computed before it too, as the call may change it. */
  #inOrder(operands: Expression[]): Expression[] {
    const lastCall = operands.findLastIndex(hasCall);
    return operands.map((operand, i) =>
      i < lastCall ? this.#saved(operand) : this.#withoutCalls(operand)
    );
  }

  #saved(expression: Expression): Expression {
    if (expression.op === "constant") return expression;
    const saved = read(new Local());
    this.#effect(assign(saved, expression));
    return saved;
  }

  #call({ dispatch, operands }: Expression & { op: "call" }): Expression {
    const closures = this.#inOrder(operands).map((e) => this.#closure(e));
    const result = new Local();
    const run: Closure = (slots) => {
      const args = [];
      for (const closure of closures) args.push(closure(slots));
      machine.thread.enter(dispatch(args), args);
    };
    this.#emit(run, ANOTHER_FRAME, ANOTHER_FRAME, this.#slotOf(result));
    return read(result);
  }

  #choose(test: Expression, yes: Expression, no: Expression): Expression {
    const result = read(new Local());
    const place = this.#place;
    const giving = (value: Expression): Statement[] => [
      { op: "evaluate", value: assign(result, value), place },
    ];
    this.#if(test, giving(yes), giving(no));
    return result;
  }
}

function repeat(): void {
  machine.repeat();
}

export function rethrow(thrown: Value): never {
  throw thrown;
}

function hasCall(expression: Expression): boolean {
  return expression.op === "call" || operandsOf(expression).some(hasCall);
}

function withOperands(
  expression: Expression,
  operands: Expression[],
): Expression {
  switch (expression.op) {
    case "assign": {
      const target = withOperands(expression.target, operands.slice(0, -1));
      return assign(target as Storage, operands.at(-1)!);
    }
    case "declare":
      return declare(expression.local, operands[0]);
    case "reference": {
      const target = withOperands(expression.target, operands) as Storage;
      return { op: "reference", target };
    }
    default:
      return { ...expression, operands } as Expression;
  }
}
