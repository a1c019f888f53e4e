// Learns what moves a steered thing, by playing one run with and without each input.
import {
  areaOf,
  type Axis,
  best,
  bodyOf,
  centre,
  type Following,
  type Frame,
  HEADINGS,
  isAbout,
  isSamePoint,
  keepDown,
  lengthOn,
  otherAxis,
  overlaps,
  type Point,
  pointAt,
  type Robot,
  type Shift,
  shiftsIn,
  sizeOf,
  type Steering,
  type Trial,
  widen,
} from "../../kit.ts";
import {
  boxRound,
  type Cast,
  figureOf,
  figuresOf,
  type Free,
  hasColour,
  isInPlace,
  isInvisible,
  type Steered,
} from "./cast.ts";
import type { Thing } from "./file.ts";

/** Where a key or the mouse left things, beside the same run without it. */
export interface Effect {
  frame: Frame;
  control: Frame;
  /** The same, just after a key went down. A thing that wraps round may later be anywhere. */
  early?: Effect;
  /** How far apart the mouse was in the two. */
  mouseShift?: number;
}

/** What it did to one thing. */
export interface Answer extends Omit<Steered, "steering"> {
  by: number;
}

export const USUAL_KEYS: Record<Axis, string[]> = {
  x: ["ArrowLeft", "ArrowRight", "a", "d"],
  y: ["ArrowUp", "ArrowDown", "w", "s"],
};
export const OTHER_KEYS = [
  ...USUAL_KEYS.x,
  ...USUAL_KEYS.y,
  ..."qzikolpmjuerfbcghntvxy0123456789,./;'[]-=",
  ..."WSAD",
  "Shift",
  "Control",
];

const [EARLY, HOLD] = [4, 20];
/** A sketch takes its input after a frame, and shows it in the next. */
const SETTLE = 8;
const MOUSE_PLACES = [0.35, 0.65];
const MOST_BUTTONS = 4;

export function axisOf({ moves }: Thing): Axis {
  return moves === "up and down" ? "y" : "x";
}

/** Where to click the shapes that may be buttons. A little past the middle suits a test that takes that for the corner too. */
export function buttonPointsIn({ fresh, window }: Frame): Point[] {
  const buttons = fresh.filter(({ kind, width, height }) =>
    kind !== "text" && width >= 50 && height >= 25 &&
    width < 0.7 * window.width && height < 0.4 * window.height
  );
  return buttons.length > MOST_BUTTONS
    ? []
    : buttons.map(centre).map(({ x, y }) => ({ x: x + 3, y: y + 3 }));
}

/** A basket that follows the mouse every way is on its line only once the mouse is. */
export function takeMouse(robot: Robot, { steered }: Cast): void {
  for (const one of steered) {
    const { mouse } = one.steering;
    if (!mouse || mouse.isDragged || figureOf(one, robot.look())) continue;
    pointAt(robot, mouse, 0.5);
    robot.wait(SETTLE);
  }
}

/** Tries inputs from one moment of a game. Each is played once. */
export class Bench {
  readonly #effects = new Map<string, Effect>();
  #idle?: Frame[];

  /** `usual` are the keys that a player would try. A crash on any other isn't one of ordinary play. */
  constructor(
    private readonly trial: Trial,
    readonly from: Frame,
    private readonly free: Free[],
    private readonly usual: string[] = [],
  ) {}

