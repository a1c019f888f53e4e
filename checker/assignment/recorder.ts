// Turns a teacher's play of their solution into an example: what they did, and what might be expected of it.
import { type Recording, TICKS_PER_SECOND } from "../../engine/game.ts";
import { controlAt } from "../../runtime/metrics/hits.ts";
import {
  type ControlView,
  distinct,
  type Frame,
  type Opened,
  type Program,
  type ProgramInput,
  Robot,
  textOf,
} from "../kit.ts";
import type { Attempt } from "./attempts.ts";
import type { Action, Expectation } from "./file.ts";
import { captionFor, linesIn, numbersOf } from "./outputs.ts";
import { boxesIn, buttonsIn, choicesIn, thingOf } from "./things.ts";
import { plainCaption } from "./words.ts";

export interface Recorded {
  actions: Action[];
  offers: { expectation: Expectation; isLikely: boolean }[];
  /** Why it can't be an example. */
  problem?: string;
}

/** A shorter pause is only the time that a hand takes. */
const SHORTEST_WAIT = 0.5;
const MOST_OFFERS = 24;
/** These move about a form or change other keys, and do nothing that an example needs. */
const IDLE_KEYS = /^(Tab|Shift|Control|Alt|Meta|CapsLock)$/;

export function record(program: Program, recording: Recording): Recorded {
  const recorder = new Recorder(
    new Robot(program, recording.seed, { left: Infinity }),
  );
  let step = 0;
  for (
    const { step: at, input } of recording.inputs.filter(({ step }) =>
      step < recording.position
    )
  ) {
    recorder.wait(at - step);
    recorder.take(input as ProgramInput);
    step = at + 1;
  }
  recorder.wait(recording.position - step);
  return recorder.finish();
}

class Recorder {
  readonly #actions: Action[] = [];
  readonly #played: Pick<Attempt, "frames" | "messages" | "typed">;
  /** Each box's name, which must stay the same throughout. */
  readonly #names = new Map<number, string>();
  /** The ticks since the last action in which the program was busy. */
  #waited = 0;
  #pressed?: ControlView;

  constructor(readonly robot: Robot) {
    this.#played = { frames: [robot.look()], messages: [], typed: new Map() };
  }

  wait(ticks: number): void {
    for (; ticks > 0; ticks--) {
      if (!this.robot.program.isIdle) this.#waited++;
      this.robot.wait();
      this.robot.newFrames();
    }
  }

