// Regular expressions, as .NET and Java both write them. JavaScript's own can't be interrupted,
// so it only tests single characters, and the search is charged for step by step.
import { machine } from "../evaluator/machine.ts";
import { type Stop, unsupported } from "../problem.ts";

export type Span = [start: number, end: number];

/** The whole match comes first, and then its groups. */
export type Found = [Span, ...(Span | undefined)[]];

interface Search {
  text: string;
  groups: (Span | undefined)[];
}

/** Whether it matches at a place in a way that lets `rest` match too. */
type Matcher = (
  search: Search,
  at: number,
  rest: (at: number) => boolean,
) => boolean;

export interface PatternOptions {
  ignoresCase?: boolean;
  isMultiline?: boolean;
  /** In .NET, `\w` and `\d` take the letters and digits of any alphabet. */
  isUnicode?: boolean;
}

const LONGEST_PATTERN = 1000;
const TOKEN =
  /\((?:\?(?::|<?[=!]|<[a-zA-Z]\w*>))?|\[\^?\]?(?:\\.|[^\]\\])*\]|\\p\{\w+\}|\\u[\da-fA-F]{4}|\\.|(?:[*+?]|\{\d+(?:,\d*)?\})\??|[^]/g;
const REPEAT = /^(?:([*+?])|\{(\d+)(,?)(\d*)\})(\??)$/;
const UNICODE: Record<string, string> = {
  "\\w": "\\p{L}\\p{Mn}\\p{Nd}\\p{Pc}",
  "\\d": "\\p{Nd}",
};

function unreadable(): Stop {
  return unsupported("this regular expression");
}

export class Pattern {
  /** Each group's name, if it has one. The whole match is the first. */
  readonly names: (string | undefined)[] = [undefined];
  readonly #tokens: string[];
  readonly #matcher: Matcher;

  constructor(
    readonly source: string,
    private readonly options: PatternOptions = {},
  ) {
    if (source.length > LONGEST_PATTERN) throw unreadable();
    machine.spend(20 * source.length);
    this.#tokens = source.match(TOKEN) ?? [];
    this.#matcher = this.#readChoice(undefined);
  }

  /** The first match from a place on. A whole one must take in all of the text. */
  find(text: string, from = 0, isWhole = false): Found | undefined {
    for (let start = from; start <= (isWhole ? from : text.length); start++) {
      const groups: Search["groups"] = this.names.map(() => undefined);
      const finish = (
        end: number,
      ) => (groups[0] = [start, end], !isWhole || end === text.length);
      if (this.#matcher({ text, groups }, start, finish)) {
        return groups as Found;
      }
    }
  }

  findAll(text: string): Found[] {
    const all: Found[] = [];
    for (let found = this.find(text); found;) {
      all.push(found);
      const [start, end] = found[0];
      found = this.find(text, end === start ? end + 1 : end);
    }
    return all;
  }

  /** The pieces of a text that lie around some matches. */
  static between(text: string, matches: Found[]): string[] {
    const starts = [0, ...matches.map(([[, end]]) => end)];
    return starts.map((start, i) => text.slice(start, matches[i]?.[0][0]));
  }

  #readChoice(closing: string | undefined): Matcher {
    const branches: Matcher[][] = [[]];
    for (let token; (token = this.#tokens.shift()) !== closing;) {
      if (token === undefined) throw unreadable();
      if (token === "|") branches.push([]);
      else branches.at(-1)!.push(this.#repeated(this.#readAtom(token)));
    }
    const choices = branches.map(inTurn);
    return (search, at, rest) =>
      choices.some((choice) => choice(search, at, rest));
  }

  #readAtom(token: string): Matcher {
    if (token[0] === "(") return this.#readGroup(token);
    if (REPEAT.test(token) || ["[", ")", "\\"].includes(token)) {
      throw unreadable();
    }
    const isAt = this.#anchor(token);
    if (isAt) return ({ text }, at, rest) => isAt(text, at) && rest(at);
    const fits = this.#characterTest(token);
    return (
      { text },
      at,
      rest,
    ) => (machine.spend(1), at < text.length && fits(text[at]) && rest(at + 1));
  }

