// Says what it means that no attempt at an example passed. It is a fault only if every binding that
// answers goes wrong in the same way, and nothing that we left alone could have changed that.
import {
  controlsIn,
  type Evidence,
  type Frame,
  numbersIn,
  type Observation,
  quoted,
  theOnly,
  wrong,
} from "../kit.ts";
import { goesAgainstCaption, type Setting } from "./attempts.ts";
import { type Doubt, doubtful, notFound } from "./doubts.ts";
import type { FileRule } from "./file.ts";
import { isWorkingButton, MOST_MODES } from "./meanings.ts";
import { numbersOf } from "./outputs.ts";
import { type Fault, isNumber, type Outcome, type Scene } from "./seeing.ts";
import { boxesIn, buttonsIn, type Captioned, choicesIn } from "./captioned.ts";
import { describeActions, plainCaption } from "./words.ts";

export interface Judged extends Scene {
  outcomes: Outcome[];
}

const USUAL_HINT =
  "Do the same by hand, and compare what your program does with the rule.";

export function failureOf(
  all: Judged[],
  rule: FileRule,
  setting: Setting,
): Observation {
  if (all.every(({ attempt }) => attempt.missing)) {
    return { missing: all[0].attempt.missing!, hint: rule.hint };
  }
  const likely = likeliest(all);
  const doubt = likely.map((one) => doubtAbout(one, setting)).find(Boolean);
  if (doubt) return doubtful(doubt);
  if (theOnly(likely.map((one) => faultIn(one)!.wrong))) {
    return accusation(likely[0], rule);
  }
  const guess = likely[0].attempt.guesses.find(({ isOnlyWay }) => !isOnlyWay);
  return guess ? doubtful(notFound(guess)) : {
    unless:
      "Your form can be used in several ways, and none gave the right result.",
  };
}

/** The attempts that used the form as its author most likely meant. */
function likeliest(all: Judged[]): Judged[] {
  const signs: ((one: Judged) => boolean)[] = [
    hasAnswered,
    ({ attempt }) => !goesAgainstCaption(attempt),
    (one) => !hasTypedInOutput(one),
  ];
  return signs.reduce(
    (left, sign) => left.some(sign) ? left.filter(sign) : left,
    all,
  );
}

/** Where numbers are due, it showed a new one. */
function hasAnswered({ example, lines, attempt }: Judged): boolean {
  return !attempt.problem &&
    example.expectations.some((one) => one.type === "see" && isNumber(one)) &&
    numbersOf(lines).some(({ line }) => line.isNew);
}

/** The program put something else in a box that we had filled. */
function hasTypedInOutput({ attempt: { typed }, lines }: Judged): boolean {
  return lines.some(({ text, caption: { control } }) => {
    const ours = control && typed.get(control.id);
    return ours !== undefined && !isSameNumber(ours, text);
  });
}

function isSameNumber(a: string, b: string): boolean {
  return numbersIn(a)[0]?.value === numbersIn(b)[0]?.value;
}

function faultIn({ outcomes }: Judged): Fault | undefined {
  return outcomes.find((one) => "wrong" in one);
}

function accusation(judged: Judged, { hint }: FileRule): Observation {
  const { attempt: { used, end, frames }, example } = judged;
  const clicked = used.at(-1);
  const fault = faultIn(judged)!;
  const handler = clicked?.control?.clickSource;
  const evidence: Evidence = fault.evidence ??
    { frame: end, mark: clicked?.box, places: handler && [handler] };
  const message = `${describeActions(example.actions)}${fault.wrong}.`;
  // The frame of a crash may be half painted, so the case rests on the one before it.
  return {
    frame: frames[0],
    fault: wrong(message, hint ?? USUAL_HINT, evidence),
  };
}

/** Why this attempt shows no fault, or one that may be our own doing. */
function doubtAbout(judged: Judged, { settled }: Setting): Doubt | undefined {
  const fault = faultIn(judged);
  if (!fault) return judged.outcomes.find((one) => "unless" in one);
  const isProven = [...judged.attempt.binding.keys()].every((key) =>
    settled.has(key)
  );
  const doubt = shakyGuess(judged) ?? limitedBox(judged) ?? otherLayout(judged);
  if (doubt || isProven) return doubt;
  return spareInput(judged) ??
    (fault.isAbsent ? spareButton(judged) : undefined);
}

