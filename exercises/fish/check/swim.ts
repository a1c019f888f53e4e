// One run of a fish game: lets the fish swim, and steers it.
import {
  best,
  commonest,
  type Control,
  type Figure,
  type Frame,
  largest,
  pairsOf,
  type Robot,
  seconds,
  type Sighting,
  type Sign,
  type Trial,
  Watch,
  type Way,
} from "../../../checker/kit.ts";
import { bodyIn, hasRestarted, isSameRow } from "./fish_sight.ts";

/** Its body, as it looked when it was found. */
export interface Fish extends Sign, Sighting {
  swims: boolean;
  /** What moves it forward, if it doesn't swim by itself. */
  paddle?: Control;
}

export type Swimmer = Fish & { way: Way };

/** A fish that makes no headway for this long has stopped, as at the end of a game. */
const STALL = seconds(5);
/** A sketch may draw its start screen twice more after the click that ends it. */
const FRAMES_TO_BEGIN = 3;
/** People press a key a few times a second. */
export const PADDLE_TICKS = 10;

export function startSwim(trial: Trial, fish: Swimmer): Swim {
  const robot = trial.start(fish.way);
  if (robot.record.inputs.length > 0) robot.newFrames();
  return new Swim(robot, fish);
}

/** Lets the fish swim a little way unsteered, in a few games. `step` is its usual move, or 0. */
export function watchSwimming(trial: Trial, fish: Swimmer) {
  const laps = trial.repeat(fish.swims ? 5 : 0, () => {
    const swim = startSwim(trial, fish);
    swim.swimUntil(({ figure: { x, width } }) =>
      swim.restarts > 0 || x >= 5 * width
    );
    return [swim.restarts > 0 ? swim.path.slice(0, -1) : swim.path];
  }).filter(({ length }) => length > 0);
  const moves = laps.flatMap(pairsOf)
    .map(([from, to]) => to.figure.x - from.figure.x)
    .filter((move) => move > 0);
  // Further left, the tail is out of view, and an unseen crash may change the row.
  const inView = (lap: Sighting[]): Sighting[] =>
    lap.filter(({ figure }) => figure.x >= figure.width);
  const lap = best(laps, (lap) => lap.at(-1)!.figure.x) ?? [];
  return {
    laps,
    lap,
    step: commonest(moves) ?? 0,
    longestStep: largest(moves),
    portraits: inView(lap)[0] ? inView(lap).slice(0, 30) : [fish],
    /** An extra, such as a current or a bobbing fish, may move it up and down unsteered. */
    drifts: laps.map(inView).some((lap) =>
      lap.some((one) => !isSameRow(one, lap[0]))
    ),
  };
}

export class Swim extends Watch {
  restarts = 0;
  /** At each sighting, how far up or down a key that has been pressed may be about to move the body. */
  readonly steering = new Map<Sighting, number>();
  readonly #paddle?: Control;
  #mayBeDecoration: boolean;
  #moves = 0;
  #paddledAt: number;
  #steering = 0;

  constructor(robot: Robot, { figure, paddle }: Fish) {
    const pick = (frame: Frame): Figure[] => bodyIn(frame, figure);
    super(robot, { pick, isLasting: true, keepsPath: true }, STALL);
    this.#paddle = paddle;
    this.#mayBeDecoration = robot.record.inputs.length > 0;
    this.#paddledAt = robot.ticks;
    robot.attend();
    this.look();
  }

  get path(): Sighting[] {
    return this.tracks[0]?.path ?? [];
  }

  /** The latest sighting. Ask only once there is one. */
  get fish(): Sighting {
    return this.path.at(-1)!;
  }

  /** False while the sightings may still be of a fish that only decorates the start screen. */
  get hasBegun(): boolean {
    return this.path.length >= FRAMES_TO_BEGIN &&
      (!this.#mayBeDecoration || this.fish.figure.x > this.path[0].figure.x);
  }

  /** Swims on until `isDone`, and says whether it got there. */
  swimUntil(isDone: (fish: Sighting) => boolean): boolean {
    const swim = (): boolean =>
      this.until(() => this.path.length > 0 && isDone(this.fish));
    return swim() || this.carryOn() && swim();
  }

  /** Swims on until the fish has moved forward, or has restarted. */
  move(): boolean {
    const moves = this.#moves;
    return this.swimUntil(() => this.#moves > moves);
  }

  /** Swims on for this many sightings. */
  linger(count: number): boolean {
    const total = this.path.length + count;
    return this.swimUntil(() => this.path.length >= total);
  }

  /** Presses a key that should move the fish down by `drop`. If `isHeld`, until it answers. */
  steer(control: Control, drop: number, isHeld?: boolean): void {
    const from = this.fish;
    this.steering.set(from, this.#steering = drop);
    if (isHeld) {
      this.robot.hold(control);
      this.swimUntil((fish) =>
        !isSameRow(fish, from) || hasRestarted(from, fish) ||
        fish.figure.x > from.figure.x + 2 * from.figure.width
      );
      this.robot.release(control);
    } else this.robot.tap(control);
    this.#paddledAt = this.robot.ticks;
    this.look();
  }

  protected override advance(): void {
    if (this.#paddle && this.robot.ticks - this.#paddledAt >= PADDLE_TICKS) {
      this.robot.tap(this.#paddle);
      this.#paddledAt = this.robot.ticks;
    } else this.robot.wait();
    this.robot.dismissMessage();
  }

  protected override hasMovedIn(frame: Frame): boolean {
    const { path, fish } = this;
    if (fish?.frame !== frame) return false;
    const last = path.at(-2);
    const isBack = last && hasRestarted(last, fish);
    const wasDecoration = this.#mayBeDecoration &&
      (path.length <= FRAMES_TO_BEGIN || last!.figure.x <= path[0].figure.x);
    if (isBack && wasDecoration) path.splice(0, path.length - 1);
    else if (isBack) this.restarts++;
    if (isBack) this.#mayBeDecoration = false;
    if (last && (isBack || !isSameRow(last, fish))) this.#steering = 0;
    if (this.#steering) this.steering.set(fish, this.#steering);
    if (fish.figure.x === last?.figure.x) return false;
    this.#moves++;
    return true;
  }
}
