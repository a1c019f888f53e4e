// What a program's files say of the platform that it runs on, and what they leave open.
import { perRun } from "../common/per_run.ts";
import { machine } from "../evaluator/machine.ts";
import type { Thrown } from "../evaluator/values.ts";
import { Stop } from "../problem.ts";
import type { Assumption, Program, Source } from "../program.ts";

/** `modern` is .NET Core, and .NET 5 and later. */
export type Framework = "classic" | "modern";

export class Project {
  /** By cause. All the runs of a program add to it. */
  readonly #met = new Map<string, Omit<Assumption, "otherwise">>();

  /** `reversed` is the cause of the one assumption that goes the other way. */
  constructor(
    readonly framework: Framework | undefined,
    private readonly reversed?: string,
  ) {}

  /**
   * For behaviour that we can't know. It is false, except in the program that the checker plays
   * to see whether its verdicts hold either way.
   */
  isOtherwise(cause: string, isCertain = false): boolean {
    if (!this.#met.has(cause)) {
      this.#met.set(cause, { cause, isCertain, ...machine.source() });
    }
    return cause === this.reversed;
  }

  /** For where the frameworks differ. `usual` is the one to take if the files don't say. */
  runsOn(usual: Framework, difference: string): Framework {
    if (this.framework) return this.framework;
    const cause = `${difference} No .csproj file says which yours uses.`;
    if (!this.isOtherwise(cause)) return usual;
    return usual === "classic" ? "modern" : "classic";
  }

  program(build: (project: Project) => Program): Program {
    const assumptions = (): Assumption[] =>
      [...this.#met.values()].map((met) => ({
        ...met,
        otherwise: build(new Project(this.framework, met.cause)),
      }));
    return { ...build(this), assumptions };
  }
}

export function project(): Project {
  return (machine.host as { project: Project }).project;
}

/** Stops a run whose next step we can't know. */
export function cantTell(cause: string): Stop {
  return new Stop(
    "unsupported",
    `${cause} Windfall can't tell what your program would do from here.`,
  );
}

const excuse = perRun(() => ({ cause: "", time: NaN }));

/** For when we may have caused a crash that follows at once. */
export function excuseCrash(cause: string): void {
  Object.assign(excuse(), { cause, time: machine.now });
}

/** What an exception that nothing has caught comes to. */
export function excused(error: Thrown): Thrown | Stop {
  const { cause, time } = excuse();
  return time === machine.now
    ? Object.assign(cantTell(cause), { place: error.place })
    : error;
}

/** The project file says. Without it, so may the code that Visual Studio writes. */
export function frameworkOf(sources: Source[]): Framework | undefined {
  const has = (sign: RegExp) => sources.some(({ text }) => sign.test(text));
  if (has(/<TargetFrameworkVersion>|<TargetFramework>net\d\d/)) {
    return "classic";
  }
  if (
    has(/<TargetFramework>net|\b(ApplicationConfiguration|SetHighDpiMode)\b/)
  ) {
    return "modern";
  }
  return has(/^\[assembly: AssemblyVersion\(/m) ? "classic" : undefined;
}
