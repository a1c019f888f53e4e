import type { Game, Input, RuleEvent } from "./game.ts";
import type { Scenario } from "./scenario.ts";
import type { Fields, Settings } from "./settings.ts";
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
  /** What we decided where the assignment is silent, and why. */
  ruling?: string;
  reason?: string;
  /** Why the rule has no effect in this variant, if it has none. */
  inactive?: string;
  /** It belongs to a part that this variant doesn't set, so the handout leaves it out. */
  beyondVariant?: boolean;
  /** Declarations to show, as "file#name"; a bare file name is in the exercise's folder. */
  code: string[];
  /** "Show me" plays a scenario, points at something, or does one and then the other. */
  scenario?: Scenario<State, In, Event>;
  pointer?: Pointer<State>;
}

export interface Pointer<State = unknown> {
  caption: string;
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

/** How a canvas game is worked and read. One island serves them all from this. */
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

export interface Exercise {
  /** Its address, and the name of its folder. */
  slug: string;
  title: string;
  summary: string;
  /** The assignment in our own words, for the handout. */
  task(settings: Settings): string;
  howToPlay: string[];
  /** Keys, and what each does. */
  keys: Record<string, string>;
  parts: Record<string, { title: string; marks?: number }>;
  fields: Fields;
  /** Settings that sit beside the game and take effect at once. */
  switches?: string[];
  rules(settings: Settings): Rule[];
  explain(event: RuleEvent): string;
  /** Rules whose events a screen reader speaks as they happen. */
  announced: string[];
  /** Absent for login, which has no timeline. */
  game?: Game;
  canvas?: Canvas;
}

export interface Canvas {
  scene: Scene;
  controls: Controls;
  /** Labels by the name of the aid that the scene draws. */
  overlays: Record<string, string>;
  hasColourAid?: boolean;
  /** Where the thing in row `index` of the variables' table is. */
  rowArea?(state: unknown, index: number): Box | undefined;
  /** A moment worth showing on the home page and the handout. */
  portrait: { rule: string; scenario: Scenario };
}
