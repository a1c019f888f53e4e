// One run of a program: its variables, its clock, its threads and its limits.
import type { Assumptions } from "../assumptions.ts";
import { LIMITS, PastLimit, pastLimit, tooLong } from "../limits.ts";
import { type Place, Stop, unsupported } from "../problem.ts";
import type { Asset, Write } from "../program.ts";
import type { Origin, Sound } from "../screen.ts";
import type { Chance } from "./chance.ts";
import type { Callable } from "./code.ts";
import { countCells } from "./memory.ts";
import { type LoopRun, type Task, Thread } from "./thread.ts";
import { type Exception, Thrown, type Value } from "./values.ts";

/** What can go wrong in either language. Each has its own exception for it. */
export type Fault =
  | "null"
  | "null-argument"
  | "index"
  | "negative-size"
  | "divide"
  | "cast"
  | "changed-in-loop";

/** What a machine needs of a compiled program. */
export interface Image {
  assumptions: Assumptions;
  /** Blamed when no line of the student's is running. */
  start: Place;
  assets: Asset[];
  createStatics(): Value[];
  createFault(fault: Fault, detail?: string): Exception;
}

export interface Alarm {
  time: number;
  ring?: () => void;
}

/** How many steps pass between looks at the limits. */
const FUEL = 1_000_000;
const STEPS_BETWEEN_MEMORY_COUNTS = 2_000_000;
/** A program that reads the clock this often in one tick is waiting for it to move. */
const PATIENT_CLOCK_READS = 20_000;
/** Sums of frame lengths may miss a tick's time by a rounding error. */
const MOMENT = 1e-6;
/** Deep recursion can leave thousands running. */
const MOST_LOOPS_EXAMINED = 20;
const NO_LOOPS: readonly number[] = [];

/**
 * The machine that is running. Only one ever is, and never across an `await`, so libraries find
 * it here and needn't be handed it in every call.
 */
export let machine: Machine;

export class Machine {
  readonly statics: Value[];
  readonly sounds: Sound[] = [];
  readonly identities = new WeakMap<object, number>();
  /** The state of the library on top: a sketch or a desktop. */
  host: { settle?(): void } | undefined;
  thread!: Thread;
  /** Milliseconds since the start. */
  now = 0;
  hasEnded = false;
  fuel = FUEL;
  /** Counts reads of arrays and lists, to tell whether a shape may have come from one. */
  itemsRead = 0;
  #itemsReadBeforeEvent = 0;
  #output = "";
  #threads: Thread[] = [];
  #mainThread: Thread | undefined;
  #alarms: Alarm[] = [];
  #stepsBurnt = 0;
  #stepsBeforeTick = 0;
  #stepsAtMemoryCount = 0;
  #clockReads = 0;
  #nesting = 0;
  #loopsNumbered = 0;

  constructor(
    readonly image: Image,
    readonly chance: Chance,
    private readonly onWrite?: (write: Write) => void,
  ) {
    this.statics = image.createStatics();
  }

  get steps(): number {
    return this.#stepsBurnt + FUEL - this.fuel;
  }

  /** No timer is running and no thread is asleep, so only an input can change anything. */
  get isIdle(): boolean {
    return this.#alarms.length === 0;
  }

  get output(): string {
    return this.#output.slice(-LIMITS.outputCharacters);
  }

  /** Runs `prepare`, and then every thread and alarm that is due by `time`, in order. */
  runUntil(time: number, prepare?: () => void): void {
    const previous = machine;
    machine = this;
    this.#stepsBeforeTick = this.steps;
    this.#clockReads = 0;
    try {
      prepare?.();
      do this.#runThreads(); while (!this.hasEnded && this.#ringAlarm(time));
      this.now = Math.max(this.now, time);
    } catch (error) {
      throw error instanceof PastLimit ? this.#explain(error) : error;
    } finally {
      machine = previous;
    }
  }

  /** The new thread runs when the present one next waits. */
  spawn(task: Task<Value>): Thread {
    if (this.#threads.length >= LIMITS.threads) {
      throw pastLimit("threads or unfinished timer handlers", LIMITS.threads);
    }
    const thread = new Thread(task, this.place());
    this.#mainThread ??= thread;
    this.#threads.push(thread);
    return thread;
  }

