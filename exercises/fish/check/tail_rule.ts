// F2: the tail's shape, and the loop that draws it.
import {
  broken,
  differs,
  kept,
  px,
  spoken,
  spokenPoint,
  unsure,
} from "../../../checker/findings.ts";
import type { Finding } from "../../../checker/result.ts";
import {
  bottom,
  centre,
  isAbout,
  isSameBox,
} from "../../../checker/sight/boxes.ts";
import {
  cornersOf,
  type Figure,
  freshest,
} from "../../../checker/sight/figures.ts";
import type { Box } from "../../../engine/shapes.ts";
import type { Point } from "../../../runtime/mod.ts";
import { count } from "../../wording.ts";
import { SPIKES } from "../scene.ts";
import { tailOf, type View } from "./fish_sight.ts";

interface Spike {
  root: Point;
  tip: Point;
}

/** Whole-number division may move the last tip by 3 px. */
const LEEWAY = 3;
const BY_HAND =
  `Check that a loop draws ${SPIKES} spikes as the rule describes.`;

/** The views are of one fish at different moments. */
export function judgeTail(views: View[]): Finding {
  const [view] = views;
  const { body } = view;
  const tail = tailIn(view);
  if (body.kind === "image" || !body.shape) {
    return unsure("Your fish is a picture or a control.", BY_HAND);
  }
  const isOneTriangle = tail.length === 1 &&
    cornersOf(tail[0].shape).length === 3;
  if (!isOneTriangle && tail.some(({ kind }) => kind !== "line")) {
    return unsure("Your tail isn't made of plain lines.", BY_HAND);
  }
  const flaws = views.map((one) => flawIn(spikesOf(one), one.body));
  if (flaws.includes(undefined)) return judgeLoop(view, tail);
  if (isWagging(views)) return unsure("Your tail changes its shape.", BY_HAND);
  if (isInsetEvenly(spikesOf(view), body)) {
    return differs(
      "Your spikes are evenly spread, but stop a little short of the body's top and bottom.",
      { frame: view, mark: tailArea(body), places: [tail[0].place] },
    );
  }
  return broken({
    ...flaws[0]!,
    expected: `${SPIKES} spikes run from ${spokenPoint(rootOf(body))} to x = ${
      spoken(body.x - body.width)
    }, evenly spread from y = ${spoken(body.y)} to y = ${
      spoken(bottom(body))
    }.`,
    frame: view,
    mark: tailArea(body),
    places: [(tail[0] ?? body).place],
  });
}

function tailIn({ body, figures }: View): Figure[] {
  return tailOf(body, freshest(figures));
}

/** From top to bottom. A spike that is drawn twice counts once. */
function spikesOf(view: View): Spike[] {
  return tailIn(view).map(({ shape }) => {
    const corners = [...cornersOf(shape)].sort((a, b) => a.x - b.x);
    return { tip: corners[0], root: corners[corners.length - 1] };
  }).sort((a, b) => a.tip.y - b.tip.y).filter(({ tip, root }, i, spikes) =>
    i === 0 || !isSamePoint(tip, spikes[i - 1].tip, 0.5) ||
    !isSamePoint(root, spikes[i - 1].root, 0.5)
  );
}

function flawIn(
  spikes: Spike[],
  body: Box,
): Record<"message" | "happened" | "hint", string> | undefined {
  if (spikes.length !== SPIKES) {
    return {
      message: spikes.length === 0
        ? "Your fish has no tail that shows."
        : `Your tail has ${count(spikes.length, "spike")}, not ${SPIKES}.`,
      happened: `We saw ${count(spikes.length, "spike")} behind the body.`,
      hint: spikes.length === 0
        ? "A line shows only while it has a colour. Is one chosen when the tail is drawn?"
        : "Count how often your loop runs, and check that each turn draws in a new place.",
    };
  }
  const loose = spikes.find(({ root }) => !isSamePoint(root, rootOf(body)));
  if (loose) {
    return {
      message:
        "Your spikes don't all start at the middle of the body's left side.",
      happened: `One starts at ${spokenPoint(loose.root)}.`,
      hint:
        "Only one end of a spike should change from one turn of the loop to the next.",
    };
  }
  const length = spikes.map(({ tip }) => body.x - tip.x)
    .find((length) => !isAbout(length, body.width, LEEWAY));
  if (length !== undefined) {
    return {
      message: `Your tail is ${px(length)} long, and the body ${
        px(body.width)
      }.`,
      happened: `A spike ends at x = ${spoken(body.x - length)}.`,
      hint: "Look at the x of each spike's far end.",
    };
  }
  if (isSpreadOver(spikes, body.y, body.height)) return undefined;
  return {
    message:
      "Your spikes aren't evenly spread from the body's top to its bottom.",
    happened: `They end at y = ${
      spikes.map(({ tip }) => spoken(tip.y)).join(", ")
    }.`,
    hint: `How many gaps are there between ${SPIKES} ends?`,
  };
}

function isSpreadOver(spikes: Spike[], top: number, height: number): boolean {
  return spikes.every(({ tip }, i) =>
    isAbout(tip.y, top + height * i / (SPIKES - 1), LEEWAY)
  );
}

/** Each tip may be in the middle of its own fifth of the height. */
function isInsetEvenly(spikes: Spike[], body: Box): boolean {
  const share = body.height / SPIKES;
  return spikes.length === SPIKES &&
    spikes.every(({ root, tip }, i) =>
      isSamePoint(root, rootOf(body)) &&
      isSamePoint(tip, {
        x: body.x - body.width,
        y: body.y + share * (i + 0.5),
      }, 1.5)
    );
}

function isWagging(views: View[]): boolean {
  const [first, ...others] = views.map((view) =>
    tailIn(view).map((spike) => ({
      ...spike,
      x: spike.x - view.body.x,
      y: spike.y - view.body.y,
    }))
  );
  return others.some((tail) =>
    tail.length === first.length &&
    tail.some((spike, i) => !isSameBox(spike, first[i]))
  );
}

function judgeLoop(view: View, tail: Figure[]): Finding {
  const lines = (figures: Figure[]): number =>
    new Set(figures.map(({ place }) => `${place.file}:${place.line}`)).size;
  const inLoops = tail.filter(({ shape }) => shape!.origin.loops.length > 0);
  // A loop that draws the whole fish once may hold five separate calls.
  if (lines(inLoops) < inLoops.length) {
    return kept(`A loop draws the tail's ${SPIKES} spikes, evenly spread.`);
  }
  if (lines(tail) === 1) {
    return unsure(
      "Your tail has the right shape, but we couldn't tell whether a loop makes it.",
      "Check that one does.",
    );
  }
  return broken({
    message: "Your tail has the right shape, but no loop draws it.",
    expected: `One call in a loop draws all ${SPIKES} spikes.`,
    happened: `They are drawn by ${lines(tail)} separate lines of code.`,
    hint: "What changes from one of those lines to the next, and by how much?",
    frame: view,
    mark: tailArea(view.body),
    places: tail.map(({ place }) => place),
  });
}

function rootOf(body: Box): Point {
  return { x: body.x, y: centre(body).y };
}

function tailArea({ x, y, width, height }: Box): Box {
  return { x: x - width, y, width, height };
}

function isSamePoint(a: Point, b: Point, leeway = LEEWAY): boolean {
  return isAbout(a.x, b.x, leeway) && isAbout(a.y, b.y, leeway);
}
