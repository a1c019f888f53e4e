// What a person might do next on a start screen, going by what it says.
import type { ProgramInput, WindowView } from "../../runtime/mod.ts";
import { areaOf, centre } from "../sight/boxes.ts";
import {
  type Caption,
  captionOf,
  isButton,
  namedBy,
} from "../sight/captions.ts";
import type { Frame } from "../sight/frame.ts";
import { controlsIn } from "../sight/showing.ts";
import { type Robot, seconds } from "./robot.ts";

export interface Step {
  take(robot: Robot): void;
  /** The screen may say that this starts the game, or offer it among other things, or not mention it. */
  kind: "start" | "offered" | "guess";
  words?: string;
}

const START =
  /\b(start|play|begin|go|new game|continue|launch|any key|click anywhere)\b/i;
const LEAVE = /\b(exit|quit|close|cancel)\b/i;
const KEYS: Record<string, string> = {
  space: " ",
  spacebar: " ",
  enter: "Enter",
  return: "Enter",
  "any key": "Enter",
};
/** Such as "SPACE", "press S", "or H", "[2] Hard" and "E for easy". */
const NAMED_KEY =
  /\b(space(?:bar)?|enter(?! (?:a|an|the|your)\b)|return|any key)\b|\b(?:press|hit|type|or)\s+(?:the\s+)?\W?([a-z\d])\b|(?<![\w'’])([a-z\d])(?=\W? (?:for|to) | ?[-=:)\].] ?[a-z])/gi;
const MOST_CAPTIONS = 8;
const SOME_NAME = "Sam";
const SOME_NUMBER = "5";

/** The likeliest come first. */
export function stepsFrom({ window, captions, screen }: Frame): Step[] {
  const steps = [
    ...typing(window, captions),
    ...captions.flatMap(namedKeys),
    ...presses(window, captions),
  ];
  const behind = screen.windows.filter(({ id }) => id !== window.id);
  const close = { type: "close", window: window.id } as const;
  const taps = [centre(areaOf(window)), "Enter", " ", "s"];
  const guess = (take: Step["take"]): Step => ({ take, kind: "guess" });
  return [
    ...steps.filter(({ kind }) => kind === "start"),
    ...steps.filter(({ kind }) => kind === "offered"),
    ...behind.map(({ id }) => guess((robot) => raise(robot, id))),
    ...screen.windows.length > 1 ? [guess((robot) => robot.send(close))] : [],
    ...taps.map((control) => guess((robot) => robot.tap(control))),
    guess((robot) => robot.wait(seconds(5))),
  ];
}

/** The window asks for something that the robot may well have got wrong. */
export function isDemanding({ window, captions }: Frame): boolean {
  return controlsIn(window, "text-box").length > 0 ||
    captions.some(({ text }) => /\b(drag|hold|type)\b/i.test(text));
}

function namedKeys({ text }: Caption): Step[] {
  const matches = [...text.matchAll(NAMED_KEY)];
  return matches.flatMap((match, i): Step[] => {
    const name = (match[1] ?? match[2] ?? match[3]).toLowerCase();
    const words = matches.length === 1
      ? text
      : text.slice(match.index, matches[i + 1]?.index);
    const take = (robot: Robot): void => robot.tap(KEYS[name] ?? name);
    return LEAVE.test(words)
      ? []
      : [{ take, words, kind: START.test(words) ? "start" : "offered" }];
  });
}

/** A real button is likeliest, and then a short caption, which may be a drawn one. */
function presses(window: WindowView, captions: Caption[]): Step[] {
  const inMenus = window.controls
    .filter(({ kind, text }) => kind === "menu-item" && START.test(text));
  const unlikeliness = (caption: Caption): number =>
    caption.text.length - (isButton(caption) ? 1000 : 0) -
    (START.test(caption.text) ? 2000 : 0);
  return captions.filter(({ control }) => control?.kind !== "menu-item")
    .concat(inMenus.map(captionOf))
    .filter((caption) => {
      const { text, control } = caption;
      return !LEAVE.test(text) && control?.enabled !== false &&
        control?.kind !== "text-box" &&
        (isButton(caption) || START.test(text) || /^[^:]{1,16}$/.test(text));
    })
    .sort((a, b) => unlikeliness(a) - unlikeliness(b)).slice(0, MOST_CAPTIONS)
    .map((caption) => ({
      take: (robot) => robot.press(caption),
      kind: START.test(caption.text) ? "start" : "offered",
      words: caption.text,
    }));
}

/** Fills in all that is blank, with a name where one is asked for and otherwise a number. */
function typing(window: WindowView, captions: Caption[]): Step[] {
  const asking = captions.filter(({ text }) => /name|player|who/i.test(text));
  const boxes = controlsIn(window, "text-box").filter(({ enabled }) => enabled);
  const names = asking.map((label) => namedBy(label, boxes)?.id);
  const inputs: ProgramInput[] = [];
  for (const { id: control } of boxes.filter(({ text }) => !text)) {
    const text = names.includes(control) ? SOME_NAME : SOME_NUMBER;
    inputs.push({ type: "fill", control, text });
  }
  for (const list of controlsIn(window, "combo-box", "list-box")) {
    if (list.selected! >= 0 || list.items!.length === 0) continue;
    inputs.push({ type: "choose", control: list.id, index: 0 });
  }
  const radios = controlsIn(window, "radio-button");
  if (radios.length > 0 && !radios.some(({ checked }) => checked)) {
    inputs.push({ type: "press", control: radios[0].id });
  }
  const isAskedOfSketch = window.kind === "sketch" &&
    asking.some(({ text }) => /\b(type|enter|your|what)\b/i.test(text)) &&
    !captions.some(({ text }) => text.includes(SOME_NAME));
  if (isAskedOfSketch) inputs.push({ type: "type", text: SOME_NAME });
  const take = (robot: Robot): void =>
    inputs.forEach((input) => robot.send(input));
  return inputs.length > 0 ? [{ take, kind: "start" }] : [];
}

/** A click in its corner brings a window to the front. */
function raise(robot: Robot, window: number): void {
  for (const type of ["mouse-down", "mouse-up"] as const) {
    robot.send({ type, window, x: 0, y: 0 });
  }
}