function shakyGuess(judged: Judged): Doubt | undefined {
  const { guesses, typed } = judged.attempt;
  const contrary = guesses.find(({ isAgainstCaption }) => isAgainstCaption);
  if (contrary) return notFound(contrary);
  const button = guesses.find(({ type, isOnlyWay }) =>
    type === "click" && !isOnlyWay
  );
  if (button && !hasAnswered(judged)) return notFound(button);
  // One box without a caption among others that have them may mean that we have paired them all wrongly.
  const boxes = guesses.filter(({ type }) => type === "fill");
  const areSomeGuessed = boxes.length > 0 && boxes.length < typed.size;
  return areSomeGuessed ? notFound(boxes[0]) : undefined;
}

/** A point is only where the teacher had the thing, if this form has several that can be clicked. */
function otherLayout(
  { example, attempt: { frames: [{ window }] } }: Judged,
): Doubt | undefined {
  const tap = example.actions.find((one) => one.type === "tap");
  const clickable = window.controls.filter(({ kind, clickSource }) =>
    clickSource && kind !== "button" && kind !== "menu-item"
  );
  return tap && clickable.length > 1
    ? {
      unless:
        `The example clicks at (${tap.x}, ${tap.y}), and your form may have the thing that is meant somewhere else.`,
    }
    : undefined;
}

/** A number box, which has arrows, keeps what is typed within its own limits. */
function limitedBox({ attempt: { typed, end } }: Judged): Doubt | undefined {
  const controls = end.screen.windows.flatMap(({ controls }) => controls);
  const hasArrows = (id: number): boolean =>
    controls.some(({ parent, isPart }) => isPart && parent === id);
  const limited = controls.find(({ id, text }) =>
    typed.has(id) && hasArrows(id) &&
    !isSameNumber(text, typed.get(id)!)
  );
  return limited && {
    unless: `Your number box made ${quoted(typed.get(limited.id)!)} into ${
      quoted(limited.text)
    }.`,
  };
}

/** A box, choice or slider that the file knows nothing of. */
function spareInput(judged: Judged): Doubt | undefined {
  const { end, frames } = judged.attempt;
  const frame = end.screen.windows.length > 0 && end.isWhole
    ? end
    : frames.findLast(({ isWhole }) => isWhole) ?? frames[0];
  const spare = spareBox(judged, frame) ?? spareChoice(judged, frame);
  const hasSlider = controlsIn(frame.window, "track-bar").length > 0;
  if (!spare && !hasSlider) return undefined;
  const what = spare?.caption
    ? quoted(plainCaption(spare.caption))
    : "another box";
  return {
    unless: `Your form has ${what} too, which we didn't know how to set.`,
  };
}

function spareBox(judged: Judged, frame: Frame): Captioned | undefined {
  const { attempt: { typed, guesses }, names } = judged;
  // Where we only guessed at a box, any other may be the real one.
  const hasGuessed = guesses.some(({ type }) => type === "fill");
  // "Tip rate" is no place for the answer where there is a "Tip" too.
  const awaitsAnswer = ({ caption }: Captioned): boolean =>
    names.ofFields.some((name) =>
      names.fit(name, caption) >= 1 &&
      frame.captions.filter(({ text, control }) =>
          control?.kind !== "button" && names.fit(name, text) >= 1
        ).length <= 1
    );
  return boxesIn(frame).find((box) =>
    !typed.has(box.control!.id) && !isOutput(box, judged) &&
    names.isFree(box.caption, names.filled) &&
    (hasGuessed || !awaitsAnswer(box))
  );
}

function spareChoice(judged: Judged, frame: Frame): Captioned | undefined {
  const { attempt: { used }, names } = judged;
  const choices = choicesIn(frame).filter((one) => !isOutput(one, judged));
  const isKnown = choices.some(({ caption }) =>
    !names.isFree(caption, names.ofButtons)
  );
  if (isKnown) return undefined;
  const unused = choices.filter(({ id }) => !used.some((one) => one.id === id));
  // Modes are tried one at a time, which won't do for a long list or for several.
  const groups = new Set(
    unused.map(({ control, index }) =>
      index === undefined ? control!.parent : control!.id
    ),
  );
  return choices.length > MOST_MODES || groups.size > 1
    ? unused[0]
    : unused.find(({ control }) => control!.kind === "check-box");
}

function isOutput({ control }: Captioned, { lines }: Judged): boolean {
  return control!.kind !== "combo-box" &&
    lines.some(({ isNew, caption }) =>
      isNew && caption.control?.id === control!.id
    );
}

function spareButton(
  { attempt: { end, used }, names }: Judged,
): Doubt | undefined {
  const button = buttonsIn(end).find((one) =>
    isWorkingButton(one) && !used.some(({ id }) => id === one.id) &&
    names.ownersOf(one.caption, names.ofButtons).length === 0
  );
  if (!button) return undefined;
  const what = button.caption ? quoted(button.caption) : "another button";
  return {
    unless:
      `What is due may show only after ${what}, which the example doesn't press.`,
  };
}
