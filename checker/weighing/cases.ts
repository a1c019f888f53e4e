// What a rule yields, and the cases that many rules share. A rule never gives a verdict: weigh.ts does.
import type { Box, Size } from "../../engine/shapes.ts";
import type { ControlView, Place, WindowView } from "../../runtime/mod.ts";
import type { Named, Unfound } from "../result.ts";
import { areaOf } from "../sight/boxes.ts";
import { mentions, says } from "../sight/captions.ts";
import type { Frame } from "../sight/frame.ts";
import type { Standard } from "./thresholds.ts";
import { quoted } from "./words.ts";
import type { Writes } from "./writes.ts";

/** The result of `isSo && value`, whatever the test gives when it fails. */
export type Maybe<Value> = Value | false | undefined | "" | 0;

/** Where something can be seen, and the lines behind it. */
export interface Evidence {
  frame: Frame;
  /** The last frame that it rests on, if that comes after `frame`. */
  until?: Frame;
  mark?: Box;
  /** They are outlined beside the mark. */
  named?: Named[];
  /** The id of the window that the mark is in, if that isn't the frame's own. */
  window?: number;
  places?: Place[];
  /** With this, `places` are only where the value was shown. */
  cause?: Cause;
}

/** Finds the lines that wrote a value. */
export type Cause = (writes: Writes) => Place[];

/** What the program did that the assignment forbids. */
export interface Fault extends Partial<Evidence> {
  message: string;
  hint: string;
  /** These three are the message, and the rule's own sentence and standard, unless stated. */
  happened?: string;
  expected?: string;
  standard?: Standard;
  /** It misses what the assignment makes a condition of the marks. */
  missesCondition?: boolean;
}

export type Flaw = Maybe<Fault>;

/** Something that the robot did or saw. It is right unless it has a fault. */
export interface Case extends Evidence {
  /** Says which premise failed, if one did. Then there is no case. */
  unless?: Maybe<string>;
  /** Says why its fault may be our misreading. Then it accuses nobody, but a habit of such faults is never `kept`. */
  doubt?: Maybe<string>;
  /** Which of the rule's claims it tests. */
  claim?: string;
  /** A fault may be a habit only in some of these, such as a hit from above. */
  circumstances?: unknown[];
  fault?: Flaw;
  /** It is allowed, but not what the reference does. */
  remark?: Maybe<string>;
  /** What to say if the rule is kept, in place of the rule's own sentence. */
  praise?: string;
}

export type Observation =
  | Case
  /** A premise failed for the whole program. */
  | { unless: string; unfound?: Unfound }
  /** Nothing counts while that rule isn't kept. */
  | { needs: string }
  /** The rule doesn't apply to a program of this kind. */
  | { excused: string }
  /** The rule's feature shows nowhere. */
  | { missing: string; hint?: string };

export type Cases = Iterable<Observation>;

export interface RuleCheck<Seen> {
  /** What the program should do, in a sentence. */
  expected: string;
  /** What to try by hand when we can't tell, if `expected` doesn't make that plain. */
  byHand?: string;
  /** Each completes "We never saw …", and needs a case before the rule is kept. */
  claims?: Record<string, string>;
  /** It is `sighting` unless stated. */
  standard?: Standard;
  /** Its words are a teacher's own, so the numbers in them aren't rounded. */
  isVerbatim?: boolean;
  cases(seen: Seen): Cases;
}

/** Its premises hold, and nothing casts doubt on it. */
export function isSound({ unless, doubt }: Case): boolean {
  return !unless && !doubt;
}

export function isSoundFault(one: Case): boolean {
  return Boolean(one.fault) && isSound(one);
}

export function wrong(
  message: string,
  hint: string,
  more?: Partial<Fault>,
): Fault {
  return { message, hint, ...more };
}

/** One claim for each of these, such as each edge of the window. */
export function claimEach<Key extends string>(
  keys: readonly Key[],
  words: (key: Key) => string,
): Record<string, string> {
  return Object.fromEntries(keys.map((key) => [key, words(key)]));
}

/** Marks a figure or a caption, and cites the line that drew it. */
export function onFigure(
  { frame, figure }: { frame: Frame; figure: Box & { place: Place } },
): Evidence {
  return { frame, mark: figure, places: [figure.place] };
}

/** Marks a control, or else the whole of its window. */
export function onControl(
  frame: Frame,
  window: WindowView,
  control?: ControlView,
): Evidence {
  const places = [(control ?? window).source];
  return { frame, window: window.id, mark: control ?? areaOf(window), places };
}

/** Marks a control whose click didn't do its job, and cites the handler that ran, if one did. */
export const onClick: typeof onControl = (frame, window, control) => ({
  ...onControl(frame, window, control),
  ...control?.clickSource && { places: [control.clickSource] },
});

/** A `thing`, such as a button, must say the assignment's `words`, and says `text`. */
export function wording(
  thing: string,
  words: string,
  text = "",
): Pick<Case, "fault" | "remark"> {
  const saysSo = `Your ${thing} says ${quoted(text)}`;
  return {
    remark: !says(text, words) &&
      `${saysSo}, where the assignment has just “${words}”.`,
    fault: !mentions(text, words) && wrong(
      text.trim()
        ? `${saysSo}, not “${words}”.`
        : `We found no ${thing} that says “${words}”.`,
      `Compare each ${thing}'s Text with the assignment. Has each been added to the form?`,
    ),
  };
}

export const NO_WAY_IN: Observation = {
  unless: "We couldn't find out how to start your program.",
};

/** The hint for a thing that should move, and doesn't. */
export const WHY_STILL =
  "Does the code that moves it ever run, and is the window painted again afterwards?";

/** A form's frame takes this much of its `Size`, which an assignment's numbers may not allow for. */
export const FORM_FRAME: Size = { width: 16, height: 39 };

/** The window isn't as the course's link states. */
export function wrongSize({ window }: Frame, is: string, due: string): Fault {
  return {
    message: `Your window is ${is} inside, not ${due}.`,
    expected: `Your course asks for a window that is ${due}.`,
    hint: "Look at where the window's size is set.",
    mark: undefined,
    places: [window.source],
  };
}

/** A button that has no handler yet. */
export function unwired(words: string): Observation {
  const hint = "Give the button a handler for its Click event.";
  return { missing: `Clicking ${words} does nothing yet.`, hint };
}
