// Clicks on or beside a falling apple, and notes what came of it.
//
// An apple's picture is always a little old: a sketch takes a click after its next frame, and a
// form may move the apple more often than it paints it. So the robot leads its target, by an amount
// that it finds by trying, and says that an apple was in some zone only if it was so with any lead.
import {
  areaOf,
  bottom,
  centre,
  containsPoint,
  type Figure,
  type Frame,
  type Point,
  seconds,
  Track,
  widen,
} from "../../../checker/kit.ts";
import { type Game, speedOf } from "./game.ts";

export interface Aim {
  /** How many of its moves the apple is ahead of its picture when the click counts. */
  lead: number;
  /** Some sketches only look at the button once a frame. Others would count a long press twice. */
  isHeld: boolean;
}

export interface Shot {
  zone: "sky" | "ground" | "panel";
  /** `middle` and `rim` are on the apple. `beside` is outside its square, and `empty` is where it was. */
  spot: "middle" | "rim" | "beside" | "empty";
  aim: Aim;
  /** The click is made once the apple's centre gets to this y. */
  y: number;
  /** From the centre. */
  offset: Point;
  /** The lowest that the click may be. */
  limit?: number;
  /** The robot clicks the same place again once the apple has gone. */
  isRepeated?: boolean;
}

export interface Click extends Shot {
  point: Point;
  apple: Track;
  /** The apple as it was pictured at the click. */
  figure: Figure;
  /** The lowest that its bottom can really have been. */
  lowest: number;
  before: Frame;
  after: Frame;
  /** It is `after`, unless the counter may be redrawn only when the next apple is under way. */
  later: Frame;
  /** The apple fell no further. A caught one may take a while to fade. */
  hasStopped: boolean;
}

export const AIMS: Aim[] = [false, true].flatMap((isHeld) =>
  [0, 1, 2, 0.5].map((lead) => ({ lead, isHeld }))
);

/** A program may forgive a click that is just off the apple. One this far outside its square is plainly beside it. */
export const NEAR_MISS = 6;

/** This is also the least time between clicks: faster ones than a person's may count twice. */
const TICKS_TO_ANSWER = seconds(0.2);

/** Undefined if the apple never got there, or if something else is in the way. */
export function shoot(game: Game, apple: Track, shot: Shot): Click | undefined {
  const { robot } = game;
  const { aim, offset, zone } = shot;
  const expectedY = (): number => {
    const { figure, frame } = apple.last;
    // An apple that has left the picture may fall on unseen, and a fast one does between pictures.
    const isUnseen = apple.gone || apple.stride > figure.height;
    const age = seconds(robot.program.time - frame.screen.time) / 1000;
    return centre(figure).y + aim.lead * apple.stride +
      (isUnseen ? age * speedOf(apple) : 0);
  };
  const isOver = (): boolean =>
    apple.gone !== undefined && zone !== "panel" ||
    robot.ticks - apple.last.frame.tick > seconds(1.5);
  game.until(() => expectedY() >= shot.y || isOver());
  if (!game.isGoing || isOver() && (zone !== "panel" || apple.gone)) return;

  const { figure } = apple.last;
  const drift = figure.x - apple.previous!.figure.x;
  const point = {
    x: Math.round(centre(figure).x + aim.lead * drift + offset.x),
    y: Math.round(Math.min(expectedY() + offset.y, shot.limit ?? Infinity)),
  };
  if (!isFree(point, robot.look()) || game.isCrowded(apple)) return;
  const fourMoves = 4 * Math.ceil(apple.stride / speedOf(apple));
  const frames = press(game, point, aim, fourMoves);
  const lowest = bottom(figure) + 2 * apple.stride;
  const hasStopped = bottom(apple.last.figure) <= lowest + apple.stride;
  return { ...shot, ...frames, point, apple, figure, lowest, hasStopped };
}

/** Clicks again where an apple was just caught, if that place is empty now. */
export function clickAgain(game: Game, first: Click): Click[] {
  if (!first.apple.gone || !game.isGoing || game.isCrowded(first.apple)) {
    return [];
  }
  return [{ ...first, spot: "empty", ...press(game, first.point, first.aim) }];
}

function press(game: Game, point: Point, { isHeld }: Aim, ticks = 0) {
  const { robot } = game;
  const before = robot.look();
  if (isHeld) robot.tap(point);
  else {
    robot.hold(point);
    robot.release(point);
  }
  game.wait(Math.max(TICKS_TO_ANSWER, ticks));
  const after = robot.look();
  return { before, after, later: after };
}

/** A click on a control or a drawn button isn't meant for an apple. */
function isFree(point: Point, { window, captions }: Frame): boolean {
  const controls = window.controls.filter(({ visible, kind, width }) =>
    visible && kind !== "picture-box" &&
    (kind !== "panel" || width < window.width / 2)
  );
  const drawn = captions.filter(({ text }) => /^\W*[a-z_]+\W*$/i.test(text))
    .map((caption) => widen(caption, 40, 20));
  return window.enabled && containsPoint(widen(areaOf(window), -1), point) &&
    ![...controls, ...drawn].some((box) => containsPoint(widen(box, 1), point));
}
