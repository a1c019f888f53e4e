// Turns a file whose words are valid into rules and examples, and refuses those that make no sense together.
import { type Complain, type Path, quote, suggest } from "./complaints.ts";
import {
  type Action,
  type AssignmentFile,
  type Example,
  type Expectation,
  FILE_LIMITS,
  type FileRule,
} from "./file.ts";
import { gameRuleOf, thingsOf } from "./game/interpret.ts";
import { keyFrom, NAMED_KEYS } from "./keys.ts";
import {
  Quoted,
  type Written,
  type WrittenAction,
  type WrittenExample,
} from "./schema.ts";

/** The ids that marks are kept under, beside the rules' own. */
const TAKEN_IDS = ["all", "comment"];

export function fileOf(
  { title, about = "", names = {}, rules: written, ...game }: Written,
  complain: Complain,
  lineOf: (path: Path) => number,
): AssignmentFile {
  const things = thingsOf(game.things, complain);
  const rules = written.map((rule, index): FileRule => {
    const { id, says, hint, needs, byHand = "", marks = "1" } = rule;
    const refuse = (word: string, message: string): undefined =>
      void complain(["rules", index, word], message);
    const isByHand = /^[ty]/i.test(byHand);
    const ways = [
      isByHand && "byHand",
      rule.examples?.length && "examples",
      (["exists", "thing", "when"] as const).find((word) => rule[word]),
    ].filter((way) => typeof way === "string");
    if (ways.length > 1) {
      refuse(
        ways[0],
        isByHand
          ? `${id} is marked by hand, so it can't have “${ways[1]}”.`
          : `“${ways[0]}” and “${ways[1]}” each need a rule of their own.`,
      );
    }
    if (ways.length === 0) {
      const forGame = things.length > 0 ? "“exists”, “thing”, “when”, " : "";
      refuse("id", `${id} needs ${forGame}“examples”, or else “byHand: true”.`);
    }
    return {
      id,
      says,
      ...hint && { hint },
      ...needs && { needs },
      marks: numberOf(marks),
      isByHand,
      examples: (rule.examples ?? []).map((one, i) =>
        exampleOf(one, ["rules", index, "examples", i], complain)
      ),
      game: gameRuleOf(rule, things, refuse),
      line: lineOf(["rules", index]),
    };
  });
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
    things,
    rules,
  };
}

function checkRule(
  rule: FileRule,
  rules: FileRule[],
  complain: (word: string, message: string) => void,
): void {
  const { id, needs } = rule;
  const isSame = (other: string): boolean =>
    other.toLowerCase() === id.toLowerCase();
  if (TAKEN_IDS.some(isSame)) {
    complain("id", `“${id}” can't be an id, as Windfall uses it itself.`);
  }
  if (rules.find((other) => isSame(other.id)) !== rule) {
    complain("id", `Another rule has the id “${id}”.`);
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
  const key = keyFrom(press);
  if (!key) {
    complain(
      [...path, "press"],
      `“${quote(press)}” is no key. ${suggest(press, NAMED_KEYS)}`,
    );
  }
  return [{ type: "press", key: key! }];
}

function numberOf(text: string): number {
  return Number(text.replace(",", "."));
}
