// Turns a teacher's play of their solution into an example: what they did, and what might be expected of it.
import { type Recording, TICKS_PER_SECOND } from "../../engine/game.ts";
import { controlAt } from "../../runtime/metrics/hits.ts";
import {
  type Box,
  centre,
  containsPoint,
  type ControlView,
  type Frame,
  type Point,
  type Program,
  type ProgramInput,
  Robot,
  textOf,
} from "../kit.ts";
import type { Action } from "./file.ts";
import { type Offer, offersFor, type Played } from "./offers.ts";
import { buttonsIn, captionedOf, choicesIn } from "./captioned.ts";
import { nudged, Variations } from "./variations.ts";
import { plainCaption } from "./words.ts";

export interface Recorded {
  actions: Action[];
  offers: Offer[];
  /** Why it can't be an example. */
  problem?: string;
}

/** A shorter pause is only the time that a hand takes. */
const SHORTEST_WAIT = 0.5;
/** By this many ticks after an action, a program has drawn its answer to it. */
const REACTION = 12;
/** A drawn button is no larger a share of the window than this. */
const LARGEST_BUTTON = 1 / 4;
/** These move about a form or change other keys, and do nothing that an example needs. */
const IDLE_KEYS = /^(Tab|Shift|Control|Alt|Meta|CapsLock)$/;
/** Each costs two more plays, and the teacher is waiting. */
const MOST_VARIED = 8;

/** A box's text, once the input at this step had been typed into it. */
interface Filling {
  step: number;
  control: number;
  text: string;
}

export function record(program: Program, recording: Recording): Recorded {
  const recorder = replay(program, recording);
  const played = recorder.finish();
  // One number changes at a time, as two changes might cancel out.
  const others = recorder.fillings
    .flatMap((one) => nudged(one.text).map((text) => ({ ...one, text })))
    .slice(-2 * MOST_VARIED)
    .map((instead) => replay(program, recording, instead).finish());
  const { problem } = recorder.robot.program;
  return {
    actions: recorder.actions,
    offers: offersFor(played, new Variations(others)),
    problem: problem &&
      `${problem.file}, line ${problem.line}: ${problem.message}`,
  };
}

function replay(
  program: Program,
  { seed, inputs, position }: Recording,
  instead?: Filling,
): Recorder {
  const recorder = new Recorder(new Robot(program, seed, { left: Infinity }));
  let now = 0;
  for (const { step, input } of inputs.filter(({ step }) => step < position)) {
    recorder.wait(step - now);
    recorder.take(input as ProgramInput, step);
    now = Math.max(now, step) + 1;
    if (step === instead?.step) {
      recorder.refill(instead);
      // The next pause makes up for this step, so that timers fire as they did.
      now++;
    }
  }
  recorder.wait(position - now);
  return recorder;
}

class Recorder {
  readonly actions: Action[] = [];
  /** One for each of the actions that fill a box. */
  readonly fillings: Filling[] = [];
  readonly #played: Pick<
    Played,
    "frames" | "messages" | "typed" | "beforeLast"
  >;
  /** Each box's name, which must stay the same throughout. */
  readonly #names = new Map<number, string>();
  /** The ticks since the last action in which the program was busy. */
  #waited = 0;
  /** What the program said once it had answered the last action. */
  #said?: string;
  /** The same, just before the latest input or the end. */
  #saidBefore?: string;
  /** What showed when the latest press began. */
  #before?: Frame;
  #pressed?: ControlView;
  /** Where the latest input is in the recording. */
  #at = 0;

  constructor(readonly robot: Robot) {
    this.#played = { frames: [robot.look()], messages: [], typed: new Map() };
  }

  wait(ticks: number): void {
    for (; ticks > 0; ticks--) {
      if (!this.robot.program.isIdle && ++this.#waited === REACTION) {
        this.#said = this.#saying;
      }
      this.robot.wait();
      this.robot.newFrames();
    }
  }

