// @ts-nocheck: Tests have no type annotations.
import { expect } from "expect";
import {
  withGameRule,
  withThing,
} from "../../../checker/assignment/game/write.ts";
import { readAssignment } from "../../../checker/assignment/read.ts";
import { pickRule } from "../../../islands/assignment/game/rule_sentence.ts";
import { Sentence } from "../../../islands/assignment/game/sentence.ts";
import { pickDescription } from "../../../islands/assignment/game/thing_sentence.ts";
import RELEASED from "../../support/released_game_assignment.json" with {
  type: "json",
};

const EMPTY = "windfall: 1\ntitle: Mine\nrules: []\n";

/** All that the menus can make, with no more than the first few of a long menu's options. */
function everyOutcome(build, picks = {}) {
  const sentence = new Sentence(picks);
  const made = build(sentence);
  const open = sentence.lines.flat().find(({ label }) =>
    label && !(label in picks)
  );
  if (!open) return [made];
  const options = open.options.slice(0, open.options.length > 10 ? 3 : 10);
  return options.flatMap((one) =>
    everyOutcome(build, { ...picks, [open.label]: one })
  );
}

Deno.test("the menus describe only things that a file can have", () => {
  const all = everyOutcome(pickDescription);
  expect(all).toContainEqual({ moves: "up and down", place: "right" });
  for (const description of all) {
    const text = withThing(EMPTY, { name: "it", ...description });
    expect(readAssignment(text).errors).toBeUndefined();
  }
});

Deno.test("the menus open on what was proposed", () => {
  for (const { name: _, ...description } of RELEASED.read.things) {
    expect(pickDescription(new Sentence({}), description)).toEqual(description);
  }
});

Deno.test("the menus build only rules that a file can have", () => {
  const { things } = RELEASED.read;
  const text = things.reduce(withThing, EMPTY);
  const all = everyOutcome((sentence) => pickRule(sentence, things, new Map()))
    .filter(Boolean);
  expect(new Set(all.map(({ type, then }) => then?.type ?? type)).size).toBe(8);
  for (const game of all) {
    const rule = { id: "R1", says: "It is so.", marks: 1 };
    const { file, errors } = readAssignment(withGameRule(text, rule, game));
    expect(errors ?? file.rules[0].game).toEqual(game);
  }
});
