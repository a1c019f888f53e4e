// The case of a rule that a steered thing stays in the window.
import {
  along,
  areaOf,
  best,
  type Box,
  type Frame,
  frontOf,
  type Heading,
  HEADINGS,
  lengthOn,
  type Observation,
  pointAt,
  type Robot,
  seconds,
  wrong,
} from "../../kit.ts";
import { boxOfSteered, figureOf, onThing, type Steered } from "./cast.ts";
import { answersInput, keyFor } from "./casting.ts";
import type { Direction } from "./file.ts";
import { driftsOf, type Start, steeringClaim } from "./moving_cases.ts";

/** The furthest that it got towards one edge. */
interface Push {
  frame: Frame;
  box: Box;
  /** Its longest move, by which a test before the move lets it overshoot. */
  stride: number;
  /** It was the program that stopped it there, and not the end of the game. */
  isHeld: boolean;
}

const TRIES = 3;
const PUSHING = { still: seconds(1), longest: seconds(12) };
/** It may stick out by this share of its length, as a picture has a margin. */
const OVERHANG = 1 / 4;
/** A wall may stand this far in from the edge, as a share of the window. */
const WALL = 1 / 4;
const SIDES = { up: "top", down: "bottom", left: "left", right: "right" };

export function stayingCase(
  start: Start,
  steered: Steered,
  direction: Direction,
): Observation {
  const { thing, steering } = steered;
  const heading = HEADINGS[direction];
  for (let run = 0; run < TRIES && start.trial.hasTime; run++) {
    const furthest = answersInput(steering)
      ? push(start, steered, direction)
      : drift(start, steered, heading);
    if (!furthest) break;
    const { frame, box, stride, isHeld } = furthest;
    const beyond = beyondEdge(box, frame, heading);
    const length = lengthOn(box, heading.axis);
    const evidence = {
      ...onThing(start.cast, frame, figureOf(steered, frame)!),
      claim: steeringClaim(thing, direction),
    };
    if (beyond > Math.min(OVERHANG * length + stride, length - 1)) {
      const how = beyond >= length - 1
        ? "all the way out at"
        : `${Math.round(beyond)} pixels beyond`;
      return {
        ...evidence,
        fault: wrong(
          `The ${thing.name} can go ${how} the ${
            SIDES[direction]
          } of the window.`,
          "Stop it at the edge, and allow for its own length.",
        ),
      };
    }
    if (
      isHeld && -beyond < WALL * lengthOn(areaOf(frame.window), heading.axis)
    ) return evidence;
  }
  return {
    unless: `We couldn't get the ${thing.name} to the ${
      SIDES[direction]
    } of the window, and keep it there.`,
  };
}

function beyondEdge(box: Box, { window }: Frame, heading: Heading): number {
  return frontOf(box, heading) - frontOf(areaOf(window), heading);
}

/** It is pushed for as long as it gives. */
function push(
  { trial, way }: Start,
  steered: Steered,
  direction: Direction,
): Push | undefined {
  const { mouse, axis } = steered.steering;
  const heading = HEADINGS[direction];
  const key = keyFor(steered, direction);
  if (!key && !mouse) return undefined;
  const urge = (robot: Robot, sign: number): void => {
    const own = keyFor(steered, direction, sign);
    if (own && robot.ticks % 2 === 0) robot.hold(own);
    else if (!own && mouse) {
      pointAt(
        robot,
        mouse,
        Number(heading.sign * sign > 0 !== mouse.isMirrored),
      );
    }
    robot.wait();
    robot.newFrames();
  };
  const robot = trial.start(way);
  const end = robot.ticks + PUSHING.longest;
  let furthest: Push | undefined;
  let stride = 0;
  let restingSince = robot.ticks;
  while (
    robot.isRunning && robot.ticks < Math.min(end, restingSince + PUSHING.still)
  ) {
    urge(robot, 1);
    const frame = robot.look();
    const box = boxOfSteered(steered, frame);
    if (!box) break;
    const gain = furthest
      ? along(box, heading) - along(furthest.box, heading)
      : Infinity;
    if (furthest && key) stride = Math.max(stride, gain);
    // One that wraps round is neither held back nor lost.
    if (-gain > lengthOn(areaOf(frame.window), axis) * 0.6) return furthest;
    // A point may put it back in the middle, and then it has yet to come to rest.
    if (gain > 0.5 || -gain > 2 * stride + 2) restingSince = robot.ticks;
    if (gain > 0.5) furthest = { frame, box, stride, isHeld: false };
    if (beyondEdge(box, frame, heading) > lengthOn(box, axis)) return furthest;
  }
  const hasRested = robot.ticks < end;
  if (key) robot.release(key);
  const rest = boxOfSteered(steered, robot.look());
  for (let i = 0; i < seconds(0.4); i++) urge(robot, -1);
  const back = boxOfSteered(steered, robot.look());
  const stillAnswers = !!rest && !!back &&
    along(back, heading) < along(rest, heading);
  return furthest && { ...furthest, isHeld: hasRested && stillAnswers };
}

/** What plays by itself can only be watched. It counts as held back if it came right up to the edge. */
function drift(
  start: Start,
  steered: Steered,
  heading: Heading,
): Push | undefined {
  const furthest = best(
    [...driftsOf(start, steered)],
    ({ box }) => along(box, heading),
  );
  if (!furthest) return undefined;
  const { frame, was, box } = furthest;
  const isHeld =
    -beyondEdge(box, frame, heading) < OVERHANG * lengthOn(box, heading.axis);
  return {
    frame,
    box,
    stride: Math.max(0, along(box, heading) - along(was, heading)),
    isHeld,
  };
}
