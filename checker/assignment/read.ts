// Reads an assignment file. It is data and never code, so one from a stranger is safe to open.
import leven from "leven";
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
import { best } from "../statistics.ts";
import {
  type Action,
  type AssignmentFile,
  type Example,
  type Expectation,
  FILE_LIMITS,
  type FileRule,
  type Remark,
} from "./file.ts";
import {
  FILE,
  Quoted,
  WORDS,
  type Written,
  type WrittenAction,
  type WrittenExample,
} from "./schema.ts";

export type Reading = { file: AssignmentFile; errors?: undefined } | {
  file?: undefined;
  errors: Remark[];
};

type Path = PropertyKey[];
type Complain = (path: Path, message: string) => void;

const MOST_ERRORS = 10;
const LONGEST_QUOTE = 40;
/** Deeper than any valid file. The parser's cost grows with depth. */
const DEEPEST = 20;
/** The ids that marks are kept under, beside the rules' own. */
const TAKEN_IDS = ["all", "comment"];
const KEYS = [
  ...["Up", "Down", "Left", "Right"].map((way) => `Arrow${way}`),
  ...[
    "Enter",
    "Escape",
    "Space",
    "Tab",
    "Backspace",
    "Delete",
    "Home",
    "End",
    "PageUp",
    "PageDown",
    "Shift",
    "Control",
  ],
  ...Array.from({ length: 12 }, (_, index) => `F${index + 1}`),
];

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
  const words = WORDS[word ?? ""];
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

function suggest(given: string, words: string[]): string {
  const distance = (word: string): number =>
    leven(given.slice(0, LONGEST_QUOTE).toLowerCase(), word.toLowerCase());
  const nearest = best(words, (word) => -distance(word));
  if (nearest === undefined) return "";
  return distance(nearest) <= nearest.length / 2
    ? `Did you mean “${nearest}”?`
    : `It can be ${words.join(", ")}.`;
}

function quote(value: unknown): string {
  return String(value).slice(0, LONGEST_QUOTE);
}

function fileOf(
  { title, about = "", names = {}, rules: written }: Written,
  complain: Complain,
  lineOf: (path: Path) => number,
): AssignmentFile {
  const rules = written.map((
    { byHand = "", marks = "1", examples = [], ...rule },
    index,
  ): FileRule => ({
    ...rule,
    marks: numberOf(marks),
    isByHand: /^[ty]/i.test(byHand),
    examples: examples.map((one, i) =>
      exampleOf(one, ["rules", index, "examples", i], complain)
    ),
    line: lineOf(["rules", index]),
  }));
  const examples = rules.flatMap(({ examples }) => examples);
  const seconds = examples.flatMap(({ actions }) => actions).reduce(
    (sum, one) => sum + (one.type === "wait" ? one.seconds : 0),
    0,
  );
  if (rules.length > FILE_LIMITS.rules) {
    complain(
      ["rules", FILE_LIMITS.rules],
      `An assignment can have up to ${FILE_LIMITS.rules} rules.`,
    );
  } else if (examples.length > FILE_LIMITS.examples) {
    complain(
      ["rules"],
      `An assignment can have up to ${FILE_LIMITS.examples} examples in all.`,
    );
  } else if (seconds > FILE_LIMITS.seconds) {
    complain(
      ["rules"],
      `All the examples together can wait for up to ${FILE_LIMITS.seconds} seconds, and these wait for ${seconds}.`,
    );
  } else {rules.forEach((rule, index) =>
      checkRule(
        rule,
        rules,
        (word, message) => complain(["rules", index, word], message),
      )
    );}
  return {
    title,
    about: about.trim(),
    names: Object.entries(names).map((
      [name, captions],
    ) => [name, [captions].flat()]),
    rules,
  };
}

