// How the field and its apples look, and when and where the apples start.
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
import { type Frame, seconds } from "../../../checker/robot.ts";
import {
  bottom,
  centre,
  isAbout,
  right,
} from "../../../checker/sight/boxes.ts";
import {
  colourName,
  isBlue,
  isBrown,
  isRed,
  isYellow,
} from "../../../checker/sight/colours.ts";
import { mainWindow, shapeName } from "../../../checker/sight/figures.ts";
import { captionsIn } from "../../../checker/sight/readouts.ts";
import { best, largest, mean, spread } from "../../../checker/statistics.ts";
import { TICKS_PER_SECOND } from "../../../engine/game.ts";
import { count } from "../../wording.ts";
import type { AppleSettings } from "../settings.ts";
import { RADIUS } from "../state.ts";
import type { Band, Field } from "./field.ts";
import type { Apple, Game, Glimpse } from "./game.ts";

/** A form's frame takes this much of its `Width`, which the assignment's numbers don't allow for. */
const FRAME_WIDTH = 16;
/** So many random times or places can't all be the same by chance. */
const ENOUGH_APPLES = 10;

function onApple({ frame, figure }: Glimpse): Evidence {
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

/** A3. It takes games with catches and games with misses to tell a fixed beat from a fixed pause. */
export function judgeTiming(games: Game[]): Finding {
  const pairs = games.flatMap(({ apples }) =>
    apples.slice(1).map((next, i) => ({ last: apples[i], next }))
  );
  if (pairs.length < ENOUGH_APPLES) {
    return unsure(
      "We saw too few apples follow one another.",
      "Check that the wait for each apple is random.",
    );
  }
  const endOf = ({ gone, last }: Apple): number =>
    Math.min(gone?.tick ?? Infinity, last.frame.tick);
  const startOf = ({ first }: Apple): number => first!.frame.tick;
  const beats = pairs.map(({ last, next }) => startOf(next) - startOf(last));
  const pauses = pairs.map(({ last, next }) => startOf(next) - endOf(last));
  // A picture shows a start or an end up to one frame late, and a click takes a frame or two.
  const blur = 2 +
    3 * largest(pairs.map(({ next }) => next.stride / next.speed));
  const isFixedPause = spread(pauses) <= blur;
  if (spread(beats) > blur && !isFixedPause) {
    return kept("The wait for each apple varies.");
  }
  const unseenWait = mean(
    pairs.map(({ last, next }) => next.drawnAt - endOf(last)),
  );
  if (isFixedPause && unseenWait <= Math.max(blur, seconds(0.2))) {
    return differs(
      "Each of your apples starts as soon as the last one ends, and ours wait a random time.",
    );
  }
  const wait = `${
    spoken(mean(isFixedPause ? pauses : beats) / TICKS_PER_SECOND)
  } s`;
  const when = `${wait} after the last one ${
    isFixedPause ? "ended" : "started"
  }`;
  return broken({
    message: `Each of your apples starts ${when}, never sooner or later.`,
    expected: "Apples start at random times.",
    happened: `All ${
      count(pairs.length, "apple")
    } that we timed started ${when}.`,
    hint: "Where is the wait chosen, and is it chosen afresh for each apple?",
    ...onApple(pairs[1].next.first!),
  });
}

/** A4 */
export function judgePlaces(apples: Apple[], games: Game[]): Finding {
  const starts = apples.map(({ first }) => first!);
  const xs = starts.map(({ figure }) => figure.x);
  const expected = "Each apple starts at a random x, wholly in view.";
  if (starts.length < ENOUGH_APPLES) {
    return unsure(
      "We saw too few apples.",
      "Check that each starts at a random x.",
    );
  }
  const long = games.filter(({ apples }) => apples.length >= 3);
  const isFixedInGames = long.length >= 3 &&
    long.every(({ apples }) =>
      spread(apples.map(({ first }) => first!.figure.x)) === 0
    );
  if (spread(xs) === 0 || isFixedInGames) {
    const glimpse = (long[0]?.apples[1] ?? apples[0]).first!;
    return broken({
      message: "All the apples of a game start at the same x.",
      expected,
      happened: `In this game, each started at x = ${
        spoken(centre(glimpse.figure).x)
      }.`,
      hint: "Where is x chosen, and does that line run again for each apple?",
      ...onApple(glimpse),
    });
  }
  const overhang = ({ figure, frame }: Glimpse, allowance = 0): number =>
    Math.max(
      -figure.x,
      right(figure) - mainWindow(frame.screen).width - allowance,
    );
  const isForm = mainWindow(starts[0].frame.screen).kind === "form";
  const allowance = isForm ? FRAME_WIDTH : 0;
  const worst = best(starts, (start) => overhang(start, allowance))!;
  if (overhang(worst, allowance) > 1) {
    const x = spoken(centre(worst.figure).x);
    return broken({
      message: `An apple can start at x = ${x}, where ${
        px(Math.min(overhang(worst), worst.figure.width))
      } of it is out of view.`,
      expected,
      happened: `This one's centre was at x = ${x}, and its radius is ${
        px(worst.figure.width / 2)
      }.`,
      hint:
        "Work out the smallest and largest x that your random choice can give. Where is the rim then?",
      ...onApple(worst),
    });
  }
  const clipped = starts.find((start) => overhang(start) > 1);
  if (!clipped) {
    return kept(
      `All ${starts.length} apples started at varying places, wholly in view.`,
    );
  }
  return differs(
    `An apple can start ${
      px(overhang(clipped))
    } over the right edge, where the form's border may hide it.`,
    onApple(clipped),
  );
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
