// The tail's shape, and the loop that draws it.
import {
  blendsIn,
  bottom,
  type Box,
  centre,
  cornersOf,
  type Fault,
  type Figure,
  freshest,
  isAbout,
  lineOf,
  type Maybe,
  type Point,
  px,
  type RuleCheck,
  type Sighting,
  spoken,
  spokenPoint,
} from "../../../checker/kit.ts";
import { count } from "../../wording.ts";
import { tailOf } from "./fish_sight.ts";
import { ofFish, type Seen } from "./seen.ts";

interface Spike {
  root: Point;
  tip: Point;
}

const SPIKES = 5;
/** Whole-number division may move the last tip by 3 px. */
const LEEWAY = 3;

export const F2: RuleCheck<Seen> = {
  expected:
    `A loop draws ${SPIKES} spikes from the middle of the body's left side, as long as the body and evenly spread from its top to its bottom.`,
  byHand: `Check that a loop draws ${SPIKES} spikes as the rule describes.`,
  cases: ofFish(function* ({ swimming }) {
    const { portraits } = swimming();
    const fish = portraits.find((one) => !wrongShape(one)) ?? portraits[0];
    const { figure: body, frame } = fish;
    const tail = tailIn(fish);
    if (body.kind === "image" || !body.shape) {
      return yield { unless: "Your fish is a picture or a control." };
    }
    if (portraits.every((one) => tailIn(one).length === 0)) {
      return yield {
        missing: "Your fish has no tail that shows.",
        hint:
          "A line shows only while it has a colour. Is one chosen when the tail is drawn?",
      };
    }
    const flaw = wrongShape(fish);
    const lines = (figures: Figure[]): number =>
      new Set(figures.map(({ place }) => lineOf(place))).size;
    const inLoops = tail.filter(({ shape }) => shape!.origin.loops.length > 0);
    // A loop that draws the whole fish once may hold five separate calls.
    const hasLoop = lines(inLoops) < inLoops.length;
    const isOneTriangle = tail.length === 1 &&
      cornersOf(tail[0].shape).length === 3;
    yield {
      frame,
      mark: { ...body, x: body.x - body.width },
      places: (flaw ? [tail[0] ?? body] : tail).map(({ place }) => place),
      unless: !isOneTriangle && tail.some(({ kind }) => kind !== "line") &&
          "Your tail isn't made of plain lines." ||
        (flaw
          ? isWagging(portraits) && "Your tail changes its shape."
          : !hasLoop && lines(tail) === 1 &&
            "Your tail has the right shape, but we couldn't tell whether a loop makes it."),
      remark: flaw &&
        "Your spikes are evenly spread, but stop a little short of the body's top and bottom.",
      fault: flaw ? !isInsetEvenly(fish) && flaw : !hasLoop && {
        message: "Your tail has the right shape, but no loop draws it.",
        happened: `Its spikes are drawn by ${
          lines(tail)
        } separate lines of code.`,
        hint:
          "What changes from one of those lines to the next, and by how much?",
      },
    };
  }),
};

/** A fin or a weed may touch the body too, so where there are lines, only those count. */
function tailIn({ figure, frame }: Sighting): Figure[] {
  const figures = tailOf(figure, freshest(frame.figures)).filter((one) =>
    !blendsIn(one, frame.figures, frame.window)
  );
  const lines = figures.filter(({ kind }) => kind === "line");
  return lines.length > 1 ? lines : figures;
}

/** From top to bottom. A spike that is drawn twice counts once. */
function spikesOf(fish: Sighting): Spike[] {
  return tailIn(fish).map(({ shape }) => {
    const corners = cornersOf(shape).toSorted((a, b) => a.x - b.x);
    return { tip: corners[0], root: corners.at(-1)! };
  }).sort((a, b) => a.tip.y - b.tip.y).filter(({ tip, root }, i, spikes) =>
    i === 0 || !isSamePoint(tip, spikes[i - 1].tip, 0.5) ||
    !isSamePoint(root, spikes[i - 1].root, 0.5)
  );
}

function wrongShape(fish: Sighting): Maybe<Fault> {
  const [body, spikes] = [fish.figure, spikesOf(fish)];
  const loose = spikes.find(({ root }) => !isSamePoint(root, rootOf(body)));
  const length = spikes.map(({ tip }) => body.x - tip.x).find((length) =>
    !isAbout(length, body.width, LEEWAY)
  );
  if (spikes.length !== SPIKES) {
    return {
      message: `Your tail has ${count(spikes.length, "spike")}, not ${SPIKES}.`,
      hint:
        "Count how often your loop runs, and check that each turn draws in a new place.",
    };
  }
  if (loose) {
    return {
      message: `A spike starts at ${
        spokenPoint(loose.root)
      }, and the middle of the body's left side is at ${
        spokenPoint(rootOf(body))
      }.`,
      hint:
        "Only one end of a spike should change from one turn of the loop to the next.",
    };
  }
  if (length !== undefined) {
    return {
      message: `Your tail is ${px(length)} long, and the body ${
        px(body.width)
      }.`,
      hint: "Look at the x of each spike's far end.",
    };
  }
  return !spikes.every(({ tip }, i) =>
    isAbout(tip.y, body.y + body.height * i / (SPIKES - 1), LEEWAY)
  ) && {
    message:
      "Your spikes aren't evenly spread from the body's top to its bottom.",
    happened: `They end at y = ${
      spikes.map(({ tip }) => spoken(tip.y)).join(", ")
    }, and the body runs from ${spoken(body.y)} to ${spoken(bottom(body))}.`,
    hint: `How many gaps are there between ${SPIKES} ends?`,
  };
}

/** Each tip may be in the middle of its own fifth of the height. */
function isInsetEvenly(fish: Sighting): boolean {
  const [body, spikes] = [fish.figure, spikesOf(fish)];
  return spikes.length === SPIKES &&
    spikes.every(({ root, tip }, i) =>
      isSamePoint(root, rootOf(body)) &&
      isSamePoint(tip, {
        x: body.x - body.width,
        y: body.y + body.height * (i + 0.5) / SPIKES,
      }, 1.5)
    );
}

function isWagging(portraits: Sighting[]): boolean {
  const shapes = portraits.map((fish) =>
    spikesOf(fish).map(({ tip }) =>
      spokenPoint({ x: tip.x - fish.figure.x, y: tip.y - fish.figure.y })
    )
  );
  return shapes.some((tips) =>
    tips.length === shapes[0].length && String(tips) !== String(shapes[0])
  );
}

function rootOf(body: Box): Point {
  return { x: body.x, y: centre(body).y };
}

function isSamePoint(a: Point, b: Point, leeway = LEEWAY): boolean {
  return isAbout(a.x, b.x, leeway) && isAbout(a.y, b.y, leeway);
}