  take(input: ProgramInput): void {
    const before = this.robot.look();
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
      this.#add({ type: "click", name: thing.caption.trim() }, after);
    } else if (chosen) this.#add({ type: "choose", name: chosen }, after);
    else if (isTyping) this.#type(focused, input, before, after);
    else if (isKey && !IDLE_KEYS.test(input.key)) {
      this.#add({ type: "press", key: input.key }, after);
    } else if (
      input.type === "mouse-up" && (!under || under.clickSource || thing) &&
      (under || front.kind === "sketch" || front.shapes.length > 0)
    ) {
      this.#add({ type: "tap", x: input.x, y: input.y }, after);
    } else if (input.type === "mouse-up" && under?.isPart) {
      this.#step(under, before, after);
    }
  }

  finish(): Recorded {
    const { problem, output, state } = this.robot.program;
    const end = this.robot.look();
    const box = end.screen.windows.at(-1);
    const messages = [
      ...this.#played.messages,
      ...box?.kind === "message-box" ? [{ window: box, frame: end }] : [],
    ];
    this.#addWait();
    const offers = [
      ...this.#changes(end, messages),
      ...messages.slice(-1).flatMap(({ window }) => offersFor(textOf(window))),
      ...this.#emptied(end).map((name) => likely({ type: "empty", name })),
      ...output.trim()
        ? [
          likely({
            type: "prints",
            text: output.trim().split("\n").at(-1)!.trim(),
          }),
        ]
        : [],
      ...state === "ended" ? [likely({ type: "ends" })] : [],
      ...this.#controls(end),
    ];
    return {
      actions: this.#actions,
      offers: distinct(offers, ({ expectation }) => JSON.stringify(expectation))
        .slice(0, MOST_OFFERS),
      problem: problem &&
        `${problem.file}, line ${problem.line}: ${problem.message}`,
    };
  }

  #add(action: Action, after: Frame): void {
    const last = this.#actions.at(-1);
    if (
      action.type === "fill" && last?.type === "fill" &&
      last.name === action.name
    ) this.#actions.pop();
    else this.#addWait();
    if (action.type !== "answer" && last?.type !== "fill") {
      this.#played.messages = [];
    }
    this.#actions.push(action);
    this.#played.frames.push(after);
    this.#waited = 0;
  }

  #addWait(): void {
    const seconds = Math.round(this.#waited / TICKS_PER_SECOND * 10) / 10;
    if (seconds >= SHORTEST_WAIT) this.#actions.push({ type: "wait", seconds });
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
      const name = plainCaption(thingOf(control, frame).caption);
      const isFree = name && ![...this.#names.values()].includes(name);
      this.#names.set(
        control.id,
        isFree ? name : `${name || "Box"} ${this.#names.size + 1}`,
      );
    }
    return this.#names.get(control.id)!;
  }

  #changes(end: Frame, messages: Opened[]): Recorded["offers"] {
    const lines = linesIn({ ...this.#played, end, messages }).filter((
      { isNew, caption },
    ) => isNew && caption.control?.kind !== "combo-box");
    const typed = [...this.#played.typed.values()].map(Number);
    const offers = lines.flatMap((line) => {
      const numbers = numbersOf([line]).filter((
        { around: [, after] },
        _,
        { length },
      ) => length === 1 || !after.startsWith("%"));
      const answers = numbers.length > 1
        ? numbers.filter(({ value }) => !typed.includes(value))
        : numbers;
      if (answers.length > 0) {
        return answers.map((one) => ({
          name: plainCaption(captionFor(one)) || "Result",
          value: one.value.toFixed(one.decimals),
        }));
      }
      if (line.place.startsWith("message")) return [];
      const name = plainCaption(captionFor(line));
      return {
        name: name || undefined,
        value: line.text.replace(/^[^:]*:\s*(?=\S)/, name ? "" : "$&").trim(),
      };
    });
    // One example can have a name only once, and only one text that has no name.
    const isFirst = (index: number): boolean =>
      offers.findIndex(({ name }) => name === offers[index].name) === index;
    const hasNamed = offers.some(({ name }) => name);
    return offers.map((one, index) => ({
      expectation: { type: "see", ...one },
      isLikely: isFirst(index) && (Boolean(one.name) || !hasNamed),
    }));
  }

  /** The boxes and labels that held something new, and are blank again. */
  #emptied(end: Frame): string[] {
    const [start, ...later] = this.#played.frames;
    const textIn = ({ window }: Frame, id: number): string =>
      window.controls.find((one) => one.id === id)?.text.trim() ?? "";
    return end.window.controls.filter(({ id, kind, text }) =>
      ["text-box", "label"].includes(kind) && !text.trim() &&
      this.#played.typed.get(id) !== "" &&
      later.some((frame) =>
        textIn(frame, id) !== "" && textIn(frame, id) !== textIn(start, id)
      )
    ).flatMap((control) =>
      this.#names.get(control.id) ||
      plainCaption(thingOf(control, end).caption) || []
    );
  }

  /** Before anything is done, the form itself is what there is to expect. */
  #controls(end: Frame): Recorded["offers"] {
    const isStart = this.#actions.length === 0;
    const boxes = boxesIn(end).filter(({ caption }) => caption);
    const masked = boxes.filter(({ control }) => control!.masked).map((
      { caption },
    ): Expectation => ({ type: "masked", name: plainCaption(caption) }));
    const things = isStart && end.window.kind === "form"
      ? [...boxes, ...buttonsIn(end).filter(({ caption }) => caption)]
      : [];
    return [
      ...masked,
      ...things.map(({ caption }): Expectation => ({
        type: "has",
        name: plainCaption(caption),
      })),
    ]
      .map((expectation) => ({ expectation, isLikely: isStart }));
  }
}

function likely(expectation: Expectation): Recorded["offers"][number] {
  return { expectation, isLikely: true };
}

/** A message with a number in it is offered through that number. */
function offersFor(message: string): Recorded["offers"] {
  const text = message.replace(/\s+/g, " ").trim();
  return [
    ...text
      ? [{
        expectation: { type: "message", text } as const,
        isLikely: !/\d/.test(text),
      }]
      : [],
    { expectation: { type: "message" }, isLikely: !text },
  ];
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
