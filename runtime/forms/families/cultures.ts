// Numbers that are read or written for a named culture, or in a given style. The computer's own culture is American.
import { addFamily } from "./family.ts";
import { each, forNames, type Members } from "../../binder/library.ts";
import { costly } from "../../common/costs.ts";
import { asAmerican, type Culture, formatFor } from "../../csharp/culture.ts";
import { badFormat, format, formatValue } from "../../csharp/format.ts";
import { convert } from "../../csharp/numbers.ts";
import { library, plainObject } from "../../csharp/objects.ts";
import { Job } from "../../csharp/threads.ts";
import { Moment } from "../../csharp/time.ts";
import type { Native } from "../../evaluator/code.ts";
import { machine } from "../../evaluator/machine.ts";
import type { Method, Type } from "../../evaluator/types.ts";
import {
  Boxed,
  defaultValue,
  Instance,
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

const HEX = 512;

/** The digits are the number's bits, and the top one is its sign. */
function parseHex({ primitive }: Type, text: string): Value {
  if (!/^[\da-f]+$/i.test(text)) throw badFormat();
  const bits = primitive === "long" ? 64 : 32;
  const whole = BigInt(`0x${text}`);
  const fitting = whole >> BigInt(bits) === 0n
    ? BigInt.asIntN(bits, whole)
    : whole;
  return convert(String(fitting), primitive!);
}

function parseInStyle(type: Type, text: string, styles: number): Value {
  if (styles & HEX) return parseHex(type, text.trim());
  if (ALLOWED.some(([flag, , sign]) => !(styles & flag) && sign.test(text))) {
    throw badFormat();
  }
  const isWhole = !["Single", "Double", "Decimal"].includes(type.name);
  if (
    /€|R\$|^\s*\(.*\)\s*$|^[\s\d.,$]*\d[+-]\s*$/.test(text) ||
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
  const parse = (text: string, styles: number, culture?: Culture | null) =>
    parseInStyle(type, asAmerican(text, culture), styles);
  return costly({
    ...each(
      `static ${type} Parse(string, NumberStyles) | static ${type} Parse(string, NumberStyles, CultureInfo?)`,
      parse,
    ),
    [`static bool TryParse(string?, NumberStyles, CultureInfo?, ref ${type})`]:
      (
        text: string | null,
        styles: number,
        culture: Culture | null,
        result: Reference,
      ) => {
        try {
          result.value = parse(text ?? "", styles, culture);
          return true;
        } catch (error) {
          if (!(error instanceof Thrown)) throw error;
          result.value = defaultValue(type);
          return false;
        }
      },
  });
}

/** Each has a decimal comma, and groups digits with a dot. The # stands for an amount of its money. */
const MONEY: Record<string, string | undefined> = {
  "pt-br": "R$ #",
  "de-de": "# €",
  "es-es": "# €",
  // The sign's place has changed between versions of Windows.
  "tr-tr": undefined,
  "it-it": undefined,
  "nl-nl": undefined,
  "id-id": undefined,
  "vi-vn": undefined,
};

class CommaCulture extends Instance implements Culture {
  constructor(readonly name: string) {
    super();
  }

  read(text: string): string {
    return text.replace(/[.,]/g, (mark) => mark === "." ? "," : ".");
  }

  write(value: Value, style: string | null): string {
    const text = formatValue(value, style);
    const isNumber = value instanceof Boxed && value.type.primitive !== "char";
    if (!isNumber && !(value instanceof Moment)) return text;
    const money = MONEY[this.name];
    const isMoney = /^c\d*$/i.test(style ?? "");
    if (
      !isNumber || /^p/i.test(style ?? "") ||
      isMoney && (!money || text[0] !== "$")
    ) {
      throw unsupported(`this format in the culture "${this.name}"`);
    }
    return isMoney
      ? money!.replace("#", this.read(text.slice(1)))
      : this.read(text);
  }
}

/** Each writes numbers as America does, but for the sign of its money. */
const SIGNS: Record<string, string> = {
  "en-gb": "£",
  "en-ie": "€",
  "en-au": "$",
  "en-ca": "$",
  "en-nz": "$",
  "en-ph": "₱",
  "es-mx": "$",
  "th-th": "฿",
};

const DATE_IN_NUMBERS = /^((dd|MM|yyyy|yy|HH|hh|mm|ss)([-/: ]|$))+$/;

class DotCulture extends Instance implements Culture {
  constructor(readonly name: string) {
    super();
  }

  write(value: Value, style: string | null): string {
    const text = formatValue(value, style);
    const isSure = value instanceof Moment
      ? this.name !== "th-th" && this.name !== "en-ca" &&
        DATE_IN_NUMBERS.test(style ?? "")
      : !/^p/i.test(style ?? "");
    if (!isSure) throw unsupported(`this format in the culture "${this.name}"`);
    return /^c\d*$/i.test(style ?? "")
      ? text.replace("$", () => SIGNS[this.name])
      : text;
  }
}

function currentThread(): Job {
  const job = new Job(function* () {});
  return Object.assign(job, {
    type: library.type("Thread"),
    thread: machine.thread,
    isRunning: true,
  });
}

function cultureNamed(name: string): Value {
  if (/^(en(-US)?)?$/i.test(name)) return plainObject("CultureInfo");
  const key = name.toLowerCase();
  const type = library.type("CultureInfo");
  if (Object.hasOwn(MONEY, key)) {
    return Object.assign(new CommaCulture(key), { type });
  }
  if (Object.hasOwn(SIGNS, key)) {
    return Object.assign(new DotCulture(key), { type });
  }
  throw unsupported(`the culture "${name.slice(0, 20)}"`);
}

/** Turkish has capitals of its own. */
function requirePlainCase(culture: Value): void {
  if (culture instanceof CommaCulture && culture.name === "tr-tr") {
    throw unsupported("Turkish capitals");
  }
}

function titleCase(culture: Value, text: string): string {
  requirePlainCase(culture);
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
    Integer=7 Number=111 Float=167 Currency=383 Any=511 AllowHexSpecifier=${HEX} HexNumber=515`,
  );
  for (const name of ["Int32", "Int64", "Single", "Double", "Decimal"]) {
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
    "string NumberDecimalSeparator": (culture: Culture) =>
      asAmerican(".", culture),
    "string NumberGroupSeparator": (culture: Culture) =>
      asAmerican(",", culture),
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
    // Both are the culture itself, seen as another type.
    ...each(
      "NumberFormatInfo NumberFormat | TextInfo TextInfo",
      (culture: Value) => culture,
    ),
  });
  library.extend(
    library.builtIn("string"),
    costly({
      "static string Format(CultureInfo?, string, params object[])": (
        culture: Culture | null,
        pattern: string,
        values: Sequence,
      ) =>
        format(
          pattern,
          values,
          (value, style) => formatFor(value, style, culture),
        ),
      ...forNames("Upper Lower", (name) => ({
        [`string To${name}(CultureInfo)`]: (
          text: string,
          culture: Value,
        ) => (requirePlainCase(culture), text[`to${name as "Upper"}Case`]()),
      })),
    }),
  );
  const chosen = {
    get: () => plainObject("CultureInfo"),
    set: (_: Value, culture: Value) => {
      if (culture instanceof CommaCulture || culture instanceof DotCulture) {
        throw unsupported("changing the program's own culture");
      }
    },
  };
  library.extend(library.type("Thread"), {
    "static Thread CurrentThread": currentThread,
    ...each(
      "CultureInfo CurrentCulture | CultureInfo CurrentUICulture",
      chosen,
    ),
  });
  library.extend(library.type("DateTime"), {
    "string ToString(string?, CultureInfo?)": formatFor,
  });
});
