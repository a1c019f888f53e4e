// The cases of the rules on a steered thing: what moves it, and that it stays in the window.
import {
  along,
  areaOf,
  best,
  type Box,
  type Case,
  type Cases,
  type Frame,
  frontOf,
  HEADINGS,
  holdFor,
  lengthOn,
  pointAt,
  type Robot,
  seconds,
  type Trial,
  type Way,
  wrong,
} from "../../kit.ts";
import { writtenKey } from "../keys.ts";
import {
  boxOfSteered,
  type Cast,
  figureOf,
  onThing,
  type Steered,
} from "./cast.ts";
import { answersInput } from "./casting.ts";
import {
  ANY_KEY,
  type Direction,
  directionsOf,
  ITSELF,
  MOUSE,
} from "./file.ts";
import { Bench } from "./inputs.ts";

/** Where a game can be started afresh. */
export interface Start {
  trial: Trial;
  cast: Cast;
  /** It ends as the game gets going. */
  way: Way;
}

const OR = new Intl.ListFormat("en-GB", { type: "disjunction" });
/** A key that does nothing is tried again at each of these times, as a paddle may have to wait its turn. */
const TRIES = [0, 1, 2, 3.5].map(seconds);
const PUSH = { step: 4, still: seconds(0.5), longest: seconds(12) };
/** It may stick out by this share of its length, as a picture has a margin. */
const OVERHANG = 1 / 4;

function keyFor(
  { steering }: Steered,
  direction: Direction,
  sign = 1,
): string | undefined {
  return HEADINGS[direction].sign * sign < 0 ? steering.less : steering.more;
}

function spokenControl(control: string): string {
  return control === MOUSE
    ? "the mouse"
    : control === ANY_KEY
    ? control
    : control.length === 1 && control !== " "
    ? control.toUpperCase()
    : writtenKey(control);
}

export function* movingCases(
  start: Start,
  steered: Steered,
  direction: Direction,
  controls: string[],
): Cases {
  const { trial, way, cast } = start;
  const { thing, steering } = steered;
  const { sign } = HEADINGS[direction];
  const claim = `${thing.name}\n${direction}`;
  const shown = (frame: Frame): Case | undefined => {
    const figure = figureOf(steered, frame);
    return figure && { ...onThing(cast, frame, figure), claim };
  };
  const own = keyFor(steered, direction);
  const keys = controls.flatMap((one) =>
    one === ANY_KEY ? own ?? [] : one === MOUSE || one === ITSELF ? [] : one
  );
  const alone = !answersInput(steering) || controls.includes(ITSELF)
    ? driftsOf(start, steered)
    : undefined;
  if (controls.includes(ITSELF) && alone?.[direction]) {
    return yield shown(alone[direction])!;
  }

  let failure: Case | undefined;
  let opposite: string | undefined;
  for (const ticks of TRIES) {
    const robot = trial.start(way);
    robot.wait(ticks);
    const back = keyFor(steered, direction, -1);
    if (back) holdFor(robot, back, 10);
    const bench = new Bench(trial, robot.look(), cast.free, keys);
    if (controls.includes(MOUSE) && bench.followingOf(thing)) {
      return yield shown(bench.ofMouse(bench.followingOf(thing)![1]).frame) ??
        { unless: "" };
    }
    for (
      const key of [
        ...keys,
        ...keys.filter((one) => /^[a-z]$/.test(one)).map((one) =>
          one.toUpperCase()
        ),
      ]
    ) {
      const effect = bench.ofKey(key);
      const by = (bench.answerOf(thing, effect)?.by ?? 0) * sign;
      const seen = shown(effect.frame);
      if (seen && by > 0) {
        const remark = !keys.includes(key) &&
          `${key} moves the ${thing.name} only as a capital, with Shift or Caps Lock.`;
        return yield { ...seen, remark };
      }
      if (by < 0 && !opposite) [opposite, failure] = [key, seen];
      failure ??= seen;
    }
    const box = boxOfSteered(steered, bench.from);
    const room = box &&
      frontOf(areaOf(bench.from.window), HEADINGS[direction]) -
        frontOf(box, HEADINGS[direction]);
    if (
      ticks === 0 && !(room! > lengthOn(box!, steering.axis) / 4) &&
      !opposite && !steering.mouse
    ) {
      return yield {
        unless: `The ${thing.name} had no room to move ${direction}.`,
      };
    }
    failure ??= shown(bench.from);
  }
  if (!failure || !trial.hasTime) return;
  const named = controls.filter((one) => one !== ITSELF).map(spokenControl);
  const instead = steering.mouse
    ? " It follows the mouse."
    : own
    ? ` ${spokenControl(own)} does.`
    : alone?.[direction]
    ? " It moves by itself."
    : "";
  const message = opposite
    ? `${
      spokenControl(opposite)
    } moves the ${thing.name} the wrong way, and not ${direction}.`
    : named.length === 0
    ? `The ${thing.name} never moved ${direction} by itself.`
    : `The ${thing.name} doesn't move ${direction} with ${
      OR.format(named)
    }.${instead}`;
  yield {
    ...failure,
    unless: controls.includes(ITSELF) && !answersInput(steering) &&
      Object.keys(alone!).length > 0 &&
      `We never saw the ${thing.name} move ${direction}.`,
    fault: wrong(
      message,
      "Look at which key is tested, and at whether it adds to the position or takes from it.",
    ),
  };
}

