// What a rule yields. It never gives a verdict itself: weigh.ts does.
import type { Box } from "../../engine/shapes.ts";
import type { ControlView, Place, WindowView } from "../../runtime/mod.ts";
import { areaOf } from "../sight/boxes.ts";
import type { Frame } from "../sight/frame.ts";
import type { Sighting } from "../sight/tracks.ts";
import type { Standard } from "./thresholds.ts";
import type { Writes } from "./writes.ts";

/** The result of `isSo && value`, whatever the test gives when it fails. */
export type Maybe<Value> = Value | false | undefined | "" | 0;

/** Where something can be seen, and the lines behind it. */
export interface Evidence {
  frame: Frame;
  mark?: Box;
  /** The id of the window that the mark is in, if that isn't the frame's own. */
  window?: number;
  places?: Place[];
  /** Finds the lines that wrote the value. With it, `places` are only where the value was shown. */
  cause?(writes: Writes): Place[];
}

/** What the program did that the assignment forbids. */
export interface Fault extends Partial<Evidence> {
  message: string;
  hint: string;
  /** These two are the message and the rule's own sentence, unless stated. */
  happened?: string;
  expected?: string;
  /** The rule's, unless stated. */
  standard?: Standard;
}

/** Something that the robot did or saw. It is right unless it has a fault. */
export interface Case extends Evidence {
  /** Says which premise failed, if one did. Then there is no case. */
  unless?: Maybe<string>;
  /** Which of the rule's claims it tests. */
  claim?: string;
  /** A fault may be a habit only in some of these, such as a hit from above. */
  circumstances?: unknown[];
  /** The last frame that it rests on, if that comes after `frame`. */
  until?: Frame;
  fault?: Maybe<Fault>;
  /** It is allowed, but not what the reference does. */
  remark?: Maybe<string>;
  /** What to say if the rule is kept, in place of the rule's own sentence. */
  praise?: string;
}

export type Observation =
  | Case
  /** A premise failed for the whole program. */
  | { unless: string }
  /** Nothing after this counts while that rule isn't kept. */
  | { needs: string }
  /** The rule doesn't apply to a program of this kind. */
  | { excused: string }
  /** The rule's feature shows nowhere. */
  | { missing: string; hint?: string };

export interface RuleCheck<Seen> {
  /** What the program should do, in a sentence. */
  expected: string;
  /** What to try by hand when we can't tell. */
  byHand?: string;
  /** Each completes "We never saw …", and needs a case before the rule is kept. */
  claims?: Record<string, string>;
  /** It is `sighting` unless stated. */
  standard?: Standard;
  cases(seen: Seen): Iterable<Observation>;
}

export function onFigure({ frame, figure }: Sighting): Evidence {
  return { frame, mark: figure, places: [figure.place] };
}

/** Marks a control, or else the whole of its window. */
export function onControl(
  frame: Frame,
  window: WindowView,
  control?: ControlView,
): Evidence {
  return {
    frame,
    window: window.id,
    mark: control ?? areaOf(window),
    places: [(control ?? window).source],
  };
}

/** Marks a control whose click didn't do its job, and cites the handler that ran, if one did. */
export function onClick(
  frame: Frame,
  window: WindowView,
  control?: ControlView,
): Evidence {
  const evidence = onControl(frame, window, control);
  return control?.clickSource
    ? { ...evidence, places: [control.clickSource] }
    : evidence;
}
