// Finds the fish, and what it takes to make it swim.
import {
  type Control,
  type Figure,
  findGame,
  type Found,
  type Frame,
  isBlue,
  isSameSize,
  type Robot,
  seconds,
  type Track,
  type Trial,
  Watch,
} from "../../../checker/kit.ts";
import { likeliestBody, LIKENESS } from "./fish_sight.ts";
import { answersArrows } from "./helm.ts";
import { type Fish, PADDLE_TICKS } from "./swim.ts";

/** The assignment doesn't say what moves the fish, so it may be a key or a click. */
const PADDLES: Control[] = ["ArrowRight", " ", "d", { x: 60, y: 60 }];
/** On some boards the fish crashes as soon as it starts, again and again. */
const TRIES = 3;
const MOVES_TO_SEE = 2;
/** A first step, such as a blue rectangle, has no more in its picture than this. */
const MOST_FIRST_FIGURES = 8;

export function findFish(trial: Trial): Found<Fish> | undefined {
  return findGame(trial, (way) => {
    let fish: Fish | undefined;
    for (
      let tries = 0;
      tries < TRIES && !fish?.swims && (fish || tries === 0);
      tries++
    ) {
      fish = lookForFish(trial.start(way)) ?? fish;
    }
    // A paddle is tried only on a fish that is there to be moved.
    for (const paddle of PADDLES) {
      if (fish && !fish.swims) {
        fish = [lookForFish(trial.start(way), paddle)].find((one) =>
          one?.swims
        ) ?? fish;
      }
    }
    if (!fish?.swims) return fish;
    // One that ignores the arrow keys may only decorate the start screen, so the search goes on.
    return {
      ...fish,
      isPlain: answersArrows(trial, { ...fish, way }),
      rank: fish.paddle ? 1 : 2,
    };
  });
}

function lookForFish(robot: Robot, paddle?: Control): Fish | undefined {
  let still: Fish | undefined;
  const pick = (frame: Frame): Figure[] => {
    const { body, likeness = 0 } = likeliestBody(frame) ?? {};
    if (!body || likeness < LIKENESS.swimming) return [];
    const isAlone = isBlue(body.fill) &&
      frame.figures.length <= MOST_FIRST_FIGURES && body.shape;
    if (likeness >= LIKENESS.still || isAlone) {
      still = { model: body, swims: false, isPlain: false };
    }
    return [body];
  };
  const canBecome = (from: Figure, to: Figure): boolean =>
    isSameSize(from, to) && to.x >= from.x;
  const watch = new Watch(
    robot,
    { pick, canBecome, keepsPath: true },
    Infinity,
  );
  const swimmer = (): Track | undefined =>
    watch.present.find(({ path }) =>
      new Set(path.map(({ figure }) => figure.x)).size > MOVES_TO_SEE
    );
  for (
    const end = robot.ticks + seconds(paddle ? 2 : 6);
    robot.ticks < end && robot.isRunning;
  ) {
    if (paddle) robot.tap(paddle);
    for (let tick = 0; tick < PADDLE_TICKS; tick++) {
      watch.wait(1);
      const model = swimmer()?.last.figure;
      if (!model) continue;
      // The key may only have started the game.
      const { x } = model;
      const isPaddled = paddle &&
        Array.from({ length: seconds(1) }).every(() =>
          watch.wait(1) && watch.present[0]?.last.figure.x === x
        );
      return paddle && !isPaddled
        ? undefined
        : { model, paddle, swims: true, isPlain: false };
    }
  }
  return still;
}
