// Finds the circle and follows it.
import {
  areaOf,
  best,
  blendsIn,
  type Box,
  centre,
  contains,
  differences,
  distance,
  type Figure,
  findGame,
  type Found,
  type Frame,
  freshest,
  isAbout,
  isOnShow,
  isOpaque,
  type Robot,
  seconds,
  type Sighting,
  type Sign,
  type Track,
  type Trial,
  Watch,
} from "../../../checker/kit.ts";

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
  /** How often a timer ran a handler. */
  timerTicks: number;
}

/** Long enough for a countdown, and to be sure that a circle stands still one way. */
export const PATIENCE = seconds(6);
/** A picture with more in it than this isn't one of a circle that fails to move. */
const MOST_STILL_FIGURES = 6;
const MOST_CIRCLES = 12;
const LARGEST_BODY = 120;

export function findCircle(trial: Trial): Found<Circle> | undefined {
  return findGame(trial, (way) => {
    const watch = new Watch(trial.start(way), {
      pick: roundOnes,
      keepsPath: true,
    }, PATIENCE);
    watch.until(() => watch.present.some(({ previous }) => previous));
    watch.wait(seconds(0.5));
    const shown = watch.tracks.filter(({ path }) =>
      path.some(({ figure, frame }) =>
        isOnShow(figure, frame.figures, frame.window)
      )
    );
    const track = best(shown.reverse(), likeness);
    if (!track) return findSquare(trial.start(way));
    const { figure: model, frame } = track.last;
    if (!track.previous) {
      const isAlone = model.kind === "ellipse" &&
        frame.figures.filter(({ shape }) => shape).length <= MOST_STILL_FIGURES;
      return isAlone ? { model, isPlain: false } : undefined;
    }
    const isDiagonal = axesOf(track.path) === 2;
    if (!isDiagonal) watch.wait(seconds(12));
    return isOnlyFalling(track.path, watch.tracks)
      ? undefined
      : { model, isPlain: isDiagonal, rank: 1 };
  });
}

/** A square that moves as the circle should is this exercise too. */
function findSquare(robot: Robot): Circle | undefined {
  const watch = new Watch(robot, { pick: squares, keepsPath: true }, PATIENCE);
  watch.wait(seconds(1));
  const moving = watch.tracks.filter(({ previous }) => previous);
  return moving.length === 1 && axesOf(moving[0].path) === 2
    ? { model: moving[0].last.figure, isPlain: false, rank: 1 }
    : undefined;
}

function squares({ figures }: Frame): Figure[] {
  return freshest(
    figures.filter(({ kind, shape, width, height }) =>
      kind === "rect" && shape && width === height && width <= LARGEST_BODY
    ),
  ).slice(0, MOST_CIRCLES);
}

/** A shadow, a glow, a trail or a cloud may be round and move too. */
function likeness({ path, last: { figure } }: Track): number {
  return 2000 * axesOf(path) + (isOpaque(figure.fill) ? 1000 : 0) +
    figure.width;
}

/** Along how many of the two axes it has moved. */
export function axesOf(path: Sighting[]): number {
  const [first] = path.slice(0, 1).map(({ figure }) => centre(figure));
  return (["x", "y"] as const).filter((axis) =>
    path.some(({ figure }) => !isAbout(centre(figure)[axis], first[axis], 1))
  ).length;
}

/** A picture may be of a ball. An ellipse within a little rectangle is something else, like an eye. */
function roundOnes({ figures, window }: Frame): Figure[] {
  const round = figures.filter((figure) =>
    figure.kind === "ellipse" && !blendsIn(figure, figures, window) ||
    figure.kind === "image" && figure.width === figure.height
  );
  const bodies = figures.filter(({ kind, shape, width }) =>
    kind === "rect" && shape && width <= LARGEST_BODY
  );
  return freshest(round)
    .filter((figure) =>
      !bodies.some((body) =>
        contains(body, figure) && body.width > 1.5 * figure.width
      )
    )
    .reverse().sort((a, b) =>
      Number(isOpaque(b.fill)) - Number(isOpaque(a.fill)) || b.width - a.width
    )
    .slice(0, MOST_CIRCLES);
}

/** Circles that only drop, each at a new place, are some other game. */
function isOnlyFalling(path: Sighting[], tracks: Track[]): boolean {
  const drops = differences(path.map(({ figure }) => figure.y));
  const isLeap = (drop: number): boolean =>
    drop < -path[0].frame.window.height / 3;
  const places = new Set(
    tracks.flatMap(({ first, last }) => [first.figure.x, last.figure.x]),
  );
  return drops.some((drop) => drop > 0) &&
    drops.every((drop) => drop >= 0 || isLeap(drop)) &&
    places.size > 1 &&
    new Set(path.map(({ figure }) => figure.x)).size <=
      1 + drops.filter(isLeap).length &&
    (drops.some(isLeap) || tracks.some(({ gone }) => gone));
}

/** Follows the circle until `isEnough`, which is asked twice a second. */
export function fly(
  robot: Robot,
  model: Figure,
  isEnough: (path: () => Sighting[], ticks: number) => boolean,
): Flight | undefined {
  const pick = (frame: Frame): Figure[] =>
    model.kind === "rect"
      ? squares(frame)
      : roundOnes(frame).filter(({ kind }) => kind === model.kind);
  const watch = new Watch(
    robot,
    { pick, keepsPath: true, isLasting: true },
    PATIENCE,
  );
  const alike = (): Track[] => {
    const drawnAlike = watch.tracks.filter(({ first }) =>
      first.figure.place.line === model.place.line
    );
    return drawnAlike.length > 0 ? drawnAlike : watch.tracks;
  };
  const pathOf = (track?: Track): Sighting[] =>
    track?.path.filter(({ figure }, i, path) =>
      !i || distance(figure, path[i - 1].figure) > 0
    ) ?? [];
  const circle = (): Sighting[] => pathOf(best(alike(), likeness));
  const began = robot.ticks;
  robot.attend();
  watch.see(robot.look());
  while (watch.wait(seconds(0.5)) && !isEnough(circle, robot.ticks - began)) {
    robot.dismissMessage();
  }
  const path = circle();
  return path[0] &&
    {
      path,
      paths: alike().map(pathOf),
      end: robot.look(),
      timerTicks: robot.program.timers.ticks,
    };
}

/** Where the circle can be seen: the client area, or the control that it is drawn on. */
export function areaAround({ figure, frame }: Sighting): Box {
  return figure.shape && figure.control?.clip || areaOf(frame.window);
}
