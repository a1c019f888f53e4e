// How the fish looks and moves.
import {
  best,
  blendsIn,
  type Case,
  centre,
  colourName,
  containsPoint,
  cornersOf,
  differences,
  distinct,
  type Figure,
  type Flaw,
  isAbout,
  isBlue,
  isGreen,
  isMultiple,
  isSamePoint,
  isSameSize,
  lineOf,
  onFigure,
  pairsOf,
  type Point,
  shapeName,
  type Sighting,
  spokenPoint,
  spokenSize,
  spread,
  widen,
  wrong,
} from "../../../checker/kit.ts";
import { count } from "../../wording.ts";
import { eyesOf, isTrailOf, tailOf } from "./fish_sight.ts";
import type { Rule } from "./judge.ts";

export const LAST_COLOUR =
  "A shape gets the colour that was chosen last before it is drawn.";
export const TRAIL =
  "Your fish leaves a trail, so we can't tell what is in the window now. Paint the background at the start of each frame.";
export const DRIFTS = "Your fish moves up and down by itself too.";

export const F1: Rule = {
  expected: "The body is a blue rectangle, with a green eye in its middle.",
  *cases({ swimming, stated }) {
    const cases = swimming().portraits.map((fish): Case => {
      const body = fish.figure;
      const width = stated.fishWidth ?? body.width;
      const height = stated.fishHeight ?? body.height;
      const flaw = body.kind !== "rect" && shapeName(body) ||
        !isBlue(body.fill) && colourName(body.fill) ||
        !isSameSize(body, { width, height }) && spokenSize(body);
      return {
        ...onFigure(fish),
        unless: body.kind === "image" &&
          "Your fish is a picture, which we can't look into.",
        fault: !flaw ? wrongEye(fish) : wrong(
          `Your fish's body is ${flaw}.`,
          "Look at the call that draws the body, and at the colour that was chosen last before it.",
          { expected: `The body is a blue rectangle of ${width} × ${height}.` },
        ),
      };
    });
    // An extra may make the fish blink or flash, so one portrait that is right is enough.
    yield cases.find(({ fault }) => !fault) ?? cases[0];
  },
};

function wrongEye({ figure: body, frame }: Sighting): Flaw {
  const eyes = eyesOf(body, frame.fresh);
  const green = eyes.filter(({ fill, stroke }) => isGreen(fill ?? stroke));
  const eye = green[0] ?? eyes[0];
  if (!eye) {
    return wrong(
      "Your fish has no eye that shows.",
      "Draw a green eye on the body. Draw it after the body, as what comes later covers what came before.",
    );
  }
  const onEye = { places: [eye.place] };
  if (green.length === 0) {
    const colour = colourName(eye.fill ?? eye.stroke);
    return wrong(`Your fish's eye is ${colour}.`, LAST_COLOUR, onEye);
  }
  const middle = widen(body, -body.width / 3, -body.height / 3);
  const [at, due] = [eye, body].map(centre).map(spokenPoint);
  return !green.some((one) => containsPoint(middle, centre(one))) && wrong(
    `Your fish's eye is at ${at}, and the middle of its body is at ${due}.`,
    "The body is placed by its corner. How far is its middle from there?",
    onEye,
  );
}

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
            { missesCondition: true },
          ),
    };
  },
};

