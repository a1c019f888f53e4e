// Actions and captions as they read in a sentence.
import { quoted } from "../weighing/words.ts";
import type { Action, Expectation } from "./file.ts";
import { writtenKey } from "./keys.ts";
import { AND } from "./lists.ts";

/** A longer example is told by its end, and its replay shows the rest. */
const MOST_TOLD = 6;

/** It opens a sentence, and ends with a comma and a space. */
export function describeActions(actions: Action[]): string {
  if (actions.length === 0) return "At the start, ";
  const told = actions.slice(-MOST_TOLD).map(describeAction);
  return `After ${
    AND.format(
      actions.length > MOST_TOLD ? ["some earlier steps", ...told] : told,
    )
  }, `;
}

export function describeAction(action: Action): string {
  switch (action.type) {
    case "fill":
      return action.text
        ? `typing ${quoted(action.text)} for ${quoted(action.name)}`
        : `leaving ${quoted(action.name)} blank`;
    case "click":
      return `clicking ${quoted(action.name)}`;
    case "choose":
      return `choosing ${quoted(action.name)}`;
    case "answer":
      return `answering ${quoted(action.name)}`;
    case "tap":
      return `clicking at (${action.x}, ${action.y})`;
    case "press":
      return `pressing ${writtenKey(action.key)}`;
    case "wait":
      return `waiting for ${action.seconds} s`;
  }
}

export function describeExpectation(expectation: Expectation): string {
  switch (expectation.type) {
    case "see":
      return expectation.name
        ? `${quoted(expectation.name)} shows ${quoted(expectation.value)}`
        : `${quoted(expectation.value)} shows`;
    case "message":
      return expectation.text
        ? `a message box says ${quoted(expectation.text)}`
        : "a message box says something";
    case "has":
      return `${quoted(expectation.name)} is there`;
    case "masked":
      return `${quoted(expectation.name)} hides its text`;
    case "empty":
      return `${quoted(expectation.name)} is empty`;
    case "prints":
      return `the console has ${quoted(expectation.text)}`;
    case "ends":
      return "the program ends";
  }
}

/** Without what only a form needs: "Enter the tip (15%):" becomes "Tip". */
export function plainCaption(caption: string): string {
  const plain = caption.replace(/\s+/g, " ").replace(/\([^)]*\)?/g, "")
    .replace(
      /^\W*(please )?((enter|type|input) )?((the|your|an?) (?=\S))?/i,
      "",
    )
    .replace(/( (is|are|was))?[\s:=?.,;$£€-]*$/i, "").trim();
  return /[\p{L}\d]/u.test(plain)
    ? plain[0].toUpperCase() + plain.slice(1)
    : caption.trim();
}
