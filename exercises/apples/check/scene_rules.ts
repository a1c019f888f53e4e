// How the field, its apples and its panel look.
import {
  broken,
  differs,
  type Evidence,
  kept,
  px,
  spoken,
  spokenPoint,
  spokenSize,
  unsure,
} from "../../../checker/findings.ts";
import type { Finding } from "../../../checker/result.ts";
import type { Frame } from "../../../checker/robot.ts";
import { bottom, centre, isAbout } from "../../../checker/sight/boxes.ts";
import {
  colourName,
  isBlue,
  isBrown,
  isRed,
  isYellow,
} from "../../../checker/sight/colours.ts";
import { mainWindow, shapeName } from "../../../checker/sight/figures.ts";
import { captionsIn } from "../../../checker/sight/readouts.ts";
import type { AppleSettings } from "../settings.ts";
import { RADIUS } from "../state.ts";
import type { Band, Field } from "./field.ts";
import type { Apple, Glimpse } from "./game.ts";

/** A form's frame takes this much of its `Width`, which the assignment's numbers don't allow for. */
export const FRAME_WIDTH = 16;
export function onApple({ frame, figure }: Glimpse): Evidence {
  return { frame, mark: figure, places: [figure.place] };
}

/** A1 */
export function judgeField(
  { sky, ground, panel, isObscure }: Field,
  frame: Frame,
  { width }: Partial<AppleSettings>,
): Finding {
  const flaw = (band: Band, message: string, hint: string): Finding =>
    isObscure
      ? unsure(
        "Your field has pictures or shapes that we can't read.",
        "Check that it has blue sky, brown ground and a panel below.",
      )
      : broken({
        message,
        expected:
          "Blue sky meets brown ground, and a control panel lies below.",
        happened: `From y = ${spoken(band.y)} to ${
          spoken(bottom(band))
        }, the window is ${colourName(band.colour)}.`,
        hint,
        frame,
        mark: band,
        places: [band.place],
      });
  const recolour =
    "Look at the colour of this part, and at what is painted over it.";
  const find = "Is it painted, and is it inside the window's client area?";
  if (!isBlue(sky.colour)) {
    return flaw(
      sky,
      `Your sky is ${colourName(sky.colour)}, not blue.`,
      recolour,
    );
  }
  if (!ground) return flaw(sky, "There is no ground below your sky.", find);
  if (!isBrown(ground.colour)) {
    const message = `Your ground is ${colourName(ground.colour)}, not brown.`;
    return flaw(ground, message, recolour);
  }
  if (!panel) return flaw(ground, "There is no panel below your ground.", find);

  const window = mainWindow(frame.screen);
  if (width && !isAbout(window.width, width, FRAME_WIDTH)) {
    return broken({
      message: `Your field is ${px(window.width)} wide, not ${width}.`,
      expected: `Your course asks for a width of ${width} px.`,
      happened: `The window's client area is ${spokenSize(window)}.`,
      hint: "Look at where the window's size is set.",
      frame,
      places: [window.source],
    });
  }
  return isYellow(panel.colour)
    ? kept("Blue sky meets brown ground, with a yellow panel below.")
    : differs(
      `Your panel is ${colourName(panel.colour)}, and ours is yellow.`,
      {
        frame,
        mark: panel,
        places: [panel.place],
      },
    );
}

/** A2, for an apple that never moves down. */
export function neverFalls(glimpse: Glimpse): Finding {
  return broken({
    message: "Your apple doesn't fall.",
    expected: "Once the game starts, an apple falls straight down.",
    happened: `It was at ${
      spokenPoint(centre(glimpse.figure))
    }, and never moved down.`,
    hint:
      "Does the code that moves it ever run, and is the window painted again afterwards?",
    ...onApple(glimpse),
  });
}

/** A2. An extra may add apples of other sizes, so one right apple is enough. */
export function judgeApple(apples: Apple[], glimpse: Glimpse): Finding {
  const { figure } = glimpse;
  const expected = `An apple is a red circle of radius ${RADIUS}.`;
  if (figure.kind === "image") {
    return unsure(
      "Your apple is a picture, which we can't look into.",
      `Check that it is a red circle of radius ${RADIUS}.`,
    );
  }
  const isRound = figure.kind === "ellipse" &&
    isAbout(figure.width, figure.height, 1);
  if (!isRound || !isRed(figure.fill)) {
    const flaw = isRound ? colourName(figure.fill) : shapeName(figure);
    return broken({
      message: `Your apple is ${flaw}, not a red circle.`,
      expected,
      happened: `It is ${shapeName(figure)} of ${
        spokenSize(figure)
      }, and it is ${colourName(figure.fill)}.`,
      hint: "Look at the call that draws it, and at its colour.",
      ...onApple(glimpse),
    });
  }
  if (apples.some(({ last }) => isAbout(last.figure.width, 2 * RADIUS, 1))) {
    return kept(`The apple is a red circle of radius ${RADIUS}, and it falls.`);
  }
  return broken({
    message: `Your apple is a red circle and falls well, but its radius is ${
      px(figure.width / 2)
    }, and the assignment asks for ${RADIUS}.`,
    expected,
    happened: `It is ${px(figure.width)} across, not ${2 * RADIUS}.`,
    hint: figure.width === RADIUS
      ? "Does the call that draws it take a radius or a diameter?"
      : "This is a very common choice, and a small change. Your test for a click needs the same radius.",
    ...onApple(glimpse),
  });
}

const PANEL_WORDS = {
  "“Start”": /\bstart\b/i,
  "“Pause”": /\bpause\b/i,
  "“Clear”": /\bclear\b/i,
  "“Exit”": /\bexit\b/i,
  "“Apples caught”": /apples\s*caught/i,
  "“Apples missed”": /apples\s*missed/i,
  "“Success ratio”": /success\s*ratio/i,
};

/** A9, which the assignment only suggests. A button may change its words once the game starts. */
export function judgePanel(frames: Frame[]): Finding {
  const text = frames.flatMap(({ screen }) => captionsIn(mainWindow(screen)))
    .map(({ text }) => text).join("\n");
  const missing = Object.entries(PANEL_WORDS)
    .filter(([, words]) => !words.test(text)).map(([name]) => name);
  return missing.length === 0
    ? kept("The panel has all of the suggested buttons and counters.")
    : differs(`The suggested panel also has ${missing.join(", ")}.`);
}
