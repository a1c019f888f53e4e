// How the field, its apples and its panel look.
import {
  bottom,
  colourName,
  type Evidence,
  type Fault,
  type Figure,
  isAbout,
  isBlue,
  isBrown,
  isRed,
  isYellow,
  type Maybe,
  mentions,
  onFigure,
  px,
  quoted,
  type RuleCheck,
  shapeName,
  spoken,
  spokenSize,
} from "../../../checker/kit.ts";
import { RADIUS } from "../state.ts";
import type { Band } from "./field.ts";
import type { Seen } from "./seen.ts";

/** A form's frame takes this much of its `Width`, which the assignment's numbers don't allow for. */
export const FRAME_WIDTH = 16;

export const A1: RuleCheck<Seen> = {
  expected: "Blue sky meets brown ground, and a control panel lies below.",
  byHand: "Check that it has blue sky, brown ground and a panel below.",
  *cases(
    {
      field: { sky, ground, panel, isObscure },
      orchard: { frame },
      stated: { width },
    },
  ) {
    const on = (band: Band): Evidence => ({
      frame,
      mark: band,
      places: [band.place],
    });
    const flaw = (band: Band, message: string): Fault => ({
      ...on(band),
      message,
      happened: `From y = ${spoken(band.y)} to ${
        spoken(bottom(band))
      }, the window is ${colourName(band.colour)}.`,
      hint: message.startsWith("There is no")
        ? "Is it painted, and is it inside the window's client area?"
        : "Look at the colour of this part, and at what is painted over it.",
    });
    const fault = !isBlue(sky.colour)
      ? flaw(sky, `Your sky is ${colourName(sky.colour)}, not blue.`)
      : !ground
      ? flaw(sky, "There is no ground below your sky.")
      : !isBrown(ground.colour)
      ? flaw(ground, `Your ground is ${colourName(ground.colour)}, not brown.`)
      : !panel && flaw(ground, "There is no panel below your ground.");
    yield {
      ...on(panel ?? sky),
      unless: fault && isObscure &&
        "Your field has pictures or shapes that we can't read.",
      remark: !isYellow(panel?.colour) &&
        `Your panel is ${colourName(panel?.colour)}, and ours is yellow.`,
      fault: fault ||
        width && !isAbout(frame.window.width, width, FRAME_WIDTH) && {
            message: `Your field is ${
              px(frame.window.width)
            } wide, not ${width}.`,
            expected: `Your course asks for a width of ${width} px.`,
            hint: "Look at where the window's size is set.",
            mark: undefined,
            places: [frame.window.source],
          },
    };
  },
};

export const A2: RuleCheck<Seen> = {
  expected: `An apple is a red circle of radius ${RADIUS}, and it falls.`,
  byHand:
    `Start the game, and check that a red circle of radius ${RADIUS} falls.`,
  *cases(
    { orchard: { model, frame, isPlain, isThorough, isStill }, missed, field },
  ) {
    if (!isPlain && !isThorough) {
      return yield { unless: "We couldn't find out how to start your game." };
    }
    if (!model) {
      return yield isStill
        ? {
          missing: "No apple shows yet.",
          hint: "Is it drawn after the sky and the ground?",
        }
        : { unless: "Something moves, but we couldn't make out an apple." };
    }
    const hint =
      "Does the code that moves it ever run, and is the window painted again afterwards?";
    if (!isPlain) {
      return yield {
        ...onFigure({ frame, figure: model }),
        fault: { message: "Your apple doesn't fall.", hint },
      };
    }

    // An extra may add apples of other kinds, so one kind that is right is enough.
    const { apples, fallers } = missed().game;
    const apple =
      fallers.find(({ last, fills }) =>
        !wrongLook({ ...last.figure, fill: [...fills].find(isRed) })
      ) ?? apples[0];
    if (!apple) return;
    const { figure } = apple.previous!;
    yield {
      ...onFigure(apple.previous!),
      unless: figure.kind === "image" &&
        "Your apple is a picture, which we can't look into.",
      fault: wrongLook({
        ...figure,
        fill: [...apple.fills].find(isRed) ?? model.fill,
      }) ||
        apples.every(({ first, stride }) =>
            first.figure.y > field.sky.y + field.sky.height / 5 + 2 * stride
          ) && {
            ...onFigure(apples[0].first),
            message: `Your apples appear at y = ${
              spoken(apples[0].first.figure.y)
            }, in the open sky.`,
            expected: "An apple falls into view from above the top edge.",
            hint: "Which y does a new apple get?",
          },
      remark: !isAbout(figure.x, apple.entry!.figure.x, 1)
        ? "Your apple drifts sideways, and ours falls straight down."
        : apple.stride > 3 * Math.max(1, apple.firstMove!) &&
          "Your apple speeds up as it falls, and ours keeps a steady speed.",
    };
  },
};

function wrongLook(figure: Figure): Maybe<Fault> {
  const isRound = figure.kind === "ellipse" &&
    isAbout(figure.width, figure.height, 1);
  if (!isRound || !isRed(figure.fill)) {
    return {
      message: `Your apple is ${
        isRound ? colourName(figure.fill) : shapeName(figure)
      }, not a red circle.`,
      happened: `It is ${shapeName(figure)} of ${
        spokenSize(figure)
      }, and it is ${colourName(figure.fill)}.`,
      hint: "Look at the call that draws it, and at its colour.",
    };
  }
  return !isAbout(figure.width, 2 * RADIUS, 1) && {
    message: `Your apple is a red circle and falls well, but its radius is ${
      px(figure.width / 2)
    }, and the assignment asks for ${RADIUS}.`,
    happened: `It is ${px(figure.width)} across, not ${2 * RADIUS}.`,
    hint: figure.width === RADIUS
      ? "Does the call that draws it take a radius or a diameter?"
      : "This is a very common choice, and a small change. Your test for a click needs the same radius.",
  };
}

const PANEL_WORDS = [
  "Start",
  "Pause",
  "Clear",
  "Exit",
  "Apples caught",
  "Apples missed",
  "Success ratio",
];

export const A9: RuleCheck<Seen> = {
  expected: "The panel has all of the suggested buttons and counters.",
  *cases({ opening, orchard: { frame } }) {
    // A button may change its words once the game starts.
    const text = [...opening().captions, ...frame.captions].map(({ text }) =>
      text
    ).join("\n");
    const lacking = PANEL_WORDS.filter((words) => !mentions(text, words)).map(
      quoted,
    );
    yield {
      frame,
      remark: lacking.length > 0 &&
        `The suggested panel also has ${lacking.join(", ")}.`,
    };
  },
};
