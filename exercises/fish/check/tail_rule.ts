// The tail's shape, and the loop that draws it.
import {
  blendsIn,
  cornersOf,
  distinct,
  type Figure,
  type Flaw,
  isAbout,
  isSamePoint,
  lineOf,
  type Point,
  type Sighting,
  spokenPoint,
  wrong,
} from "../../../checker/kit.ts";
import { count } from "../../wording.ts";
import { tailOf } from "./fish_sight.ts";
import type { Rule } from "./seen.ts";

const SPIKES = 5;
/** Whole-number division may move the last tip by 3 px. */
const LEEWAY = 3;

export const F2: Rule = {
  expected:
    `A loop draws ${SPIKES} spikes from the middle of the body's left side, as long as the body and evenly spread from its top to its bottom.`,
  *cases({ swimming }) {
    const { portraits } = swimming();
    const fish = portraits.find((one) => !wrongShape(one)) ?? portraits[0];
    const { figure: body, frame } = fish;
    if (body.kind === "image" || !body.shape) {
      return yield { unless: "Your fish is a picture or a control." };
    }
    if (portraits.every((one) => tailIn(one).length === 0)) {
      const hint =
        "Draw its spikes as lines, in a loop. A line shows only while a colour is chosen for it.";
      return yield { missing: "No tail shows yet.", hint };
    }
    const [tail, flaw] = [tailIn(fish), wrongShape(fish)];
    const linesOf = (figures: Figure[]): number =>
      distinct(figures, ({ place }) => lineOf(place)).length;
    const inLoops = tail.filter(({ shape }) => shape!.origin.loops.length > 0);
    // A loop that draws the whole fish once may hold five separate calls.
    const hasLoop = linesOf(inLoops) < inLoops.length;
    const isTriangle = tail.length === 1 &&
      cornersOf(tail[0].shape).length === 3;
    const doubt = flaw
      ? isWagging(portraits) && "Your tail changes its shape."
      : !hasLoop && linesOf(tail) === 1 &&
        "Your tail has the right shape, but we couldn't tell whether a loop makes it.";
    yield {
      frame,
      mark: { ...body, x: body.x - body.width },
      places: (flaw ? [tail[0] ?? body] : tail).map(({ place }) => place),
      unless: isTriangle || tail.every(({ kind }) => kind === "line")
        ? doubt
        : "Your tail isn't made of plain lines.",
      remark: !isSpread(fish, 0) &&
        "Your spikes are evenly spread, but stop a little short of the body's top and bottom.",
      fault: flaw || !hasLoop && wrong(
            "Your tail has the right shape, but separate lines of code draw it, and no loop.",
            "What changes from one of those lines to the next, and by how much?",
          ),
    };
  },
};

/** A fin or a weed may touch the body too, so where there are lines, only those count. */
function tailIn({ figure, frame }: Sighting): Figure[] {
  const all = tailOf(figure, frame.fresh).filter((one) =>
    !blendsIn(one, frame)
  );
  const lines = all.filter(({ kind }) => kind === "line");
  return lines.length > 1 ? lines : all;
}

/** From top to bottom, and measured from the body's corner. A spike that is drawn twice counts once. */
function spikesOf(fish: Sighting): { root: Point; tip: Point }[] {
  const spikes = tailIn(fish).map(({ shape }) => {
    const corners = cornersOf(shape).toSorted((a, b) => a.x - b.x)
      .map(({ x, y }) => ({ x: x - fish.figure.x, y: y - fish.figure.y }));
    return { tip: corners[0], root: corners.at(-1)! };
  }).sort((a, b) => a.tip.y - b.tip.y);
  return distinct(
    spikes,
    ({ tip, root }) => [tip, root].map(spokenPoint).join(),
  );
}

function wrongShape(fish: Sighting): Flaw {
  const [{ width, height }, spikes] = [fish.figure, spikesOf(fish)];
  const middle = { x: 0, y: height / 2 };
  const length = spikes.map(({ tip }) => -tip.x)
    .find((length) => !isAbout(length, width, LEEWAY));
  const ends = spikes.map(({ tip }) => tip.y).join(", ");
  return spikes.length !== SPIKES && wrong(
        `Your tail has ${count(spikes.length, "spike")}, not ${SPIKES}.`,
        "Count how often your loop runs, and check that each turn draws in a new place.",
      ) ||
    spikes.some(({ root }) => !isSamePoint(root, middle, LEEWAY)) && wrong(
        "Your spikes don't all start at the middle of the body's left side.",
        "Only one end of a spike should change from one turn of the loop to the next.",
      ) ||
    length !== undefined && wrong(
        `Your tail is ${length} px long, and the body ${width} px.`,
        "Look at the x of each spike's far end.",
      ) ||
    !isSpread(fish, 0) && !isSpread(fish, 1 / 2) && wrong(
        `Your spikes end ${ends} px below the body's top, and the body is ${height} px high.`,
        `How many gaps are there between ${SPIKES} ends?`,
      );
}

/** With an inset of a half, each tip is in the middle of its own fifth of the height. */
function isSpread(fish: Sighting, inset: number): boolean {
  const gap = fish.figure.height / (SPIKES - 1 + 2 * inset);
  return spikesOf(fish).every(({ tip }, i) =>
    isAbout(tip.y, (i + inset) * gap, LEEWAY * (1 - inset))
  );
}

function isWagging(portraits: Sighting[]): boolean {
  const [first, ...later] = portraits.map(spikesOf);
  return later.some((spikes) =>
    spikes.length === first.length &&
    spikes.some(({ tip }, i) => !isSamePoint(tip, first[i].tip, 0.1))
  );
}
