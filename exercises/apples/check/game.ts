// Finds the apples, and follows each one through a run.
import {
  best,
  centre,
  colourName,
  containsPoint,
  coverOf,
  type Figure,
  findGame,
  type Found,
  type Frame,
  freshest,
  isAbout,
  isAmong,
  isBlue,
  isBrown,
  isRed,
  isSameBox,
  isSameSize,
  isYellow,
  mostAlike,
  overlaps,
  type Robot,
  seconds,
  type Sighting,
  type Sign,
  type Track,
  type Trial,
  Watch,
  type Way,
  widen,
} from "../../../checker/kit.ts";
import { fieldIn } from "./field.ts";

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
/** With nothing falling for this long, the game is over. */
const LONGEST_WAIT = seconds(15);

export class Game extends Watch {
  /** All that have been seen to fall and are about an apple's size, in order. */
  readonly fallers: Track[] = [];
  /** Those that look like the model. An extra may add others, such as golden ones. */
  readonly apples: Track[] = [];
  /** The most apples that were falling in view at once. */
  mostAtOnce = 0;

  constructor(robot: Robot, private readonly model: Figure) {
    const pick = (frame: Frame): Figure[] => appleSized(frame, model);
    super(robot, { pick, canBecome: canFallTo }, LONGEST_WAIT);
    robot.attend();
  }

  /** True if something else is near enough to this apple to be hit in its place. */
  isCrowded(apple: Track): boolean {
    const { figure, stride } = apple;
    const near = widen(figure, figure.width, figure.height + 6 * stride);
    return this.present.some((other) =>
      other !== apple && other.previous && overlaps(near, other.figure)
    );
  }

  /** A counter may be redrawn only when the next apple is under way. */
  untilCounted(): boolean {
    return this.until(() => this.apples.some(({ gone }) => !gone));
  }

  protected override hasMovedIn(frame: Frame): boolean {
    let inTheAir = 0;
    for (const track of this.present) {
      if (track.last.frame !== frame || !isFalling(track)) continue;
      if (this.fallers.lastIndexOf(track) < 0) this.fallers.push(track);
      if (!isLike(track, this.model)) continue;
      if (this.apples.lastIndexOf(track) < 0) this.apples.push(track);
      this.mostAtOnce = Math.max(this.mostAtOnce, ++inTheAir);
    }
    return inTheAir > 0;
  }
}

/** An apple may ripen on its way, or be of any shade. */
function isLike({ fills, figure }: Track, model: Figure): boolean {
  return isSameSize(figure, model, 1) &&
    [...fills].some((fill) => colourName(fill) === colourName(model.fill));
}

/** What begins low down, such as a splash, is no apple. */
function isFalling(track: Track): boolean {
  return speedOf(track) > 0 &&
    track.entry!.figure.y < track.entry!.frame.window.height / 3;
}

/** In pixels a tick. It is 0 until it has fallen in view. */
export function speedOf({ entry, previous, last }: Track): number {
  if (!entry) return 0;
  const from = entry === last ? previous! : entry;
  const ticks = seconds(last.frame.screen.time - from.frame.screen.time) / 1000;
  return (last.figure.y - from.figure.y) / Math.max(1, ticks);
}

function canFallTo(from: Figure, to: Figure, frame: Frame): boolean {
  const down = to.y - from.y;
  return down >= 0 && down < frame.window.height / 3 && from.kind === to.kind &&
    isSameSize(from, to, 2) &&
    isAbout(to.x, from.x, Math.max(to.width, down) / 2);
}

/** An apple's shading, shine or leaf may be round too. */
function appleSized({ figures, window }: Frame, model: Figure): Figure[] {
  const isSized = ({ kind, width, y }: Figure): boolean =>
    kind === model.kind && width >= model.width / 2 &&
    width <= 2 * model.width && y < window.height;
  const sized = freshest(figures.filter(isSized));
  const ranks = sized.map(({ fill, width }) =>
    width + (colourName(fill) === colourName(model.fill) ? 1000 : 0)
  );
  return sized.filter((figure, i) =>
    !sized.some((other, j) =>
      (ranks[j] - ranks[i] || j - i) > 0 &&
      containsPoint(other, centre(figure))
    )
  );
}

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
