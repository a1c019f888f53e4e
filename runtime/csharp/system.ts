// The console, the environment, and paths.
import { randomInt } from "../../engine/random.ts";
import { each, forNames, harmless, type Members } from "../binder/library.ts";
import { fileName } from "../common/assets.ts";
import { costly, joinTexts } from "../common/costs.ts";
import { textOfCharacters } from "../common/objects.ts";
import { INT_MAX } from "../evaluator/arithmetic.ts";
import { DAY } from "../evaluator/chance.ts";
import { machine } from "../evaluator/machine.ts";
import { Instance, type Sequence, type Value } from "../evaluator/values.ts";
import { format } from "./format.ts";
import { library, type Sortable, toText } from "./objects.ts";

export const PROGRAM_FOLDER = "C:\\Project\\bin\\Debug";

/** Whether a path leads to a folder of the student's own computer, and not from the program's. */
export function isElsewhere(path: string): boolean {
  return /^([a-z]:|[\\/])/i.test(path) && !path.startsWith("C:\\Project");
}

export function extensionOf(path: string): string {
  return /\.[^.]+$/.exec(fileName(path))?.[0] ?? "";
}

/** All of its digits follow from one random number. */
class Guid extends Instance implements Sortable {
  readonly sortKey = randomInt(machine.chance.random, 0, INT_MAX);

  override contentKey(): string {
    return String(this.sortKey);
  }

  override toText(): string {
    const digits = [1, 2, 3, 4].map((i) =>
      (Math.imul(this.sortKey, 0x9e3779b1 + 2 * i ** 15) >>> 0).toString(16)
        .padStart(8, "0")
    ).join("");
    return digits.replace(/(.{8})(.{4}).(...).(...)/, "$1-$2-4$3-8$4-");
  }
}

/** `prefix` is "static void" or "void". `emit` is given the text, and then the object if there is one. */
export function writing<Owner>(
  prefix: string,
  newLine: string,
  emit: (text: string, owner: Owner) => void,
): Members {
  const skipped = prefix.startsWith("static") ? 0 : 1;
  return forNames("Write WriteLine", (name, isLine) => {
    const taking =
      (textOf: (...args: never[]) => string) => (...args: Value[]) =>
        emit(
          textOf(...args.slice(skipped) as never[]) + (isLine ? newLine : ""),
          args[0] as Owner,
        );
    return {
      ...each(
        `${prefix} ${name}(object) | ${prefix} ${name}(string?)`,
        taking(toText),
      ),
      [`${prefix} ${name}(char[])`]: taking(textOfCharacters),
      [`${prefix} ${name}(string, params object[])`]: taking(format),
      ...isLine && { [`${prefix} ${name}()`]: taking(() => "") },
    };
  });
}

export function defineSystem(): void {
  const output = writing("static void", "\n", (text) => machine.print(text));
  library.define("class System.Console", {
    ...output,
    ...each(
      "static void Beep() | static void Beep(int, int)",
      () => machine.play("Console.Beep"),
    ),
    "static void Clear()": harmless,
  });
  library.define("class System.Diagnostics.Debug", output);
  library.define("class System.Diagnostics.Trace", output);
  library.define(
    "class System.GC",
    each(
      "static void Collect() | static void SuppressFinalize(object) | static void WaitForPendingFinalizers()",
      harmless,
    ),
  );
  library.define("class System.Environment", {
    "static string UserName": () => "Student",
    "static string NewLine": () => "\r\n",
    "static string CurrentDirectory": () => PROGRAM_FOLDER,
    "static string GetFolderPath(SpecialFolder)": () => PROGRAM_FOLDER,
    "static int TickCount": () =>
      machine.chance.startDate % DAY + machine.readClock() | 0,
    *"static void Exit(int)"() {
      yield* machine.exit();
    },
  });
  library.defineEnum(
    "System.Environment.SpecialFolder",
    "Desktop MyComputer=17 MyDocuments=5 Personal=5 DesktopDirectory=16 ApplicationData=26 LocalApplicationData=28 MyPictures=39 UserProfile",
  );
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
  library.define(
    "class System.IO.Path",
    costly({
      "static string Combine(params string[])": ({ items }: Sequence) =>
        joinTexts(items.map(toText), "\\"),
      "static string GetFullPath(string)": (path: string) => path,
      "static string GetFileName(string)": fileName,
      "static string GetExtension(string)": extensionOf,
      "static string GetDirectoryName(string)": (path: string) =>
        path.slice(0, Math.max(path.length - fileName(path).length - 1, 0)),
      "static string GetFileNameWithoutExtension(string)": (path: string) =>
        fileName(path).replace(/\.[^.]*$/, ""),
    }),
  );
}
