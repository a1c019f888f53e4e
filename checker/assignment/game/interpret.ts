// Turns a file's words for a game into things and rules, and refuses those that don't go together.
import { type Complain, quote, suggest } from "../complaints.ts";
import { FILE_LIMITS } from "../file.ts";
import { keyFrom, NAMED_KEYS } from "../keys.ts";
import type { Written, WrittenRule } from "../schema.ts";
import {
  ANY_KEY,
  DESCRIPTIONS,
  DIRECTIONS,
  directionsOf,
  EVENTS,
  type GameRule,
  isSide,
  ITSELF,
  MOUSE,
  type Outcome,
  outcomesOf,
  roleOf,
  SIDES,
  type Thing,
  type When,
} from "./file.ts";
import { OR } from "../lists.ts";

/** It complains of one word of a rule, or of a thing. */
type Refuse = (word: string, message: string) => undefined;

const GOES_TO = "goes to";
const PLAIN_OUTCOMES = ["turns back", "goes on", "disappears"] as const;
/** The word that opens each kind of rule, and those that go with it. */
const COMPANIONS = {
  exists: [],
  thing: [...DIRECTIONS, "stays"],
  when: [...EVENTS, "then"],
} as const;

export function thingsOf(
  written: Written["things"] = {},
  complain: Complain,
): Thing[] {
  const entries = Object.entries(written);
  if (entries.length > FILE_LIMITS.things) {
    complain(["things"], `A game can have up to ${FILE_LIMITS.things} things.`);
  }
  const things: Thing[] = [];
  for (const [name, words] of entries.slice(0, FILE_LIMITS.things)) {
    const { count } = words;
    const isNumber = /^[1-9]\d{0,3}$/.test(count ?? "");
    const thing = { name, ...words, ...isNumber && { count: Number(count) } };
    const [word, problem] = problemIn(thing as Thing, things) ?? [];
    if (problem) complain(["things", name, word!], problem);
    things.push(thing as Thing);
  }
  return things;
}

function problemIn(
  thing: Thing,
  others: Thing[],
): [word: string, problem: string] | undefined {
  const { name, ...words } = thing;
  const it = `“${quote(name)}”`;
  if (isSide(name) || name === GOES_TO) {
    return ["", `${it} is one of Windfall's own words, so it can't be a name.`];
  }
  for (const [word, value] of Object.entries(words)) {
    const known: string[] = [...DESCRIPTIONS[word as keyof typeof words]];
    if (typeof value === "string" && !known.includes(value)) {
      const advice = word === "count"
        ? "It can be many, or a whole number."
        : suggest(value, known);
      return [word, `“${word}” can't be “${quote(value)}”. ${advice}`];
    }
  }
  const role = roleOf(thing);
  const allowed = {
    number: ["shape", "place"],
    free: [
      "moves",
      "size",
      "colour",
      ...thing.moves === "down" ? ["count"] : [],
    ],
    steered: ["moves", "place", "colour"],
    still: ["count", "colour", "size", "place"],
  }[role];
  const odd = Object.keys(words).find((word) => !allowed.includes(word));
  if (odd) {
    const main = role === "number" ? "shape" : "moves";
    return [odd, `“${odd}” doesn't go with “${main}: ${thing[main]}”.`];
  }
  if (role === "still" && (thing.count ?? 1) === 1) {
    return [
      "",
      `${it} needs “moves”, “shape: number” or “count: many”, since things are found by how they behave.`,
    ];
  }
  if (role === "free" && typeof thing.count === "number") {
    return [
      "count",
      "Things that fall come and go, so their “count” can only be many.",
    ];
  }
  const places = thing.moves === "up and down"
    ? SIDES.slice(0, 2)
    : SIDES.slice(2);
  if (role === "steered" && !places.includes(thing.place!)) {
    return [
      "place",
      `${it} moves ${thing.moves}, so it needs a “place”: ${
        OR.format(places)
      }.`,
    ];
  }
  const twin = role !== "number" &&
    others.find((other) =>
      roleOf(other) === role && other.moves === thing.moves &&
      (role !== "steered" || other.place === thing.place) &&
      (!other.colour || !thing.colour || other.colour === thing.colour)
    );
  if (twin) {
    return [
      "",
      `Nothing tells ${it} from “${
        quote(twin.name)
      }”. Give each its own “colour”.`,
    ];
  }
}

/** Undefined if the rule has none of a game's words, or is refused. */
export function gameRuleOf(
  rule: WrittenRule,
  things: Thing[],
  refuse: Refuse,
): GameRule | undefined {
  const openers = Object.keys(COMPANIONS) as (keyof typeof COMPANIONS)[];
  const [opener, second] = openers.filter((word) => rule[word]);
  if (second) {
    return refuse(
      second,
      `“${opener}” and “${second}” each need a rule of their own.`,
    );
  }
  for (const other of openers.filter((word) => word !== opener)) {
    const stray = COMPANIONS[other].find((word) => rule[word]);
    if (stray) return refuse(stray, `“${stray}” goes only with “${other}”.`);
  }
  if (!opener) return undefined;
  const names = [rule[opener]!].flat();
  if (!areKnown(names, things.map(({ name }) => name), opener, refuse)) return;
  const own = things.filter(({ name }) => names.includes(name));
  if (opener === "exists") return { type: "exists", things: names };
  return opener === "thing"
    ? steeringOf(rule, own, refuse)
    : whenOf(rule, own, things, refuse);
}

