// Finds the circle and follows it.
import {
  areaOf,
  best,
  blendsIn,
  type Box,
  contains,
  differences,
  distance,
  distinct,
  type Figure,
  findGame,
  type Found,
  type Frame,
  freshest,
  isOnShow,
  isOpaque,
  movesAlong,
  type Robot,
  seconds,
  type Sighting,
  type Sign,
  type Subject,
  theOnly,
  type Track,
  type Trial,
  Watch,
} from "../../../checker/kit.ts";

/** Its `rank` is 1 if it moves, and it is plain if it moves both ways. */
export interface Circle extends Sign {
  /** As it looked when it was found. */
  model: Figure;
}

/** One run. */
export interface Flight {
  /** The circle, each time that it had moved. */
  path: Sighting[];
  /** Every circle like it, itself included. */
  paths: Sighting[][];
  end: Frame;
  /** A timer has run a handler. */
  isTimed: boolean;
}

export type IsEnough = (path: () => Sighting[], ticks: number) => boolean;

/** Long enough for a countdown, and to be sure that a circle stands still one way. */
export const PATIENCE = seconds(6);
/** A picture with more in it than this isn't one of a circle that fails to move. */
const MOST_STILL_FIGURES = 6;
const MOST_CIRCLES = 12;
const LARGEST_BODY = 120;

export function findCircle(trial: Trial): Found<Circle> | undefined {
  let isOtherGame = false;
  const circle = findGame(trial, (way): Circle | undefined => {
    const follow = (pick: Subject["pick"]): Watch =>
      new Watch(trial.start(way), { pick, keepsPath: true }, PATIENCE);
    const watch = follow(roundOnes);
    watch.until(() => watch.present.some(({ previous }) => previous));
    watch.wait(seconds(0.5));
    const shown = watch.tracks.filter(({ path }) =>
      path.some(({ figure, frame }) => isOnShow(figure, frame))
    );
    const track = best(shown.reverse(), likeness);
    if (!track) return findSquare(follow(squares));
    const { figure: model, frame } = track.last;
    if (!track.previous) {
      // Specks, such as stars, are only a background.
      const others = frame.figures.filter(({ shape, width, height }) =>
        shape && Math.max(width, height) > model.width / 4
      );
      const isAlone = model.kind === "ellipse" &&
        others.length <= MOST_STILL_FIGURES;
      return isAlone ? { model, isPlain: false } : undefined;
    }
    const isPlain = axesOf(track.path) === 2;
    if (!isPlain) watch.wait(seconds(12));
    if (isOnlyFalling(track, watch)) {
      isOtherGame = true;
      return undefined;
    }
    // An oval that drifts above falling things is a cloud.
    isOtherGame ||= !isPlain && !isSquare(model) &&
      watch.tracks.some((one) => isOnlyFalling(one, watch));
    return { model, isPlain, rank: 1 };
  });
  // That game's sun or cloud isn't a circle that fails to bounce.
  return circle?.isPlain || !isOtherGame ? circle : undefined;
}

/** A square that moves as the circle should is this exercise too. */
function findSquare(watch: Watch): Circle | undefined {
  watch.wait(seconds(1));
  const square = theOnly(watch.tracks.filter(({ previous }) => previous));
  if (!square || axesOf(square.path) < 2) return;
  return { model: square.figure, isPlain: false, rank: 1 };
}

function bodiesIn({ figures }: Frame): Figure[] {
  return figures.filter(({ kind, shape, width }) =>
    kind === "rect" && shape && width <= LARGEST_BODY
  );
}

function squares(frame: Frame): Figure[] {
  return freshest(bodiesIn(frame).filter(isSquare)).slice(0, MOST_CIRCLES);
}

function isSquare({ width, height }: Figure): boolean {
  return width === height;
}

/** A picture may be of a ball. An ellipse within a little rectangle is something else, like an eye. */
function roundOnes(frame: Frame): Figure[] {
  const isRound = (figure: Figure): boolean =>
    figure.kind === "ellipse" && !blendsIn(figure, frame) ||
    figure.kind === "image" && isSquare(figure);
  const bodies = bodiesIn(frame);
  const isFree = (one: Figure): boolean =>
    !bodies.some((body) => contains(body, one) && body.width > 1.5 * one.width);
  return freshest(frame.figures.filter(isRound)).filter(isFree).reverse()
    .sort((a, b) => boldness(b) - boldness(a)).slice(0, MOST_CIRCLES);
}

/** A shadow, a glow, a trail or a cloud may be round and move too. */
function boldness({ fill, width }: Figure): number {
  return (isOpaque(fill) ? 1000 : 0) + width;
}

function likeness({ path, figure }: Track): number {
  return 2000 * axesOf(path) + boldness(figure);
}

/** Along how many of the two axes it has moved. */
export function axesOf(path: Sighting[]): number {
  return Number(movesAlong(path, "x")) + Number(movesAlong(path, "y"));
}

/** Circles that only drop, each at a new place, are some other game. */
function isOnlyFalling({ path, first }: Track, { tracks }: Watch): boolean {
  const drops = differences(path.map(({ figure }) => figure.y));
  const rises = drops.filter((drop) => drop < 0);
  const places = (all: Sighting[]): number =>
    distinct(all, ({ figure }) => figure.x).length;
  return drops.some((drop) => drop > 0) &&
    rises.every((rise) => -rise > first.frame.window.height / 3) &&
    places(tracks.flatMap(({ first, last }) => [first, last])) > 1 &&
    places(path) <= 1 + rises.length &&
    (rises.length > 0 || tracks.some(({ gone }) => gone));
}

/** Follows the circle until `isEnough`, which is asked twice a second. */
export function fly(
  robot: Robot,
  model: Figure,
  isEnough: IsEnough,
): Flight | undefined {
  const pick = model.kind === "rect"
    ? squares
    : (frame: Frame) =>
      roundOnes(frame).filter(({ kind }) => kind === model.kind);
  const subject = { pick, keepsPath: true, isLasting: true };
  const watch = new Watch(robot, subject, PATIENCE);
  const alike = (): Track[] => {
    const drawnAlike = watch.tracks
      .filter(({ first }) => first.figure.place.line === model.place.line);
    return drawnAlike.length > 0 ? drawnAlike : watch.tracks;
  };
  const circle = (): Sighting[] => movesOf(best(alike(), likeness));
  const began = robot.ticks;
  robot.attend();
  watch.see(robot.look());
  while (watch.wait(seconds(0.5)) && !isEnough(circle, robot.ticks - began)) {
    robot.dismissMessage();
  }
  const [path, paths] = [circle(), alike().map(movesOf)];
  const isTimed = robot.program.timers.ticks > 0;
  return path[0] && { path, paths, end: robot.look(), isTimed };
}

function movesOf(track?: Track): Sighting[] {
  return (track?.path ?? []).filter(({ figure }, i, path) =>
    !i || distance(figure, path[i - 1].figure) > 0
  );
}

/** Where the circle can be seen: the client area, or the control that it is drawn on. */
export function areaAround({ figure, frame }: Sighting): Box {
  return figure.shape && figure.control?.clip || areaOf(frame.window);
}
