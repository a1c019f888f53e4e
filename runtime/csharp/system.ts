// The console, the environment, and just enough of paths to name a picture or a sound.
import { randomInt } from "../../engine/random.ts";
import { each, harmless, type Members } from "../binder/library.ts";
import { fileName, isMissing, PICTURE, SOUND } from "../common/assets.ts";
import { costly, joinTexts } from "../common/costs.ts";
import { textOfCharacters } from "../common/objects.ts";
import { INT_MAX } from "../evaluator/arithmetic.ts";
import { DAY, machine } from "../evaluator/machine.ts";
import { Instance, type Sequence, type Value } from "../evaluator/values.ts";
import { unsupported } from "../problem.ts";
import { format } from "./format.ts";
import { library, toText } from "./objects.ts";

export const PROGRAM_FOLDER = "C:\\Project\\bin\\Debug";

/** Whether a path leads to a folder of the student's own computer, and not from the program's. */
export function isElsewhere(path: string): boolean {
  return /^([a-z]:|[\\/])/i.test(path) && !path.startsWith("C:\\Project");
}

/** Programs use one only for its hash code, as a seed, or to shuffle by. */
class Guid extends Instance {
  readonly number = randomInt(machine.random, 0, INT_MAX);

  override contentKey(): string {
    return String(this.number);
  }
}

class StreamWriter extends Instance {}

function writing(name: string, end: string): Members {
  return {
    ...each(
      `static void ${name}(object) | static void ${name}(string?)`,
      (value: Value) => machine.print(toText(value) + end),
    ),
    [`static void ${name}(char[])`]: (characters: Sequence) =>
      machine.print(textOfCharacters(characters) + end),
    [`static void ${name}(string, params object[])`]: (
      pattern: string,
      args: Sequence,
    ) => machine.print(format(pattern, args) + end),
  };
}

export function defineSystem(): void {
  const output = { ...writing("Write", ""), ...writing("WriteLine", "\n") };
  library.define("class System.Console", {
    ...output,
    "static void WriteLine()": () => machine.print("\n"),
    ...each(
      "static void Beep() | static void Beep(int, int)",
      () => machine.play("Console.Beep"),
    ),
    "static void Clear()": harmless,
  });
  library.define("class System.Diagnostics.Debug", output);
  library.define("class System.Environment", {
    "static string NewLine": () => "\r\n",
    "static string CurrentDirectory": () => PROGRAM_FOLDER,
    "static int TickCount": () =>
      machine.startDate % DAY + machine.readClock() | 0,
    *"static void Exit(int)"() {
      yield* machine.exit();
    },
  });
  library.define("class System.AppDomain", {
    "static AppDomain CurrentDomain": () => new Instance(),
    "string BaseDirectory": () => `${PROGRAM_FOLDER}\\`,
  });
  library.define("class System.AppContext", {
    "static string BaseDirectory": () => `${PROGRAM_FOLDER}\\`,
  });
  library.define("class System.Guid", {
    "static Guid NewGuid()": () => new Guid(),
  }, { instances: Guid });
  library.define("class System.IO.Directory", {
    "static string GetCurrentDirectory()": () => PROGRAM_FOLDER,
  });
  library.define(
    "class System.IO.Path",
    costly({
      "static string Combine(params string[])": ({ items }: Sequence) =>
        joinTexts(items.map(toText), "\\"),
      "static string GetFullPath(string)": (path: string) => path,
      "static string GetFileName(string)": fileName,
      "static string GetFileNameWithoutExtension(string)": (path: string) =>
        fileName(path).replace(/\.[^.]*$/, ""),
    }),
  );
  library.define("class System.IO.File", {
    "static bool Exists(string)": (path: string) => {
      const kind = [PICTURE, SOUND].find((kind) => kind.test(path));
      if (kind) return !isMissing(path, kind);
      throw unsupported("reading files");
    },
    // No program can read a file here, so none can notice that what it writes is dropped.
    ...each(
      "static void WriteAllText(string, string?) | static void AppendAllText(string, string?) | static void WriteAllLines(string, IEnumerable<string>)",
      harmless,
    ),
    ...each(
      "static StreamWriter CreateText(string) | static StreamWriter AppendText(string)",
      () => new StreamWriter(),
    ),
  });
  library.define("class System.IO.StreamWriter : IDisposable", {
    ...each("new(string) | new(string, bool)", () => new StreamWriter()),
    ...each(
      `void Write(object) | void Write(string, params object[]) | void WriteLine() |
       void WriteLine(object) | void WriteLine(string, params object[]) |
       void Flush() | void Close() | virtual void Dispose()`,
      harmless,
    ),
  }, { instances: StreamWriter });
}