/** A fin or a weed may touch the body too, so where there are lines, only those count. */
function tailIn({ figure, frame }: Sighting): Figure[] {
  const all = tailOf(figure, frame.fresh).filter((it) => !blendsIn(it, frame));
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
  return distinct(spikes, (it) => spokenPoint(it.tip) + spokenPoint(it.root));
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

export const F3: Rule = {
  expected:
    "The fish starts just out of sight, with its nose touching the left edge, in one of the rows.",
  claims: { x: "where the fish starts", y: "its starting row" },
  *cases({ swimming, survey, fish }) {
    const { lap, step, drifts } = swimming();
    const { boards, rowOffset } = survey();
    if (!step) {
      return yield fish.isThorough
        ? { missing: "This comes once the fish swims." }
        : { needs: "F4" };
    }
    // Whichever game shows the fish furthest left is nearest to showing its true start.
    const { first } = best(boards, ({ first }) => -first.figure.x)!;
    const { x, width } = first.figure;
    const [start, end] = [lap[0], lap.at(-1)!];
    const wasHidden = first.frame.tick > 2 || first.frame.screen.frame > 3;
    const mayHaveMoved = x > -width + 1 && x <= -width + step + 1 &&
      (wasHidden || !fish.paddle && !showsBeforeMoving(lap));
    const side = x > -width ? "already in view" : "further out than it need be";
    yield {
      ...onFigure(start.figure.x === x ? start : first),
      until: end.frame,
      claim: "x",
      unless: mayHaveMoved && !wasHidden && step > width / 2 &&
        `Your first picture has the fish at x = ${x}, which is right only if it has already made one move.`,
      fault: !isAbout(x, -width, 1) && !mayHaveMoved && wrong(
        `Your fish starts at x = ${x}, ${side}.`,
        "The body is placed by its left side. Where is that when its right side is at the window's edge?",
      ),
      cause: (writes) =>
        writes.starting(end.figure.x - start.figure.x, start.frame, end.frame),
    };
    for (const { first } of boards) {
      const { y, height } = first.figure;
      const isOutside = y < -0.5 || y + height / 2 >= first.frame.window.height;
      const isInRow = isMultiple(y, height) ||
        isMultiple(y - rowOffset, height);
      const where = isOutside ? "outside the window" : "between two rows";
      yield {
        ...onFigure(first),
        claim: "y",
        remark: (isOutside || !isInRow) && DRIFTS,
        fault: (isOutside || !isInRow) && !drifts && wrong(
          `Your fish can start at y = ${y}, which is ${where}.`,
          "Which numbers can your random choice give? Think of choosing a whole row first, and only then its y.",
        ),
        cause: (writes) => writes.setting(first.frame, y),
      };
    }
  },
};

/** A move is followed by a whole wait, so a fish whose first wait is short had not yet moved. */
function showsBeforeMoving(lap: Sighting[]): boolean {
  const { window, tick } = lap[0].frame;
  const arrivals = distinct(lap, ({ figure }) => figure.x);
  const [first, ...later] = differences(arrivals.map((one) => one.frame.tick));
  return window.kind === "form" && tick === 0 ||
    arrivals.length <= lap.length / 2 && later.length >= 3 &&
      spread(later) === 0 && first < later[0];
}

export const F4: Rule = {
  expected: "Each move forward is one body width.",
  standard: "habit",
  *cases({ swimming, fish }) {
    const { laps, step } = swimming();
    if (!step) {
      const hint = "Add to the fish's x each time that it should move.";
      return yield fish.isThorough && !fish.swims
        ? { missing: "Your fish doesn't move forward yet.", hint }
        : { unless: "We couldn't make your fish swim." };
    }
    for (const [before, after] of laps.flatMap(pairsOf)) {
      const { figure: body, figure: { x, width }, frame } = after;
      // A form may move the fish twice between two pictures, so only the usual move counts.
      if (!isAbout(x - before.figure.x, step) || x < width) continue;
      const fault = step < width / 2
        ? wrong(
          `Your fish glides ${step} px at a time, which looks nice, but the assignment asks for jumps of ${width} px.`,
          "This is a very common choice, and a small change. If whole jumps are too fast, make them less often.",
        )
        : wrong(
          `Your fish moves ${step} px at a time, but its body is ${width} px wide.`,
          "Look at what is added to the fish's x, and at how often that line runs in one move.",
        );
      const hasTrail = frame.figures.some((other) => isTrailOf(body, other));
      yield {
        ...onFigure(after),
        ...isAbout(step, width) ? { unless: hasTrail && TRAIL } : { fault },
        cause: (writes) => writes.adding(step, before.frame, frame),
      };
    }
  },
};

export const F5: Rule = {
  expected: "Up and Down each move the fish by its height.",
  claims: { up: "Up move your fish", down: "Down move your fish" },
  standard: "habit",
  *cases({ swimming, helm, isDeaf }) {
    if (!swimming().step) return yield { needs: "F4" };
    const { presses, drops } = helm() ?? {};
    if (!presses || !drops) {
      const hint =
        "Move it in a key handler. If you have one, check its name letter by letter, and what you compare with the arrow keys. Strings are compared with equals(), not ==.";
      return yield isDeaf()
        ? { missing: "No key or click moves your fish up or down yet.", hint }
        : { unless: "We couldn't find what moves your fish up and down." };
    }
    for (const { turn, before, after, drop } of presses) {
      const { height } = before.figure;
      const [key, due] = turn === "up" ? ["Up", -height] : ["Down", height];
      const way = drop < 0 ? `${-drop} px up` : `${drop} px down`;
      const moved = `${key} moves your fish ${way}`;
      const follow =
        `Follow what your code does to the fish's y when ${key} is pressed, and under what condition.`;
      const fault = drop === 0
        ? wrong(`${key} doesn't move your fish.`, follow)
        : drop * due < 0
        ? wrong(`${moved}.`, "On the screen, y grows downward.")
        : wrong(`${moved}, and its body is ${height} px high.`, follow);
      // A press that is lost between two frames says nothing of how far the key moves the fish.
      const doubt = swimming().drifts ? DRIFTS : !isAbout(drop, drops[turn]) &&
        `${key} didn't do the same each time.`;
      yield {
        ...onFigure(after),
        claim: turn,
        ...!isAbout(drop, due) && { fault, doubt },
        cause: (writes) => writes.adding(drop, before.frame, after.frame),
      };
    }
  },
};
