// The evidence and the cases that many rules share.
import type { Box, Size } from "../../engine/shapes.ts";
import type { ControlView, Place, WindowView } from "../../runtime/mod.ts";
import { areaOf } from "../sight/boxes.ts";
import { mentions, says } from "../sight/captions.ts";
import type { Frame } from "../sight/frame.ts";
import {
  type Case,
  type Evidence,
  type Fault,
  type Observation,
  wrong,
} from "./cases.ts";
import { quoted } from "./words.ts";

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
