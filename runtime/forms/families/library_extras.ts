// The rarer members of .NET's numbers, texts and paths.
import { addFamily } from "./family.ts";
import { costly } from "../../common/costs.ts";
import { library, outOfRange } from "../../csharp/objects.ts";
import { fault } from "../../evaluator/machine.ts";
import type { Reference } from "../../evaluator/values.ts";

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

addFamily(() => {
  library.extend(library.type("Math"), {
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
  library.extend(library.type("Path"), {
    "static char DirectorySeparatorChar": () => "\\".charCodeAt(0),
    ...costly({
      "static string ChangeExtension(string, string?)": changeExtension,
    }),
  });
});
