// `Regex` and its matches.
import { addFamily } from "./family.ts";
import { each, forNames, type Members } from "../../binder/library.ts";
import { joinTexts } from "../../common/costs.ts";
import {
  type Found,
  Pattern,
  type Span,
  textAt,
} from "../../common/patterns.ts";
import { sequenceOf } from "../../csharp/lists.ts";
import { defineDelegate, library } from "../../csharp/objects.ts";
import { invokeNow } from "../../evaluator/delegates.ts";
import {
  Delegate,
  Instance,
  Sequence,
  type Value,
} from "../../evaluator/values.ts";
import { unsupported } from "../../problem.ts";

const SPACE = "System.Text.RegularExpressions";
const OPTIONS = {
  IgnoreCase: 1,
  Multiline: 2,
  Compiled: 8,
  CultureInvariant: 512,
};

class Regex extends Instance {
  readonly pattern: Pattern;

  constructor(source: string, options = 0) {
    super();
    this.pattern = new Pattern(source, {
      ignoresCase: (options & OPTIONS.IgnoreCase) > 0,
      isMultiline: (options & OPTIONS.Multiline) > 0,
      isUnicode: true,
    });
  }

  override toText(): string {
    return this.pattern.source;
  }
}

class Group extends Instance {
  constructor(readonly text: string, readonly span: Span | undefined) {
    super();
  }

  override toText(): string {
    return textAt(this.text, this.span) ?? "";
  }
}

class Match extends Group {
  constructor(readonly pattern: Pattern, text: string, readonly found?: Found) {
    super(text, found?.[0]);
  }

  /** Those with names are numbered after the others. */
  group(key: number | string): Group {
    const { names } = this.pattern;
    const order = [...names.keys()].sort((a, b) =>
      Number(!!names[a]) - Number(!!names[b])
    );
    const index = order[Number(key)] ?? names.indexOf(String(key));
    return new Group(this.text, this.found?.[index]);
  }
}

function matchesIn({ pattern }: Regex, text: string): Match[] {
  return pattern.findAll(text).map((found) => new Match(pattern, text, found));
}

function replace(
  regex: Regex,
  text: string,
  replacement: string | Delegate,
): string {
  const matches = matchesIn(regex, text);
  const filledIn = (match: Match) =>
    replacement instanceof Delegate
      ? invokeNow(replacement, match) as string | null ?? ""
      : replacement.replace(
        /\$(?:(\d)|\{(\w+)\}|([$&`'+_]))/g,
        (whole, digit, name, sign) => {
          if (sign === "$") return sign;
          if (sign && sign !== "&") {
            throw unsupported(`${whole} in a replacement`);
          }
          return digit >= regex.pattern.names.length
            ? whole
            : match.group(digit ?? name ?? 0).toText();
        },
      );
  const pieces = Pattern.between(text, matches.map(({ found }) => found!));
  return joinTexts(
    pieces.map((piece, i) => matches[i] ? piece + filledIn(matches[i]) : piece),
  );
}

/** What its groups catch is kept among the pieces. */
function split({ pattern }: Regex, text: string): Sequence {
  const matches = pattern.findAll(text);
  return sequenceOf(
    Pattern.between(text, matches).flatMap((piece, i) => [
      piece,
      ...matches[i]?.slice(1).flatMap((span) => textAt(text, span) ?? []) ?? [],
    ]),
  );
}

/** Each is a method of a `Regex`, and a function that is given a pattern after its text. */
const SEARCHES: Record<string, (regex: Regex, text: string) => Value> = {
  "bool IsMatch": ({ pattern }, text) => pattern.find(text) !== undefined,
  "Match Match": ({ pattern }, text) =>
    new Match(pattern, text, pattern.find(text)),
  "MatchCollection Matches": (regex, text) =>
    Object.assign(new Sequence(matchesIn(regex, text)), {
      type: library.type("MatchCollection"),
    }),
  "string[] Split": split,
};

const REGEX: Members = Object.assign(
  {
    ...each(
      "new(string) | new(string, RegexOptions)",
      (source: string, options?: number) => new Regex(source, options),
    ),
    ...forNames("string MatchEvaluator", (by) => ({
      [`string Replace(string, ${by})`]: replace,
      ...each(
        `static string Replace(string, string, ${by}) | static string Replace(string, string, ${by}, RegexOptions)`,
        (
          text: string,
          source: string,
          replacement: string | Delegate,
          options?: number,
        ) => replace(new Regex(source, options), text, replacement),
      ),
    })),
  },
  ...Object.entries(SEARCHES).map(([start, search]) => ({
    [`${start}(string)`]: search,
    ...each(
      `static ${start}(string, string) | static ${start}(string, string, RegexOptions)`,
      (text: string, source: string, options?: number) =>
        search(new Regex(source, options), text),
    ),
  })),
);

addFamily(() => {
  library.defineEnum(
    `${SPACE}.RegexOptions`,
    `None ${Object.entries(OPTIONS).map((entry) => entry.join("=")).join(" ")}`,
  );
  defineDelegate(`${SPACE}.MatchEvaluator`, "string Invoke(Match)");
  library.define(`class ${SPACE}.Regex`, REGEX, { instances: Regex });
  library.define(`class ${SPACE}.Group`, {
    "bool Success": ({ span }: Group) => span !== undefined,
    "string Value": (group: Group) => group.toText(),
    "int Index": ({ span }: Group) => span?.[0] ?? 0,
    "int Length": (group: Group) => group.toText().length,
  }, { instances: Group });
  library.define(`class ${SPACE}.Match : Group`, {
    "GroupCollection Groups": (match: Match) => match,
  }, { instances: Match });
  library.define(`class ${SPACE}.GroupCollection`, {
    "int Count": ({ found }: Match) => found?.length ?? 1,
    ...forNames("int string", (type) => ({
      [`Group this[${type}]`]: (match: Match, key: string) => match.group(key),
    })),
  });
  library.define(`class ${SPACE}.MatchCollection : IReadOnlyList<Match>`);
});
