// One run of an apple game, in which the robot follows each apple.
import {
  centre,
  colourName,
  containsPoint,
  type Figure,
  type Frame,
  freshest,
  isAbout,
  isSameSize,
  overlaps,
  Robot,
  seconds,
  Track,
  Watch,
  widen,
} from "../../../checker/kit.ts";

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
    const { figure } = apple.last;
    const near = widen(figure, figure.width, figure.height + 6 * apple.stride);
    return this.present.some((other) =>
      other !== apple && other.previous && overlaps(near, other.last.figure)
    );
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
function isLike({ fills, last }: Track, model: Figure): boolean {
  return isSameSize(last.figure, model, 1) &&
    [...fills].some((fill) => colourName(fill) === colourName(model.fill));
}

/** What begins low down, such as a splash, is no apple. */
export function isFalling(track: Track): boolean {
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

export function canFallTo(from: Figure, to: Figure, frame: Frame): boolean {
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
  const rank = ({ fill, width }: Figure): number =>
    width + (colourName(fill) === colourName(model.fill) ? 1000 : 0);
  return sized.filter((figure, i) =>
    !sized.some((other, j) =>
      (rank(other) - rank(figure) || j - i) > 0 &&
      containsPoint(other, centre(figure))
    )
  );
}