  ofKey(key: string): Effect {
    if (!this.#effects.has(key)) {
      const [early, frame] = this.#holding(key);
      const [before, control] = this.#idle ??= this.#holding();
      this.#effects.set(key, {
        frame,
        control,
        early: { frame: early, control: before },
      });
    }
    return this.#effects.get(key)!;
  }

  ofMouse(mouse: Omit<Following, "isMirrored">): Effect {
    const [control, frame] = MOUSE_PLACES.map((share) => {
      const robot = this.trial.again(this.from);
      // Some programs heed only a mouse that is on the move.
      for (const step of [0.02, 0.01, 0]) {
        pointAt(robot, mouse, share - step);
        robot.wait(SETTLE);
      }
      return robot.look();
    });
    const room = lengthOn(areaOf(frame.window), mouse.axis);
    const mouseShift = (MOUSE_PLACES[1] - MOUSE_PLACES[0]) * room;
    return { frame, control, mouseShift };
  }

  /** A paddle that plays by itself also changes course if the input paused the game, or served the ball. */
  answerOf(
    thing: Thing,
    { frame, control, early, mouseShift = NaN }: Effect,
  ): Answer | undefined {
    const first = early && this.answerOf(thing, early);
    const hasWrapped = (answer: Answer): boolean =>
      Math.abs(answer.by) > lengthOn(areaOf(frame.window), axisOf(thing)) / 2;
    if (first) return hasWrapped(first) ? { ...first, by: -first.by } : first;
    if (!frame.isWhole || !control.isWhole) return undefined;
    const axis = axisOf(thing);
    const area = areaOf(frame.window);
    const flying = new Set(this.free.flatMap((one) => figuresOf(one, frame)));
    const shifts = shiftsIn(frame, control);
    const own = shifts.filter((shift) =>
      Math.abs(shift[axis]) > Math.max(1, Math.abs(shift[otherAxis(axis)])) &&
      overlaps(bodyOf(shift.figure), { ...area, [axis]: shift.figure[axis] }) &&
      !flying.has(shift.figure) && isInPlace(shift.figure, thing, frame) &&
      lengthOn(shift.figure, axis) < 0.7 * lengthOn(area, axis)
    );
    const main = best(
      own.filter(({ figure }) =>
        hasColour(figure, thing) && !isInvisible({ frame, figure })
      ),
      ({ figure }) => sizeOf(figure),
    );
    const goesAlong = (shift: Shift): boolean => isSamePoint(shift, main!, 1);
    const strays = shifts.filter(({ figure }) => flying.has(figure));
    if (!main) return undefined;
    // One that keeps step with the mouse is steered by it, even if it has hit the ball meanwhile.
    if (!strays.every(goesAlong) && !isAbout(main[axis], mouseShift, 2)) {
      return undefined;
    }
    const near = widen(main.figure, lengthOn(main.figure, axis));
    const parts = own.filter((one) =>
      goesAlong(one) && overlaps(near, bodyOf(one.figure))
    );
    const whole = boxRound(parts.map(({ figure }) => bodyOf(figure)));
    return { thing, model: main.figure, whole, by: main[axis] };
  }

  /** The mouse is kept at the thing's own side of the window. */
  followingOf(thing: Thing): [Answer, Following] | undefined {
    const area = areaOf(this.from.window);
    const side = HEADINGS[thing.place!];
    const rest = {
      ...centre(area),
      [side.axis]: (0.5 + 0.4 * side.sign) * lengthOn(area, side.axis),
    };
    for (
      const way of [
        { axis: axisOf(thing), isDragged: false },
        { axis: side.axis, isDragged: false },
        { axis: axisOf(thing), isDragged: true },
      ]
    ) {
      const answer = this.answerOf(thing, this.ofMouse({ ...way, rest }));
      if (answer) return [answer, { ...way, rest, isMirrored: answer.by < 0 }];
    }
  }

  /** Tries these keys until it has one for each way, and then the mouse. */
  learn(thing: Thing, keys: string[], known?: Steered): Steered | undefined {
    const steering: Steering = { axis: axisOf(thing), ...known?.steering };
    let found: Omit<Steered, "steering"> | undefined = known;
    for (const key of keys) {
      if (steering.less && steering.more || !this.trial.hasTime) break;
      const answer = this.answerOf(thing, this.ofKey(key));
      if (answer) steering[answer.by < 0 ? "less" : "more"] ??= key;
      found ??= answer;
    }
    if (!(steering.less && steering.more) && !known) {
      [found, steering.mouse] = this.followingOf(thing) ?? [found];
    }
    return found && { thing, model: found.model, whole: found.whole, steering };
  }

  /** A bench from after this key has been held, as a thing that starts at an edge has no room that way. */
  after(key: string): Bench {
    return new Bench(this.trial, this.ofKey(key).frame, this.free, this.usual);
  }

  #holding(key?: string): Frame[] {
    const robot = this.trial.again(
      this.from,
      !!key && !this.usual.includes(key),
    );
    const frames = [EARLY, HOLD - EARLY].map((ticks) => {
      if (key) keepDown(robot, key, ticks);
      else robot.wait(ticks);
      return robot.look();
    });
    if (key) robot.release(key);
    robot.wait(SETTLE);
    return [frames[0], robot.look()];
  }
}