  take(input: ProgramInput, step: number): void {
    this.#at = step;
    const before = this.robot.look();
    if (input.type !== "mouse-move" && input.type !== "mouse-up") {
      this.#saidBefore = this.#saying;
    }
    if (["mouse-down", "key-down", "press", "choose"].includes(input.type)) {
      this.#before = before;
    }
    this.robot.send(input);
    const after = this.robot.look();
    const front = before.screen.windows.at(-1);
    if (!front) return;
    const controls = before.screen.windows.flatMap(({ controls }) => controls);
    const focused = front.controls.find(({ focused }) => focused);
    const under = "window" in input && "x" in input && input.type !== "move"
      ? controlAt(before.windowWithId(input.window)?.controls ?? [], input)
      : undefined;
    if (input.type === "mouse-down") this.#pressed = under;
    const isKey = input.type === "key-down";
    const used = input.type === "press"
      ? controls.find(({ id }) => id === input.control)
      : input.type === "mouse-up" && under?.id === this.#pressed?.id
      ? under
      : isKey && [" ", "Enter"].includes(input.key) &&
          focused?.kind !== "text-box"
      ? focused
      : undefined;

    if (front.kind === "message-box") {
      if (after.windowWithId(front.id)) return;
      this.#played.messages.push({ window: front, frame: before });
      const buttons = front.controls.filter(({ kind }) => kind === "button");
      if (buttons.length > 1) {
        this.#add(
          { type: "answer", name: (used ?? buttons.at(-1)!).text },
          after,
        );
      }
      return;
    }
    const thing = [...buttonsIn(before), ...choicesIn(before)].find((
      { control, index },
    ) => used && control?.id === used.id && index === undefined);
    const isTyping = focused?.kind === "text-box" &&
      (["type", "paste"].includes(input.type) ||
        isKey && (input.key !== "Enter" || focused.isMultiline));
    const chosen = newChoice(before, after);
    if (thing?.caption) {
      this.#add({ type: "click", name: withoutAside(thing.caption) }, after);
    } else if (chosen) this.#add({ type: "choose", name: chosen }, after);
    else if (isTyping) this.#type(focused, input, before, after);
    else if (isKey && !IDLE_KEYS.test(input.key)) {
      this.#add({ type: "press", key: input.key }, after);
    } else if (
      input.type === "mouse-up" && (!under || under.clickSource || thing) &&
      (under || front.kind === "sketch" || front.shapes.length > 0)
    ) {
      const name = front.kind === "sketch" &&
        wordsAt(input, this.#before ?? before);
      this.#add(
        name
          ? { type: "click", name }
          : { type: "tap", x: input.x, y: input.y },
        after,
      );
    } else if (input.type === "mouse-up" && under?.isPart) {
      this.#step(under, before, after);
    }
  }

  refill({ control, text }: Filling): void {
    this.robot.send({ type: "fill", control, text });
    this.#played.typed.set(control, text);
  }

  finish(): Played {
    const { output, state } = this.robot.program;
    const end = this.robot.look();
    const box = end.screen.windows.at(-1);
    const messages = [
      ...this.#played.messages,
      ...box?.kind === "message-box" ? [{ window: box, frame: end }] : [],
    ];
    this.#saidBefore = this.#saying;
    this.#addWait();
    return {
      ...this.#played,
      end,
      messages,
      output,
      hasEnded: state === "ended",
      boxNames: this.#names,
    };
  }

  #add(action: Action, after: Frame): void {
    const last = this.actions.at(-1);
    if (
      action.type === "fill" && last?.type === "fill" &&
      last.name === action.name
    ) {
      this.actions.pop();
      this.fillings.pop();
    } else this.#addWait();
    if (action.type !== "answer" && last?.type !== "fill") {
      this.#played.messages = [];
    }
    this.actions.push(action);
    this.#played.frames.push(after);
    this.#played.beforeLast = this.#before ?? after;
    this.#waited = 0;
  }

  /** A pause in which nothing new was said is only the teacher's thinking. */
  #addWait(): void {
    const seconds = Math.round(this.#waited / TICKS_PER_SECOND * 10) / 10;
    if (seconds >= SHORTEST_WAIT && this.#said !== this.#saidBefore) {
      this.actions.push({ type: "wait", seconds });
    }
  }

  get #saying(): string {
    const { program } = this.robot;
    return [program.output, program.state, ...this.robot.windows.map(textOf)]
      .join();
  }

  #type(
    box: ControlView,
    input: ProgramInput,
    before: Frame,
    after: Frame,
  ): void {
    const now = after.windowWithId(before.window.id)?.controls.find(({ id }) =>
      id === box.id
    );
    const old = this.#played.typed.get(box.id) ?? box.text;
    const text = now?.masked ? unmasked(old, input, now) : now?.text;
    if (text === undefined || text === (box.masked ? old : box.text)) return;
    this.#played.typed.set(box.id, text);
    this.#add({ type: "fill", name: this.#nameOf(box, before), text }, after);
    this.fillings.push({ step: this.#at, control: box.id, text });
  }

  /** A number box's arrow fills it as typing would. */
  #step(arrow: ControlView, before: Frame, after: Frame): void {
    const box = before.window.controls.find(({ id, kind }) =>
      kind === "text-box" && id === arrow.parent
    );
    if (box) this.#type(box, { type: "paste", text: "" }, before, after);
  }

  #nameOf(control: ControlView, frame: Frame): string {
    if (!this.#names.has(control.id)) {
      const name = plainCaption(captionedOf(control, frame).caption);
      const isFree = name && ![...this.#names.values()].includes(name);
      this.#names.set(
        control.id,
        isFree ? name : `${name || "Box"} ${this.#names.size + 1}`,
      );
    }
    return this.#names.get(control.id)!;
  }
}

/** Students may leave out a price or a shortcut that stands in brackets. */
function withoutAside(caption: string): string {
  return caption.replace(/\s*\([^)]*\)/g, "").trim() || caption.trim();
}

/** The words on a drawn button, which can be found in another layout too. A number is a value, and no name. */
function wordsAt(
  point: Point,
  { captions, fresh, window }: Frame,
): string | undefined {
  const isSmall = ({ width, height }: Box): boolean =>
    width * height <= LARGEST_BUTTON * window.width * window.height;
  const around = fresh.filter((figure) =>
    isSmall(figure) && containsPoint(figure, point)
  );
  const [caption, another] = captions.filter((one) =>
    !/\d/.test(one.text) &&
    around.some((figure) => containsPoint(figure, centre(one)))
  );
  return another ? undefined : caption?.text.trim();
}

function newChoice(before: Frame, after: Frame): string | undefined {
  const list = after.window.controls.find(({ id, selected = -1, isPart }) =>
    selected >= 0 && !isPart &&
    before.window.controls.some((old) =>
      old.id === id && old.selected !== selected &&
      old.items?.length ===
        after.window.controls.find((one) => one.id === id)!.items?.length
    )
  );
  return list?.items?.[list.selected!];
}

/** What a masked box holds after one input. Its caret and its length say where the edit was. */
function unmasked(
  old: string,
  input: ProgramInput,
  { text: { length }, selection }: ControlView,
): string {
  const typed = "text" in input
    ? input.text.replaceAll("\b", "")
    : "key" in input && input.key.length === 1
    ? input.key
    : "";
  const caret = selection?.caret ?? length;
  const added = typed.slice(0, caret);
  if (selection && selection.anchor !== caret) return old;
  return old.slice(0, caret - added.length) + added +
    old.slice(old.length - (length - caret));
}
