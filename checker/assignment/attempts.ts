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
import { type Doubt, notFound, type Search } from "./doubts.ts";
import type { Action, Example } from "./file.ts";
import { type Meanings, meaningsOfClick, meaningsOfFill } from "./meanings.ts";
import type { Names } from "./names.ts";
import { type Captioned, choicesIn } from "./captioned.ts";

/** Which thing each name was taken to mean, by a key such as "fill Price". */
export type Binding = Map<string, string>;

/** A name that no caption plainly gave, and that no kept rule has settled. */
interface Guess extends Search {
  type: "fill" | "click";
  isOnlyWay: boolean;
  isAgainstCaption: boolean;
}

export interface Attempt {
  binding: Binding;
  guesses: Guess[];
  /** Some meaning of a name was left untried, since a kept rule had settled on another. */
  isNarrowed: boolean;
  /** What we typed, by the box's id. */
  typed: Map<number, string>;
  /** What was clicked or chosen, in turn. */
  used: Captioned[];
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

/** Which of so many ways to take. */
type Choose = (count: number) => number;

const MOST_ATTEMPTS = 60;
const MOST_MESSAGES = 12;
/** Enough for a sketch to draw what an input has done. */
const MOMENT = seconds(0.1);

/** It gives nothing if there are too many ways. */
export function attemptsAt(
  example: Example,
  setting: Setting,
): Attempt[] | undefined {
  // A path is the way taken at each fork. Playing one adds those that branch off from it.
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

export function goesAgainstCaption({ guesses }: Attempt): boolean {
  return guesses.some(({ isAgainstCaption }) => isAgainstCaption);
}

class Player {
  readonly #robot: Robot;
  readonly #attempt: Omit<Attempt, "end" | "output" | "hasEnded"> = {
    binding: new Map(),
    guesses: [],
    isNarrowed: false,
    used: [],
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
    const [robot, attempt] = [this.#robot, this.#attempt];
    const { actions } = this.example;
    robot.wait();
    attempt.frames.push(robot.look());
    for (const [index, action] of actions.entries()) {
      if (action.type !== "answer") this.#passMessages();
      if (startsStep(action, actions[index - 1])) attempt.messages = [];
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

  #fill(name: string, text: string): void {
    const { binding, typed } = this.#attempt;
    const frame = this.#robot.look();
    const takenIds = [...binding].filter(([key]) => key !== `fill ${name}`)
      .map(([, id]) => id);
    const meanings = meaningsOfFill(name, frame, this.setting.names, takenIds);
    const [box] = this.#bind("fill", name, meanings);
    if (!box) return;
    const { id } = box.control!;
    this.#robot.send({ type: "fill", control: id, text });
    typed.set(id, text);
    const after = this.#robot.look();
    const shown = after.windowWithId(frame.window.id)?.controls
      .find((one) => one.id === id);
    const isCutShort = shown && !shown.masked &&
      shown.text.length < text.length;
    if (isCutShort && !after.dialogOver(frame.window)) {
      this.#attempt.doubt = {
        unless: `Your box for ${quoted(name)} didn't take all of ${
          quoted(text)
        }.`,
      };
    }
  }

  #click(name: string, type: "click" | "choose", isLast: boolean): void {
    const { typed, binding } = this.#attempt;
    const frame = this.#robot.look();
    const isAfterChoosing = choicesIn(frame).some(({ id }) =>
      [...binding.values()].includes(id)
    );
    const meanings = meaningsOfClick(
      { type, name, isLast, isAfterChoosing, isAfterTyping: typed.size > 0 },
      frame,
      this.setting.names,
    );
    for (const thing of this.#bind("click", name, meanings)) this.#use(thing);
  }

  #use(thing: Captioned): void {
    const { control, index, box } = thing;
    this.#passMessages();
    this.#attempt.used.push(thing);
    if (!control) this.#robot.tap(centre(box));
    else if (index === undefined) {
      this.#robot.send({ type: "press", control: control.id });
    } else this.#robot.send({ type: "choose", control: control.id, index });
  }

  /** Chooses a meaning, as it did before if this name has come up already, and gives its things. */
  #bind(
    type: Guess["type"],
    name: string,
    { all, isPlain, among, missing }: Meanings,
  ): Captioned[] {
    const attempt = this.#attempt;
    const key = `${type} ${name}`;
    const search = { name, things: among, frame: this.#robot.look() };
    if (all.length === 0) {
      if (missing) attempt.missing = missing;
      else attempt.doubt = notFound(search);
      return [];
    }
    const earlier = all.find(({ id }) => id === attempt.binding.get(key));
    if (earlier) return earlier.things;
    const settled = all.filter(({ id }) =>
      this.setting.settled.get(key)?.has(id)
    );
    const options = settled.length > 0 ? settled : all;
    const { id, things, isAgainstCaption } =
      options[this.choose(options.length)];
    attempt.binding.set(key, id);
    attempt.isNarrowed ||= options.length < all.length;
    if (settled.length === 0 && (!isPlain || isAgainstCaption)) {
      const isOnlyWay = all.filter((one) => !one.isAgainstCaption).length === 1;
      attempt.guesses.push({ ...search, type, isOnlyWay, isAgainstCaption });
    }
    return things;
  }

  /** If nothing is asked, there is nothing to answer, and the expectations say whether that matters. */
  #answer(words: string): void {
    const box = this.#message;
    if (!box) return;
    const buttons = controlsIn(box.window, "button");
    // The program's own language may have other words for yes and no.
    const [first, ...others] = buttons;
    const alike = /^(yes|ok)$/i.test(words) ? first : others.at(-1);
    const button = saying(words, buttons) ?? alike;
    this.#attempt.messages.push(box);
    if (button) return this.#robot.send({ type: "press", control: button.id });
    this.#attempt.doubt = {
      unless: `Your message box has no ${quoted(words)}.`,
    };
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

/** A box may object as soon as it is typed in, so a step is some filling and what follows it. */
function startsStep({ type }: Action, previous?: Action): boolean {
  return type !== "answer" && type !== "wait" && previous?.type !== "fill";
}
