// A thread keeps its own stack of frames, not JavaScript's, so that it can wait in the middle of
// a handler and so that runaway recursion is only a number that gets too big.
import { LIMITS } from "../limits.ts";
import { type Place, Stop } from "../problem.ts";
import { assemble, type Assembly, type Loop, SWITCHED } from "./assembler.ts";
import { type Callable, isTask, Routine } from "./code.ts";
import { machine } from "./machine.ts";
import { Thrown, type Value } from "./values.ts";

export type Condition = () => boolean;

export interface Call {
  target: Callable;
  args: Value[];
  /** For a library method that is itself a loop, such as `ForEach`. */
  loop?: LoopRun;
}

/** Library code that yields a call to get its result, or a condition to wait until it holds. */
export type Task<Result = void> = Generator<Call | Condition, Result, Value>;

/** One run of a loop, from its start to its end. */
export interface LoopRun {
  outer: LoopRun | undefined;
  /** `Machine.itemsRead` when the outermost loop began. */
  itemsReadBefore: number;
  /** Numbered only once something is drawn in it. */
  ids: number[] | undefined;
  /** `Machine.steps` when it began. */
  stepsBefore: number;
  /** The student's loop, and the variables of its method. A library's loop has none. */
  own?: { loop: Loop; slots: Value[] };
}

class RoutineFrame {
  index = 0;

  constructor(
    readonly assembly: Assembly,
    readonly slots: Value[],
    readonly caller: Frame | undefined,
    /** The innermost loop that was running when it was called. */
    readonly outerLoop: LoopRun | undefined,
  ) {}
}

class TaskFrame {
  /** What to resume it with: a call's result, or a `Thrown`. */
  reply: Value;
  loop?: LoopRun;

  constructor(readonly task: Task<Value>, readonly caller: Frame | undefined) {}
}

type Frame = RoutineFrame | TaskFrame;

export class Thread {
  waitingFor: Condition | undefined;
  result: Value;
  #frame: Frame | undefined;
  #depth = 0;

  /** `parent` is the thread that started it, and lends it a line until it has its own. */
  constructor(task: Task<Value>, readonly parent?: Place) {
    this.#frame = new TaskFrame(task, undefined);
  }

  get isDone(): boolean {
    return this.#frame === undefined;
  }

  /** Runs until it ends or waits. An exception that nothing catches is thrown on. */
  run(): void {
    this.waitingFor = undefined;
    while (this.#frame && !this.waitingFor) {
      try {
        if (this.#frame instanceof RoutineFrame) this.#execute(this.#frame);
        else this.#resume(this.#frame);
      } catch (error) {
        if (error instanceof Stop) error.place ??= this.place();
        if (!(error instanceof Thrown)) throw error;
        this.#unwind(error);
      }
    }
  }

  enter(target: Callable, args: Value[]): void {
    machine.repeat();
    if (target instanceof Routine) {
      const assembly = target.assembly ??= assemble(target);
      while (args.length < assembly.slotCount) args.push(null);
      const caller = this.#frame;
      this.#push(new RoutineFrame(assembly, args, caller, loopOf(caller)));
    } else {
      const result = target(...args as never[]);
      if (!isTask(target)) this.#deliver(result);
      else this.#push(new TaskFrame(result as Task, this.#frame));
    }
  }

  leave(result: Value): void {
    this.#pop();
    this.#deliver(result);
  }

  /** The line of the student's code that is running. */
  place(): Place | undefined {
    let frame = this.#frame;
    while (frame instanceof TaskFrame) frame = frame.caller;
    return frame ? frame.assembly.instructions[frame.index] : this.parent;
  }

  /** The innermost loop that is running. A handler is in no loop of whatever raised its event. */
  loop(): LoopRun | undefined {
    const frame = this.#frame;
    return loopOf(frame instanceof TaskFrame ? frame.caller : frame);
  }

  beginLoop(loop?: Loop): LoopRun {
    const outer = this.loop();
    const itemsReadBefore = outer?.itemsReadBefore ?? machine.itemsRead;
    const own = loop && { loop, slots: (this.#frame as RoutineFrame).slots };
    return {
      outer,
      itemsReadBefore,
      ids: undefined,
      stepsBefore: machine.steps,
      own,
    };
  }

  /** The student's loops that are running, innermost first. */
  *ownLoops(): Generator<Required<LoopRun>> {
    let frame = this.#frame;
    while (frame instanceof TaskFrame) frame = frame.caller;
    for (let run = loopOf(frame); run; run = run.outer) {
      if (run.own) yield run as Required<LoopRun>;
    }
  }

  /** The variables of every method that is running. */
  *variables(): Generator<Value[]> {
    for (let frame = this.#frame; frame; frame = frame.caller) {
      if (frame instanceof RoutineFrame) yield frame.slots;
    }
  }

  #execute(frame: RoutineFrame): void {
    const { slots, assembly: { instructions } } = frame;
    const meter = machine;
    let next = frame.index;
    do {
      frame.index = next;
      meter.fuel--;
      const { run, ifTrue, otherwise } = instructions[next];
      next = run(slots) === true ? ifTrue : otherwise;
    } while (next !== SWITCHED);
  }

  #resume(frame: TaskFrame): void {
    const { task, reply } = frame;
    frame.reply = undefined;
    let step;
    try {
      step = reply instanceof Thrown ? task.throw(reply) : task.next(reply);
    } catch (error) {
      if (error instanceof Thrown) this.#pop();
      throw error;
    }
    if (step.done) this.leave(step.value);
    else if (typeof step.value === "function") this.waitingFor = step.value;
    else {
      frame.loop = step.value.loop;
      this.enter(step.value.target, step.value.args);
    }
  }

  #push(frame: Frame): void {
    if (++this.#depth > LIMITS.callDepth) throw endlessRecursion();
    this.#frame = frame;
  }

  #pop(): void {
    this.#depth--;
    this.#frame = this.#frame!.caller;
  }

  #deliver(result: Value): void {
    const frame = this.#frame;
    if (frame instanceof RoutineFrame) {
      frame.slots[frame.assembly.instructions[frame.index++].result] = result;
    } else if (frame) frame.reply = result;
    else this.result = result;
  }

  #unwind(thrown: Thrown): void {
    thrown.place ??= this.place();
    machine.fuel -= 100;
    while (this.#frame instanceof RoutineFrame) {
      const frame = this.#frame;
      const { handler } = frame.assembly.instructions[frame.index];
      if (handler) {
        frame.slots[handler.slot] = thrown;
        frame.index = handler.index;
        return;
      }
      this.#pop();
    }
    if (!this.#frame) throw thrown;
    this.#frame.reply = thrown;
  }
}

function loopOf(frame: Frame | undefined): LoopRun | undefined {
  if (!(frame instanceof RoutineFrame)) return frame?.loop;
  const { loop } = frame.assembly.instructions[frame.index];
  return loop === undefined ? frame.outerLoop : frame.slots[loop] as LoopRun;
}

function endlessRecursion(): Stop {
  return new Stop(
    "crashed",
    "A method keeps calling itself, directly or through others, and never comes back.",
  );
}
