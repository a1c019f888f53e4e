// `BackgroundWorker`, and the rarer ways to start, stop and wait for threads and tasks.
import { addFamily } from "./family.ts";
import { each, harmless, stored } from "../../binder/library.ts";
import { library, plainObject, thrown } from "../../csharp/objects.ts";
import { Job, sleep, task } from "../../csharp/threads.ts";
import { invoke } from "../../evaluator/delegates.ts";
import { machine } from "../../evaluator/machine.ts";
import type { Task } from "../../evaluator/thread.ts";
import type { Type } from "../../evaluator/types.ts";
import {
  type Delegate,
  type Exception,
  Instance,
  Sequence,
  Thrown,
  type Value,
} from "../../evaluator/values.ts";
import { runsOn } from "../../csharp/project.ts";
import { desktop } from "../desktop.ts";
import {
  CancelEventArgs,
  Component,
  defineEventKind,
  EventArgs,
  events,
} from "../events.ts";

const MODEL = "System.ComponentModel";

/** It serves for the start of the work and for its end. */
class WorkEventArgs extends CancelEventArgs {
  result: Value = null;
  error: Exception | null = null;

  constructor(readonly argument: Value) {
    super();
  }
}

class ProgressEventArgs extends EventArgs {
  constructor(readonly percentage: number, readonly state: Value = null) {
    super();
  }
}

class Worker extends Component {
  isBusy = false;
  isToStop = false;
  reports = false;
  canStop = false;

  start(argument: Value = null): void {
    requireThat(
      !this.isBusy,
      "is currently busy and cannot run multiple tasks concurrently",
    );
    Object.assign(this, { isBusy: true, isToStop: false });
    machine.spawn(this.#work(new WorkEventArgs(argument)));
  }

  *#work(args: WorkEventArgs): Task {
    try {
      yield* this.raise("DoWork", args);
    } catch (error) {
      if (!(error instanceof Thrown)) throw error;
      args.error = error.exception;
    }
    desktop().post(() => {
      this.isBusy = this.isToStop = false;
      return this.raise("RunWorkerCompleted", args);
    });
  }
}

function requireThat(isSo: boolean, otherwise: string): void {
  if (!isSo) {
    throw thrown(
      "InvalidOperationException",
      `This BackgroundWorker ${otherwise}.`,
    );
  }
}

function defineWorker(): void {
  defineEventKind(
    `${MODEL}.DoWork`,
    {
      "object Argument": ({ argument }: WorkEventArgs) => argument,
      "object Result": stored<WorkEventArgs>("result"),
    },
    WorkEventArgs,
    "CancelEventArgs",
  );
  defineEventKind(`${MODEL}.ProgressChanged`, {
    "int ProgressPercentage": ({ percentage }: ProgressEventArgs) => percentage,
    "object UserState": ({ state }: ProgressEventArgs) => state,
  }, ProgressEventArgs);
  defineEventKind(`${MODEL}.RunWorkerCompleted`, {
    "bool Cancelled": ({ isCancelled }: WorkEventArgs) => isCancelled,
    "Exception Error": ({ error }: WorkEventArgs) => error,
    "object Result": ({ isCancelled, error, result }: WorkEventArgs) => {
      requireThat(!isCancelled && !error, "didn't finish its work");
      return result;
    },
  });
  library.define(`class ${MODEL}.BackgroundWorker`, {
    "new()": () => new Worker(),
    "bool WorkerReportsProgress": stored<Worker>("reports"),
    "bool WorkerSupportsCancellation": stored<Worker>("canStop"),
    "bool IsBusy": ({ isBusy }: Worker) => isBusy,
    "bool CancellationPending": ({ isToStop }: Worker) => isToStop,
    ...each(
      "void RunWorkerAsync() | void RunWorkerAsync(object)",
      (worker: Worker, argument?: Value) => worker.start(argument),
    ),
    "void CancelAsync()": (worker: Worker) => {
      requireThat(
        worker.canStop,
        "states that it doesn't support cancellation",
      );
      worker.isToStop = true;
    },
    ...each(
      "void ReportProgress(int) | void ReportProgress(int, object)",
      (worker: Worker, percentage: number, state?: Value) => {
        requireThat(worker.reports, "states that it doesn't report progress");
        const args = new ProgressEventArgs(percentage, state);
        desktop().post(() => worker.raise("ProgressChanged", args));
      },
    ),
    "void Dispose()": harmless,
    ...events("DoWork", "DoWork"),
    ...events("ProgressChanged", "ProgressChanged"),
    ...events("RunWorkerCompleted", "RunWorkerCompleted"),
  });
}

/** A token is its source, seen as another type. */
class Cancellation extends Instance {
  isAsked = false;

