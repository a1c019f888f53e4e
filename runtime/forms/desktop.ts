// A running Windows Forms program: its windows, and the message loop that serves them.
import { TICKS_PER_SECOND } from "../../engine/game.ts";
import type { Box, Size } from "../../engine/shapes.ts";
import { displaySize, USUAL_DISPLAY } from "../common/display.ts";
import { excused, type Framework } from "../csharp/project.ts";
import type { Picture } from "../drawing/picture.ts";
import { machine } from "../evaluator/machine.ts";
import type { Call, Condition, Task, Thread } from "../evaluator/thread.ts";
import { Thrown } from "../evaluator/values.ts";
import { LIMITS, pastLimit } from "../limits.ts";
import type { ProgramInput } from "../program.ts";
import type { Host } from "../run.ts";
import type { Origin, Point, Screen } from "../screen.ts";
import type { Control } from "./control.ts";
import type { Form } from "./form.ts";
import { requireSameOutside } from "./repainting.ts";
import type { Resources } from "./resources.ts";
import { UserInput } from "./user_input.ts";
import { viewOf } from "./views.ts";

const TASKBAR = 40;
/** Where windows are put. Only what takes its size from the display is tried on another. */
export const WORKING_AREA = workingArea(USUAL_DISPLAY);

const CASCADE = { step: 26, places: 10 };

type Message = () => Task<unknown>;

export function screenBounds(): Box {
  return { x: 0, y: 0, ...displaySize() };
}

export function workingArea({ width, height }: Size = displaySize()): Box {
  return { x: 0, y: 0, width, height: height - TASKBAR };
}

export function desktop(): Desktop {
  return machine.host as Desktop;
}

export class Desktop implements Host {
  readonly timers = { running: 0, ticks: 0 };
  readonly input = new UserInput();
  /** The forms on show, back to front. */
  readonly windows: Form[] = [];
  readonly openForms: Form[] = [];
  /** The main form, or else the first that was shown. */
  watched: Form | undefined;
  /** Something looks different from the last frame. */
  hasChanged = false;
  /** Every message loop is to end. */
  isQuitting = false;
  /** The program is to start afresh once it has ended. */
  isRestarting = false;
  #uiThread: Thread | undefined;
  readonly #messages: Message[] = [];
  /** The parts of each control that are to be painted, or undefined for all of it. */
  readonly #invalid = new Map<Control, Box[] | undefined>();
  readonly #beingPainted = new Set<Control>();
  readonly #drawnOn = new Set<Picture>();
  #nextPaintTime = 0;
  #lastId = 0;
  #loops = 0;
  #windowsPlaced = 0;
  #frame = 0;
  #frameTime = 0;

  constructor(
    private readonly callMain: () => Call,
    readonly framework: Framework | undefined,
    readonly resources: Resources,
    private readonly showFrame: () => void,
  ) {}

  *main(): Task {
    this.#uiThread = machine.thread;
    yield* this.#runMain();
    while (this.isRestarting) {
      this.isRestarting = false;
      this.timers.running = this.#nextPaintTime = this.#messages.length = 0;
      machine.forgetAll();
      yield* this.#runMain();
    }
    yield* machine.exit();
  }

