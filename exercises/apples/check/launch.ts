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
  isBlue,
  isBrown,
  isRed,
  isSameBox,
  isYellow,
  mostAlike,
  type Robot,
  seconds,
  type Sighting,
  type Sign,
  type Trial,
  Watch,
  type Way,
} from "../../../checker/kit.ts";
import { fieldIn } from "./field.ts";
import { canFallTo, isFalling } from "./game.ts";

export interface Orchard extends Sign {
  /** The usual apple. It falls if the sign is plain. */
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
    const first = firstApple(trial.start(way));
    if (first.isFalling) {
      const falling = [
        first,
        ...trial.repeat(GAMES_TO_COMPARE, () => firstApple(trial.start(way))),
      ]
        .filter(({ isFalling }) => isFalling);
      const red = falling.filter(({ model }) => isRedCircle(model!));
      const [usual] = mostAlike(
        red.length > 0 ? red : falling,
        ({ model }) => `${model!.width} ${colourName(model!.fill)}`,
      );
      return { ...usual, isPlain: true };
    }
    const { sky, ground, panel } = fieldIn(first.frame);
    const signs = [
      isBlue(sky.colour) && (ground ?? panel),
      isBrown(ground?.colour),
      ground && isYellow(panel?.colour),
    ];
    return signs.some(Boolean)
      ? {
        ...first,
        isPlain: false,
        rank: first.model ? 2 : Number(!first.isStill),
      }
      : undefined;
  });
}

/** Prefers a falling red circle, then the widest thing that falls, then a red circle that doesn't. */
function firstApple(
  robot: Robot,
): Omit<Orchard, "isPlain"> & { isFalling: boolean } {
  let first: Figure[] | undefined;
  let isStill = true;
  function pick(frame: Frame): Figure[] {
    const shapes = frame.figures.filter(({ kind }) => kind !== "text");
    first ??= shapes;
    isStill &&= shapes.every((one, i) =>
      first![i] && isSameBox(one, first![i])
    );
    return smallFigures(frame);
  }
  const watch = new Watch(robot, { pick, canBecome: canFallTo }, Infinity);
  const falling = (): Sighting[] =>
    watch.tracks.filter(isFalling).map(({ last }) => last)
      .filter(({ figure, frame }) =>
        !coverOf(figure, frame.figures, frame.window)
      );
  const end = robot.ticks + PATIENCE;
  watch.until(() =>
    robot.ticks >= end || falling().some(({ figure }) => isRedCircle(figure)) ||
    falling().length > 0 && robot.ticks >= end - PATIENCE + WAIT_FOR_RED
  );
  const apple = best(
    falling(),
    ({ figure }) => figure.width + (isRedCircle(figure) ? 1000 : 0),
  );
  const frame = apple?.frame ?? robot.look();
  return {
    frame,
    model: apple?.figure ?? smallFigures(frame).find(isRedCircle),
    isFalling: !!apple,
    isStill,
  };
}

function smallFigures({ figures, window }: Frame): Figure[] {
  return freshest(
    figures.filter(({ kind, width, height }) =>
      kind !== "text" && kind !== "line" && width >= 4 &&
      width < window.width / 4 && height < window.height / 4
    ),
  );
}

function isRedCircle({ kind, fill }: Figure): boolean {
  return kind === "ellipse" && isRed(fill);
}

/** In some games the player moves a basket, and clicks nothing. */
export function hasBasket(trial: Trial, way: Way): boolean {
  const robot = trial.start(way);
  const before = robot.look();
  const { id, width, height } = before.window;
  robot.send({
    type: "mouse-move",
    window: id,
    x: Math.round(width / 4),
    y: Math.round(height / 2),
  });
  robot.hold("ArrowLeft");
  robot.wait(seconds(0.25));
  const unmoved = trial.control(before, robot.look()).look().figures;
  return smallFigures(robot.look()).some((figure) =>
    figure.y > height / 2 && !unmoved.some((one) => isSameBox(one, figure))
  );
}
