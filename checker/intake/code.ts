// What can be told of source code without compiling it.
import type { Source } from "../../runtime/mod.ts";
import { isCode } from "./paths.ts";

const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|("(?:[^"\\\r\n]|\\.)*"|'(?:[^'\\\r\n]|\\.)')/g;
const MAIN = /\bstatic\s+(async\s+)?\w+\s+Main\s*\(/;
const NAMESPACE = /\bnamespace\s+([\w.]+)/;
const FORM = /(\bpartial\s+)?\bclass\s+(\w+)\s*:\s*[\w.]*Form\b/;
const DRAW = /^[ \t]*(public\s+)?void\s+draw\s*\(\s*\)/m;
const SETUP = /^[ \t]*(public\s+)?void\s+setup\s*\(\s*\)/m;
const SIZE = /^[ \t]*size\s*\(/m;
/** Statements that every program has. */
const BOILERPLATE = /^(using\b|import\b|InitializeComponent|Application\.)/;
/** The share of the shorter one's statements that two versions have in common. */
const ALIKE = 0.7;
const FEWEST_STATEMENTS = 3;

export function withoutComments({ text }: Source): string {
  return text.replace(COMMENT_OR_LITERAL, (_, literal = "") => literal);
}

export function withLiterals(
  { text }: Source,
  change: (literal: string) => string,
): string {
  return text.replace(
    COMMENT_OR_LITERAL,
    (comment, literal) => literal ? change(literal) : comment,
  );
}

export function hasMain(source: Source): boolean {
  return MAIN.test(withoutComments(source));
}

export function hasForm(source: Source): boolean {
  return FORM.test(withoutComments(source));
}

export function formNameIn(text: string): string | undefined {
  return FORM.exec(text)?.[2];
}

export function namespaceOf(source: Source): string | undefined {
  return NAMESPACE.exec(withoutComments(source))?.[1];
}

/** The full name of the form whose constructor is here. Only one part of a partial class has that. */
export function formDefinedBy(source: Source): string | undefined {
  const code = withoutComments(source);
  const [, partial, name] = FORM.exec(code) ?? [];
  const isWhole = name &&
    (!partial || RegExp(`\\b${name}\\s*\\(\\s*\\)\\s*\\{`).test(code));
  return isWhole ? `${namespaceOf(source)}.${name}` : undefined;
}

export function isAnimated(tab: Source): boolean {
  const code = withoutComments(tab);
  return SETUP.test(code) && DRAW.test(code);
}

export function opensWindow(tab: Source): boolean {
  return SIZE.test(withoutComments(tab));
}

/** Whether one is plainly the other at another stage of the work. */
export function areVersions(a: Source[], b: Source[]): boolean {
  const [fewer, more] = [a, b].map(statementsOf).sort((a, b) =>
    a.size - b.size
  );
  const shared = [...fewer].filter((statement) => more.has(statement));
  return shared.length > 0 && shared.length >= ALIKE * fewer.size;
}

/** Whether it is little more than what an editor starts a program with. */
export function isBlank(sources: Source[]): boolean {
  return statementsOf(sources).size < FEWEST_STATEMENTS;
}

function statementsOf(sources: Source[]): Set<string> {
  const code = sources.filter(({ path }) => isCode(path));
  // Visual Studio writes much the same for every form.
  const written = code.filter(({ path }) =>
    !/\.Designer\b|(^|\/)Properties\//i.test(path)
  );
  return new Set(
    (written.length > 0 ? written : code)
      .flatMap((source) => withoutComments(source).split(/[\r\n]+/))
      .map((line) => line.trim())
      .filter((line) => line.endsWith(";") && !BOILERPLATE.test(line)),
  );
}
