// Plays one run of a program as a person would, and records it so that it can be shown again.
import { TICKS_PER_SECOND } from "../../engine/game.ts";
import { Run } from "../../engine/run.ts";
import type { Settings } from "../../engine/settings.ts";
import type {
  ControlView,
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
import { Frame, type Opened, type RunRecord } from "../sight/frame.ts";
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

/** Between two actions, so that a replay can be followed. */
const PAUSE = seconds(0.4);
/** A program with a timer running is taken to have finished once it has been still for this long. */
const STILLNESS = seconds(6);
const LONGEST_WAIT = seconds(15);
/** A program may show one message after another for ever. */
const MOST_DIALOGS = 12;

/** This many comparisons of two figures cost a unit. A simple frame needs far fewer, and its price includes them. */
const COMPARISONS_PER_UNIT = 15_000;

export function seconds(count: number): number {
  return Math.round(count * TICKS_PER_SECOND);
}

function shapesIn({ shapes, controls }: WindowView): number {
  return controls.reduce((sum, one) => sum + one.shapes.length, shapes.length);
}

export class Robot {
  ticks = 0;
  messagesDismissed = 0;
  /** It is trying something that a player seldom does or meets, so a crash isn't one of ordinary play. */
  isOnOddPath: boolean;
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

  constructor(
    program: Program,
    seed: number,
    allowance: Allowance,
    settings: Settings = {},
  ) {
    this.record = { seed, settings, inputs: [] };
    this.isOnOddPath = !!settings.leansToEnds;
    this.#allowance = allowance;
    const game = programGame(program, (screen) => {
      const frame = this.#frameOf(screen);
      allowance.left -= EFFORT.frame + shapesIn(frame.window) * EFFORT.shape;
      this.#framesDrawn++;
      if (++this.#framesSinceInput > 1) this.#isAsleep = false;
      this.#unseen.push(frame);
    });
    this.#run = new Run(game, this.record);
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

  chargeForLooking(comparisons: number): void {
    this.#allowance.left -= Math.floor(comparisons / COMPARISONS_PER_UNIT);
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

  /** Waits until the program has done what it is going to. It gives each moment at which something changed or sounded. */
  settle(): Frame[] {
    const frames = [this.look()];
    const began = this.ticks;
    while (
      this.isRunning && !this.program.isIdle &&
      !messageBox(frames.at(-1)!.screen) &&
      this.ticks - frames.at(-1)!.tick < STILLNESS &&
      this.ticks - began < LONGEST_WAIT
    ) {
      const heard = this.program.sounds.length;
      this.wait();
      const [was, now] = [frames.at(-1)!.screen.windows, this.windows];
      const isNews = this.program.sounds.length > heard ||
        was.length !== now.length || was.some((one, i) => one !== now[i]);
      if (isNews) frames.push(this.look());
    }
    // Its own list of frames isn't needed, and would only grow.
    this.newFrames();
    return frames;
  }

  /** Does one thing to a form, after a pause. */
  act(input: ProgramInput): void {
    this.wait(PAUSE);
    this.send(input);
  }

  click({ id }: ControlView): Frame[] {
    this.act({ type: "press", control: id });
    return this.settle();
  }

  /** Says yes or OK to a message box, and closes any other window, by a button of its own if need be. */
  dismiss(window: WindowView): Frame[] {
    if (window.kind === "message-box" || window.lacksCloseButton) {
      const [button] = controlsIn(window, "button");
      return button ? this.click(button) : [this.look()];
    }
    this.act({ type: "close", window: window.id });
    return this.settle();
  }

  /** Dismisses each dialog that comes up over a form. It gives them, and the pictures that followed. */
  clearDialogs(form: WindowView): { dialogs: Opened[]; frames: Frame[] } {
    const dialogs: Opened[] = [];
    const frames: Frame[] = [];
    while (this.isRunning && dialogs.length < MOST_DIALOGS) {
      const dialog = this.look().dialogOver(form);
      if (!dialog) break;
      dialogs.push(dialog);
      frames.push(...this.dismiss(dialog.window));
    }
    return { dialogs, frames };
  }

  /** A modal form is left alone here, as it may be the one that is wanted. */
  passMessages(): void {
    this.settle();
    for (let i = 0; i < MOST_DIALOGS; i++) {
      const box = messageBox(this.look().screen);
      if (box) this.dismiss(box);
    }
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
