// A game's rules as they read in a sentence.
import { writtenKey } from "../keys.ts";
import {
  ANY_KEY,
  type GameRule,
  isSide,
  ITSELF,
  MOUSE,
  type Outcome,
  type Thing,
} from "./file.ts";
import { AND, OR } from "../lists.ts";

export function describeGameRule(rule: GameRule, things: Thing[]): string {
  const countOf = (name: string): Thing["count"] =>
    things.find((thing) => thing.name === name)?.count;
  const one = (name: string): string =>
    countOf(name) ? `any ${bare(name)}` : the(name);
  const all = (name: string): string => {
    const count = countOf(name);
    if (count === "many") return `more than one ${bare(name)}`;
    return count ? `${the(name)} ${count} times` : the(name);
  };
  const subject = AND.format(rule.things.map(the)).replace(/^t/, "T");
  const ending = rule.things.length === 1 ? "s" : "";
  switch (rule.type) {
    case "exists":
      return `The game shows ${AND.format(rule.things.map(all))}.`;
    case "stays":
      return `${subject} stay${ending} inside the window.`;
    case "moves": {
      const ways = rule.controls.map(([direction, controls]) =>
        `${direction} ${describeControls(controls)}`
      );
      return `${subject} move${ending} ${ways.join(", and ")}.`;
    }
    case "when":
      return `When ${OR.format(rule.things.map(one))} ${rule.event} ${
        OR.format(rule.targets.map(one))
      }, it ${describeOutcome(rule.then)}.`;
  }
}

export function spokenTarget(target: string): string {
  return `the ${target}${isSide(target) ? " of the window" : ""}`;
}

/** Such as "with W or the mouse". */
export function describeControls(controls: string[]): string {
  const inputs = controls.filter((one) => one !== ITSELF).map(describeInput);
  return OR.format([
    ...inputs.length > 0 ? [`with ${OR.format(inputs)}`] : [],
    ...controls.includes(ITSELF) ? ["by itself"] : [],
  ]);
}

/** It follows "it". A number is never the subject, since its name may be a plural, as "lives" is. */
export function describeOutcome(outcome: Outcome): string {
  if (outcome.type === "goes to") return "goes to the middle";
  if (outcome.type !== "counts") return outcome.type;
  const { by } = outcome;
  const number = the(outcome.number);
  if (by === "up") return `raises ${number}`;
  if (by === "down") return `lowers ${number}`;
  if (by === 0) return `doesn't change ${number}`;
  return by > 0 ? `adds ${by} to ${number}` : `takes ${-by} from ${number}`;
}

function describeInput(input: string): string {
  if (input === MOUSE) return "the mouse";
  if (input === ANY_KEY) return input;
  const [, arrow] = /^Arrow(.+)/.exec(input) ?? [];
  if (arrow) return `the ${arrow.toLowerCase()} arrow`;
  return writtenKey(input.length === 1 ? input.toUpperCase() : input);
}

function the(name: string): string {
  return `the ${bare(name)}`;
}

/** A teacher may have put an article in the name. */
function bare(name: string): string {
  return name.replace(/^(the|an?) /i, "");
}
