// Proposes a description for the thing that a teacher points at in their running solution.
import type { Recording } from "../../../engine/game.ts";
import { Trial } from "../../hands/trial.ts";
import {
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
  overlaps,
  pairsOf,
  type Point,
  type Program,
  seconds,
  sizeOf,
  type Track,
  wholesAmong,
  widen,
} from "../../kit.ts";
import { boxOfSteered, boxRound, crowdOf, hasLook, isInPlace } from "./cast.ts";
import {
  type Description,
  type Direction,
  directionsOf,
  ITSELF,
  MOUSE,
  SIDES,
  type Thing,
} from "./file.ts";
import { answersInput, keyFor, learnSteered } from "./casting.ts";
import { findStill, rangeOf, survey } from "./survey.ts";

export interface Proposal {
  /** In the front window, on the recording's last frame. */
  box: Box;
  /** Absent if it is nothing that a rule could be about, such as scenery. */
  description?: Description;
  /** The words beside a number. */
  name?: string;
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
      run: { seed, settings: {}, inputs: sent },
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
        name: number.name.replaceAll("+", "") || undefined,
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
  const holdsIt = (box?: Box): box is Box =>
    !!box && contains(widen(box, REACH), figure);
  const seen = {
    ...survey(trial.again(frame), [thingOf({ moves: "down" })]),
    free: [],
    opening: frame,
  };
  const wholes = wholesAmong(seen.tracks);
  // One that is about to go is known by the next of its kind.
  const track =
    wholes.find(({ first }) =>
      first.frame.tick < frame.tick + seconds(0.5) &&
      overlaps(widen(bodyOf(first.figure), 2 * first.figure.height), figure) &&
      (isSameSize(first.figure, figure, 2) ||
        holdsIt(widen(first.figure, REACH)))
    ) ?? wholes.find(({ first }) =>
      hasLook(first.figure, { model: figure, isSized: true })
    );
  const isLong = Math.max(figure.width, figure.height) >=
    2 * Math.min(figure.width, figure.height);
  const isFalling = track !== undefined && falls(track);
  // Keys that move the basket change what is caught, so what falls may seem to answer them.
  if (isFalling && !isLong) {
    return {
      box: bodyOf(figure),
      description: { moves: "down" },
      controls: [],
    };
  }
  const [paddle] = SIDES.flatMap((place) => {
    const moves = HEADINGS[place].axis === "x"
      ? "up and down"
      : "left and right";
    const thing = thingOf({ place, moves });
    const steered = isInPlace(figure, thing, frame) &&
      learnSteered(trial, seen, thing);
    const box = steered ? boxOfSteered(steered, frame) : undefined;
    return steered && holdsIt(box) ? { steered, box } : [];
  });
  if (
    paddle &&
    (answersInput(paddle.steered.steering) ||
      isLong && !isFalling)
  ) {
    const { steered, box } = paddle;
    const { place, moves } = steered.thing;
    const controls = directionsOf({ moves }).flatMap(
      (direction): Proposal["controls"] => {
        const control = keyFor(steered, direction) ??
          (steered.steering.mouse ? MOUSE : track && ITSELF);
        return control ? [[direction, [control]]] : [];
      },
    );
    return { box, description: { place, moves }, controls };
  }
  if (track) {
    const { width, height } = frame.window;
    const isSmall =
      Math.max(figure.width, figure.height) < Math.min(width, height) / 4;
    const description: Description = isFalling
      ? { moves: "down" }
      : { ...isSmall && { size: "small" }, moves: "by itself" };
    return { box: bodyOf(figure), description, controls: [] };
  }
  const still = findStill(seen, thingOf({ count: "many" }));
  const crowd = still ? crowdOf(still, frame) : [];
  return crowd.some(holdsIt)
    ? { box: boxRound(crowd), description: { count: "many" }, controls: [] }
    : undefined;
}

function thingOf(description: Description): Thing {
  return { name: "", ...description };
}

/** It went only down, and hardly sideways, until it was gone or for as long as it was watched. */
function falls(track: Track): boolean {
  const { width, height } = rangeOf(track);
  return width < height / 4 &&
    pairsOf(track.path).every(([a, b]) => b.figure.y >= a.figure.y);
}
