// Proposes a description for the thing that a teacher points at in their running solution.
import type { Recording } from "../../../engine/game.ts";
import { Trial } from "../../hands/trial.ts";
import {
  areaOf,
  best,
  bodyOf,
  type Box,
  boxOf,
  contains,
  containsPoint,
  type Figure,
  type Frame,
  HEADINGS,
  isOnShow,
  isSameSize,
  pairsOf,
  type Point,
  type Program,
  sizeOf,
  widen,
} from "../../kit.ts";
import {
  boxOfSteered,
  boxRound,
  crowdOf,
  figuresOf,
  type Free,
  isInPlace,
} from "./cast.ts";
import {
  type Description,
  type Direction,
  directionsOf,
  ITSELF,
  MOUSE,
  SIDES,
  type Thing,
} from "./file.ts";
import { keyFor, learnSteered } from "./casting.ts";
import { findStill, survey } from "./survey.ts";

export interface Proposal {
  /** In the front window, on the recording's last frame. */
  box: Box;
  /** Absent if it is nothing that a rule could be about, such as scenery. */
  description?: Description;
  /** What moves it each way, if it is steered. */
  controls: [Direction, string[]][];
}

const ALLOWANCE = 30_000;
/** A finger may miss a small thing by this many pixels. */
const REACH = 8;

/** `point` is in the front window, at the recording's position. Undefined if nothing is drawn there. */
export function describeThing(
  program: Program,
  { seed, inputs, position }: Recording,
  point: Point,
): Proposal | undefined {
  const trial = new Trial(program, seed);
  return trial.stage("", ALLOWANCE, () => {
    const sent = inputs.filter(({ step }) => step < position);
    const moment = {
      run: { seed, inputs: sent },
      position,
      tick: position - sent.length,
    };
    const frame = trial.again(moment).look();
    const number = frame.readouts.find(({ caption }) =>
      containsPoint(caption, point)
    );
    const figure = [0, REACH].flatMap((reach) =>
      best(
        frame.fresh.filter((one) =>
          one.kind !== "text" &&
          containsPoint(widen(bodyOf(one), reach), point) &&
          isOnShow(one, frame) &&
          sizeOf(one) < frame.window.width * frame.window.height / 4
        ),
        (one) => -sizeOf(one),
      ) ?? []
    )[0];
    const proposal = figure && behaviourOf(figure, frame, trial);
    if (proposal) return proposal;
    if (number) {
      return {
        box: boxOf(number.caption),
        description: { shape: "number" },
        controls: [],
      } as Proposal;
    }
    return figure && { box: bodyOf(figure), controls: [] };
  })();
}

/** It tries each description in the way that a student's program will be searched. */
function behaviourOf(
  figure: Figure,
  frame: Frame,
  trial: Trial,
): Proposal | undefined {
  const area = areaOf(frame.window);
  const holdsIt = (box?: Box): box is Box =>
    !!box && contains(widen(box, REACH), figure);
  const thingOf = (description: Description): Thing => ({
    name: "",
    ...description,
  });
  const watched = (description: Description) =>
    survey(trial.again(frame), [thingOf(description)]);
  const flying = watched({ moves: "by itself" });
  const paddles = SIDES.map((place): Description => ({
    place,
    moves: HEADINGS[place].axis === "x" ? "up and down" : "left and right",
  })).filter((one) => isInPlace(figure, thingOf(one), frame));
  const isTravelling = (free: Free): boolean =>
    figuresOf(free, frame).some((one) => holdsIt(bodyOf(one)));
  for (const description of paddles) {
    const others = flying.free.filter((one) => !isTravelling(one));
    const steered = learnSteered(trial, {
      ...flying,
      free: others,
      opening: frame,
    }, thingOf(description));
    const box = steered && boxOfSteered(steered, frame);
    if (!steered || !holdsIt(box)) continue;
    const controls = directionsOf(description).map((
      direction,
    ): [Direction, string[]] => [
      direction,
      [keyFor(steered, direction) ?? (steered.steering.mouse ? MOUSE : ITSELF)],
    ]);
    return { box, description, controls };
  }
  const falling = watched({ moves: "down" });
  const rises = falling.tracks.some(({ path }) =>
    isSameSize(path[0].figure, figure) &&
    pairsOf(path).some(([a, b]) =>
      b.figure.y < a.figure.y || b.figure.x !== a.figure.x
    )
  );
  for (
    const free of [
      ...rises ? [] : falling.free,
      ...flying.free,
      ...falling.free,
    ]
  ) {
    const own = figuresOf(free, frame).map(bodyOf);
    const box = own.find(holdsIt);
    if (!box) continue;
    const isSmall =
      Math.max(box.width, box.height) < Math.min(area.width, area.height) / 4;
    const description: Description = free.thing.moves === "down"
      ? { moves: "down", ...own.length > 1 && { count: "many" } }
      : { ...isSmall && { size: "small" }, moves: "by itself" };
    return { box, description, controls: [] };
  }
  const still = findStill(
    { ...flying, opening: frame },
    thingOf({ count: "many" }),
  );
  const crowd = still ? crowdOf(still, frame) : [];
  if (crowd.some(holdsIt)) {
    return {
      box: boxRound(crowd),
      description: { count: "many" },
      controls: [],
    };
  }
}