  #readGroup(opening: string): Matcher {
    const isKept = opening === "(" || opening.endsWith(">");
    const index = isKept
      ? this.names.push(opening.slice(3, -1) || undefined) - 1
      : 0;
    const inner = this.#readChoice(")");
    if (opening === "(?:") return inner;
    if (opening[2] === "<" && !isKept) return behind(inner, opening === "(?<=");
    if (!isKept) {
      return (search, at, rest) =>
        inner(search, at, () => true) === (opening === "(?=") && rest(at);
    }
    return (search, at, rest) =>
      inner(search, at, (end) => {
        const before = search.groups[index];
        search.groups[index] = [at, end];
        return rest(end) || (search.groups[index] = before, false);
      });
  }

  #repeated(atom: Matcher): Matcher {
    const [whole, sign, low, comma, high, isLazy] =
      REPEAT.exec(this.#tokens[0]) ?? [];
    if (!whole) return atom;
    this.#tokens.shift();
    const least = sign ? Number(sign === "+") : Number(low);
    const most = sign === "?"
      ? 1
      : sign || comma && !high
      ? Infinity
      : Number(high || low);
    return (search, start, rest) => {
      const from = (at: number, count: number): boolean => {
        machine.spend(1);
        const again = () =>
          count < most &&
          atom(search, at, (end) =>
            end === at && count >= least ? rest(end) : from(end, count + 1));
        if (count < least) return again();
        return isLazy ? rest(at) || again() : again() || rest(at);
      };
      return from(start, 0);
    };
  }

  #anchor(token: string): ((text: string, at: number) => boolean) | undefined {
    const { isMultiline } = this.options;
    switch (token) {
      case "^":
        return (text, at) => at === 0 || !!isMultiline && text[at - 1] === "\n";
      case "$":
        return (text, at) =>
          at === text.length ||
          text[at] === "\n" && (!!isMultiline || at === text.length - 1);
      case "\\A":
        return (_, at) => at === 0;
      case "\\z":
        return (text, at) => at === text.length;
      case "\\b": {
        const isWord = this.#characterTest("\\w");
        return (text, at) =>
          isWord(text[at - 1] ?? "") !== isWord(text[at] ?? "");
      }
    }
  }

  #characterTest(token: string): (character: string) => boolean {
    if (token === ".") return (character) => character !== "\n";
    if (/^\\[WDS]$/.test(token)) {
      return this.#characterTest(`[^${token.toLowerCase()}]`);
    }
    const [, negation = "", members = token] =
      /^\[(\^?)([^]*)\]$/.exec(token) ?? [];
    if (members !== token && /&&|(?<!\\)\[/.test(members)) throw unreadable();
    // Every literal is spelt by its code, as JavaScript is stricter about what may be escaped.
    const parts = members.match(/\\p\{\w+\}|\\u[\da-fA-F]{4}|\\.|[^]/g) ?? [];
    const spelt = parts.map((part, i) => {
      if (/^\\\w/.test(part)) {
        return this.options.isUnicode && UNICODE[part] || part;
      }
      const joins = (other = "\\w") => !/^\\[wdsp]/i.test(other);
      if (part === "-" && joins(parts[i - 1]) && joins(parts[i + 1])) {
        return part;
      }
      return `\\u{${part.charCodeAt(part.length - 1).toString(16)}}`;
    });
    try {
      const set = new RegExp(
        `[${negation}${spelt.join("")}]`,
        this.options.ignoresCase ? "ui" : "u",
      );
      return (character) => set.test(character);
    } catch {
      throw unreadable();
    }
  }
}

/** Tests whether `inner` matches some text that ends at a place. */
function behind(inner: Matcher, isWanted: boolean): Matcher {
  return (search, at, rest) => {
    let start = at;
    while (start >= 0 && !inner(search, start, (end) => end === at)) start--;
    return start >= 0 === isWanted && rest(at);
  };
}

function inTurn(matchers: Matcher[]): Matcher {
  return matchers.reduceRight(
    (later, first) => (search, at, rest) =>
      first(search, at, (next) => later(search, next, rest)),
    (_, at, rest) => rest(at),
  );
}

export function textAt(
  text: string,
  span: Span | undefined,
): string | undefined {
  return span && text.slice(...span);
}