  /** The new thread runs at once, until it first waits, as an `async` method does. */
  spawnNow(task: Task<Value>): void {
    this.runNested(this.spawn(task));
  }

  /** It must not be the running one. */
  drop(thread: Thread): void {
    this.#threads = this.#threads.filter((other) => other !== thread);
  }

  /** Calls the student's code from a library function that can't wait, such as a sort. */
  callNow(target: Callable, args: Value[]): Value {
    const thread = new Thread(calling(target, args), this.place());
    this.runNested(thread);
    if (!thread.isDone) throw unsupported("waiting in a method like this");
    return thread.result;
  }

  /** Runs a thread from inside the present one, until it ends or waits. */
  runNested(thread: Thread): void {
    const previous = this.thread;
    this.spend(10);
    try {
      this.nested(() => (this.thread = thread).run());
    } finally {
      this.thread = previous;
    }
  }

  /** Guards library code that may come to call itself, and so uses JavaScript's own stack. */
  nested<T>(work: () => T): T {
    if (this.#nesting >= LIMITS.callbackDepth) {
      throw pastLimit(
        "calls inside one another by way of the library",
        LIMITS.callbackDepth,
      );
    }
    this.#nesting++;
    try {
      return work();
    } finally {
      this.#nesting--;
    }
  }

  setAlarm(time: number, ring?: () => void): Alarm {
    const alarm = { time, ring };
    const earlier = this.#alarms.findLastIndex((other) => other.time <= time);
    this.#alarms.splice(earlier + 1, 0, alarm);
    return alarm;
  }

  cancelAlarm(alarm: Alarm): void {
    this.#alarms = this.#alarms.filter((other) => other !== alarm);
  }

  hasReached(time: number): boolean {
    return this.now + MOMENT >= time;
  }

  *sleep(milliseconds: number): Task {
    const { time } = this.setAlarm(this.now + milliseconds);
    yield () => this.hasReached(time);
  }

  /** Leaves only the running thread, with the statics as they were at the start. */
  forgetAll(): void {
    Object.assign(this.statics, this.image.createStatics());
    this.#alarms = [];
    this.#threads = [this.thread];
  }

  /** Ends the whole program. It never returns. */
  *exit(): Task {
    this.hasEnded = true;
    yield () => false;
  }

