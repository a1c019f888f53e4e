// A game's rule as a sentence of menus, which offer only what Windfall can watch for.
import type { Proposal } from "../../../checker/assignment/game/describe.ts";
import {
  ANY_KEY,
  directionsOf,
  EVENTS,
  type GameEvent,
  type GameRule,
  ITSELF,
  MOUSE,
  type Outcome,
  outcomesOf,
  type Role,
  roleOf,
  SIDES,
  type Thing,
} from "../../../checker/assignment/game/file.ts";
import {
  describeControls,
  describeOutcome,
} from "../../../checker/assignment/game/words.ts";
import { keyFrom } from "../../../checker/assignment/keys.ts";
import { groupsOf } from "../../../checker/statistics.ts";
import type { Picks, Sentence } from "./sentence.ts";
import { AND } from "../../../checker/assignment/lists.ts";

/** What was seen to move each thing in the solution, by the thing's name. */
export type Steering = Map<string, Proposal["controls"]>;

/** Things of one role, or sides of the window. */
interface Targets {
  names: string[];
  role: Role | "side";
}

const KINDS = {
  exists: "A thing is there",
  moves: "A thing is steered",
  stays: "A thing stays inside",
  when: "When something happens",
  byHand: "I mark it by hand",
};
const [KIND, THING] = ["The kind of rule", "The thing"];
const SIDE_GROUPS = [
  ["top", "bottom"],
  ["left", "right"],
  ["left", "right", "top"],
  ...SIDES.map((side) => [side]),
];
const CHANGES = [1, 2, 5, 10, -1, 0, "up", "down"] as const;
const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

/** Undefined for a rule that is marked by hand. */
export function pickRule(
  sentence: Sentence,
  things: Thing[],
  steering: Steering,
): GameRule | undefined {
  const steered = withAlike(things.filter((one) => roleOf(one) === "steered"));
  const subjects = {
    exists: [...withAlike(things), ...things.length > 1 ? [things] : []],
    moves: steered,
    stays: steered,
    when: withAlike(things).filter(([one]) => eventsOf(one, things).length > 0),
  };
  const kinds = Object.keys(subjects) as (keyof typeof subjects)[];
  const type = sentence.pick(
    KIND,
    [...kinds.filter((kind) => subjects[kind].length > 0), "byHand" as const],
    (kind) => KINDS[kind],
  );
  if (type === "byHand") return undefined;
  sentence.breakLine();
  if (type === "exists") sentence.say("There is");
  if (type === "when") sentence.say("When");
  const own = sentence.pick(
    THING,
    subjects[type],
    (group) => AND.format(namesOf(group)),
  );
  if (type === "moves") return pickMoves(sentence, own, steering);
  if (type === "when") return pickWhen(sentence, own, things);
  if (type === "stays") sentence.say("stays inside the window");
  return { type, things: namesOf(own) };
}

/** The picks that open the rule on how this thing is steered. */
export function steeringPicks(name: string): Picks {
  return { [KIND]: KINDS.moves, [THING]: name };
}

function pickMoves(
  sentence: Sentence,
  own: Thing[],
  steering: Steering,
): GameRule {
  const both = directionsOf(own[0]);
  const seen = new Map(steering.get(own[0].name));
  sentence.say("moves");
  const directions = sentence.pick(
    "Which way",
    [both, ...both.map((one) => [one])],
    (ways) => AND.format(ways),
  );
  return {
    type: "moves",
    things: namesOf(own),
    controls: directions.map((direction, index) => {
      if (index > 0) sentence.say("and");
      const arrow = keyFrom(direction)!;
      const options = [
        seen.get(direction) ?? [],
        [arrow],
        [arrow, MOUSE],
        ...[MOUSE, ANY_KEY, ITSELF, ...LETTERS].map((one) => [one]),
      ].filter((controls) => controls.length > 0);
      return [
        direction,
        sentence.pick(`What moves it ${direction}`, options, describeControls),
      ];
    }),
  };
}

function pickWhen(sentence: Sentence, own: Thing[], things: Thing[]): GameRule {
  const [thing] = own;
  const event = sentence.pick("What happens", eventsOf(thing, things), String);
  const { names, role } = sentence.pick(
    "What it meets",
    targetsOf(thing, event, things),
    ({ names }) => AND.format(names),
  );
  sentence.say("it");
  const then = sentence.pick(
    "What follows",
    outcomesAmong(outcomesOf(thing, event, role), things),
    describeOutcome,
  );
  return { type: "when", things: namesOf(own), event, targets: names, then };
}

function eventsOf(thing: Thing, things: Thing[]): GameEvent[] {
  return EVENTS.filter((event) => targetsOf(thing, event, things).length > 0);
}

function targetsOf(thing: Thing, event: GameEvent, things: Thing[]): Targets[] {
  return [
    ...SIDE_GROUPS.map((names): Targets => ({ names, role: "side" })),
    ...withAlike(things).map((group) => ({
      names: namesOf(group),
      role: roleOf(group[0]),
    })),
  ].filter(({ role }) =>
    outcomesAmong(outcomesOf(thing, event, role), things).length > 0
  );
}

/** Counting is offered for each of the game's numbers, and so not at all if it has none. */
function outcomesAmong(types: Outcome["type"][], things: Thing[]): Outcome[] {
  const numbers = namesOf(things.filter((one) => roleOf(one) === "number"));
  return types.flatMap((type): Outcome[] =>
    type === "counts"
      ? numbers.flatMap((number) => CHANGES.map((by) => ({ type, number, by })))
      : [{ type }]
  );
}

/** Each thing alone, and then those that behave alike together, as two paddles do. */
function withAlike(things: Thing[]): Thing[][] {
  return [
    ...things.map((thing) => [thing]),
    ...groupsOf(things, (thing) => thing.moves ?? roleOf(thing))
      .filter((group) => group.length > 1),
  ];
}

function namesOf(things: Thing[]): string[] {
  return things.map(({ name }) => name);
}
