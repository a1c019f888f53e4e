// Finds the things that move by themselves, and those that stand in a crowd, by watching with no input.
import {
  allThatMoves,
  areaOf,
  type Axis,
  best,
  bodyOf,
  type Box,
  boxAround,
  centre,
  contains,
  distinct,
  type Figure,
  type Frame,
  Glance,
  groupsOf,
  isOnShow,
  isSameSize,
  lengthOn,
  newIn,
  originOf,
  otherAxis,
  overlaps,
  type Robot,
  seconds,
  shareOf,
  type Sighting,
  sizeOf,
  type Track,
  wholesAmong,
} from "../../kit.ts";
import {
  boxRound,
  figureOf,
  type Free,
  hasColour,
  isInPlace,
  isInvisible,
  type Look,
  type Steered,
  type Still,
} from "./cast.ts";
import { roleOf, type Thing } from "./file.ts";
import { extentOf, isCompact } from "./scenery.ts";

export interface Survey {
  free: Free[];
  /** All that moved. */
  tracks: Track[];
  /** Just after the game got going, or else near the start. */
  opening: Frame;
  last: Frame;
}

/** A game may count down first. Things that fall are of several kinds, which take a while to show. */
const WATCH = { patience: seconds(5), ball: seconds(0.75), fall: seconds(5) };
const MOST_LOOKS = 4;
const FEWEST_IN_CROWD = 4;

export function survey(robot: Robot, things: Thing[]): Survey {
  const wanted = things.filter((thing) => roleOf(thing) === "free");
  const watch = new Glance(robot, allThatMoves());
  const early = (watch.wait(2), robot.look());
  const fitting = (thing: Thing, tracks: Track[]): Track[] =>
    tracks.filter((track) => fits(track, thing, things));
  const end = robot.ticks + WATCH.patience;
  const isMoving = (): boolean =>
    wanted.some((thing) => fitting(thing, watch.present).length > 0);
  while (wanted.length > 0 && robot.ticks < end && !isMoving()) {
    if (!watch.wait(4)) break;
  }
  const opening = isMoving() ? robot.look() : early;
  watch.wait(
    wanted.some(({ moves }) => moves === "down") ? WATCH.fall : WATCH.ball,
  );
  const tracks = watch.tracks.filter(({ path }) => path.length > 3);
  const wholes = wholesAmong(tracks);
  const free = wanted.map((thing) => ({
    thing,
    looks: looksOf(fitting(thing, wholes), thing),
  })).filter(({ looks }) => looks.length > 0);
  return { free, tracks, opening, last: robot.look() };
}

/** The box that its centre has ranged over. */
export function rangeOf({ path }: Track): Box {
  return boxAround(path.map(({ figure }) => centre(figure)));
}

/** Its like has gone along with what falls or flies, as a stalk or a leaf does, so it is no paddle. */
export function hasFlown(
  figure: Figure,
  { tracks }: Survey,
  axis: Axis,
): boolean {
  return tracks.some((track) =>
    originOf(track.figure) === originOf(figure) &&
    isSameSize(track.figure, figure, 1) &&
    lengthOn(rangeOf(track), otherAxis(axis)) > 2 * extentOf(figure)
  );
}

function fits(track: Track, thing: Thing, things: Thing[]): boolean {
  const { first, last: { frame, figure }, path } = track;
  const room = Math.min(frame.window.width, frame.window.height);
  const range = rangeOf(track);
  const largest = room / (thing.size === "small" ? 4 : 2.5);
  if (
    path.length < 4 || extentOf(figure) > largest ||
    Math.max(range.width, range.height) < 6 || !hasColour(figure, thing)
  ) return false;
  const area = areaOf(frame.window);
  const inWindow = path.filter((one) => overlaps(bodyOf(one.figure), area));
  if (shareOf(inWindow, (one) => !isInvisible(one)) < 1 / 4) return false;
  if (thing.moves === "down") {
    return figure.y - first.figure.y > Math.max(range.width / 2, 6) &&
      first.figure.y < frame.window.height / 2;
  }
  const movesAsPaddle = things.some((other) =>
    roleOf(other) === "steered" && isInPlace(figure, other, frame) &&
    (other.moves === "up and down" ? range.width : range.height) < 1
  );
  return !movesAsPaddle && isCompact(figure);
}

