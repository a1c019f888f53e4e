// Finds the fish, and what it takes to make it swim.
import {
  best,
  type Control,
  distinct,
  type Figure,
  findGame,
  type Found,
  type Frame,
  isBlue,
  isSameSize,
  type Robot,
  seconds,
  type Trial,
  Watch,
  type WindowView,
} from "../../../checker/kit.ts";
import { likeness } from "./fish_sight.ts";
import { answersArrows } from "./helm.ts";
import { type Fish, PADDLE_TICKS } from "./swim.ts";

/** The assignment doesn't say what moves the fish, so it may be a key or a click. */
const PADDLES: Control[] = ["ArrowRight", " ", "d", { x: 60, y: 60 }];
/** On some boards the fish crashes as soon as it starts, so it is given three games to swim by itself. */
const RETRIES = [undefined, undefined, ...PADDLES];
/** Two signs of a fish are enough in something that swims. What stands still needs three. */
const LIKENESS = { swimming: 4, still: 6 };
/** A first step, such as a blue rectangle, has no more in its picture than this. */
const MOST_FIRST_FIGURES = 8;

export function findFish(trial: Trial): Found<Fish> | undefined {
  return findGame(trial, (way) => {
    const first = lookForFish(trial.start(way));
    if (!first) return undefined;
    let fish: Fish | undefined = first;
    for (const paddle of RETRIES) {
      if (!fish?.swims) fish = lookForFish(trial.start(way), paddle);
    }
    if (!fish?.swims) return first;
    // One that ignores the arrow keys may only decorate the start screen, so the search goes on.
    const isPlain = answersArrows(trial, { ...fish, way });
    return { ...fish, isPlain, rank: fish.paddle ? 1 : 2 };
  });
}

function lookForFish(robot: Robot, paddle?: Control): Fish | undefined {
  let still: Fish | undefined;
  const pick = (frame: Frame): Figure[] => {
    const { fresh, window } = frame;
    // A tile that the fish is over shares its signs, so the one on top wins a tie.
    const bodies = fresh.filter((one) => mayBeBody(one, window)).reverse();
    const figure = best(bodies, (body) => likeness(body, fresh));
    if (!figure || likeness(figure, fresh) < LIKENESS.swimming) return [];
    const isAlone = isBlue(figure.fill) && figure.shape &&
      frame.figures.length <= MOST_FIRST_FIGURES;
    if (isAlone || likeness(figure, fresh) >= LIKENESS.still) {
      still = { frame, figure, swims: false, isPlain: false };
    }
    return [figure];
  };
  const canBecome = (from: Figure, to: Figure): boolean =>
    isSameSize(from, to) && to.x >= from.x;
  const watch = new Watch(robot, { pick, canBecome, keepsPath: true });
  for (let tick = 0; tick < seconds(paddle ? 2 : 6) && watch.isGoing; tick++) {
    if (paddle && tick % PADDLE_TICKS === 0) robot.tap(paddle);
    watch.wait(1);
    const fish = watch.present.find(({ path }) =>
      distinct(path, ({ figure }) => figure.x).length > 2
    )?.last;
    if (!fish) continue;
    // The key may only have started the game.
    const end = robot.ticks + seconds(1);
    const hasMoved = () => watch.present[0]?.last.figure.x !== fish.figure.x;
    const isPaddled = !paddle ||
      watch.until(() => hasMoved() || robot.ticks >= end) && !hasMoved();
    return { ...fish, paddle, swims: isPaddled, isPlain: false };
  }
  return still;
}

function mayBeBody(figure: Figure, window: WindowView): boolean {
  const { kind, width, height, control, shape } = figure;
  return kind !== "line" && kind !== "text" &&
    (!!shape || control?.kind !== "button") && Math.min(width, height) >= 8 &&
    width <= window.width / 3 && height <= window.height / 2;
}
