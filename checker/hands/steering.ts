// Steers a thing by whichever keys or mouse moves were found to move it.
import { clamp } from "../../engine/numbers.ts";
import type { Box } from "../../engine/shapes.ts";
import type { Point } from "../../runtime/mod.ts";
import { areaOf, centre, isAbout } from "../sight/boxes.ts";
import { type Axis, lengthOn } from "../sight/headings.ts";
import type { Robot } from "./robot.ts";

/** How a thing follows the mouse. */
export interface Following {
  /** The way in which the mouse is moved, and where it is otherwise. */
  axis: Axis;
  rest: Point;
  isMirrored: boolean;
  isDragged: boolean;
}

export interface Steering {
  axis: Axis;
  /** The keys that move it towards 0, and away. */
  less?: string;
  more?: string;
  mouse?: Following;
}

/** A key that is held down repeats after this many ticks. */
const REPEAT = 2;
/** A slow program takes up to this many ticks to show what an input did. */
const RESPONSE = 12;
/** Near enough, as a share of the thing's length. */
const LEEWAY = 0.06;

export function canSteer({ less, more, mouse }: Steering): boolean {
  return Boolean(mouse ?? (less && more));
}

export function keepDown(robot: Robot, key: string, ticks: number): void {
  for (; ticks > 0; ticks -= REPEAT) {
    robot.hold(key);
    robot.wait(REPEAT);
  }
}

/** It waits until the program has seen that the key is up again. */
export function holdFor(robot: Robot, key: string, ticks: number): void {
  keepDown(robot, key, ticks);
  robot.release(key);
  robot.wait(3 * REPEAT);
}

/** `share` says how far across the window, from 0 to 1. */
export function pointAt(
  robot: Robot,
  { axis, rest, isDragged }: Omit<Following, "isMirrored">,
  share: number,
): void {
  const length = lengthOn(areaOf(robot.window), axis);
  const point = { ...rest, [axis]: clamp(share * length, 0, length - 1) };
  if (isDragged) robot.hold(point);
  else robot.point(point);
}

/** Call `steer` on each tick. */
export class Hand {
  #held?: string;
  #actedAt = -Infinity;
  #movedAt = 0;
  #place?: number;
  #stride = 0;
  /** Where the mouse is, and how far the thing's centre stays from it. */
  #pointer?: number;
  #bias = 0;

  constructor(
    private readonly robot: Robot,
    private readonly steering: Steering,
  ) {}

  steer(box: Box, target: number): void {
    const { robot, steering: { axis, less, more, mouse } } = this;
    const place = centre(box)[axis];
    const length = lengthOn(box, axis);
    if (!isAbout(place, this.#place ?? place)) {
      this.#stride = Math.abs(place - this.#place!);
      this.#movedAt = robot.ticks;
    }
    this.#place = place;
    const error = target - place;
    if (mouse) return this.#point(mouse, target, error, length);
    const leeway = Math.max(LEEWAY * length, 0.75 * this.#stride);
    const key = Math.abs(error) <= leeway ? undefined : error < 0 ? less : more;
    if (key !== this.#held) this.letGo();
    // Repeats only lengthen a replay while the thing keeps moving without them.
    const isDue = robot.ticks >= this.#actedAt + REPEAT &&
      robot.ticks > this.#movedAt;
    if (key && (key !== this.#held || isDue)) {
      robot.hold(this.#held = key);
      this.#actedAt = robot.ticks;
    }
  }

  letGo(): void {
    if (this.#held) this.robot.release(this.#held);
    this.#held = undefined;
  }

  #point(
    mouse: Following,
    target: number,
    error: number,
    length: number,
  ): void {
    const { robot, steering: { axis } } = this;
    const isAtRest =
      robot.ticks > Math.max(this.#movedAt, this.#actedAt) + RESPONSE;
    if (isAtRest && this.#pointer !== undefined) {
      this.#bias = clamp(this.#pointer - target + error, -length, length);
    }
    const pointer = target + this.#bias;
    if (isAbout(pointer, this.#pointer ?? Infinity, LEEWAY * length)) return;
    [this.#pointer, this.#actedAt] = [pointer, robot.ticks];
    const share = pointer / lengthOn(areaOf(robot.window), axis);
    pointAt(robot, mouse, mouse.isMirrored ? 1 - share : share);
  }
}
