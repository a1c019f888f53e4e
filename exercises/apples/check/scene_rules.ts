// How the field, its apples and its panel look.
import {
  bottom,
  type Case,
  type Color,
  colourName,
  type Flaw,
  FORM_FRAME,
  isAbout,
  isBlue,
  isBrown,
  isRed,
  isYellow,
  mentions,
  NO_WAY_IN,
  onFigure,
  quoted,
  seconds,
  shapeName,
  spokenSize,
  type Track,
  WHY_STILL,
  wrong,
  wrongSize,
} from "../../../checker/kit.ts";
import { RADIUS } from "../state.ts";
import type { Band, Field } from "./field.ts";
import type { Game } from "./game.ts";
import type { Rule } from "./judge.ts";

const BUTTONS = ["Start", "Pause", "Clear", "Exit"];
const COUNTERS = ["Apples caught", "Apples missed", "Success ratio"];

export const A1: Rule = {
  expected: "Blue sky meets brown ground, and a control panel lies below.",
  *cases({ field, orchard: { frame }, stated: { width } }) {
    const [band, message, hint] = flawOf(field);
    const colour = colourName(band.fill);
    const happened = `From y = ${band.y} to ${bottom(band)}, it is ${colour}.`;
    yield {
      ...onFigure({ frame, figure: band }),
      unless: message && field.isObscure &&
        "Your field has pictures or shapes that we can't read.",
      remark: !isYellow(band.fill) &&
        `Your panel is ${colour}, and ours is yellow.`,
      fault: message && wrong(message, hint!, { happened }) ||
        width && !isAbout(frame.window.width, width, FORM_FRAME.width) &&
          wrongSize(frame, spokenSize(frame.window), `${width} px wide`),
    };
  },
};

/** The band that is wrong, with a message and a hint, or else the panel. */
function flawOf({ sky, ground, panel }: Field): [Band, string?, string?] {
  const paint =
    "Look at the colour of this part, and at what is painted over it.";
  const place = "Is it painted, and is it inside the window's client area?";
  const [above, below] = [colourName(sky.fill), colourName(ground?.fill)];
  if (!isBlue(sky.fill)) return [sky, `Your sky is ${above}, not blue.`, paint];
  if (!ground) return [sky, "There is no ground below your sky.", place];
  if (!isBrown(ground.fill)) {
    return [ground, `Your ground is ${below}, not brown.`, paint];
  }
  if (!panel) return [ground, "There is no panel below your ground.", place];
  return [panel];
}

/** The rules about falling apples can't be tried until one falls. */
export function onceFalling(cases: Rule["cases"]): Rule["cases"] {
  return (seen) => {
    const { isPlain, model, isThorough, isStill } = seen.orchard;
    if (isPlain) return cases(seen);
    return model || !isThorough || !isStill
      ? [{ needs: "A2" }]
      : [{ missing: "This comes once an apple falls." }];
  };
}

export const A2: Rule = {
  expected: `An apple is a red circle of radius ${RADIUS}, and it falls.`,
  *cases({ orchard, missed, field: { sky } }) {
    const { model, frame, isPlain, isThorough, isStill } = orchard;
    if (!isPlain && !isThorough) return yield NO_WAY_IN;
    if (!model) {
      const hint = "Draw a red circle after the sky and the ground.";
      return yield isStill
        ? { missing: "No apple shows yet.", hint }
        : { unless: "Something moves, but we couldn't make out an apple." };
    }
    if (!isPlain) {
      const fault = wrong("Your apple doesn't fall.", WHY_STILL);
      return yield { ...onFigure({ frame, figure: model }), fault };
    }

    // An extra may add apples of other kinds, so one kind that is right is enough.
    const { apples, fallers } = missed().game;
    const apple = fallers.find((one) => !wrongLook(one)) ?? apples[0];
    if (!apple) return;
    const { figure } = apple.previous!;
    const isInSky = ({ first, stride }: Track): boolean =>
      first.figure.y > sky.y + sky.height / 5 + 2 * stride;
    const start = apples[0]?.first;
    yield {
      ...onFigure(apple.previous!),
      unless: figure.kind === "image" &&
        "Your apple is a picture, which we can't look into.",
      fault: wrongLook(apple, model.fill) || apples.every(isInSky) && wrong(
            `Your apples appear at y = ${start.figure.y}, in the open sky.`,
            "An apple falls into view from above the top. Which y does a new one get?",
            onFigure(start),
          ),
      remark: !isAbout(figure.x, apple.entry!.figure.x, 1)
        ? "Your apple drifts sideways, and ours falls straight down."
        : apple.stride > 3 * Math.max(1, apple.firstMove!) &&
          "Your apple speeds up as it falls, and ours keeps a steady speed.",
    };
  },
};