  throwIfAsked(exception = "OperationCanceledException"): void {
    if (this.isAsked) throw thrown(exception, "The operation was canceled.");
  }
}

function* delay(milliseconds: number, token: Cancellation): Task {
  const pause = task(() => sleep(milliseconds), true);
  yield () => token.isAsked || !pause.isRunning;
  token.throwIfAsked("TaskCanceledException");
}

function defineCancellation(): void {
  const asked = {
    "bool IsCancellationRequested": ({ isAsked }: Cancellation) => isAsked,
  };
  library.define(
    "class System.Threading.Tasks.TaskCanceledException : OperationCanceledException",
  );
  library.define("class System.Threading.CancellationTokenSource", {
    "new()": () => new Cancellation(),
    "CancellationToken Token": (source: Cancellation) => source,
    "void Cancel()": (source: Cancellation) => source.isAsked = true,
    "void Dispose()": harmless,
    ...asked,
  });
  library.define("struct System.Threading.CancellationToken", {
    "void ThrowIfCancellationRequested()": (token: Cancellation) =>
      token.throwIfAsked(),
    ...asked,
  }, { allocate: () => new Cancellation() });
}

function* waitForAll({ items }: Sequence<Job>, type?: Type): Task<Sequence> {
  const results = [];
  for (const job of [...items]) results.push(yield* job.wait());
  return Object.assign(new Sequence(results), { type });
}

/** `next` runs however the first task ends. */
function continueWith(first: Job, next: Delegate): Job {
  return task(function* () {
    yield () => !first.isRunning;
    yield* invoke(next, first);
  }, false);
}

/** The thread simply never runs again, so its `catch` and `finally` blocks don't either. */
function* abort(job: Job): Task {
  const difference =
    "Thread.Abort works on .NET Framework, but throws on newer versions.";
  if (runsOn("classic", difference) === "modern") {
    throw thrown(
      "NotSupportedException",
      "Thread abort is not supported on this platform.",
    );
  }
  job.isRunning = false;
  if (job.thread === machine.thread) yield () => false;
  else if (job.thread) machine.drop(job.thread);
}

addFamily(() => {
  defineWorker();
  defineCancellation();
  library.define("class System.Threading.Tasks.TaskFactory", {
    ...each(
      "Task StartNew(Action) | Task<T> StartNew<T>(Func<T>)",
      (_: Value, body: Delegate) => task(() => invoke(body), false),
    ),
  });
  library.extend(library.type("Task"), {
    "new(Action)": (body: Delegate) => new Job(() => invoke(body)),
    "void Start()": (job: Job) => job.start(false),
    ...each(
      "Task ContinueWith(Action<Task>) | Task ContinueWith(Action<Task>, TaskScheduler)",
      continueWith,
    ),
    "static Task Yield()": () => task(() => sleep(0), true),
    "static Task<T> FromResult<T>(T)": (result: Value) =>
      // deno-lint-ignore require-yield
      task(function* () {
        return result;
      }, true),
    "static TaskFactory Factory": () => plainObject("TaskFactory"),
    "static Task CompletedTask": () => task(function* () {}, true),
    "static Task Delay(int, CancellationToken)": (
      milliseconds: number,
      token: Cancellation,
    ) => task(() => delay(milliseconds, token), true),
    "static Task Run(Action, CancellationToken)": (
      body: Delegate,
      token: Cancellation,
    ) =>
      task(
        () => (token.throwIfAsked("TaskCanceledException"), invoke(body)),
        false,
      ),
    ...each(
      `static Task WhenAll(params Task[]) | static Task WhenAll(IEnumerable<Task>) |
      static Task<T[]> WhenAll<T>(params Task<T>[], typeof T[]) | static Task<T[]> WhenAll<T>(IEnumerable<Task<T>>, typeof T[])`,
      (jobs: Sequence<Job>, type?: Type) =>
        task(() => waitForAll(jobs, type), true),
    ),
    "static void WaitAll(params Task[])": waitForAll,
  });
  library.extend(
    library.type("Task<object>").definition,
    each(
      "Task ContinueWith(Action<Task<T>>) | Task ContinueWith(Action<Task<T>>, TaskScheduler)",
      continueWith,
    ),
  );
  // Any of our threads may touch a control, so it doesn't matter which one goes on.
  library.define("class System.Threading.Tasks.TaskScheduler", {
    "static TaskScheduler FromCurrentSynchronizationContext()": () =>
      plainObject("TaskScheduler"),
  });
  library.defineEnum("System.Threading.ApartmentState", "STA MTA Unknown");
  library.extend(library.type("Thread"), {
    "void Abort()": abort,
    "void SetApartmentState(ApartmentState)": harmless,
  });
});
