// Plays one run of a program as a person would, and records it so that it can be shown again.
import { TICKS_PER_SECOND } from "../../engine/game.ts";
import { Run } from "../../engine/run.ts";
import type {
  Point,
  Program,
  ProgramInput,
  RunningProgram,
  Screen,
  WindowView,
} from "../../runtime/mod.ts";
import { programGame, type ProgramState } from "../program_game.ts";
import { centre } from "../sight/boxes.ts";
import { type Caption, isButton } from "../sight/captions.ts";
import { mainWindow } from "../sight/figures.ts";
import { Frame, type RunRecord } from "../sight/frame.ts";
import { messageBox } from "../sight/front_window.ts";
import { controlsIn } from "../sight/showing.ts";

/** A key by its name, or a place to click. */
export type Control = string | Point;

/** The checker has no clock, so it limits its work by counting. */
export interface Allowance {
  /** The unit is about what it costs to draw and look at one frame of a simple program. */
  left: number;
  onProblem?(robot: Robot): void;
}

const EFFORT = {
  start: 10,
  frame: 1 / 2,
  shape: 1 / 50,
  tick: 1 / 10,
  step: 1 / 2000,
};

export function seconds(count: number): number {
  return Math.round(count * TICKS_PER_SECOND);
}

export class Robot {
  ticks = 0;
  messagesDismissed = 0;
  /** It is trying something that a player seldom does, so a crash isn't one of ordinary play. */
  isOnOddPath = false;
  readonly record: RunRecord;
  readonly #run: Run;
  readonly #allowance: Allowance;
  #attended?: number;
  readonly #unseen: Frame[] = [];
  #framesDrawn = 0;
  #framesSinceInput = 0;
  #stepsCharged = 0;
  /** The sketch was last seen to draw only when an input makes it. */
  #isAsleep = false;

  constructor(program: Program, seed: number, allowance: Allowance) {
    this.record = { seed, inputs: [] };
    this.#allowance = allowance;
    const game = programGame(program, (screen) => {
      const frame = this.#frameOf(screen);
      allowance.left -= EFFORT.frame +
        frame.window.shapes.length * EFFORT.shape;
      this.#framesDrawn++;
      if (++this.#framesSinceInput > 1) this.#isAsleep = false;
      this.#unseen.push(frame);
    });
    this.#run = new Run(game, { seed, settings: {} });
    this.#charge(EFFORT.start);
  }

  get program(): RunningProgram {
    return (this.#run.state as ProgramState).running;
  }

  /** False once the program has ended or stopped, or the allowance is spent. Nothing more is played then. */
  get isRunning(): boolean {
    return this.record.stoppedAt === undefined &&
      this.program.state === "running";
  }

  /** All that are on show, back to front. */
  get windows(): WindowView[] {
    return this.program.screen().windows;
  }

  get window(): WindowView {
    return this.look().window;
  }

  /** Keeps its eyes on the present window for as long as that shows, whatever opens in front. */
  attend(): void {
    this.#attended = this.window.id;
  }

  /** What is on show now. */
  look(): Frame {
    return this.#frameOf(this.program.screen());
  }

  /** The frames that have been drawn since this was last asked. */
  newFrames(): Frame[] {
    return this.#unseen.splice(0);
  }

  wait(ticks = 1): void {
    for (; ticks > 0 && this.isRunning; ticks--) {
      this.ticks++;
      this.#run.step();
      this.#charge(EFFORT.tick);
    }
  }

  send(input: ProgramInput): void {
    if (!this.isRunning) return;
    this.record.inputs.push({ step: this.#position, input });
    this.#framesSinceInput = 0;
    this.#run.step(input);
    this.#charge(0);
  }

  point(at: Point): void {
    this.send({ type: "mouse-move", ...this.#pixelAt(at) });
  }

  hold(control: Control): void {
    if (typeof control === "string") {
      return this.send({ type: "key-down", key: control });
    }
    this.point(control);
    this.send({ type: "mouse-down", ...this.#pixelAt(control) });
  }

  release(control: Control): void {
    this.send(
      typeof control === "string"
        ? { type: "key-up", key: control }
        : { type: "mouse-up", ...this.#pixelAt(control) },
    );
  }

  /** Holds it down for one frame, so that a sketch which looks on each frame sees it exactly once. */
  tap(control: Control): void {
    const drawn = this.#framesDrawn;
    let patience = this.window.kind === "sketch" && !this.#isAsleep
      ? seconds(1)
      : 1;
    this.hold(control);
    do this.wait(); while (--patience > 0 && this.#framesDrawn === drawn);
    this.#isAsleep ||= this.#framesDrawn === drawn;
    this.release(control);
  }

  /** Clicks a real button, or the words on a drawn one. */
  press(caption: Caption): void {
    if (isButton(caption)) {
      this.send({ type: "press", control: caption.control!.id });
    } else this.tap(centre(caption));
  }

  /** Presses the first button of a message box, if one is in the way. */
  dismissMessage(): void {
    const box = messageBox(this.program.screen());
    if (!box) return;
    this.messagesDismissed++;
    this.send({ type: "press", control: controlsIn(box, "button")[0].id });
  }

  get #position(): number {
    return this.ticks + this.record.inputs.length;
  }

  #charge(effort: number): void {
    const { steps, problem } = this.program;
    this.#allowance.left -= effort + (steps - this.#stepsCharged) * EFFORT.step;
    this.#stepsCharged = steps;
    if (problem || this.#allowance.left <= 0) {
      this.record.stoppedAt = this.#position;
    }
    if (problem) this.#allowance.onProblem?.(this);
  }

  #pixelAt({ x, y }: Point): Point & { window: number } {
    return { window: this.window.id, x: Math.round(x), y: Math.round(y) };
  }

  #frameOf(screen: Screen): Frame {
    const window = screen.windows.find(({ id }) => id === this.#attended) ??
      mainWindow(screen);
    return new Frame(screen, window, this.record, this.#position, this.ticks);
  }
}
