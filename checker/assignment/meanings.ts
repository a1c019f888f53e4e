// What a name in an action might mean in the window that is on show.
import { controlsIn, distinct, type Frame, quoted } from "../kit.ts";
import { isHousekeeping, type Names } from "./names.ts";
import { boxesIn, buttonsIn, type Captioned, choicesIn } from "./captioned.ts";

export interface Meaning {
  /** The same in every run. */
  id: string;
  /** They are used in turn. */
  things: Captioned[];
  /** A caption leans to another name, so this may excuse a wrong result but never prove a right one. */
  isAgainstCaption: boolean;
}

export interface Meanings {
  all: Meaning[];
  /** A caption has all the name's words. */
  isPlain: boolean;
  /** Where it was looked for. */
  among: Captioned[];
  /** The program has nothing at all that could be meant. */
  missing?: string;
}

export interface Click {
  type: "click" | "choose";
  name: string;
  /** Something has been typed, which now awaits an answer. */
  isAfterTyping: boolean;
  isAfterChoosing: boolean;
  isLast: boolean;
}

/** A longer list is no choice of mode. */
export const MOST_MODES = 8;
/** So few can be tried in every order. */
const FEW_BOXES = 4;

/** Its box is the one whose caption fits best, or else any that no name claims. */
export function meaningsOfFill(
  name: string,
  frame: Frame,
  names: Names,
  takenIds: string[],
): Meanings {
  const boxes = boxesIn(frame).filter(({ id }) => !takenIds.includes(id));
  const named = names.find(name, boxes, names.ofFields);
  const isPlain = names.isPlain(name, named);
  const freeOf = (claimants: string[]): Captioned[] =>
    boxes.filter(({ caption }) => names.isFree(caption, claimants));
  // A prompt or a title may mention an output, as "Amount to tax" does.
  const mayBeAny = boxes.length <= FEW_BOXES ||
    freeOf(names.ofFields).length === 0;
  const guessed = freeOf(mayBeAny ? names.filled : names.ofFields);
  const options = isPlain ? named : [...named, ...guessed];
  const hasNoField = frame.window.kind === "form" &&
    controlsIn(frame.window, "text-box", "combo-box", "list-box", "track-bar")
        .length === 0;
  return {
    all: meaningsFrom(options.map((box) => [box]), name, names, names.filled),
    isPlain,
    among: boxes,
    ...hasNoField && { missing: `There is no box for ${quoted(name)} yet.` },
  };
}

/** Its button is the named one, or else any that does some work. */
export function meaningsOfClick(
  click: Click,
  frame: Frame,
  names: Names,
): Meanings {
  const { type, name, isAfterTyping, isLast } = click;
  const [buttons, choices] = [buttonsIn(frame), choicesIn(frame)];
  const among = [...buttons, ...choices];
  const named = names.find(name, among, names.ofButtons);
  const isFree = ({ caption }: Captioned): boolean =>
    names.isFree(caption, names.ofButtons);
  const working = buttons.filter(isWorkingButton);
  // A title often has a handler, which a stray double click in the designer gave it.
  const isOnlyLabel = named.every(({ control }) => control?.kind === "label");
  const isPlain = names.isPlain(name, named) &&
    !(isOnlyLabel && working.some(isFree));
  const doesWork = type === "click" && !isHousekeeping(name);

  const guessed = type === "click" && !isPlain
    ? buttons.filter((one) =>
      one.control && isFree(one) && !(doesWork && isHousekeeping(one.caption))
    )
    : [];
  const mayNeedMode = doesWork && !click.isAfterChoosing &&
    choices.every(isFree);
  const modes = mayNeedMode ? modesAmong(choices) : [];
  const finishers = isLast && isAfterTyping ? working : [];
  const candidates = [...named, ...guessed];
  const ways = candidates.flatMap((thing) => [
    [thing],
    ...buttons.includes(thing)
      ? modes.map((mode) => [mode, thing])
      : finishers.map((button) => [thing, button]),
  ]);
  // The work may be shared out, as between "Calculate tip" and "Calculate tax".
  const sharers = working.filter((button) => candidates.includes(button));
  if (isAfterTyping && sharers.length > 1) ways.push(sharers);
  const mayAnswerAsTyped = doesWork && isAfterTyping && working.length === 0;
  if (ways.length === 0 && mayAnswerAsTyped) ways.push([]);

  const hasNothingLeft = ways.length === 0 && frame.window.kind === "form" &&
    !among.some(isFree) &&
    !frame.window.controls.some(({ kind }) => kind === "picture-box");
  return {
    all: meaningsFrom(ways, name, names, names.ofButtons),
    isPlain,
    among,
    ...hasNothingLeft &&
      { missing: `There is no ${quoted(name)} to ${type} yet.` },
  };
}

export function isWorkingButton({ control, caption }: Captioned): boolean {
  return control?.kind === "button" && !isHousekeeping(caption);
}

/** Some forms need one chosen first, of which the file knows nothing. */
function modesAmong(choices: Captioned[]): Captioned[] {
  const modes = choices.filter(({ control }) => control!.kind !== "check-box");
  return modes.length <= MOST_MODES ? modes : [];
}

function meaningsFrom(
  ways: Captioned[][],
  name: string,
  names: Names,
  rivals: string[],
): Meaning[] {
  const leansAway = ({ caption }: Captioned): boolean =>
    rivals.some((rival) =>
      names.fit(rival, caption) > names.fit(name, caption)
    );
  const meanings = ways.map((things) => ({
    id: things.map(({ id }) => id).join("+"),
    things,
    isAgainstCaption: things.some(leansAway),
  }));
  return distinct(meanings, ({ id }) => id);
}
