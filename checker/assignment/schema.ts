// The words of an assignment file, format 1. Every value is read as text, so that 84.60 and 007 stay as they are.
import * as z from "zod/mini";
import { readAmount, SCHEME_LIMITS } from "../marking/scheme.ts";

/** A value under `see` that stands in quotes. */
export class Quoted {
  constructor(readonly text: string) {}
}

const text = (needs: string) =>
  z.string({ error: needs }).check(z.trim(), z.minLength(1, { error: needs }));
const matching = (pattern: RegExp, needs: string) =>
  z.string({ error: needs }).check(z.regex(pattern, { error: needs }));
const amount = (needs: string) =>
  z.string({ error: needs }).check(
    z.refine((given) => readAmount(given, SCHEME_LIMITS.marks) !== undefined, {
      error: needs,
    }),
  );
const listOf = <Item extends z.core.SomeType>(item: Item, needs: string) =>
  z.array(item, { error: needs });
const wordsOf = <Shape extends z.core.$ZodLooseShape>(
  shape: Shape,
  needs: string,
) => z.strictObject(shape, { error: needs });

const name = text("a name");
const oneOrMore = (needs: string) =>
  z.union([name, z.array(name)], { error: needs });
const names = oneOrMore("a name, or a list of names such as [Tip, Total]");
const yes = matching(/^(true|yes)$/i, "the word true, or else to be left out");
const coordinate = z.string().check(z.regex(/^\d{1,4}(\.\d+)?$/));
const VALUE = "a value. A comma ends a value, so write numbers as 1234.5";

const action = wordsOf({
  fill: z.optional(
    z.record(z.string(), z.string({ error: VALUE }), {
      error: "names and their texts, such as { Price: 40 }",
    }),
  ),
  click: z.optional(
    z.union([name, z.tuple([coordinate, coordinate])], {
      error: "a name, or a point such as [120, 80]",
    }),
  ),
  choose: z.optional(text("an item of a list")),
  answer: z.optional(text("a message box's button, such as Yes")),
  press: z.optional(z.string({ error: "a key, such as ArrowUp" })),
  wait: z.optional(amount("a number of seconds")),
}, "actions, such as [fill: { Price: 40 }, click: Calculate]");

const example = wordsOf({
  do: z.optional(
    listOf(
      action,
      "a list of actions, such as [fill: { Price: 40 }, click: Calculate]",
    ),
  ),
  see: z.optional(z.union([
    text("some text"),
    z.record(
      z.string(),
      z.union([z.instanceof(Quoted), text(VALUE)], { error: VALUE }),
    ),
  ], { error: `some text, or names that each have ${VALUE}` })),
  message: z.optional(
    text("the message's text, or the word true").check(
      z.refine((given) => !/^false$/i.test(given), {
        error:
          "the message's text, or the word true. It can't ask for no message",
      }),
    ),
  ),
  has: z.optional(names),
  masked: z.optional(names),
  empty: z.optional(names),
  prints: z.optional(text("some text")),
  ends: z.optional(yes),
}, "examples, each with words such as do and see");

const thingNames = oneOrMore("a name, or a list such as [top, left paddle]");
const controls = z.optional(oneOrMore("a key, or a list such as [w, mouse]"));
const description = z.optional(text("a word that describes the thing"));

const thing = wordsOf({
  size: description,
  place: description,
  moves: description,
  shape: description,
  colour: description,
  count: description,
}, "a description, such as { size: small, moves: by itself }");

const rule = wordsOf({
  id: matching(
    /^[\p{L}\d][\p{L}\d._-]{0,15}$/u,
    "a short name with no spaces, such as T1",
  ),
  says: text("the rule's sentence"),
  marks: z.optional(amount(`a number up to ${SCHEME_LIMITS.marks}`)),
  hint: z.optional(text("a sentence")),
  needs: z.optional(text("the id of another rule")),
  byHand: z.optional(matching(/^(true|yes|false|no)$/i, "true or false")),
  examples: z.optional(
    listOf(example, "a list of examples, each starting with a dash"),
  ),
  exists: z.optional(thingNames),
  thing: z.optional(thingNames),
  up: controls,
  down: controls,
  left: controls,
  right: controls,
  stays: z.optional(matching(/^inside$/, "the word inside")),
  when: z.optional(thingNames),
  touches: z.optional(thingNames),
  misses: z.optional(thingNames),
  passes: z.optional(thingNames),
  then: z.optional(z.union([name, z.record(z.string(), name)], {
    error: "what follows, such as turns back or { score: +1 }",
  })),
}, "rules, each with an id and what it says");

export const FILE = wordsOf({
  windfall: matching(/^1$/, "to be 1"),
  title: text("the assignment's title"),
  about: z.optional(z.string({ error: "some text" })),
  names: z.optional(
    z.record(z.string(), names, {
      error: "names and their other captions, such as Price: [cost, amount]",
    }),
  ),
  things: z.optional(
    z.record(z.string(), thing, {
      error: "names and their descriptions, such as score: { shape: number }",
    }),
  ),
  rules: listOf(
    rule,
    "a list of rules, each starting with a dash, or [] for none",
  ),
}, "to start with the line “windfall: 1”");

export type Written = z.infer<typeof FILE>;
export type WrittenRule = z.infer<typeof rule>;
export type WrittenExample = z.infer<typeof example>;
export type WrittenAction = z.infer<typeof action>;

/** The words that may stand in a place, by the word above it. */
export const WORDS: Record<string, string[]> = {
  "": Object.keys(FILE.shape),
  things: Object.keys(thing.shape),
  rules: Object.keys(rule.shape),
  examples: Object.keys(example.shape),
  do: Object.keys(action.shape),
};
