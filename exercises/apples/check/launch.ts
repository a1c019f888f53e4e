// Finds the apples, and what it takes to make them fall.
import {
  best,
  colourName,
  coverOf,
  type Figure,
  findGame,
  type Found,
  type Frame,
  freshest,
  isAmong,
  isBlue,
  isBrown,
  isRed,
  isSameBox,
  isYellow,
  mostAlike,
  Robot,
  seconds,
  type Sighting,
  type Sign,
  type Trial,
  Watch,
  type Way,
} from "../../../checker/kit.ts";
import { fieldIn } from "./field.ts";
import { canFallTo, isFalling } from "./game.ts";

/** It is plain if something falls. */
export interface Orchard extends Sign {
  /** The usual apple. */
  model?: Figure;
  /** No shape ever moved or came up, so there is no apple that we failed to follow. */
  isStill: boolean;
  /** The game under way, as far as it ever gets. */
  frame: Frame;
}

const PATIENCE = seconds(12);
/** Rain or leaves may fall too, so a red circle is given this long to turn up. */
const WAIT_FOR_RED = seconds(6);
const GAMES_TO_COMPARE = 9;

export function findApples(trial: Trial): Found<Orchard> | undefined {
  return findGame(trial, (way) => {
    const play = (): Orchard => firstApple(trial.start(way));
    const first = play();
    if (first.isPlain) {
      return usualOf([first, ...trial.repeat(GAMES_TO_COMPARE, play)]);
    }
    const { sky, ground, panel } = fieldIn(first.frame);
    const isField = isBlue(sky.fill) && (ground ?? panel) ||
      ground && (isBrown(ground.fill) || isYellow(panel?.fill));
    const rank = first.model ? 2 : Number(!first.isStill);
    return isField ? { ...first, rank } : undefined;
  });
}

function usualOf(games: Orchard[]): Orchard {
  const falling = games.filter(({ isPlain }) => isPlain);
  const red = falling.filter(({ model }) => isRedCircle(model!));
  return mostAlike(
    red.length > 0 ? red : falling,
    ({ model }) => `${model!.width} ${colourName(model!.fill)}`,
  )[0];
}

/** Prefers a falling red circle, then the widest thing that falls, then a red circle that doesn't. */
function firstApple(robot: Robot): Orchard {
  let first: Figure[] | undefined;
  let isStill = true;
  function pick(frame: Frame): Figure[] {
    const shapes = frame.figures.filter(({ kind }) => kind !== "text");
    const was = first ??= shapes;
    isStill &&= shapes.every((one, i) => was[i] && isSameBox(one, was[i]));
    return smallFigures(frame);
  }
  const watch = new Watch(robot, { pick, canBecome: canFallTo });
  const likeliest = (): Sighting | undefined =>
    best(
      watch.tracks.filter(isFalling).map(({ last }) => last)
        .filter(({ figure, frame }) => !coverOf(figure, frame)),
      ({ figure }) => figure.width + (isRedCircle(figure) ? 1000 : 0),
    );
  const began = robot.ticks;
  watch.until(() => {
    const [apple, waited] = [likeliest(), robot.ticks - began];
    if (!apple) return waited >= PATIENCE;
    return isRedCircle(apple.figure) || waited >= WAIT_FOR_RED;
  });
  const { figure, frame = robot.look() } = likeliest() ?? {};
  const model = figure ?? smallFigures(frame).find(isRedCircle);
  return { frame, model, isPlain: !!figure, isStill };
}

function smallFigures({ figures, window }: Frame): Figure[] {
  const isSmall = ({ kind, width, height }: Figure): boolean =>
    kind !== "text" && kind !== "line" && width >= 4 &&
    width < window.width / 4 && height < window.height / 4;
  return freshest(figures.filter(isSmall));
}

function isRedCircle({ kind, fill }: Figure): boolean {
  return kind === "ellipse" && isRed(fill);
}

/** In some games the player moves a basket, and clicks nothing. */
export function hasBasket(trial: Trial, way: Way): boolean {
  const robot = trial.start(way);
  const before = robot.look();
  const { width, height } = before.window;
  robot.point({ x: width / 4, y: height / 2 });
  robot.hold("ArrowLeft");
  robot.wait(seconds(0.25));
  const unmoved = trial.control(before, robot.look()).look().figures;
  return smallFigures(robot.look())
    .some((figure) => figure.y > height / 2 && !isAmong(unmoved, figure));
}
