// Joins a machine to the library that it runs under, as one running program.
import { TICKS_PER_SECOND, type Variables } from "../engine/game.ts";
import { withAssumptions } from "./assumptions.ts";
import type { BoundProgram } from "./binder/declarations.ts";
import { Chance } from "./evaluator/chance.ts";
import { type Fault, type Image, Machine } from "./evaluator/machine.ts";
import type { Task } from "./evaluator/thread.ts";
import { defaultValue, type Instance, Thrown } from "./evaluator/values.ts";
import { type Place, type Problem, Stop, toProblem } from "./problem.ts";
import type {
  Asset,
  Program,
  ProgramInput,
  RunningProgram,
} from "./program.ts";
import type { Screen, Sound } from "./screen.ts";
import { variablesOf } from "./variables.ts";

/** A sketch or a desktop. */
export interface Host {
  /** The program's main thread. */
  main(): Task;
  /** Only notes the input. The host's own threads act on it. */
  receive(input: ProgramInput): void;
  screen(): Screen;
  /** Called whenever every thread is waiting. */
  settle?(): void;
  /** A failure that left a null behind, which may explain a later crash. */
  readonly causeOfNull?: string;
  /** The object whose fields are the program's variables. */
  readonly watched: Instance | undefined;
  readonly timers: RunningProgram["timers"];
}

/** The host calls `showFrame` whenever its screen has a new frame. */
export type CreateHost = (showFrame: () => void) => Host;

const CAUSES: Record<Fault, string> = {
  "null": "It used a variable that is null, so there was no object to work on",
  "null-argument": "It passed null to a method that needs an object",
  "index": "It used a position that the array, list or text doesn't have",
  "negative-size": "It made an array with a negative size",
  "divide": "It divided a whole number by zero",
  "cast": "It cast an object to a type that it isn't",
  "changed-in-loop":
    "It added to or removed from a list while a loop was going through it",
};

export function programOf(
  { unit }: BoundProgram,
  start: Place,
  assets: Asset[],
  createHost: CreateHost,
): Program {
  const { dialect, statics } = unit;
  const image: Omit<Image, "assumptions"> = {
    start,
    assets,
    createFault: dialect.createFault,
    createStatics: () =>
      statics.map(({ type }) => type.uses ? null : defaultValue(type)),
  };
  return withAssumptions((assumptions) => ({
    language: dialect.isJava ? "processing" : "csharp",
    start: (luck, onFrame, onWrite) =>
      new Run(
        new Machine({ ...image, assumptions }, new Chance(luck), onWrite),
        createHost,
        onFrame,
      ),
  }));
}

/** Carries an error of the caller's own past the code that would take it for a bug of ours. */
class CallerError {
  constructor(readonly error: unknown) {}
}

class Run implements RunningProgram {
  problem: Problem | undefined;
  readonly #machine: Machine;
  readonly #host: Host;
  #ticks = 0;

  constructor(
    machine: Machine,
    createHost: CreateHost,
    onFrame?: (screen: Screen) => void,
  ) {
    this.#machine = machine;
    this.#host = machine.host = createHost(() => {
      if (!onFrame) return;
      const screen = this.#host.screen();
      try {
        onFrame(screen);
      } catch (error) {
        throw new CallerError(error);
      }
    });
    this.#run(() => machine.spawn(this.#host.main()));
  }

  get state(): RunningProgram["state"] {
    if (this.problem) return "stopped";
    return this.#machine.hasEnded ? "ended" : "running";
  }

  get time(): number {
    return this.#machine.now;
  }

  get isIdle(): boolean {
    return this.#machine.isIdle;
  }

  get hasUsedLuck(): boolean {
    return this.#machine.chance.wasUsed;
  }

  get steps(): number {
    return this.#machine.steps;
  }

  get sounds(): readonly Sound[] {
    return this.#machine.sounds;
  }

  get output(): string {
    return this.#machine.output;
  }

  get timers(): RunningProgram["timers"] {
    return this.#host.timers;
  }

  tick(): void {
    this.#ticks++;
    this.#run();
  }

  input(input: ProgramInput): void {
    this.#run(() => this.#host.receive(input));
  }

  screen(): Screen {
    const screen = this.#host.screen();
    return this.state === "ended" ? { ...screen, windows: [] } : screen;
  }

  variables(): Variables {
    const { watched } = this.#host;
    return watched ? variablesOf(watched, this.#machine.statics) : {};
  }

  #run(prepare?: () => void): void {
    if (this.state !== "running") return;
    try {
      this.#machine.runUntil(this.#ticks * 1000 / TICKS_PER_SECOND, prepare);
    } catch (error) {
      if (error instanceof CallerError) throw error.error;
      const cause = error instanceof Thrown ? crash(error, this.#host) : error;
      this.problem = toProblem(cause, this.#machine.place());
    }
  }
}

function crash(
  { exception, fault, place }: Thrown,
  { causeOfNull }: Host,
): Stop {
  const message = (exception.detail ?? exception.message)?.slice(0, 200)
    .replace(/\.$/, "");
  const detail = fault === "index" || fault === "cast" ? ` (${message})` : "";
  const cause = fault ? CAUSES[fault] + detail : message;
  const earlier = causeOfNull && fault?.startsWith("null")
    ? ` ${causeOfNull}`
    : "";
  return new Stop(
    "crashed",
    `The program crashed with ${exception.type.name}.${
      cause ? ` ${cause}.` : ""
    }${earlier}`,
    place,
  );
}
