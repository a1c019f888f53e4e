// The three timers. Only that of Windows Forms runs its handler on the thread that owns the windows.
import {
  each,
  forNames,
  harmless,
  type Members,
  stored,
} from "../binder/library.ts";
import { defineDelegate, library, thrown } from "../csharp/objects.ts";
import { CLOCK_STEP, now } from "../csharp/time.ts";
import { invoke } from "../evaluator/delegates.ts";
import { type Alarm, machine } from "../evaluator/machine.ts";
import type { Task } from "../evaluator/thread.ts";
import {
  type Delegate,
  Instance,
  Thrown,
  type Value,
} from "../evaluator/values.ts";
import { desktop } from "./desktop.ts";
import { Component, defineEventKind, EventArgs, events } from "./events.ts";

abstract class Timer extends Component {
  interval = 100;
  repeats = true;
  tag: Value = null;
  #alarm: Alarm | undefined;

  get isRunning(): boolean {
    return this.#alarm !== undefined;
  }

  setRunning(isRunning: boolean, delay = this.interval): void {
    if (isRunning === this.isRunning) return;
    desktop().timers.running += isRunning ? 1 : -1;
    if (isRunning) return this.#schedule(delay);
    machine.cancelAlarm(this.#alarm!);
    this.#alarm = undefined;
  }

  setInterval(interval: number): void {
    if (!(interval > 0)) {
      throw thrown(
        "ArgumentOutOfRangeException",
        `Value '${interval}' is not a valid value for Interval.`,
      );
    }
    if (interval === this.interval) return;
    this.interval = interval;
    if (!this.isRunning) return;
    this.setRunning(false);
    this.setRunning(true);
  }

  protected abstract fire(): void;

  #schedule(delay: number): void {
    this.#alarm = machine.setAlarm(
      machine.now + Math.ceil(delay / CLOCK_STEP) * CLOCK_STEP,
      () => {
        if (this.repeats) this.#schedule(this.interval);
        else this.setRunning(false);
        this.fire();
      },
    );
  }
}

class FormsTimer extends Timer {
  /** Ticks don't pile up while the program is busy. */
  #isWaiting = false;

  protected fire(): void {
    if (this.#isWaiting) return;
    this.#isWaiting = true;
    desktop().post(() => this.#tick());
  }

  *#tick(): Task {
    this.#isWaiting = false;
    if (!this.isRunning) return;
    if (this.handlers.get("Tick")) desktop().timers.ticks++;
    yield* this.raise("Tick");
  }
}

class ElapsedEventArgs extends EventArgs {}

class ServerTimer extends Timer {
  protected fire(): void {
    if (!this.handlers.get("Elapsed")) return;
    desktop().timers.ticks++;
    machine.spawn(this.#elapse());
  }

  *#elapse(): Task {
    try {
      machine.beginEvent();
      yield* this.notify("Elapsed", new ElapsedEventArgs());
    } catch (error) {
      // The real one also hides whatever its handler throws.
      if (!(error instanceof Thrown)) throw error;
    }
  }
}

class ThreadingTimer extends Timer {
  constructor(
    private readonly callback: Delegate,
    private readonly state: Value,
  ) {
    super();
  }

  change(delay: number, period: number): this {
    this.setRunning(false);
    Object.assign(this, { interval: period, repeats: period > 0 });
    if (delay >= 0) this.setRunning(true, Math.max(delay, 1));
    return this;
  }

  protected fire(): void {
    desktop().timers.ticks++;
    machine.spawn(invoke(this.callback, this.state));
  }
}

/** A designer's `components`, which stops its timers when the form closes. */
class Container extends Instance {
  readonly timers: Timer[] = [];
}

function timerMembers(intervalType: string): Members {
  return {
    "new()": harmless,
    [`${intervalType} Interval`]: {
      get: ({ interval }: Timer) => interval,
      set: (timer: Timer, interval: number) => timer.setInterval(interval),
    },
    "bool Enabled": {
      get: ({ isRunning }: Timer) => isRunning,
      set: (timer: Timer, isRunning: boolean) => timer.setRunning(isRunning),
    },
    "void Start()": (timer: Timer) => timer.setRunning(true),
    ...each(
      "void Stop() | void Dispose() | void Close()",
      (timer: Timer) => timer.setRunning(false),
    ),
  };
}

export function defineTimers(): void {
  library.define("interface System.ComponentModel.IContainer", {
    "void Dispose()": ({ timers }: Container) =>
      timers.forEach((timer) => timer.setRunning(false)),
  });
  library.define("class System.ComponentModel.Container : IContainer", {
    "new()": () => new Container(),
  });
  library.define("class System.Windows.Forms.Timer", {
    ...timerMembers("int"),
    "new(IContainer)": (timer: Timer, { timers }: Container) =>
      timers.push(timer),
    "object Tag": stored<Timer>("tag"),
    ...events("", "Tick"),
  }, { allocate: () => new FormsTimer() });
  defineEventKind(
    "System.Timers.Elapsed",
    { "DateTime SignalTime": now },
    ElapsedEventArgs,
  );
  library.define("class System.Timers.Timer : ISupportInitialize", {
    ...timerMembers("double"),
    "new(double)": (timer: Timer, interval: number) =>
      timer.setInterval(interval),
    "bool AutoReset": stored<Timer>("repeats"),
    "Control? SynchronizingObject": { set: harmless },
    ...events("Elapsed", "Elapsed"),
  }, { allocate: () => new ServerTimer() });
  defineDelegate("System.Threading.TimerCallback", "void Invoke(object)");
  library.define("class System.Threading.Timeout", {
    "const int Infinite": -1,
  });
  library.define("class System.Threading.Timer", {
    ...forNames("int long", (time) => ({
      [`new(TimerCallback, object, ${time}, ${time})`]: (
        callback: Delegate,
        state: Value,
        delay: number,
        period: number,
      ) =>
        new ThreadingTimer(callback, state).change(
          Number(delay),
          Number(period),
        ),
      [`bool Change(${time}, ${time})`]: (
        timer: ThreadingTimer,
        delay: number,
        period: number,
      ) => (timer.change(Number(delay), Number(period)), true),
    })),
    "void Dispose()": (timer: Timer) => timer.setRunning(false),
  });
}
