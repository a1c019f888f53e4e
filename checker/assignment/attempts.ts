// Plays an example in each way that its names might be meant. Each way is an attempt, from a fresh start.
import {
  centre,
  controlsIn,
  type Frame,
  type Opened,
  quoted,
  type Robot,
  saying,
  seconds,
  type Trial,
  type Way,
} from "../kit.ts";
import type { Action, Example } from "./file.ts";
import { isHousekeeping, type Names } from "./names.ts";
import { boxesIn, buttonsIn, choicesIn, type Thing } from "./things.ts";

/** Which thing each name was taken to mean, by a key such as "fill Price". */
export type Binding = Map<string, string>;

/** Why something can't be judged. */
export interface Doubt {
  unless: string;
  unfound?: { name: string; things: Thing[]; frame: Frame };
}

export interface Attempt {
  binding: Binding;
  /** The names that no caption plainly gave, and that no kept rule has settled. */
  guesses: (Required<Doubt>["unfound"] & {
    type: "fill" | "click";
    isOnlyWay: boolean;
  })[];
  /** What we typed, by the box's id. */
  typed: Map<number, string>;
  /** The last thing that was clicked. */
  clicked?: Thing;
  /** Each window as it first showed, and then after each action. */
  frames: Frame[];
  end: Frame;
  /** The message boxes that answered the last step. */
  messages: Opened[];
  output: string;
  hasEnded: boolean;
  problem?: Robot["program"]["problem"];
  /** Why it couldn't be played to its end. */
  doubt?: Doubt;
  /** The example needs something of which the program has nothing at all. */
  missing?: string;
}

export interface Setting {
  trial: Trial;
  way: Way;
  names: Names;
  /** What names have been shown to mean, by rules that were kept. */
  settled: Map<string, Set<string>>;
}

/** One or more things to use in turn, for one name. */
type Option = Thing[];
type Choose = (count: number) => number;

const MOST_ATTEMPTS = 60;
/** A longer list is no choice of mode. */
export const MOST_PRESETS = 8;
const MOST_MESSAGES = 12;
/** Enough for a sketch to draw what an input has done. */
const MOMENT = seconds(0.1);

/** It gives nothing if there are too many ways. */
export function attemptsAt(
  example: Example,
  setting: Setting,
): Attempt[] | undefined {
  const paths: number[][] = [[]];
  const attempts: Attempt[] = [];
  for (const path of paths) {
    if (paths.length > MOST_ATTEMPTS) return undefined;
    let asked = 0;
    const choose: Choose = (count) => {
      if (asked === path.length) {
        for (let other = 1; other < count; other++) {
          paths.push([...path, other]);
        }
        path.push(0);
      }
      return Math.min(path[asked++], count - 1);
    };
    attempts.push(new Player(example, setting, choose).play());
  }
  return attempts;
}

