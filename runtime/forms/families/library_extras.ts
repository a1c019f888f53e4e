// The rarer members of .NET's numbers, texts and paths.
import { addFamily } from "./family.ts";
import { costly } from "../../common/costs.ts";
import { roundHalfEven } from "../../common/decimals.ts";
import { library, outOfRange, toText } from "../../csharp/objects.ts";
import { extensionOf, PROGRAM_FOLDER } from "../../csharp/system.ts";
import { fault, machine } from "../../evaluator/machine.ts";
import type { Reference, Value } from "../../evaluator/values.ts";
import { unsupported } from "../../problem.ts";

const LAST_CODE_POINT = 0x10ffff;

function compareOrdinal(a: string | null, b: string | null): number {
  if (a === null || b === null) return Number(a !== null) - Number(b !== null);
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  return i < Math.min(a.length, b.length)
    ? a.charCodeAt(i) - b.charCodeAt(i)
    : a.length - b.length;
}

function changeExtension(path: string, extension: string | null): string {
  const stem = path.replace(/\.[^.\\/]*$/, "");
  return extension === null ? stem : `${stem}.${extension.replace(/^\./, "")}`;
}

/** Visual Basic also reads money, brackets and hexadecimal, which we leave undecided. */
function isNumeric(value: Value): boolean {
  const text = toText(value).trim();
  if (/^[+-]?(\d+(\.\d*)?|\.\d+)$/.test(text)) return true;
  if (
    /^[^\d&]*$|^[^&]*[a-cf-z]/i.test(text) && typeof value === "string" ||
    value === null
  ) return false;
  throw unsupported(`IsNumeric of "${text.slice(0, 40)}"`);
}

addFamily(() => {
  library.extend(library.type("Math"), {
    "static double IEEERemainder(double, double)": (a: number, b: number) =>
      a - b * roundHalfEven(a / b),
    "static long BigMul(int, int)": (a: number, b: number) =>
      BigInt(a) * BigInt(b),
    "static int DivRem(int, int, ref int)": (
      a: number,
      b: number,
      rest: Reference,
    ) => {
      if (b === 0) throw fault("divide");
      rest.value = a % b | 0;
      return a / b | 0;
    },
  });
  library.extend(
    library.builtIn("string"),
    costly({ "static int CompareOrdinal(string?, string?)": compareOrdinal }),
  );
  library.extend(library.builtIn("char"), {
    "static string ConvertFromUtf32(int)": (code: number) => {
      if (code < 0 || code > LAST_CODE_POINT) throw outOfRange();
      return String.fromCodePoint(code);
    },
  });
  library.extend(library.type("Environment"), {
    "static string MachineName": () => "DESKTOP",
  });
  library.extend(library.type("Debug"), {
    "static void Print(string?)": (text: string | null) =>
      machine.print(`${text ?? ""}\n`),
  });
  library.define("class Microsoft.VisualBasic.Information", {
    "static bool IsNumeric(object)": isNumeric,
  });
  library.extend(library.type("Path"), {
    "static string GetTempPath()": () => `${PROGRAM_FOLDER}\\`,
    "static bool HasExtension(string)": (path: string) =>
      extensionOf(path) !== "",
    "static char DirectorySeparatorChar": () => "\\".charCodeAt(0),
    ...costly({
      "static string ChangeExtension(string, string?)": changeExtension,
    }),
  });
});