/** Its latest sighting at the size that it has halfway. At its end, a splash may be taken for it. */
function usualIn({ path }: Track): Sighting {
  const { figure } = path[path.length >> 1];
  return path.findLast((one) => isSameSize(one.figure, figure, 1))!;
}

/** The likeliest come first. */
function looksOf(tracks: Track[], { moves }: Thing): Look[] {
  const kindOf = (track: Track): string => {
    const { figure } = usualIn(track);
    return figure.shape
      ? originOf(figure)
      : `${originOf(figure)} ${figure.width} ${figure.height}`;
  };
  const merit = ([track]: Track[]): number => {
    const { width, height } = rangeOf(track);
    return moves === "down"
      ? sizeOf(track.figure)
      : Number(width > 1) + Number(height > 1) - sizeOf(track.figure) / 1e6;
  };
  const isCrowd = (kind: Track[]): boolean =>
    kind.filter(({ gone }) => !gone).length > 3;
  return groupsOf(tracks, kindOf)
    .filter((kind) => moves === "down" || !isCrowd(kind))
    .sort((a, b) => merit(b) - merit(a)).slice(0, MOST_LOOKS)
    .map((kind) => {
      const { frame, figure: model } = usualIn(
        best(kind, ({ path }) => path.length)!,
      );
      const own = kind.flatMap(({ path }) =>
        path.filter((one) => one.frame === frame).map(({ figure }) => figure)
      );
      const isSized = !model.shape ||
        frame.fresh.some((other) =>
          originOf(other) === originOf(model) && !own.includes(other) &&
          !isSameSize(other, model, 1) && other.y + other.height > 0
        );
      return { model, isSized };
    });
}

/** The crowds that stood still throughout, the likeliest first. One that covers the window is a floor. */
function crowdsIn({ opening, last }: Survey, steered: Steered[]): Figure[][] {
  const moved = new Set(newIn(opening, last));
  const { width, height } = opening.window;
  const floor = {
    x: width / 4,
    y: height / 4,
    width: width / 2,
    height: 0.65 * height,
  };
  const paddles = steered.map((one) => figureOf(one, opening));
  const figures = opening.figures.filter((figure) =>
    !paddles.includes(figure) &&
    figure.kind !== "text" && figure.kind !== "line" &&
    Math.min(figure.width, figure.height) >= 4 &&
    sizeOf(figure) < width * height / 12 && isOnShow(figure, opening)
  );
  const area = (crowd: Figure[]): number => crowd.length * sizeOf(crowd[0]);
  const isCrowd = (crowd: Figure[]): boolean =>
    distinct(crowd, ({ x, y }) => `${x} ${y}`).length >= FEWEST_IN_CROWD &&
    crowd.filter((one) => moved.has(one)).length <= crowd.length / 4 &&
    !contains(boxRound(crowd), floor);
  const alike = groupsOf(figures, sizeKey).filter(isCrowd);
  // Sizes may be random, and then only the line that draws them unites them.
  const drawnAlike = groupsOf(figures.filter(({ shape }) => shape), originOf)
    .filter(isCrowd);
  return (alike.length > 0 ? alike : drawnAlike).sort((a, b) =>
    area(b) - area(a)
  );
}

export function findStill(
  seen: Survey,
  thing: Thing,
  steered: Steered[] = [],
): Still | undefined {
  const crowds = crowdsIn(seen, steered).map((crowd) =>
    crowd.filter((figure) => hasColour(figure, thing))
  ).filter((crowd) =>
    crowd.length > 0 && isInPlace(boxRound(crowd), thing, seen.opening)
  );
  if (crowds.length === 0) return undefined;
  const [main, ...others] = crowds;
  // Rows may differ in size, if one line draws them all.
  const isKin = ([one]: Figure[]): boolean =>
    !!one.shape && originOf(one) === originOf(main[0]);
  const all = [main, ...others.filter(isKin)].flat();
  const isSized = main.every((one) => isSameSize(one, main[0], 1));
  const looks = distinct(
    all,
    (one) => `${originOf(one)} ${isSized && sizeKey(one)}`,
  )
    .map((model) => ({ model, isSized }));
  const isSure = others.every((crowd) =>
    isKin(crowd) || contains(boxRound(main), boxRound(crowd))
  );
  return { thing, looks, area: boxRound(all), isSure };
}

function sizeKey({ width, height }: Figure): string {
  return `${Math.round(width)} ${Math.round(height)}`;
}
