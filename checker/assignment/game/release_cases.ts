// The case of a rule on keys, that the one still works once the other has been let go.
import {
  along,
  areaOf,
  type Frame,
  HEADINGS,
  keepDown,
  lengthOn,
  newIn,
  type Observation,
  type Robot,
  seconds,
  wrong,
} from "../../kit.ts";
import { boxOfSteered, figureOf, onThing, type Steered } from "./cast.ts";
import { keyFor } from "./casting.ts";
import type { Direction } from "./file.ts";
import { spokenControl, type Start } from "./moving_cases.ts";

/** So short a press doesn't repeat. */
const [PRESS, REST, RETURN] = [0.1, 0.5, 0.5].map(seconds);
/** To go on by less than this share of the window is only to slow down. */
const COASTING = 1 / 16;

/** There is none unless the thing runs on by itself. */
export function releaseCase(
  { trial, way, cast }: Start,
  steered: Steered,
  direction: Direction,
  controls: string[],
): Observation | undefined {
  const [key, back] = [1, -1].map((sign) => keyFor(steered, direction, sign));
  if (!key || !back || !controls.includes(key)) return undefined;
  const heading = HEADINGS[direction];
  const placeIn = (frame: Frame): number => {
    const box = boxOfSteered(steered, frame);
    return box && frame.isWhole ? along(box, heading) : NaN;
  };
  const returnOf = (robot: Robot): number => {
    const from = placeIn(robot.look());
    keepDown(robot, back, RETURN);
    return from - placeIn(robot.look());
  };

  const robot = trial.start(way);
  const opening = robot.look();
  robot.hold(key);
  robot.wait(PRESS);
  const released = placeIn(robot.look());
  robot.release(key);
  robot.wait(REST);
  const pressed = released - placeIn(opening);
  const coasted = placeIn(robot.look()) - released;
  const room = lengthOn(areaOf(opening.window), heading.axis);
  const runsOn = coasted > Math.max(2 * pressed, COASTING * room);
  if (!runsOn) return undefined;
  const returned = returnOf(robot);
  const frame = robot.look();
  robot.wait(PRESS);
  const isUnderWay = newIn(robot.look(), frame).length > 0;

  const control = trial.again(opening);
  control.wait(PRESS + REST);
  const isJammed = returned < 1 && isUnderWay &&
    returnOf(control) > 1;
  const figure = figureOf(steered, frame);
  const goesOn = `After ${
    spokenControl(key)
  } is let go, the ${steered.thing.name} keeps going ${direction}`;
  return figure && {
    ...onThing(cast, frame, figure),
    remark: `${goesOn}.`,
    fault: isJammed && wrong(
      `${goesOn}, and ${spokenControl(back)} doesn't bring it back.`,
      "When a key is released, undo just what pressing that key did.",
    ),
  };
}
