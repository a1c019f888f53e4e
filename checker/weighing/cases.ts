// What a rule yields. It never gives a verdict itself: weigh.ts does.
import type { Box } from "../../engine/shapes.ts";
import type { Place } from "../../runtime/mod.ts";
import type { Frame } from "../sight/frame.ts";
import type { Standard } from "./thresholds.ts";
import type { Writes } from "./writes.ts";

/** The result of `isSo && value`, whatever the test gives when it fails. */
export type Maybe<Value> = Value | false | undefined | "" | 0;

/** Where something can be seen, and the lines behind it. */
export interface Evidence {
  frame: Frame;
  /** The last frame that it rests on, if that comes after `frame`. */
  until?: Frame;
  mark?: Box;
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
}

export type Flaw = Maybe<Fault>;

/** Something that the robot did or saw. It is right unless it has a fault. */
export interface Case extends Evidence {
  /** Says which premise failed, if one did. Then there is no case. */
  unless?: Maybe<string>;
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
  | { unless: string }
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
  cases(seen: Seen): Cases;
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