/** A frame in which it had moved each way with no input, over a few games. */
function driftsOf(
  { trial, way }: Start,
  steered: Steered,
): Partial<Record<Direction, Frame>> {
  const drifts: Partial<Record<Direction, Frame>> = {};
  const directions = directionsOf(steered.thing);
  for (let run = 0; run < 4 && directions.some((one) => !drifts[one]); run++) {
    const robot = trial.start(way);
    let was = boxOfSteered(steered, robot.look());
    for (let step = 0; step < 30; step++) {
      robot.wait(seconds(0.25));
      const frame = robot.look();
      const now = boxOfSteered(steered, frame);
      for (const direction of directions) {
        const heading = HEADINGS[direction];
        if (was && now && along(now, heading) > along(was, heading) + 2) {
          drifts[direction] ??= frame;
        }
      }
      was = now;
    }
  }
  return drifts;
}

/** It is pushed against one edge for as long as it gives. */
export function* stayingCases(
  { trial, way, cast }: Start,
  steered: Steered,
  direction: Direction,
): Cases {
  const { thing, steering: { mouse, axis } } = steered;
  const heading = HEADINGS[direction];
  const pushing = (sign: number): ((robot: Robot) => void) | undefined => {
    const key = keyFor(steered, direction, sign);
    const share = heading.sign * sign > 0 !== mouse?.isMirrored ? 1 : 0;
    if (key) return (robot) => (robot.hold(key), robot.wait(2));
    return mouse && ((robot) => (pointAt(robot, mouse, share), robot.wait(2)));
  };
  const [push, pull] = [pushing(1), pushing(-1)];
  if (!push) {
    return yield {
      unless: `We found nothing that moves the ${thing.name} ${direction}.`,
    };
  }
  for (let run = 0; run < 3 && trial.hasTime; run++) {
    const robot = trial.start(way);
    const area = areaOf(robot.window);
    const seen: { frame: Frame; box: Box; beyond: number }[] = [];
    let [stride, gainedAt, furthest] = [0, robot.ticks, -Infinity];
    const end = robot.ticks + PUSH.longest;
    while (
      robot.isRunning && robot.ticks < Math.min(end, gainedAt + 2 * PUSH.still)
    ) {
      push(robot);
      const frame = robot.look();
      const box = boxOfSteered(steered, frame);
      if (!box) break;
      const beyond = frontOf(box, heading) - frontOf(area, heading);
      if (!mouse && seen.length > 0) {
        stride = Math.max(stride, beyond - seen.at(-1)!.beyond);
      }
      if (beyond > furthest + 0.5) [furthest, gainedAt] = [beyond, robot.ticks];
      seen.push({ frame, box, beyond });
      if (beyond > lengthOn(box, axis) + 2 * stride) break;
    }
    const last = best(seen, ({ beyond }) => Math.round(beyond));
    if (!last) continue;
    const length = lengthOn(last.box, axis);
    const evidence = {
      ...onThing(cast, last.frame, figureOf(steered, last.frame)!),
      claim: `${thing.name}\n${direction}`,
    };
    const side = direction === "up"
      ? "top"
      : direction === "down"
      ? "bottom"
      : direction;
    const allowed = OVERHANG * length + stride;
    if (last.beyond > allowed) {
      const how = last.beyond >= length - 1
        ? "right out of"
        : `${Math.round(last.beyond)} pixels beyond`;
      return yield {
        ...evidence,
        fault: wrong(
          `The ${thing.name} can go ${how} the ${side} of the window.`,
          "Stop it at the edge, and allow for its own length.",
        ),
      };
    }
    // A game that has ended stops it too, so it must still answer.
    const key = keyFor(steered, direction);
    if (key) robot.release(key);
    const rest = boxOfSteered(steered, robot.look());
    for (let i = 0; i < 10; i++) pull?.(robot);
    const back = boxOfSteered(steered, robot.look());
    const isLive = rest && back && along(back, heading) < along(rest, heading);
    const isNear = last.beyond > -lengthOn(area, axis) / 4;
    if (isLive && isNear && robot.ticks < end) return yield evidence;
  }
  yield {
    unless:
      `We couldn't keep the ${thing.name} against the edge for long enough.`,
  };
}
