// What a program's files say of the platform that it runs on, and what they leave open.
import { isOtherwise } from "../assumptions.ts";
import { perRun } from "../common/per_run.ts";
import { machine } from "../evaluator/machine.ts";
import type { Thrown } from "../evaluator/values.ts";
import { Stop } from "../problem.ts";
import type { Source } from "../program.ts";

/** `modern` is .NET Core, and .NET 5 and later. */
export type Framework = "classic" | "modern";

/** For where the frameworks differ. `usual` is the one to take if the files don't say. */
export function runsOn(usual: Framework, difference: string): Framework {
  const known = framework();
  if (known) return known;
  const cause = `${difference} No .csproj file says which yours uses.`;
  if (!isOtherwise(cause)) return usual;
  return usual === "classic" ? "modern" : "classic";
}

/** It is undefined if the files don't say. */
export function framework(): Framework | undefined {
  return (machine.host as { framework?: Framework }).framework;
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

/** A project file says, unless a class library's code is mixed in. Without one, only Visual Studio's own code for .NET Framework does. */
export function mayHaveImplicitUsings(sources: Source[]): boolean {
  const has = (sign: RegExp) => sources.some(({ text }) => sign.test(text));
  if (has(/<ImplicitUsings>\s*(enable|true)|<Using Include/i)) return true;
  if (has(/<TargetFrameworks?>/)) return has(/<ProjectReference/);
  return !has(/<TargetFrameworkVersion>/) &&
    !(has(/^\[assembly: AssemblyVersion\(/m) &&
      has(/\bSetCompatibleTextRenderingDefault\(/));
}
