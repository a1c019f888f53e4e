// Numbers that are read or written for a named culture, or in a given style. The computer's own culture is American.
import { addFamily } from "./family.ts";
import { each, forNames, type Members } from "../../binder/library.ts";
import { costly } from "../../common/costs.ts";
import { badFormat, format, formatValue } from "../../csharp/format.ts";
import { library, plainObject } from "../../csharp/objects.ts";
import type { Native } from "../../evaluator/code.ts";
import type { Method, Type } from "../../evaluator/types.ts";
import {
  defaultValue,
  type Reference,
  type Sequence,
  Thrown,
  type Value,
} from "../../evaluator/values.ts";
import { unsupported } from "../../problem.ts";

const SPACE = "System.Globalization";

/** What each flag of `NumberStyles` lets a text have. */
const ALLOWED: [flag: number, name: string, sign: RegExp][] = [
  [1, "LeadingWhite", /^\s/],
  [2, "TrailingWhite", /\s$/],
  [4, "LeadingSign", /^\s*[+-]/],
  [32, "DecimalPoint", /\./],
  [64, "Thousands", /,/],
  [128, "Exponent", /e/i],
  [256, "CurrencySymbol", /\$/],
];

function parseInStyle(type: Type, text: string, styles: number): Value {
  if (ALLOWED.some(([flag, , sign]) => !(styles & flag) && sign.test(text))) {
    throw badFormat();
  }
  const isWhole = !["Single", "Double", "Decimal"].includes(type.name);
  if (
    /^\s*\(.*\)\s*$|^[\s\d.,$]*\d[+-]\s*$/.test(text) ||
    isWhole && /\d[.e]\d/i.test(text)
  ) {
    throw unsupported(
      `reading "${text.slice(0, 40)}" as a number in this style`,
    );
  }
  const plain = (type.members.get("Parse") as Method[]).find(({ parameters }) =>
    parameters.length === 1
  )!;
  const bare = text.replace("$", "").replace(/(?<=^[^.]*\d),+/g, "");
  return (plain.code as Native)(bare as never);
}

function styledParsing(type: Type): Members {
  const parse = (text: string, styles: number) =>
    parseInStyle(type, text, styles);
  return costly({
    ...each(
      `static ${type} Parse(string, NumberStyles) | static ${type} Parse(string, NumberStyles, CultureInfo?)`,
      parse,
    ),
    [`static bool TryParse(string?, NumberStyles, CultureInfo?, ref ${type})`]:
      (
        text: string | null,
        styles: number,
        _culture: Value,
        result: Reference,
      ) => {
        try {
          result.value = parse(text ?? "", styles);
          return true;
        } catch (error) {
          if (!(error instanceof Thrown)) throw error;
          result.value = defaultValue(type);
          return false;
        }
      },
  });
}

function cultureNamed(name: string): Value {
  if (/^(en(-US)?)?$/i.test(name)) return plainObject("CultureInfo");
  throw unsupported(`the culture "${name.slice(0, 20)}"`);
}

function titleCase(_: Value, text: string): string {
  // A word in capitals stays as it is.
  return text.replace(
    /\p{L}[\p{L}\d']*/gu,
    (word) =>
      word === word.toUpperCase()
        ? word
        : word[0].toUpperCase() + word.slice(1).toLowerCase(),
  );
}

addFamily(() => {
  library.defineEnum(
    `${SPACE}.NumberStyles`,
    `None ${ALLOWED.map(([flag, name]) => `Allow${name}=${flag}`).join(" ")}
    Integer=7 Number=111 Float=167 Currency=383 Any=511`,
  );
  for (const name of ["int", "long", "float", "double", "decimal"]) {
    library.whenDefined(
      name,
      (type) => library.extend(type, styledParsing(type)),
    );
  }
  library.define(`class ${SPACE}.NumberFormatInfo : CultureInfo`, {
    ...each(
      "static NumberFormatInfo CurrentInfo | static NumberFormatInfo InvariantInfo",
      () => plainObject("NumberFormatInfo"),
    ),
    "string NumberDecimalSeparator": () => ".",
    "string NumberGroupSeparator": () => ",",
  });
  library.define(
    `class ${SPACE}.TextInfo`,
    costly({ "string ToTitleCase(string)": titleCase }),
  );
  library.extend(library.type("CultureInfo"), {
    ...each(
      `new(string) | new(string, bool) | static CultureInfo GetCultureInfo(string) |
      static CultureInfo CreateSpecificCulture(string)`,
      cultureNamed,
    ),
    "NumberFormatInfo NumberFormat": () => plainObject("NumberFormatInfo"),
    "TextInfo TextInfo": () => plainObject("TextInfo"),
  });
  library.extend(
    library.builtIn("string"),
    costly({
      "static string Format(CultureInfo?, string, params object[])": (
        _: Value,
        pattern: string,
        values: Sequence,
      ) => format(pattern, values),
      ...forNames("Upper Lower", (name) => ({
        [`string To${name}(CultureInfo)`]: (text: string) =>
          text[`to${name as "Upper"}Case`](),
      })),
    }),
  );
  library.extend(library.type("DateTime"), {
    "string ToString(string?, CultureInfo?)": formatValue,
  });
});
