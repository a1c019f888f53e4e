// Changes an assignment file, and leaves the rest of it as the teacher wrote it.
import {
  type Document,
  isMap,
  isSeq,
  type Node,
  Scalar,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import type { Paper } from "../marking/paper.ts";
import type { Action, Example, Expectation } from "./file.ts";
import { writtenKey } from "./keys.ts";
import { writeFragment } from "./link.ts";
import { parse } from "./read.ts";
import { BLANK_ABOUT } from "./warnings.ts";

export interface NewRule {
  id: string;
  says: string;
  marks: number;
  hint: string;
}

export function blankFile(title: string): string {
  return edited(
    // In a block, a colon or a # in the task needs no quotes.
    `windfall: 1\ntitle: x\nabout: |\n  ${BLANK_ABOUT}\nrules: []\n`,
    (file) => file.set("title", title),
  );
}

/** Without an example, it is marked by hand. */
export function withRule(
  text: string,
  rule: NewRule,
  example?: Example,
): string {
  return withRuleOf(
    text,
    rule,
    (file) =>
      example
        ? { examples: writable(example).map((one) => nodeOf(one, file)) }
        : { byHand: "true" },
  );
}

/** `wordsIn` gives the words that say how it is judged. */
export function withRuleOf(
  text: string,
  { id, says, marks, hint }: NewRule,
  wordsIn: (file: Document) => Record<string, unknown>,
): string {
  return edited(text, (file) => {
    const rule = file.createNode({
      id,
      says,
      marks: String(marks),
      ...hint && { hint },
      ...wordsIn(file),
    });
    append(file.get("rules") as YAMLSeq, rule);
  });
}

export function withExample(
  text: string,
  ruleIndex: number,
  example: Example,
): string {
  return edited(text, (file) => {
    const path = ["rules", ruleIndex, "examples"];
    // An alias stands for another rule's examples, which must stay as they are.
    if (!isSeq(file.getIn(path))) {
      file.setIn(path, file.createNode(file.toJS().rules[ruleIndex].examples));
    }
    for (const one of writable(example)) {
      append(file.getIn(path) as YAMLSeq, nodeOf(one, file));
    }
  });
}

/** Adds a caption that means the same as a name. */
export function withCaption(
  text: string,
  name: string,
  caption: string,
): string {
  return edited(text, (file) => {
    const known: Record<string, string | string[]> = file.toJS().names ?? {};
    const key = Object.keys(known).find((one) =>
      one.toLowerCase() === name.toLowerCase()
    );
    openSection(file, "names");
    file.setIn(
      ["names", key ?? name],
      file.createNode([...new Set([key ? known[key] : [], caption].flat())], {
        flow: true,
      }),
    );
  });
}

/** The same, for a class that is being marked against the file. */
export function withCaptionIn(
  { briefs: [brief] }: Paper,
  name: string,
  caption: string,
): Partial<Paper> {
  const file = withCaption(brief.file!, name, caption);
  return { briefs: [{ ...brief, file }], fragment: writeFragment(file) };
}

/** Makes sure that the file has this section, as a map of its own that can be added to. */
export function openSection(file: Document, word: "names" | "things"): void {
  if (isMap(file.get(word))) return;
  const known = file.toJS()[word] ?? {};
  file.delete(word);
  const { items } = file.contents as YAMLMap;
  items.splice(
    items.findIndex(({ key }) => String(key) === "rules"),
    0,
    file.createPair(word, known),
  );
}

export function edited(text: string, change: (file: Document) => void): string {
  const file = parse(text.replace(/\r\n?/g, "\n"));
  change(file);
  return file.toString({ lineWidth: 0, flowCollectionPadding: true });
}

function append(list: YAMLSeq, node: Node): void {
  if (list.items.length === 0) list.flow = false;
  list.add(node);
}

/** A file's example holds one message, and one value for each name or one without. The rest go into copies of it. */
function writable({ actions, expectations }: Example): Example[] {
  const clash = (a: Expectation, b: Expectation): boolean =>
    a.type === "see" && b.type === "see"
      ? !a.name || !b.name || a.name === b.name
      : a.type === "message" && b.type === "message";
  const groups: Expectation[][] = [[]];
  for (const expectation of expectations) {
    const group = groups.find((others) =>
      !others.some((other) => clash(expectation, other))
    );
    if (group) group.push(expectation);
    else groups.push([expectation]);
  }
  return groups.map((expectations) => ({ actions, expectations }));
}

function nodeOf({ actions, expectations }: Example, file: Document): Node {
  const inLine = (value: unknown): Node =>
    file.createNode(value, { flow: true });
  const steps: Record<string, unknown>[] = [];
  for (const action of actions) {
    const boxes = steps.at(-1)?.fill as Map<string, string> | undefined;
    if (action.type === "fill" && boxes && !boxes.has(action.name)) {
      boxes.set(action.name, action.text);
    } else steps.push(stepOf(action));
  }
  const of = <Type extends Expectation["type"]>(type: Type) =>
    expectations.filter((one): one is Expectation & { type: Type } =>
      one.type === type
    );
  const [anywhere] = of("see").filter(({ name }) => name === undefined);
  const named = of("see").filter(({ name }) => name !== undefined).map((
    { name, value, isExact },
  ) =>
    [
      name,
      isExact
        ? Object.assign(new Scalar(value), { type: Scalar.QUOTE_DOUBLE })
        : value,
    ] as const
  );
  const lists = (["has", "masked", "empty"] as const).filter((type) =>
    of(type).length > 0
  )
    .map((type) => [type, inLine(of(type).map(({ name }) => name))]);
  const [message] = of("message");
  return file.createNode({
    ...steps.length > 0 &&
      {
        do: steps.map((step) =>
          Object.fromEntries(
            Object.entries(step).map((
              [word, value],
            ) => [word, typeof value === "string" ? value : inLine(value)]),
          )
        ),
      },
    ...named.length > 0
      ? { see: inLine(new Map(named)) }
      : anywhere && { see: anywhere.value },
    ...message && { message: message.text ?? "true" },
    ...Object.fromEntries(lists),
    ...of("prints")[0] && { prints: of("prints")[0].text },
    ...of("ends")[0] && { ends: "true" },
  });
}

function stepOf(action: Action): Record<string, unknown> {
  switch (action.type) {
    case "fill":
      return { fill: new Map([[action.name, action.text]]) };
    case "tap":
      return { click: [action.x, action.y].map(String) };
    case "press":
      return { press: writtenKey(action.key) };
    case "wait":
      return { wait: String(action.seconds) };
    default:
      return { [action.type]: action.name };
  }
}