class Player {
  readonly #robot: Robot;
  readonly #attempt: Omit<Attempt, "end" | "output" | "hasEnded"> = {
    binding: new Map(),
    guesses: [],
    typed: new Map(),
    frames: [],
    messages: [],
  };

  constructor(
    readonly example: Example,
    readonly setting: Setting,
    readonly choose: Choose,
  ) {
    const { trial, way } = setting;
    this.#robot = trial.start((robot) => {
      // A crash is the rule's fault, and not the whole program's.
      robot.isOnOddPath = true;
      if (example.actions[0]?.type === "fill") way(robot);
    });
  }

  play(): Attempt {
    const [robot, attempt, { actions }] = [
      this.#robot,
      this.#attempt,
      this.example,
    ];
    robot.wait();
    attempt.frames.push(robot.look());
    for (const [index, action] of actions.entries()) {
      if (action.type !== "answer") this.#passMessages();
      // A box may object as soon as it is typed in, so a step is some filling and what follows it.
      if (
        action.type !== "answer" && action.type !== "wait" &&
        actions[index - 1]?.type !== "fill"
      ) attempt.messages = [];
      if (!robot.isRunning || attempt.doubt || attempt.missing) break;
      // The pause makes a replay easy to follow, but would upset a program that keeps time.
      if (robot.program.isIdle) robot.wait(seconds(0.4));
      this.#take(action, index === actions.length - 1);
      attempt.frames.push(robot.look());
    }
    robot.wait(MOMENT);
    const isTimed = actions.some(({ type }) => type === "wait") ||
      robot.window.kind === "sketch";
    if (!isTimed && this.#hasNotAnswered) robot.settle();
    this.#passMessages();
    const { output, state, problem } = robot.program;
    return {
      ...attempt,
      end: robot.look(),
      output,
      hasEnded: state === "ended",
      problem,
    };
  }

  /** A program may answer only after a pause. */
  get #hasNotAnswered(): boolean {
    const textsOf = ({ screen }: Frame): string =>
      screen.windows.flatMap(({ controls }) => controls.map(({ text }) => text))
        .join();
    const before = this.#attempt.frames.at(-2);
    return !this.#robot.program.isIdle && before !== undefined &&
      textsOf(before) === textsOf(this.#robot.look());
  }

  #take(action: Action, isLast: boolean): void {
    const robot = this.#robot;
    switch (action.type) {
      case "fill":
        return this.#fill(action.name, action.text);
      case "click":
      case "choose":
        return this.#click(action.name, action.type, isLast);
      case "answer":
        return this.#answer(action.name);
      case "tap":
        return robot.tap(action);
      case "press":
        return robot.tap(action.key);
      case "wait":
        return robot.wait(seconds(action.seconds));
    }
  }

  /** Its box is the one whose caption fits best, or else any that no name claims. */
  #fill(name: string, text: string): void {
    const { names } = this.setting;
    const frame = this.#robot.look();
    const { binding, typed } = this.#attempt;
    const isTaken = ({ id }: Thing): boolean =>
      [...binding].some(([key, own]) => own === id && key !== `fill ${name}`);
    const boxes = boxesIn(frame).filter((box) => !isTaken(box));
    const named = names.find(name, boxes);
    const isPlain = named.some(({ caption }) => names.fit(name, caption) >= 1);
    const free = boxes.filter(({ caption }) => names.isFree(caption));
    const options = (isPlain ? named : [...new Set([...named, ...free])]).map((
      box,
    ) => [box]);
    if (
      controlsIn(frame.window, "text-box", "combo-box", "list-box", "track-bar")
          .length === 0 && frame.window.kind === "form"
    ) {
      this.#attempt.missing = `There is no box for ${quoted(name)} yet.`;
      return;
    }
    const [box] = this.#bind("fill", name, options, isPlain, boxes) ?? [];
    if (!box) return;
    const { id } = box.control!;
    this.#robot.send({ type: "fill", control: id, text });
    typed.set(id, text);
    const shown = this.#robot.look().windowWithId(frame.window.id)?.controls
      .find((one) => one.id === id);
    if (
      shown && !shown.masked && shown.text.length < text.length &&
      !this.#robot.look().dialogOver(frame.window)
    ) {
      this.#attempt.doubt = {
        unless: `Your box for ${quoted(name)} didn't take all of ${
          quoted(text)
        }.`,
      };
    }
  }

  #click(name: string, type: "click" | "choose", isLast: boolean): void {
    const { names } = this.setting;
    const frame = this.#robot.look();
    const [buttons, choices] = [buttonsIn(frame), choicesIn(frame)];
    const named = names.find(name, [...buttons, ...choices]);
    const isPlain = named.some(({ caption }) => names.fit(name, caption) >= 1);
    const others = buttons.filter(({ caption, control }) =>
      control && names.isFree(caption) &&
      (isHousekeeping(name) || !isHousekeeping(caption))
    );
    const working = buttons.filter(({ caption, control }) =>
      control?.kind === "button" && !isHousekeeping(caption)
    );
    // Some forms need a mode chosen first, of which the file knows nothing.
    const modes = choices.filter(({ control }) =>
      control!.kind !== "check-box"
    );
    const isModal = type === "click" && !isHousekeeping(name) &&
      modes.length <= MOST_PRESETS &&
      choices.every(({ caption }) => names.ownersOf(caption).length === 0);
    const waysToUse = (thing: Thing): Option[] =>
      buttons.includes(thing)
        ? [[thing], ...isModal ? modes.map((mode) => [mode, thing]) : []]
        : [
          [thing],
          ...isLast && this.#attempt.typed.size > 0
            ? working.map((button) => [thing, button])
            : [],
        ];
    const guessed = type === "click" && !isPlain ? others : [];
    const options = [...new Set([...named, ...guessed])].flatMap(waysToUse);
    // A form with no button may answer as it is typed in.
    const isLive = type === "click" && working.length === 0 &&
      !isHousekeeping(name) && this.#attempt.typed.size > 0;
    if (options.length === 0 && isLive) options.push([]);
    if (
      options.length === 0 && frame.window.kind === "form" &&
      [...buttons, ...choices].every(({ caption }) => !names.isFree(caption)) &&
      !frame.window.controls.some(({ kind }) => kind === "picture-box")
    ) {
      this.#attempt.missing = `There is no ${quoted(name)} to ${type} yet.`;
      return;
    }
    for (
      const thing of this.#bind("click", name, options, isPlain, [
        ...buttons,
        ...choices,
      ]) ?? []
    ) this.#use(thing);
  }

  #use(thing: Thing): void {
    const { control, index, box } = thing;
    this.#attempt.clicked = thing;
    if (!control) this.#robot.tap(centre(box));
    else if (index === undefined) {
      this.#robot.send({ type: "press", control: control.id });
    } else this.#robot.send({ type: "choose", control: control.id, index });
  }

  /** Chooses among the options, as it did before if this name has come up already. */
  #bind(
    type: "fill" | "click",
    name: string,
    all: Option[],
    isPlain: boolean,
    things: Thing[],
  ): Option | undefined {
    const { binding, guesses } = this.#attempt;
    const key = `${type} ${name}`;
    const idOf = (option: Option): string =>
      option.map(({ id }) => id).join("+");
    const unfound = { name, things, frame: this.#robot.look() };
    const earlier = all.find((option) => idOf(option) === binding.get(key));
    if (earlier) return earlier;
    const settled = all.filter((option) =>
      this.setting.settled.get(key)?.has(idOf(option))
    );
    const options = settled.length > 0 ? settled : all;
    if (options.length === 0) {
      this.#attempt.doubt = notFound(unfound);
      return undefined;
    }
    const option = options[this.choose(options.length)];
    binding.set(key, idOf(option));
    if (!isPlain && settled.length === 0) {
      guesses.push({
        ...unfound,
        type,
        isOnlyWay: things.length === 1 || all.length === 1,
      });
    }
    return option;
  }

  /** If nothing is asked, there is nothing to answer, and the expectations say whether that matters. */
  #answer(words: string): void {
    const box = this.#message;
    if (!box) return;
    const buttons = controlsIn(box.window, "button");
    const button = saying(words, buttons) ??
      (/^(yes|ok)$/i.test(words)
        ? buttons[0]
        : buttons.length > 1
        ? buttons.at(-1)
        : undefined);
    this.#attempt.messages.push(box);
    if (button) this.#robot.send({ type: "press", control: button.id });
    else {this.#attempt.doubt = {
        unless: `Your message box has no ${quoted(words)}.`,
      };}
  }

  get #message(): Opened | undefined {
    const frame = this.#robot.look();
    const window = frame.screen.windows.at(-1);
    return window?.kind === "message-box" ? { window, frame } : undefined;
  }

  #passMessages(): void {
    for (
      let count = 0;
      count < MOST_MESSAGES && this.#robot.isRunning && this.#message;
      count++
    ) {
      this.#attempt.messages.push(this.#message);
      this.#robot.dismissMessage();
    }
  }
}

export function notFound(unfound: Required<Doubt>["unfound"]): Doubt {
  return {
    unless: `We found nothing called ${quoted(unfound.name)} in your program.`,
    unfound,
  };
}