  *#runMain(): Task {
    try {
      yield this.callMain();
    } catch (error) {
      throw error instanceof Thrown ? excused(error) : error;
    }
  }

  receive(input: ProgramInput): void {
    this.post(() => this.input.apply(input));
  }

  screen(): Screen {
    const windows = this.windows.filter(({ isClear }) => !isClear).map((form) =>
      form.view ??= viewOf(form)
    );
    return { time: this.#frameTime, frame: this.#frame, windows };
  }

  /** What is drawn outside a paint handler shows at once, even if its thread then sleeps. */
  settle(): void {
    if (this.#drawnOn.size > 0) this.endFrame();
  }

  nextId(): number {
    return ++this.#lastId;
  }

  /** Where Windows puts a window that doesn't say. */
  nextCascade(): Point {
    const offset = CASCADE.step * (1 + this.#windowsPlaced++ % CASCADE.places);
    return { x: offset, y: offset };
  }

  bringToFront(form: Form): void {
    if (!form.isShown || this.windows.at(-1) === form) return;
    this.remove(form);
    if (this.windows.length >= LIMITS.windows) {
      throw pastLimit("windows open", LIMITS.windows);
    }
    this.windows.push(form);
    if (form.windowKind === "form") this.watched ??= form;
    form.forgetView();
  }

  remove(form: Form): void {
    if (!this.windows.includes(form)) return;
    this.windows.splice(this.windows.indexOf(form), 1);
    this.hasChanged = true;
  }

  /** Keeps input from the windows that are open, for a modal one. */
  blockWindows(): Form[] {
    const blocked = [...this.windows];
    this.#changeBlockers(blocked, 1);
    return blocked;
  }

  unblock(blocked: Form[]): void {
    this.#changeBlockers(blocked, -1);
    blocked.at(-1)?.focusFirstIfNone();
  }

  post(message: Message): void {
    machine.spend(10);
    this.#messages.push(message);
  }

  invalidate(control: Control, part?: Box): void {
    const parts = this.#invalid.has(control) ? this.#invalid.get(control) : [];
    machine.spend(1 + (parts?.length ?? 0) / 8);
    this.#invalid.set(control, part && parts && [...parts, part]);
    // A paint handler that asks for another paint gets one for each tick, not for ever.
    if (
      this.#beingPainted.has(control) && machine.hasReached(this.#nextPaintTime)
    ) {
      this.#nextPaintTime =
        machine.setAlarm(machine.now + 1000 / TICKS_PER_SECOND).time;
    }
  }

  /** For a shape that is about to be drawn. */
  originOn(picture: Picture): Origin {
    this.#drawnOn.add(picture);
    return machine.origin(this.#frame + 1, this.#beingPainted.size > 0);
  }

  /** The thread that owns the windows goes on serving them meanwhile. Any other simply waits. */
  *waitUntil(condition: Condition): Task {
    const isDone = () => this.isQuitting || condition();
    if (machine.thread !== this.#uiThread) {
      yield isDone;
      return;
    }
    const hasWork = () =>
      this.#messages.length > 0 || this.hasChanged || this.#needsPaint() ||
      isDone();
    this.#loops++;
    try {
      while (!isDone()) {
        yield* this.doEvents(isDone);
        yield hasWork;
      }
    } finally {
      this.#loops--;
    }
  }

  /** Whether the running code was called by a message loop. */
  get isInLoop(): boolean {
    return this.#loops > 0 && machine.thread === this.#uiThread;
  }

  /** Handles the messages that are waiting, and then paints. */
  *doEvents(isDone: Condition = () => false): Task {
    while (this.#messages.length > 0 && !isDone()) {
      machine.beginEvent();
      yield* this.#messages.shift()!();
    }
    if (this.#needsPaint()) yield* this.paint([...this.#invalid.keys()]);
    this.endFrame();
  }

  /** Paints those of the controls that have asked for it. */
  *paint(controls: Control[]): Task {
    for (const control of controls) {
      const parts = this.#invalid.get(control);
      if (this.#beingPainted.has(control) || !this.#invalid.delete(control)) {
        continue;
      }
      if (!control.form?.isOpen || !control.isVisible) continue;
      this.#beingPainted.add(control);
      machine.beginEvent();
      try {
        const before = control.picture.shapes;
        yield* control.paint();
        if (parts) requireSameOutside(parts, before, control.picture.shapes);
      } finally {
        this.#beingPainted.delete(control);
      }
    }
  }

  endFrame(): void {
    for (const picture of this.#drawnOn) picture.endFrame();
    this.#drawnOn.clear();
    if (!this.hasChanged) return;
    this.hasChanged = false;
    this.#frame++;
    this.#frameTime = machine.now;
    machine.spend(
      this.windows.reduce(
        (sum, form) => sum + 1 + form.children.items.length,
        10,
      ),
    );
    this.showFrame();
  }

  #needsPaint(): boolean {
    return this.#invalid.size > 0 && machine.hasReached(this.#nextPaintTime) &&
      this.#beingPainted.size === 0;
  }

  #changeBlockers(forms: Form[], change: number): void {
    machine.spend(forms.length);
    for (const form of forms) {
      form.blockers += change;
      form.forgetView();
    }
  }
}
