import type { Figures } from "./figure.ts";
import type { Game, Input, RuleEvent } from "./game.ts";
import type { Scenario } from "./scenario.ts";
import type { Field, Settings } from "./settings.ts";
import type { Box, Scene, Size } from "./shapes.ts";

/** One rule, under the id that its events, its code and its test also carry. */
export interface Rule<
  State = unknown,
  In extends Input = Input,
  Event extends RuleEvent = RuleEvent,
> {
  id: string;
  source: "required" | "optional" | "ruling";
  /** The key of one of the exercise's `parts`. */
  part: string;
  /** Names in `backticks` are shown as code. */
  text: string;
  /** One sentence on where the rule belongs in a student's own program, without writing it. */
  inProgram?: string;
  /** What we decided where the assignment is silent, and why. */
  ruling?: string;
  reason?: string;
  /** Why the rule has no effect in this variant, if it has none. */
  inactive?: string;
  /** It belongs to a part that this variant doesn't set, so the handout leaves it out. */
  beyondVariant?: boolean;
  /**
   * Declarations to show, as "file#name"; a bare file name is in the exercise's folder. It is
   * empty if nothing in our code would carry over to a student's program.
   */
  code: string[];
  /** "Show me" plays a scenario, points at something, or does one and then the other. */
  scenario?: Scenario<State, In, Event>;
  pointer?: Pointer<State>;
}

export interface Pointer<State = unknown> {
  /** A scenario without one ends on its rule's line from the log. */
  caption?: string;
  /** A CSS selector for parts of the page. */
  at?: string;
  /** A part of the canvas. */
  area?(state: State): Box | undefined;
}

/** What a button does: a command of the player's, or an input for the rules. */
export type Action<In extends Input = Input> =
  | "play"
  | "pause"
  | "newGame"
  | "exit"
  | In;

/** A canvas game's buttons, keys and text, from which the shared canvas stage builds its window. */
export interface Controls<State = unknown, In extends Input = Input> {
  size(state: State): Size;
  /** True while the game will take any width up to its size's. */
  isFluid?(state: State): boolean;
  buttons: Record<string, Action<In>>;
  /** By `KeyboardEvent.key`. */
  keys?: Record<string, In>;
  /** A press at logical x, y. A finger has a `reach`, in logical pixels. */
  press?(x: number, y: number, reach?: number): In;
  resize?: { min: number; max: number; to(size: Size): In };
  /** Labelled values for the control panel. */
  readouts?(state: State): Record<string, string | number>;
  /** Text for the window's top-left and top-right corners. */
  corners?(state: State): [string?, string?];
  ending?(state: State): string;
  /** The picture, in words. */
  describe(state: State): string;
}

/** As a method, so that the registry can erase its settings' type like the others'. */
interface Worded<Chosen> {
  for(settings: Chosen): string[];
}

/** What a program is checked against, by the judge in its folder. It needs nothing to play. */
export interface Assignment<Chosen extends Settings = Settings> {
  /** Its address, and the name of its folder. */
  slug: string;
  title: string;
  /** A part that has marks and no required rule is marked by hand. */
  parts: Record<string, { title: string; marks?: number }>;
  /** What the marks depend on beyond a rule's verdict, by the rule's id. */
  conditions?: Record<string, Condition>;
  /** Present if it is a paper of several questions, of which `choose` that are a choice count. */
  exam?: { questions: Assignment[]; choose: number };
  /** Its place on the midterm's paper. With `isChoice`, a student may answer others instead. */
  question?: { number: number; isChoice: boolean };
  fields: { [Name in keyof Chosen]: Field };
  /** The rulebook, worded for these settings. */
  rules(settings: Chosen): AssignmentRule[];
}

export interface Condition {
  text: string;
  /** Whose marks a program loses by missing it. */
  costs: "rule" | "part";
}

export type AssignmentRule = Pick<
  Rule,
  "id" | "source" | "part" | "text" | "inactive" | "beyondVariant"
>;

/** An assignment that can also be played here. This is what they all have, whatever they are made of. */
interface Description<
  Chosen extends Settings,
  State,
  In extends Input,
  Event extends RuleEvent,
> extends Assignment<Chosen> {
  summary: string;
  /** The language that the assignment is set in, as a student would name it. */
  language?: string;
  /** The assignment in our own words, for the handout. `skip` lists the rules that are left out. */
  task(settings: Chosen, skip?: string[]): string;
  /** A sentence on the size of the program's window, for the handout. */
  windowSize?(settings: Chosen): string;
  /** What each name in the rules stands for. The handout lists those that it uses. */
  names?: Record<string, string>;
  /** A function, if some variants are played differently. */
  howToPlay: string[] | Worded<Chosen>["for"];
  /** Keys, and what each does. */
  keys: Record<string, string>;
  /** Settings that sit beside the game and take effect at once. */
  switches?: (keyof Chosen & string)[];
  /** No rule's wording leans on one in `skip`, which the handout leaves out. */
  rules(settings: Chosen, skip?: string[]): Rule<State, In, Event>[];
  explain(event: Event): string;
  /** Rules whose events a screen reader speaks as they happen. */
  announced: Event["rule"][];
}

/** A game that a worker runs and paints. */
export interface CanvasExercise<
  Chosen extends Settings = Settings,
  State = unknown,
  In extends Input = Input,
  Event extends RuleEvent = RuleEvent,
> extends Description<Chosen, State, In, Event> {
  game: Game<State, In, Event, Chosen>;
  canvas: Canvas<State, In, Event>;
}

/** A game that is made of the page's own elements. */
export interface ElementExercise<
  Chosen extends Settings = Settings,
  State = unknown,
  In extends Input = Input,
  Event extends RuleEvent = RuleEvent,
> extends Description<Chosen, State, In, Event> {
  game: Game<State, In, Event, Chosen>;
  canvas?: undefined;
}

/** A form that the server checks. It has no timeline. */
export interface FormExercise<
  Chosen extends Settings = Settings,
  Event extends RuleEvent = RuleEvent,
> extends Description<Chosen, unknown, Input, Event> {
  game?: undefined;
  canvas?: undefined;
}

/** With its own types given, an exercise's parts are checked against each other. */
export type Exercise<
  Chosen extends Settings = Settings,
  State = unknown,
  In extends Input = Input,
  Event extends RuleEvent = RuleEvent,
> =
  | CanvasExercise<Chosen, State, In, Event>
  | ElementExercise<Chosen, State, In, Event>
  | FormExercise<Chosen, Event>;

export type GameExercise = CanvasExercise | ElementExercise;

export interface Canvas<
  State = unknown,
  In extends Input = Input,
  Event extends RuleEvent = RuleEvent,
> {
  scene: Scene<State, In, Event>;
  controls: Controls<State, In>;
  /** The label of each overlay that the scene can draw, by its name. */
  overlays: Record<string, string>;
  /** True if the scene draws the `colour` overlay, for people who can't tell red from green. */
  hasColourAid?: boolean;
  /** Where the thing in row `index` of the variables' table is. */
  rowArea?(state: State, index: number): Box | undefined;
  /** The pictures that explain its rules, which the game stops on. */
  figures?: Figures<State, In, Event>;
  /** A moment worth showing on the home page and the handout. */
  portrait: { rule: string; scenario: Scenario<State, In, Event> };
}
