// A running sketch: its window, and the loop that calls `draw()` and the handlers.
import { keysOf } from "../common/keys.ts";
import { Transform } from "../drawing/transform.ts";
import type { Routine } from "../evaluator/code.ts";
import { machine } from "../evaluator/machine.ts";
import type { Call, Task } from "../evaluator/thread.ts";
import type { Instance } from "../evaluator/values.ts";
import type { JavaRandom } from "../java/numbers.ts";
import type { Place } from "../problem.ts";
import type { ProgramInput } from "../program.ts";
import type { Host } from "../run.ts";
import type { Origin, Screen } from "../screen.ts";
import { Canvas } from "./canvas.ts";
import type { Noise } from "./noise.ts";
import { KeyEvent, MouseEvent, UserInput } from "./user_input.ts";

/** What compiling found, for every run to share. */
export interface SketchCode {
  title: string;
  start: Place;
  singleton: Instance;
  /** Gives the top-level variables their first values. */
  prepare: Routine;
  /** `setup`, `draw` and the like, by name. */
  handlers: Map<string, Routine>;
}

export const GREY = 0xffcccccc;
const WINDOW_ID = 1;

export function sketch(): Sketch {
  return machine.host as Sketch;
}

export class Sketch implements Host {
  readonly timers = { running: 0, ticks: 0 };
  readonly input = new UserInput();
  readonly window = Object.assign(new Canvas(100, 100), { background: GREY });
  canvas: Canvas = this.window;
  title: string;
  renderer = "JAVA2D";
  /** A sketch may assign to `width` and `height`, which doesn't resize its window. */
  sizeVariables = { width: 100, height: 100 };
  random: JavaRandom | undefined;
  noise: Noise | undefined;
  causeOfNull: string | undefined;
  frameCount = 0;
  frameRate = 60;
  isLooping = true;
  needsRedraw = true;
  wantsExit = false;
  /** The sketch's own `pre` and `post`, once it has registered them. */
  readonly aroundDraw = new Map<string, Routine>();
  #isDrawing = false;
  #nextFrameTime = 0;
  #pending: ProgramInput[] = [];
  #screen: Screen = { time: 0, frame: 0, windows: [] };

  constructor(
    readonly code: SketchCode,
    private readonly showFrame: () => void,
  ) {
    this.title = code.title;
  }

  get watched(): Instance {
    return this.code.singleton;
  }

  screen(): Screen {
    return this.#screen;
  }

  receive(input: ProgramInput): void {
    if (input.type === "close") machine.hasEnded = true;
    else if (input.type !== "type") this.#pending.push(input);
    else {
      for (const key of keysOf(input.text)) {
        this.#pending.push({ type: "key-down", key }, { type: "key-up", key });
      }
    }
  }

  origin(): Origin {
    return machine.origin(this.#screen.frame + 1, this.#isDrawing);
  }

  *main(): Task {
    yield { target: this.code.prepare, args: [] };
    for (const name of ["settings", "setup"]) {
      const call = this.#callTo(name);
      if (call) yield call;
    }
    const draw = this.#callTo("draw");
    if (!draw) this.#endFrame();
    const isDue = () =>
      (this.isLooping || this.needsRedraw) &&
      machine.hasReached(this.#nextFrameTime);
    const hasWork = () =>
      draw !== undefined &&
      (isDue() || !this.isLooping && this.#pending.length > 0);
    while (!this.wantsExit) {
      yield hasWork;
      if (isDue()) yield* this.#drawFrame(draw!);
      else yield* this.#handleInput();
    }
    yield* machine.exit();
  }

  *#drawFrame({ target }: Call): Task {
    const began = machine.now;
    this.frameCount++;
    this.window.transform = Transform.NONE;
    this.input.beginFrame();
    machine.beginEvent();
    this.#isDrawing = true;
    for (
      const step of [
        this.aroundDraw.get("pre"),
        target,
        this.aroundDraw.get("post"),
      ]
    ) {
      if (step) yield { target: step, args: [] };
    }
    this.#isDrawing = false;
    if (this.#pending.length > 0) yield* this.#handleInput();
    this.needsRedraw = false;
    this.#endFrame();
    this.#nextFrameTime = Math.max(began + 1000 / this.frameRate, machine.now);
    machine.setAlarm(this.#nextFrameTime);
  }

  *#handleInput(): Task {
    for (const input of this.#pending.splice(0)) {
      for (const name of this.input.apply(input)) {
        const call = this.#callTo(name);
        machine.beginEvent();
        if (call) yield call;
        else if (name === "exit") this.wantsExit = true;
      }
    }
  }

  #callTo(name: string): Call | undefined {
    const target = this.code.handlers.get(name);
    if (!target) return undefined;
    if (target.parameters.length === 0) return { target, args: [] };
    return {
      target,
      args: [name.startsWith("key") ? new KeyEvent() : new MouseEvent()],
    };
  }

  #endFrame(): void {
    const { title, window: { width, height, background, picture } } = this;
    const window = {
      id: WINDOW_ID,
      kind: "sketch" as const,
      title,
      x: 0,
      y: 0,
      width,
      height,
      background,
      modal: false,
      enabled: true,
      shapes: picture.endFrame(),
      controls: [],
      source: this.code.start,
    };
    this.#screen = {
      time: machine.now,
      frame: this.#screen.frame + 1,
      windows: [window],
    };
    this.showFrame();
  }
}
