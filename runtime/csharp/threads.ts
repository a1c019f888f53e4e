// Threads and tasks. They take turns only where one waits, so a run is the same every time.
import { each, harmless } from "../binder/library.ts";
import { invoke } from "../evaluator/delegates.ts";
import { machine } from "../evaluator/machine.ts";
import type { Task, Thread } from "../evaluator/thread.ts";
import {
  type Delegate,
  Instance,
  Thrown,
  type Value,
} from "../evaluator/values.ts";
import { defineDelegate, library } from "./objects.ts";
import { TimeSpan } from "./time.ts";

/** A thread or a task: work that others can wait for. */
export class Job extends Instance {
  thread: Thread | undefined;
  isRunning = false;
  argument: Value = null;
  #result: Value = null;

  constructor(readonly work: () => Task<Value>) {
    super();
  }

  /** Keeps any exception for whoever waits. */
  *run(): Task {
    try {
      this.#result = yield* this.work();
    } catch (error) {
      if (!(error instanceof Thrown)) throw error;
      this.#result = error;
    }
    this.isRunning = false;
  }

  start(isAtOnce: boolean): this {
    this.isRunning = true;
    if (isAtOnce) machine.spawnNow(this.run());
    else machine.spawn(this.run());
    return this;
  }

  *wait(): Task<Value> {
    if (this.isRunning) yield () => !this.isRunning;
    if (this.#result instanceof Thrown) throw this.#result;
    return this.#result;
  }
}

/** Waiting no time at all still takes a moment, or a loop that only does that would freeze the clock. */
export function* sleep(time: number | TimeSpan): Task {
  const milliseconds = time instanceof TimeSpan ? time.milliseconds : time;
  yield* machine.sleep(milliseconds < 0 ? Infinity : Math.max(milliseconds, 1));
}

export function task(work: () => Task<Value>, isAtOnce: boolean): Job {
  return Object.assign(new Job(work), { type: library.type("Task") }).start(
    isAtOnce,
  );
}

function* wait(job: Job): Task<Value> {
  return yield* job.wait();
}

/** `Task.Run` also waits for a task that its function gives. */
function* finished(body: Delegate): Task<Value> {
  const result = yield* invoke(body);
  return result instanceof Job ? yield* result.wait() : result;
}

export function defineThreads(): void {
  defineDelegate("System.Threading.ThreadStart", "void Invoke()");
  defineDelegate(
    "System.Threading.ParameterizedThreadStart",
    "void Invoke(object)",
  );
  library.define("class System.Threading.Thread", {
    "new(ThreadStart)": (body: Delegate) => new Job(() => invoke(body)),
    "new(ParameterizedThreadStart)": (body: Delegate) => {
      const thread: Job = new Job(() => invoke(body, thread.argument));
      return thread;
    },
    ...each(
      "void Start() | void Start(object)",
      (thread: Job, argument: Value = null) => {
        Object.assign(thread, { argument, isRunning: true });
        thread.thread = machine.spawn(function* () {
          yield* thread.run();
          // Nobody need wait for a thread, so its exception ends the program.
          yield* thread.wait();
        }());
      },
    ),
    "void Join()": wait,
    "bool IsAlive": ({ isRunning }: Job) => isRunning,
    "bool IsBackground": { set: harmless },
    ...each("static void Sleep(int) | static void Sleep(TimeSpan)", sleep),
  });
  library.define("class System.Threading.Tasks.Task", {
    ...each(
      "static Task Delay(int) | static Task Delay(TimeSpan)",
      (time: number | TimeSpan) => task(() => sleep(time), true),
    ),
    "static Task Run(Action)": (body: Delegate) =>
      task(() => invoke(body), false),
    ...each(
      "static Task Run(Func<Task>) | static Task<T> Run<T>(Func<Task<T>>) | static Task<T> Run<T>(Func<T>)",
      (body: Delegate) => task(() => finished(body), false),
    ),
    ...each("void Wait() | void $await()", wait),
    "bool IsCompleted": ({ isRunning }: Job) => !isRunning,
  });
  library.define(
    "class System.Threading.Tasks.Task<T> : Task",
    each("T Result | T $await()", wait),
  );
  library.define("class $.Async", {
    "static void Start(Action)": (body: Delegate) =>
      machine.spawnNow(invoke(body)),
    ...each(
      "static Task Run(Action) | static Task<T> Compute<T>(Func<T>)",
      (body: Delegate) => task(() => invoke(body), true),
    ),
  });
}
