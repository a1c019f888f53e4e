// Finds the circle and follows it.
import { type Opening, OPENINGS } from "../../../checker/opening.ts";
import { type Frame, type Robot, seconds } from "../../../checker/robot.ts";
import {
  areaOf,
  centre,
  contains,
  isSameBox,
  isSameSize,
} from "../../../checker/sight/boxes.ts";
import {
  type Figure,
  figuresIn,
  freshest,
  mainWindow,
} from "../../../checker/sight/figures.ts";
import { best } from "../../../checker/statistics.ts";
import type { Trial } from "../../../checker/trial.ts";
import type { Box } from "../../../engine/shapes.ts";

export interface Sighting {
  frame: Frame;
  circle: Figure;
  /** Where it can be seen: the client area, or the control that it is drawn on. */
  area: Box;
}

/** One run. A sighting is kept only if the circle has moved, or time has passed without that. */
export interface Flight {
  sightings: Sighting[];
  /** How often a timer ran a handler. */
  timerTicks: number;
  /** The program crashed or ended before the robot had seen enough. */
  isCutShort: boolean;
}

export interface Launch {
  opening: Opening;
  /** The circle, as it looked when it was found. */
  model: Figure;
  moves: boolean;
}

/** A picture with more in it than this isn't one of a circle that fails to move. */
const MOST_STILL_FIGURES = 6;
const LARGEST_BODY = 120;

export function findCircle(trial: Trial): Launch | undefined {
  let still: Launch | undefined;
  for (const opening of OPENINGS) {
    if (!trial.hasTime) break;
    const robot = trial.start();
    opening(robot);
    let earlier: Figure[] = [];
    for (let tick = 0; tick < seconds(4) && robot.isRunning; tick++) {
      const figures = figuresIn(robot.window);
      const round = roundOnes(figures);
      const hasMoved = (figure: Figure): boolean =>
        earlier.some((old) => isSameSize(old, figure)) &&
        !earlier.some((old) => isSameBox(old, figure));
      const model = best(round.filter(hasMoved), ({ width }) => width);
      if (model) return { opening, model, moves: true };
      const lone = round.find(({ kind }) => kind === "ellipse");
      if (lone && figures.length <= MOST_STILL_FIGURES) {
        still ??= { opening, model: lone, moves: false };
      }
      earlier = round;
      robot.wait();
    }
  }
  return still;
}

/** A picture may be of a ball. An ellipse within a little rectangle is something else, like an eye. */
function roundOnes(figures: Figure[]): Figure[] {
  const round = figures.filter((figure) =>
    figure.kind === "ellipse" ||
    figure.kind === "image" && figure.width === figure.height
  );
  return freshest(round).filter((figure) =>
    !figures.some((other) =>
      other.kind === "rect" && other.shape && other.width <= LARGEST_BODY &&
      contains(other, figure) && !isSameBox(other, figure)
    )
  );
}

/** Follows the circle in a new run, for as long as `isWanted`. */
export function fly(
  trial: Trial,
  { opening, model }: Launch,
  isWanted: (sightings: Sighting[], robot: Robot) => boolean,
  prepare?: (robot: Robot) => void,
): Flight {
  const robot = trial.start();
  opening(robot);
  prepare?.(robot);
  robot.newFrames();
  const sightings: Sighting[] = [];
  let frames = [robot.look()];
  while (robot.isRunning && trial.hasTime && isWanted(sightings, robot)) {
    for (const frame of frames) {
      const last = sightings.at(-1);
      const sighting = sight(frame, model, last?.circle);
      if (sighting && isNews(sighting, last)) sightings.push(sighting);
    }
    robot.wait();
    robot.dismissMessage();
    frames = robot.newFrames();
  }
  const timerTicks = robot.program.timers.ticks;
  return { sightings, timerTicks, isCutShort: isWanted(sightings, robot) };
}

function isNews({ circle, frame }: Sighting, last?: Sighting): boolean {
  return circle.x !== last?.circle.x || circle.y !== last.circle.y ||
    frame.tick - last.frame.tick >= seconds(1);
}

function sight(
  frame: Frame,
  model: Figure,
  last?: Figure,
): Sighting | undefined {
  const window = mainWindow(frame.screen);
  const figures = figuresIn(window);
  // A circle in the colour of the background only rubs out the old one.
  const alike = freshest(
    figures.filter(({ kind, place, fill, stroke }) =>
      kind === model.kind &&
      (fill !== window.background || stroke !== undefined ||
        place.line === model.place.line)
    ),
  );
  const circle = best(alike.reverse(), (one) => -unlikeness(one, model, last));
  if (!circle) return undefined;
  const area = circle.shape && circle.control?.clip || areaOf(window);

  return { frame, circle, area };
}

/** Its colour and size may change as it bounces, and there may be several. */
function unlikeness(figure: Figure, model: Figure, last?: Figure): number {
  const known = last ?? model;
  const [a, b] = [centre(figure), centre(known)];
  const distance = last ? Math.abs(a.x - b.x) + Math.abs(a.y - b.y) : 0;
  return distance + 10 * Math.abs(figure.width - known.width) +
    (figure.fill === known.fill ? 0 : 50) +
    (figure.place.line === known.place.line ? 0 : 50);
}
