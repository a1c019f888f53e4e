// The case of a rule that says what moves a steered thing.
import {
  along,
  areaOf,
  type Box,
  type Flaw,
  type Frame,
  frontOf,
  type Heading,
  HEADINGS,
  holdFor,
  lengthOn,
  type Observation,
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
import { answersInput, keyFor } from "./casting.ts";
import { ANY_KEY, type Direction, ITSELF, MOUSE, type Thing } from "./file.ts";
import { Bench } from "./inputs.ts";
import { OR } from "../lists.ts";

/** Where a game can be started afresh. */
export interface Start {
  trial: Trial;
  cast: Cast;
  /** It ends as the game gets going. */
  way: Way;
  hasModes: boolean;
}

/** A key that does nothing is tried again at each of these times, as a paddle may have to wait its turn. */
const TRIES = [0, 0, 1, 2, 3.5, 6, 10, 15].map(seconds);
const DRIFT = { runs: 4, length: seconds(20), step: 4 };
/** A leap is more than this share of the window, and a step is less than this share of a leap. */
const LEAP = 1 / 4;

export function spokenControl(control: string): string {
  return control === MOUSE
    ? "the mouse"
    : control === ANY_KEY
    ? control
    : control.length === 1 && control !== " "
    ? control.toUpperCase()
    : writtenKey(control);
}

export function steeringClaim({ name }: Thing, direction: Direction): string {
  return `${name}\n${direction}`;
}

export function movingCase(
  start: Start,
  steered: Steered,
  direction: Direction,
  controls: string[],
): Observation {
  const { trial, way, cast } = start;
  const { thing, steering } = steered;
  const heading = HEADINGS[direction];
  const shown = (frame: Frame): Observation => {
    const figure = figureOf(steered, frame);
    return figure
      ? {
        ...onThing(cast, frame, figure),
        claim: steeringClaim(thing, direction),
      }
      : { unless: `We lost sight of the ${thing.name}.` };
  };
  const drift = (!answersInput(steering) || controls.includes(ITSELF)) &&
    driftOf(start, steered, heading);
  if (drift && controls.includes(ITSELF)) return shown(drift);

  const own = keyFor(steered, direction);
  const keys = controls.filter((one) => one !== MOUSE && one !== ITSELF)
    .flatMap((one) => one === ANY_KEY ? own ?? [] : one);
  const capitals = keys.filter((one) => /^[a-z]$/.test(one)).map((one) =>
    one.toUpperCase()
  );
  let failure: { frame: Frame; wrongKey?: string } | undefined;
  for (const [i, ticks] of TRIES.entries()) {
    const robot = trial.start(way);
    robot.wait(ticks);
    // It may have started against the edge.
    const back = i > 0 && keyFor(steered, direction, -1);
    if (back) holdFor(robot, back, 10);
    const bench = new Bench(trial, robot.look(), cast.free, keys);
    const [, mouse] = controls.includes(MOUSE) && bench.followingOf(thing) ||
      [];
    if (mouse) {
      const seen = shown(bench.ofMouse(mouse).frame);
      if (mouse.axis === heading.axis && !mouse.isMirrored) return seen;
      const message = mouse.axis === heading.axis
        ? `The ${thing.name} goes the opposite way to the mouse.`
        : `The ${thing.name} follows the mouse's ${mouse.axis}, and not its ${heading.axis}.`;
      // With two paddles on one mouse, that may be meant.
      return cast.steered.length > 1 ? { unless: message } : {
        ...seen,
        fault: wrong(
          message,
          "Look at how its place is worked out from the mouse's.",
        ),
      };
    }
    for (const key of i === 1 ? [...keys, ...capitals] : keys) {
      const effect = bench.ofKey(key);
      const by = (bench.answerOf(thing, effect)?.by ?? 0) * heading.sign;
      const remark = capitals.includes(key) &&
        `${key} moves the ${thing.name} only as a capital, with Shift or Caps Lock.`;
      if (by > 0) {
        const fault = leapFault(bench, steered, direction, key);
        return { ...shown(effect.frame), remark, fault };
      }
      if (by < 0 && !failure?.wrongKey) failure = { ...effect, wrongKey: key };
      failure ??= effect;
    }
    if (failure?.wrongKey) break;
    const box = boxOfSteered(steered, bench.from);
    const edge = frontOf(areaOf(bench.from.window), heading);
    const hasRoom = box && edge - frontOf(box, heading) > 4;
    if (i === 1 && !hasRoom && !steering.mouse) {
      return { unless: `The ${thing.name} had no room to move ${direction}.` };
    }
    failure ??= { frame: bench.from };
  }
  // One that plays by itself may have had no cause to go that way.
  if (!trial.hasTime || controls.includes(ITSELF) && !answersInput(steering)) {
    return { unless: `We never saw the ${thing.name} move ${direction}.` };
  }
  if (start.hasModes && !failure!.wrongKey) {
    return {
      unless:
        `The ${thing.name} didn't move ${direction} as asked, but your program may have another mode in which it does.`,
    };
  }
  const instead = steering.mouse
    ? " It follows the mouse."
    : own
    ? ` ${spokenControl(own)} does that.`
    : drift
    ? " It moves by itself."
    : "";
  const { frame, wrongKey } = failure!;
  const message = wrongKey
    ? `${
      spokenControl(wrongKey)
    } moves the ${thing.name} the wrong way, and not ${direction}.`
    : `The ${thing.name} doesn't move ${direction} ${
      OR.format(controls.map(spokenWay))
    }.${instead}`;
  const hint =
    "Look at which input moves it, and at whether that adds to its position or takes from it.";
  return { ...shown(frame), fault: wrong(message, hint) };
}

/** `x =- 5` puts it at the edge at once, while the other key moves it by steps. */
function leapFault(
  bench: Bench,
  steered: Steered,
  direction: Direction,
  key: string,
): Flaw {
  const { thing } = steered;
  const [heading, area] = [HEADINGS[direction], areaOf(bench.from.window)];
  const moveBy = (one: string): number =>
    Math.abs(bench.answerOf(thing, bench.ofKey(one))?.by ?? 0);
  const back = keyFor(steered, direction, -1);
  const box = boxOfSteered(steered, bench.ofKey(key).early!.frame);
  return back && box && frontOf(box, heading) >= frontOf(area, heading) &&
    moveBy(key) > LEAP * lengthOn(area, heading.axis) &&
    moveBy(back) > 0 && moveBy(back) < LEAP * moveBy(key) && wrong(
      `${
        spokenControl(key)
      } doesn't move the ${thing.name} ${direction} by steps, but puts it straight at the edge.`,
      "Does that line take from its position, or replace it? `=-` isn't `-=`.",
    );
}

function spokenWay(control: string): string {
  return control === ITSELF ? "by itself" : `with ${spokenControl(control)}`;
}

/** Where it went with no input, over a few games. */
export function* driftsOf(
  { trial, way }: Start,
  steered: Steered,
): Generator<{ frame: Frame; was: Box; box: Box }> {
  for (let run = 0; run < DRIFT.runs && trial.hasTime; run++) {
    const robot = trial.start(way);
    let was = boxOfSteered(steered, robot.look());
    for (let ticks = 0; ticks < DRIFT.length; ticks += DRIFT.step) {
      robot.wait(DRIFT.step);
      robot.newFrames();
      const frame = robot.look();
      const box = boxOfSteered(steered, frame);
      if (was && box) yield { frame, was, box };
      was = box;
    }
  }
}

function driftOf(
  start: Start,
  steered: Steered,
  heading: Heading,
): Frame | undefined {
  for (const { frame, was, box } of driftsOf(start, steered)) {
    if (along(box, heading) > along(was, heading) + 1) return frame;
  }
}
