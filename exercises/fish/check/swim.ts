// One run of a fish game: lets the fish swim, steers it, and keeps what it saw.
import type { Opening } from "../../../checker/opening.ts";
import { type Control, type Robot, seconds } from "../../../checker/robot.ts";
import type { Figure } from "../../../checker/sight/figures.ts";
import type { Trial } from "../../../checker/trial.ts";
import { hasRestarted, isSameRow, type View, viewOf } from "./fish_sight.ts";

/** How to get this program's fish going. */
export interface Launch {
  opening: Opening;
  /** What moves it forward, if it doesn't swim by itself. */
  paddle?: Control;
  /** Its body, as it looked when it was found. */
  model: Figure;
}

/** A fish that makes no headway for this long has stopped, as at the end of a game. */
const STALL = seconds(5);
/** A sketch may draw its start screen twice more after the click that ends it. */
const FRAMES_TO_BEGIN = 3;
/** People press a key a few times a second. */
export const PADDLE_TICKS = 10;

export class Swim {
  readonly robot: Robot;
  readonly views: View[] = [];
  restarts = 0;
  readonly #trial: Trial;
  readonly #launch: Launch;
  readonly #hadStartScreen: boolean;
  #moves = 0;
  #movedAt = 0;
  #paddledAt: number;
  #steering = 0;

  constructor(trial: Trial, launch: Launch) {
    this.#trial = trial;
    this.#launch = launch;
    this.robot = trial.start();
    launch.opening(this.robot);
    this.#hadStartScreen = this.robot.look().inputs.length > 0;
    // What a start screen shows is no part of the game.
    if (this.#hadStartScreen) this.robot.newFrames();
    this.#look();
    this.#paddledAt = this.robot.ticks;
  }

  /** The latest view. Ask only once there is one. */
  get view(): View {
    return this.views[this.views.length - 1];
  }

  get isGoing(): boolean {
    return this.robot.isRunning && this.#trial.hasTime &&
      this.robot.ticks - this.#movedAt < STALL;
  }

  /** False while the views may still be of a fish that only decorates the start screen. */
  get hasBegun(): boolean {
    const { views } = this;
    return views.length >= FRAMES_TO_BEGIN &&
      (!this.#hadStartScreen || this.restarts > 0 ||
        this.view.body.x > views[0].body.x);
  }

  /** Swims on until `isDone`, and says whether it got there. */
  until(isDone: (view: View) => boolean): boolean {
    while (this.views.length === 0 || !isDone(this.view)) {
      if (!this.isGoing) return false;
      this.#tick();
    }
    return true;
  }

  /** Swims on until the fish has moved forward, or has restarted. */
  move(): boolean {
    const moves = this.#moves;
    return this.until(() => this.#moves > moves);
  }

  /** Gives a fish that has stopped its full time to move again. */
  wake(): void {
    this.#movedAt = this.robot.ticks;
  }

  /** Swims on for this many views. */
  watch(count: number): boolean {
    const total = this.views.length + count;
    return this.until(() => this.views.length >= total);
  }

  /** Presses a key that should move the fish down by `drop`. If `isHeld`, until it answers. */
  steer(control: Control, drop: number, isHeld: boolean): void {
    const from = this.view;
    from.steering = this.#steering = drop;
    if (isHeld) {
      this.robot.hold(control);
      this.until((view) =>
        !isSameRow(view, from) || hasRestarted(from, view) ||
        view.body.x > from.body.x + 2 * from.body.width
      );
      this.robot.release(control);
    } else {
      this.robot.tap(control);
    }
    this.#paddledAt = this.robot.ticks;
    this.#look();
  }

  #tick(): void {
    const { paddle } = this.#launch;
    if (paddle && this.robot.ticks - this.#paddledAt >= PADDLE_TICKS) {
      this.robot.tap(paddle);
      this.#paddledAt = this.robot.ticks;
    } else {
      this.robot.wait();
    }
    this.robot.dismissMessage();
    this.#look();
  }

  #look(): void {
    for (const frame of this.robot.newFrames()) {
      this.#add(viewOf(frame, this.#launch.model));
    }
  }

  #add(view?: View): void {
    if (!view) return;
    if (
      this.#hadStartScreen && !this.hasBegun && this.view &&
      hasRestarted(this.view, view)
    ) {
      this.views.length = 0;
    }
    const last: View | undefined = this.view;
    if (view.body.x !== last?.body.x) {
      this.#moves++;
      this.#movedAt = view.tick;
    }
    if (last && hasRestarted(last, view)) this.restarts++;
    if (last && (!isSameRow(last, view) || hasRestarted(last, view))) {
      this.#steering = 0;
    }
    view.steering = this.#steering;
    this.views.push(view);
  }
}