/** An apple that is red at any time is red. */
function wrongLook({ fills, figure }: Track, usual?: Color): Flaw {
  const { kind, width, height } = figure;
  const fill = [...fills].find(isRed) ?? usual;
  const [shape, colour] = [shapeName(figure), colourName(fill)];
  const isRound = kind === "ellipse" && isAbout(width, height, 1);
  if (!isRound || !isRed(fill)) {
    return wrong(
      `Your apple is ${isRound ? colour : shape}, not a red circle.`,
      "Look at the call that draws it, and at its colour.",
      { happened: `It is ${shape} of ${spokenSize(figure)}, and ${colour}.` },
    );
  }
  const radius = width / 2;
  return !isAbout(width, 2 * RADIUS, 1) && wrong(
    `Your apple is a red circle and falls well, but its radius is ${radius} px, and the assignment asks for ${RADIUS}.`,
    width === RADIUS
      ? "Does the call that draws it take a radius or a diameter?"
      : "This is a very common choice, and a small change. Your test for a click needs the same radius.",
    { happened: `It is ${width} px across, not ${2 * RADIUS}.` },
  );
}

/** The suggested panel is optional, so what it does wrong is only a note. */
export const A9: Rule = {
  expected: "The panel has all of the suggested buttons and counters.",
  *cases({ opening, panel, orchard: { frame, isPlain } }) {
    // A button may change its words once the game starts.
    const captions = [...opening().captions, ...frame.captions];
    const text = captions.map(({ text }) => text).join("\n");
    const lacking = [...BUTTONS, ...COUNTERS]
      .filter((words) => !mentions(text, words)).map(quoted).join(", ");
    const remark = lacking && `The suggested panel also has ${lacking}.`;
    yield { frame, remark };
    if (isPlain && !lacking) yield* panel();
  },
};

/** In this `game`, one apple has been missed and one clicked. */
export function* tryPanel(game: Game): Iterable<Case> {
  const { robot, apples } = game;
  if (!game.untilCounted()) return;
  const frame = robot.look();
  const [caught, missed, ratio] = COUNTERS.map((words) =>
    frame.readouts.find(({ name }) => mentions(name, words))
  );
  if (caught?.value && missed?.value && ratio) {
    const due = caught.value / (caught.value + missed.value);
    const isRight = [1, 100].some((scale) =>
      isAbout(ratio.value / scale, due, 0.05)
    );
    const shown = quoted(ratio.caption.text);
    const remark = !isRight &&
      `With ${caught.value} caught and ${missed.value} missed, your ratio shows ${shown}. Ours is the share that were caught.`;
    yield { ...onFigure({ frame, figure: ratio.caption }), remark };
  }
  const pause = frame.caption("Pause");
  if (!pause) return;
  robot.press(pause);
  game.wait(seconds(0.2));
  const paused = robot.ticks;
  game.wait(seconds(0.5));
  const remark = apples.some(({ last }) => last.frame.tick > paused) &&
    "Your apples go on falling after a click on “Pause”, and ours stop.";
  yield { ...onFigure({ frame: robot.look(), figure: pause }), remark };
}
