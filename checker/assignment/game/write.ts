// Adds a game's things and rules to an assignment file.
import type { Document } from "yaml";
import { writtenKey } from "../keys.ts";
import { edited, type NewRule, openSection, withRuleOf } from "../write.ts";
import {
  type Description,
  DESCRIPTIONS,
  type GameRule,
  type Outcome,
  type Thing,
} from "./file.ts";

const WORDS = Object.keys(DESCRIPTIONS) as (keyof Description)[];

export function withThing(text: string, thing: Thing): string {
  return edited(text, (file) => {
    const written = WORDS.filter((word) => thing[word]).map((word) =>
      [word, String(thing[word])] as const
    );
    openSection(file, "things");
    file.setIn(
      ["things", thing.name],
      file.createNode(new Map(written), { flow: true }),
    );
  });
}

export function withGameRule(
  text: string,
  rule: NewRule,
  game: GameRule,
): string {
  return withRuleOf(text, rule, (file) => wordsOf(game, file));
}

function wordsOf(rule: GameRule, file: Document): Record<string, unknown> {
  const inLine = (value: unknown): unknown =>
    file.createNode(value, { flow: true });
  const oneOrMore = (names: string[]): unknown =>
    inLine(names.length === 1 ? names[0] : names);
  const things = oneOrMore(rule.things);
  switch (rule.type) {
    case "exists":
      return { exists: things };
    case "stays":
      return { thing: things, stays: "inside" };
    case "moves":
      return {
        thing: things,
        ...Object.fromEntries(
          rule.controls.map((
            [direction, controls],
          ) => [direction, inLine(controls.map(writtenKey))]),
        ),
      };
    case "when":
      return {
        when: things,
        [rule.event]: oneOrMore(rule.targets),
        then: inLine(writtenOutcome(rule.then)),
      };
  }
}

function writtenOutcome(outcome: Outcome): string | Record<string, string> {
  if (outcome.type === "goes to") return { "goes to": "middle" };
  if (outcome.type !== "counts") return outcome.type;
  const { number, by } = outcome;
  return { [number]: Number(by) > 0 ? `+${by}` : String(by) };
}