function areKnown(
  names: string[],
  known: string[],
  word: string,
  refuse: Refuse,
): boolean {
  const unknown = names.find((name) => !known.includes(name));
  if (names.length === 0) refuse(word, `“${word}” needs at least one name.`);
  if (unknown !== undefined) {
    refuse(
      word,
      `Nothing under “things” is named “${quote(unknown)}”. ${
        suggest(unknown, known)
      }`
        .trim(),
    );
  }
  return names.length > 0 && unknown === undefined;
}

function steeringOf(
  rule: WrittenRule,
  own: Thing[],
  refuse: Refuse,
): GameRule | undefined {
  const things = own.map(({ name }) => name);
  const directions = DIRECTIONS.filter((word) => rule[word]);
  const unsteered = own.find((thing) => roleOf(thing) !== "steered");
  if (unsteered) {
    return refuse(
      "thing",
      `“thing” is for what moves “up and down” or “left and right”, and “${
        quote(unsteered.name)
      }” doesn't. Use “exists” or “when” for it.`,
    );
  }
  if (rule.stays) {
    return directions.length > 0
      ? refuse(
        "stays",
        `“stays” and “${directions[0]}” each need a rule of their own.`,
      )
      : { type: "stays", things };
  }
  if (directions.length === 0) {
    return refuse(
      "thing",
      "“thing” needs “stays”, or a direction such as “up: [w]”.",
    );
  }
  const controls: [typeof directions[number], string[]][] = [];
  for (const direction of directions) {
    const other = own.find((thing) => !directionsOf(thing).includes(direction));
    if (other) {
      return refuse(
        direction,
        `“${
          quote(other.name)
        }” moves ${other.moves}, so it can't go ${direction}.`,
      );
    }
    const written = [rule[direction]!].flat();
    const odd = written.find((one) => !controlFrom(one));
    if (odd !== undefined || written.length === 0) {
      const nearest = suggest(odd ?? "", [
        MOUSE,
        ITSELF,
        ANY_KEY,
        ...NAMED_KEYS,
      ]);
      return refuse(
        direction,
        `“${direction}” needs keys, or “${ANY_KEY}”, “${MOUSE}” or “${ITSELF}”${
          odd ? `, not “${quote(odd)}”. ${nearest}` : "."
        }`,
      );
    }
    controls.push([direction, written.map((one) => controlFrom(one)!)]);
  }
  return { type: "moves", things, controls };
}

function controlFrom(written: string): string | undefined {
  const word = written.toLowerCase().replace(/^a key$/, ANY_KEY);
  return [MOUSE, ITSELF, ANY_KEY].includes(word) ? word : keyFrom(word);
}

function whenOf(
  rule: WrittenRule,
  own: Thing[],
  things: Thing[],
  refuse: Refuse,
): When | undefined {
  const [event, second] = EVENTS.filter((word) => rule[word]);
  if (!event || second || !rule.then) {
    return refuse(
      second ?? "when",
      `“when” needs one of ${OR.format(EVENTS)}, and “then”.`,
    );
  }
  const targets = [rule[event]!].flat();
  const names = [...things.map(({ name }) => name), ...SIDES];
  if (!areKnown(targets, names, event, refuse)) return undefined;
  const then = outcomeOf(rule.then, things, refuse);
  if (!then) return undefined;
  for (const thing of own) {
    for (const target of targets) {
      const met = things.find(({ name }) => name === target);
      const outcomes = outcomesOf(thing, event, met ? roleOf(met) : "side");
      const happening = `“${quote(thing.name)}” ${event} “${quote(target)}”`;
      if (outcomes.length === 0) {
        return refuse(
          event,
          `Windfall can't watch for when ${happening}. What moves by itself can touch a side or a thing, miss what is steered, and pass a side.`,
        );
      }
      if (!outcomes.includes(then.type)) {
        const words = outcomes.map((one) =>
          one === "counts" ? "a number's change" : `“${one}”`
        );
        return refuse(
          "then",
          `When ${happening}, “then” can be ${OR.format(words)}.`,
        );
      }
    }
  }
  const subjects = own.map(({ name }) => name);
  return { type: "when", things: subjects, event, targets, then };
}

function outcomeOf(
  then: string | Record<string, string>,
  things: Thing[],
  refuse: Refuse,
): Outcome | undefined {
  if (typeof then === "string") {
    const type = PLAIN_OUTCOMES.find((one) => one === then);
    return type ? { type } : refuse(
      "then",
      `“then” can't be “${quote(then)}”. ${suggest(then, [...PLAIN_OUTCOMES])}`,
    );
  }
  const [[word, value] = [], ...others] = Object.entries(then);
  if (word === undefined || others.length > 0) {
    return refuse(
      "then",
      "“then” takes one outcome, so give each a rule of its own.",
    );
  }
  if (word === GOES_TO) {
    return value === "middle"
      ? { type: GOES_TO }
      : refuse("then", `“${GOES_TO}” can only be “middle”.`);
  }
  const numbers = things.filter(({ shape }) => shape).map(({ name }) => name);
  if (!numbers.includes(word)) {
    return refuse(
      "then",
      `No thing with “shape: number” is named “${quote(word)}”. ${
        suggest(word, [...numbers, GOES_TO])
      }`,
    );
  }
  if (value === "up" || value === "down") {
    return { type: "counts", number: word, by: value };
  }
  return /^([-+−]\d{1,6}|0)$/.test(value!)
    ? { type: "counts", number: word, by: Number(value!.replace("−", "-")) }
    : refuse(
      "then",
      `“${
        quote(word)
      }” needs a change with its sign, such as +1 or -1, or else 0, up or down.`,
    );
}