  /** The time in whole milliseconds. It moves on for a loop that does nothing but wait for it. */
  readClock(): number {
    if (++this.#clockReads > PATIENT_CLOCK_READS) this.now += 0.125;
    return Math.floor(this.now + MOMENT);
  }

  /** Marks a call or a turn of a loop, which is where a program can run away. */
  repeat(): void {
    if (this.fuel < 0) this.#checkLimits();
  }

  /** The crash, if the main thread is in a loop that can't end. Another thread may loop for ever. */
  endlessLoop(loops = [...this.thread.ownLoops()]): Stop | undefined {
    if (this.thread !== this.#mainThread) return undefined;
    const isShared = this.#threads.length > 1 || !this.isIdle;
    const endless = loops.slice(0, MOST_LOOPS_EXAMINED)
      .find(({ own }) => own.loop.isEndless(own.slots, isShared));
    return endless && new Stop(
      "crashed",
      "The loop on this line never ends, so the program freezes. Nothing inside the loop changes what would make it stop.",
      endless.own.loop.place,
    );
  }

  /** Charges for a library's work, such as a search through a list. */
  spend(steps: number): void {
    this.fuel -= Math.ceil(steps);
    this.repeat();
  }

  /** Comes before making an array, list or text of this length. */
  reserve(items: number): void {
    this.requireRoom(items);
    this.spend(items / 2);
  }

  /** Comes before a list or text grows to this length. */
  requireRoom(items: number): void {
    if (items > LIMITS.itemsPerValue) {
      throw pastLimit("items in one array, list or text", LIMITS.itemsPerValue);
    }
  }

  print(text: string): void {
    this.spend(text.length);
    this.#output += text;
    const isLong = this.#output.length > 2 * LIMITS.outputCharacters;
    if (isLong) this.#output = this.output;
  }

  play(file: string): Sound {
    if (this.sounds.length >= LIMITS.sounds) {
      throw pastLimit("sounds played", LIMITS.sounds);
    }
    const sound = { file, time: this.now, source: this.source() };
    this.sounds.push(sound);
    return sound;
  }

  noteWrite(variable: string, value: Value): void {
    this.onWrite?.({
      place: this.source(),
      variable,
      value: typeof value === "number" || typeof value === "boolean"
        ? value
        : undefined,
    });
  }

  noteRandomNumber(): void {
    this.onWrite?.({ place: this.source() });
  }

  place(): Place {
    return this.thread?.place() ?? this.image.start;
  }

  /** The running line, as plain data to hand out. */
  source(): Place {
    const { file, line } = this.place();
    return { file, line };
  }

  beginEvent(): void {
    this.#itemsReadBeforeEvent = this.itemsRead;
  }

  /** How the code came to the shape that it is drawing. */
  origin(frame: number, inPaint: boolean): Origin {
    const { file, line } = this.place();
    const loop = this.thread.loop();
    const before = loop?.itemsReadBefore ?? this.#itemsReadBeforeEvent;
    const fromCollection = this.itemsRead !== before;
    const loops = this.#idsOf(loop);
    return { file, line, frame, loops, fromCollection, inPaint };
  }

  #idsOf(loop: LoopRun | undefined): readonly number[] {
    if (!loop) return NO_LOOPS;
    return loop.ids ??= [...this.#idsOf(loop.outer), ++this.#loopsNumbered];
  }

  #runThreads(): void {
    while (!this.hasEnded) {
      const thread = this.#threads.find((t) => t.waitingFor?.() ?? true);
      if (!thread) return this.host?.settle?.();
      this.thread = thread;
      this.spend(this.#threads.length);
      // It goes to the back of the queue, so that threads take turns.
      if (!thread.isDone) thread.run();
      this.#threads.splice(this.#threads.indexOf(thread), 1);
      if (!thread.isDone) this.#threads.push(thread);
    }
  }

  #ringAlarm(latest: number): boolean {
    const alarm = this.#alarms[0];
    if (!alarm || alarm.time > latest + MOMENT) return false;
    this.#alarms.shift();
    this.now = Math.max(this.now, alarm.time);
    this.spend(1 + this.#alarms.length / 8);
    alarm.ring?.();
    return true;
  }

  /** Blames an endless loop for a limit that was passed, or else points to the loop that took longest. */
  #explain(limit: PastLimit): Stop {
    // A loop from an earlier tick has been waiting now and then, as a game's own loop does.
    const loops = [...this.thread?.ownLoops() ?? []]
      .filter(({ stepsBefore }) => stepsBefore >= this.#stepsBeforeTick);
    const halfWay = (this.#stepsBeforeTick + this.steps) / 2;
    const longest = loops.find(({ stepsBefore }) => stepsBefore < halfWay);
    limit.place = longest?.own.loop.place ?? limit.place;
    return this.endlessLoop(loops) ?? limit;
  }

  #checkLimits(): void {
    const steps = this.#stepsBurnt = this.steps;
    this.fuel = FUEL;
    if (steps - this.#stepsBeforeTick > LIMITS.stepsPerTick) {
      throw tooLong();
    }
    if (steps - this.#stepsAtMemoryCount < STEPS_BETWEEN_MEMORY_COUNTS) return;
    this.#stepsAtMemoryCount = steps;
    const stacks = [this.thread, ...this.#threads].map((
      t,
    ) => [...t.variables()]);
    const roots = [this.statics, this.host, stacks];
    if (countCells(roots, LIMITS.memoryCells) > LIMITS.memoryCells) {
      throw pastLimit("values in memory", LIMITS.memoryCells);
    }
  }
}

export function* calling(target: Callable, args: Value[]): Task<Value> {
  return yield { target, args };
}

export function fault(kind: Fault, detail?: string): Thrown {
  return new Thrown(machine.image.createFault(kind, detail), kind);
}

export function outOfBounds(index: number, length: number): Thrown {
  return fault("index", `Index ${index} out of bounds for length ${length}`);
}
