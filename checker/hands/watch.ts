import type { Frame } from "../sight/frame.ts";
import { type Subject, Tracker } from "../sight/tracks.ts";
import type { Robot } from "./robot.ts";
import { stepsFrom } from "./steps.ts";

const CARRY_ON = /\b(continue|carry on|next)\b/i;

/** To compare fewer figures than this costs next to nothing. */
const CROWD = 100;

/** One run of a game, in which the robot follows what moves. */
export class Watch extends Tracker {
  #movedAt: number;
  #askedAt?: number;

  /** With nothing moving for `patience` ticks, the game is taken to be over. */
  constructor(
    readonly robot: Robot,
    subject: Subject,
    private readonly patience = Infinity,
  ) {
    super(subject);
    this.#movedAt = robot.ticks;
  }

  get isIdle(): boolean {
    return this.robot.ticks - this.#movedAt >= this.patience;
  }

  get isGoing(): boolean {
    return this.robot.isRunning && !this.isIdle;
  }

  /** Gives a game that has stopped its full time to move again. */
  wake(): void {
    this.#movedAt = this.robot.ticks;
  }

  /** Does what the screen says if the game has stopped to ask, as between two levels. It says whether it did. */
  carryOn(): boolean {
    const step = this.robot.isRunning &&
      stepsFrom(this.robot.look()).find(({ words = "" }) =>
        CARRY_ON.test(words)
      );
    if (!step || this.#askedAt === this.#movedAt) return false;
    step.take(this.robot);
    this.wake();
    this.#askedAt = this.#movedAt;
    return true;
  }

  /** Plays on until `isDone`, and says whether it got there. */
  until(isDone: () => boolean): boolean {
    for (this.look(); !isDone(); this.look()) {
      if (!this.isGoing) return false;
      this.advance();
    }
    return true;
  }

  wait(ticks: number): boolean {
    const end = this.robot.ticks + ticks;
    return this.until(() => this.robot.ticks >= end);
  }

  /** Takes in the frames that were drawn since it last looked. */
  look(): void {
    for (const frame of this.framesToSee()) {
      if (!frame.isWhole) continue;
      this.see(frame);
      this.robot.chargeForLooking(this.#comparisonsIn(frame));
      if (this.hasMovedIn(frame)) this.#movedAt = frame.tick;
    }
  }

  protected framesToSee(): Frame[] {
    return this.robot.newFrames();
  }

  protected hasMovedIn(frame: Frame): boolean {
    return this.present.some((one) => one.previous && one.last.frame === frame);
  }

  protected advance(): void {
    this.robot.wait();
  }

  /** All that is drawn by the same line as a thing that we follow may be taken for it, and is compared with every figure. */
  #comparisonsIn(frame: Frame): number {
    if (frame.figures.length < CROWD) return 0;
    const { fresh } = frame;
    const lines = new Set(this.present.map(({ figure }) => figure.place.line));
    const rivals = fresh.filter(({ place }) => lines.has(place.line));
    return rivals.length * fresh.length;
  }
}

/** It sees only the last frame of each tick, as a person does, so nothing is caught half moved. */
export class Glance extends Watch {
  protected override framesToSee(): Frame[] {
    return super.framesToSee().slice(-1);
  }
}
