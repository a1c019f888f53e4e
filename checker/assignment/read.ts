// Reads an assignment file. It is data and never code, so one from a stranger is safe to open.
import {
  type Document,
  isCollection,
  isMap,
  isPair,
  isScalar,
  LineCounter,
  parseDocument,
  visit,
} from "yaml";
import type { core } from "zod/mini";
import { type Complain, type Path, quote, suggest } from "./complaints.ts";
import { type AssignmentFile, FILE_LIMITS, type Remark } from "./file.ts";
import { fileOf } from "./interpret.ts";
import { FILE, Quoted, WORDS } from "./schema.ts";

export type Reading = { file: AssignmentFile; errors?: undefined } | {
  file?: undefined;
  errors: Remark[];
};

const MOST_ERRORS = 10;
/** Deeper than any valid file. The parser's cost grows with depth. */
const DEEPEST = 20;

export function parse(text: string, lineCounter?: LineCounter): Document {
  return parseDocument(text, {
    schema: "failsafe",
    lineCounter,
    prettyErrors: false,
  });
}

export function readAssignment(text: string): Reading {
  const refusal = refuseText(text);
  if (refusal) return { errors: [refusal] };
  const lines = new LineCounter();
  // The parser would take a lone carriage return for a letter.
  const document = parse(text.replace(/\r\n?/g, "\n"), lines);
  const errors: Remark[] = [];
  const lineAt = (offset = 0): number => lines.linePos(offset).line;
  const lineOf = (path: Path): number => lineAt(offsetOf(document, path));
  const complain: Complain = (path, message) =>
    errors.push({ line: lineOf(path), message });

  const [syntax] = document.errors;
  if (syntax) {
    return {
      errors: [{
        line: lineAt(syntax.pos[0]),
        message: describeSyntax(syntax),
      }],
    };
  }
  const given = plainData(
    document,
    (offset, message) => errors.push({ line: lineAt(offset), message }),
  );
  if (errors.length > 0) return { errors };
  if (Number(given?.windfall) > 1) {
    complain(
      ["windfall"],
      `This file has format ${
        quote(given!.windfall)
      }, so it needs a newer Windfall than this one.`,
    );
    return { errors };
  }
  const { data, error } = FILE.safeParse(given);
  // A misspelt word also leaves the right one missing, which needn't be said.
  const unknown =
    error?.issues.filter(({ code }) => code === "unrecognized_keys") ?? [];
  for (const issue of unknown.length > 0 ? unknown : error?.issues ?? []) {
    explain(issue, complain);
  }
  const file = data && fileOf(data, complain, lineOf);
  return file && errors.length === 0
    ? { file }
    : { errors: errors.sort((a, b) => a.line - b.line).slice(0, MOST_ERRORS) };
}

function refuseText(text: string): Remark | undefined {
  const at = (offset: number, message: string): Remark => ({
    line: text.slice(0, offset).split(/\r\n?|\n/).length,
    message,
  });
  if (text.length > FILE_LIMITS.characters) {
    return at(
      0,
      `This file has more than ${
        FILE_LIMITS.characters / 1000
      },000 characters, which is too long for an assignment.`,
    );
  }
  const undecoded = text.search(/[\0\uFFFD]/);
  if (undecoded >= 0) {
    return at(
      undecoded,
      "This isn't plain text in UTF-8. Save the file again as UTF-8.",
    );
  }
  const fence = text.search(/^```/m);
  if (fence >= 0) {
    return at(
      fence,
      "Take out this line of backticks, which came with the copied text.",
    );
  }
  const hardSpace = text.search(/^ *\u00A0|^ *(- )?\w+:\u00A0/m);
  if (hardSpace >= 0) {
    return at(
      hardSpace,
      "This line has a no-break space, as text copied from a page may. Type an ordinary space in its place.",
    );
  }
  const deep = text.search(new RegExp(`([[{][^\\]}[{]*){${DEEPEST}}`));
  if (deep >= 0) {
    return at(deep, `Brackets are nested more than ${DEEPEST} deep here.`);
  }
}

function describeSyntax(
  { code, message }: { code: string; message: string },
): string {
  if (code === "TAB_AS_INDENT") {
    return "This line is indented with a tab. YAML needs spaces.";
  }
  if (code === "DUPLICATE_KEY") {
    return "This word is given twice in one place. Each new rule or example starts with a dash.";
  }
  if (code === "MULTIPLE_DOCS") {
    return "A second document starts here, and a file can hold only one assignment.";
  }
  const advice = code === "BLOCK_AS_IMPLICIT_KEY"
    ? "Put text that has a colon in quotes, and check the indentation."
    : "Check the indentation, the brackets and the quotes.";
  return `This isn't valid YAML. ${message.replace(/\.?$/, ".")} ${advice}`;
}

function plainData(
  document: Document,
  complain: (offset: number | undefined, message: string) => void,
): Record<string, unknown> | undefined {
  let aliases = 0;
  let lastAlias: number | undefined;
  visit(document, {
    Alias(_, alias) {
      lastAlias = alias.range?.[0];
      if (++aliases > FILE_LIMITS.aliases) return visit.BREAK;
      if (!alias.resolve(document)) {
        complain(
          lastAlias,
          `Nothing above is named &${
            quote(alias.source)
          }. Put text that starts with * in quotes.`,
        );
      }
    },
    Scalar(key, scalar, above) {
      if (scalar.tag) {
        complain(scalar.range?.[0], "Put text that starts with ! in quotes.");
      }
      const owner = above.at(-3);
      const isSeen = key === "value" && isPair(owner) && isScalar(owner.key) &&
        owner.key.value === "see";
      if (isSeen && scalar.type?.startsWith("QUOTE")) {
        scalar.value = new Quoted(String(scalar.value));
      }
    },
  });
  try {
    if (aliases <= FILE_LIMITS.aliases) {
      return document.toJS({ maxAliasCount: FILE_LIMITS.aliases });
    }
  } catch {
    // Aliases of aliases can stand for far more than the file holds.
  }
  complain(
    lastAlias,
    `This file repeats more than ${FILE_LIMITS.aliases} things through aliases.`,
  );
}

/** Where the last word of the path stands, or else the nearest thing around it. */
function offsetOf(document: Document, path: Path): number | undefined {
  if (path.length === 0) {
    return (document.contents as { range?: number[] } | null)?.range?.[0];
  }
  const owner = document.getIn(path.slice(0, -1), true);
  const last = path.at(-1);
  const node = isMap(owner)
    ? owner.items.find(({ key }) => isScalar(key) && key.value === last)?.key
    : isCollection(owner) && owner.items[last as number];
  return (node as { range?: number[] } | undefined)?.range?.[0] ??
    offsetOf(document, path.slice(0, -1));
}

function explain(issue: core.$ZodIssue, complain: Complain): void {
  const { path, message } = issue;
  const word = path.findLast((part) => typeof part === "string");
  if (issue.code !== "unrecognized_keys") {
    return complain(
      path,
      `${word ? `“${quote(word)}”` : "The file"} needs ${message}.`,
    );
  }
  const words = WORDS[path[0] === "things" ? "things" : word ?? ""];
  for (const key of issue.keys) {
    const home = Object.keys(WORDS).find((above) => WORDS[above].includes(key));
    const advice = home === undefined
      ? suggest(key, words)
      : `It belongs ${
        home ? `under “${home}”` : "at the top level"
      }, so check its indentation.`;
    complain(
      [...path, key],
      `“${quote(key)}” isn't a word that can stand here. ${advice}`,
    );
  }
}
