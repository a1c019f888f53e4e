import type { Variables } from "../engine/game.ts";
import type { Place, Problem } from "./problem.ts";
import type { Screen, Sound } from "./screen.ts";

export type Language = "processing" | "csharp";

/** A `.pde` or `.cs` file. `.resx` and `.csproj` files may come too, for what they say of the project. */
export interface Source {
  path: string;
  text: string;
}

/** Any other file that came with the program. A picture of unknown size is 100 × 100. */
export interface Asset {
  path: string;
  width?: number;
  height?: number;
  /** What a text file holds. */
  text?: string;
  /** Whether a sound is in the WAV format, where its first bytes tell. */
  isWave?: boolean;
}

/** Decides a run's random numbers, and the time of day at which it starts. */
export interface Luck {
  seed: number;
  /** Random numbers often fall at the very ends of their ranges, as they otherwise would once in many runs. */
  leansToEnds?: boolean;
  /** A seed of the program's own gives other numbers than it really would, though equal seeds still agree. */
  swapsSeeds?: boolean;
}

/** A compiled program. Starting it is cheap, and its runs share nothing. */
export interface Program {
  language: Language;
  /**
   * Runs it until it first waits: past `setup()` and the first `draw()`, or until its form is painted.
   * `onFrame` sees every frame as it is drawn, which may be never or several times in one tick.
   * In a form, any change to what shows is a frame. It must not call `tick` or `input`.
   */
  start(
    luck: Luck,
    onFrame?: (screen: Screen) => void,
    onWrite?: (write: Write) => void,
  ): RunningProgram;
  /** What its runs so far have depended on, and the student's files don't settle. */
  assumptions?(): Assumption[];
}

/** Its place is the first line that depended on it. */
export interface Assumption extends Place {
  /** In words for a beginner. */
  cause: string;
  /** The files do settle it, but it may be what surprises the student. */
  isCertain: boolean;
  /** The other way is an extreme, so it can put an accusation in doubt but nothing else. */
  onlyExcuses: boolean;
  /** The same program, if this goes the other way. */
  otherwise: Program;
}

/** A line gave a value to one of the student's fields or to an item of one, or drew a random number. */
export interface Write {
  place: Place;
  /** Such as `Fish.x`. Absent for a random number. */
  variable?: string;
  /** Present if the field was given a number, or true or false. */
  value?: number | boolean;
}

/** The same luck, ticks and inputs always give the same run. Once it has stopped, both do nothing. */
export interface RunningProgram {
  /** Lets 1/60 s pass on the program's own clock. */
  tick(): void;
  /**
   * A form handles it at once. A sketch does after its next `draw()`, or at once under `noLoop()`.
   * As on a real desktop, input to what is missing, hidden or disabled is lost.
   */
  input(input: ProgramInput): void;
  /** The latest frame. A crash leaves it on show; a program that has ended has no windows. */
  screen(): Screen;
  /** The sketch's top-level variables or the main form's fields, where they are simple enough to show. */
  variables(): Variables;
  /** `ended` means that it exited by itself, or that its main window was closed. */
  readonly state: "running" | "ended" | "stopped";
  /** Why it `stopped`. */
  readonly problem: Problem | undefined;
  /** Milliseconds on its own clock. */
  readonly time: number;
  /** Nothing more will happen until it gets an input, so a caller needn't wait. */
  readonly isIdle: boolean;
  /** While this is false, any other luck would have given the same run. */
  readonly hasUsedLuck: boolean;
  /** How much work it has done, so that a caller can give up on a very slow program. */
  readonly steps: number;
  /** The sounds played so far, oldest first. */
  readonly sounds: readonly Sound[];
  /** The end of what it has printed. */
  readonly output: string;
  /** How many of its timers are running, and how often any has run a handler. A sketch has none. */
  readonly timers: { running: number; ticks: number };
}

export type MouseButton = "left" | "right" | "middle";

export type ProgramInput =
  /** At a point of a window's client area. It goes to whichever control is there. */
  | {
    type: "mouse-move" | "mouse-down" | "mouse-up";
    window: number;
    x: number;
    y: number;
    /** Left unless stated. */
    button?: MouseButton;
  }
  /** `key` is named as browsers name it: "a", "A", " ", "ArrowUp", "Enter", "Escape", "Shift", "F1". */
  | { type: "key-down" | "key-up"; key: string }
  /** Presses and releases the key of each character in turn. */
  | { type: "type"; text: string }
  /** Puts this in the place of the focused text box's selection, with no keys. */
  | { type: "paste"; text: string }
  /** Moves the ends of a text box's selection. */
  | { type: "select"; control: number; anchor: number; caret: number }
  /** Gives a control the focus, and brings its window to the front. */
  | { type: "focus"; control: number }
  /** Turns the wheel over a list or a text box. */
  | { type: "scroll"; control: number; rows: number }
  /** Clicks in a text box, selects all of it, and types this in its place. */
  | { type: "fill"; control: number; text: string }
  /** Clicks the middle of a control, a menu item or a message box's button, even if it is covered. */
  | { type: "press"; control: number }
  /** Picks an item of a combo box or list box. */
  | { type: "choose"; control: number; index: number }
  /** Drags a form's corner until its client area has this size, if the form allows that. */
  | { type: "resize"; window: number; width: number; height: number }
  /** Takes a form by its title bar to a point of the desktop, and in front of the rest. It can't leave the desktop. */
  | { type: "move"; window: number; x: number; y: number; isHeld?: boolean }
  /** Clicks a window's close button. */
  | { type: "close"; window: number };