function checkRule(
  rule: FileRule,
  rules: FileRule[],
  complain: (word: string, message: string) => void,
): void {
  const { id, needs, isByHand, examples } = rule;
  const isSame = (other: string): boolean =>
    other.toLowerCase() === id.toLowerCase();
  if (TAKEN_IDS.some(isSame)) {
    complain("id", `“${id}” can't be an id, as Windfall uses it itself.`);
  }
  if (rules.find((other) => isSame(other.id)) !== rule) {
    complain("id", `Another rule has the id “${id}”.`);
  }
  if (isByHand && examples.length > 0) {
    complain("byHand", `${id} is marked by hand, so it can't have examples.`);
  }
  if (!isByHand && examples.length === 0) {
    complain("id", `${id} needs “examples”, or else “byHand: true”.`);
  }
  if (!needs) return;
  const needed = (own?: FileRule): FileRule | undefined =>
    rules.find((other) => other.id === own?.needs);
  if (!needed(rule)) {
    complain(
      "needs",
      `No rule has the id “${quote(needs)}”. ${
        suggest(needs, rules.map(({ id }) => id))
      }`,
    );
  }
  if (needed(rule)?.isByHand) {
    complain(
      "needs",
      `${needs} is marked by hand, so no rule can wait for it.`,
    );
  }
  let other = needed(rule);
  for (
    let steps = 0;
    other && other !== rule && steps < rules.length;
    steps++
  ) other = needed(other);
  if (other === rule) complain("needs", `${id} would wait for itself.`);
}

function exampleOf(
  { do: steps = [], see, message, prints, ends, ...named }: WrittenExample,
  path: Path,
  complain: Complain,
): Example {
  const actions = steps.flatMap((step, index) =>
    actionsOf(step, [...path, "do", index], complain)
  );
  if (actions.length > FILE_LIMITS.actions) {
    complain(
      [...path, "do"],
      `An example can have up to ${FILE_LIMITS.actions} actions.`,
    );
  }
  const seen = typeof see === "string"
    ? [{ value: see }]
    : Object.entries(see ?? {}).map(([name, value]) =>
      value instanceof Quoted
        ? { name, value: value.text, isExact: true }
        : { name, value }
    );
  const expectations: Expectation[] = [
    ...seen.map((one) => ({ type: "see" as const, ...one })),
    ...message
      ? [{
        type: "message" as const,
        text: /^true$/i.test(message) ? undefined : message,
      }]
      : [],
    ...(["has", "masked", "empty"] as const).flatMap((type) =>
      [named[type] ?? []].flat().map((name) => ({ type, name }))
    ),
    ...prints ? [{ type: "prints" as const, text: prints }] : [],
    ...ends ? [{ type: "ends" as const }] : [],
  ];
  return { actions, expectations };
}

function actionsOf(
  step: WrittenAction,
  path: Path,
  complain: Complain,
): Action[] {
  const { fill, click, choose, answer, press, wait } = step;
  if (Object.keys(step).length !== 1) {
    complain(path, "Each action stands by itself, after a dash or a comma.");
  }
  if (fill) {
    return Object.entries(fill).map(([name, text]) => ({
      type: "fill",
      name,
      text,
    }));
  }
  if (Array.isArray(click)) {
    return [{ type: "tap", x: Number(click[0]), y: Number(click[1]) }];
  }
  if (click) return [{ type: "click", name: click }];
  if (choose) return [{ type: "choose", name: choose }];
  if (answer) return [{ type: "answer", name: answer }];
  if (wait) return [{ type: "wait", seconds: numberOf(wait) }];
  if (press === undefined) return [];
  const key = press.length === 1
    ? press
    : KEYS.find((name) =>
      [press, `Arrow${press}`].some((one) =>
        one.toLowerCase() === name.toLowerCase()
      )
    );
  if (!key) {
    complain(
      [...path, "press"],
      `“${quote(press)}” is no key. ${suggest(press, KEYS)}`,
    );
  }
  return [{ type: "press", key: key === "Space" ? " " : key! }];
}

function numberOf(text: string): number {
  return Number(text.replace(",", "."));
}
