// Works a form as a person would: does one thing, and waits to see what comes of it.
import type {
  ControlView,
  ProgramInput,
  WindowView,
} from "../../runtime/mod.ts";
import type { Frame } from "../sight/frame.ts";
import { messageBox } from "../sight/front_window.ts";
import { controlsIn } from "../sight/showing.ts";
import { type Robot, seconds } from "./robot.ts";

/** Between two actions, so that a replay can be followed. */
const PAUSE = seconds(0.4);
/** A program with a timer running is taken to have finished once it has been still for this long. */
const STILLNESS = seconds(6);
const LONGEST_WAIT = seconds(15);
/** A program may show one message after another for ever. */
const MOST_DIALOGS = 12;

/** A window that has come up, such as a message box. */
export interface Opened {
  window: WindowView;
  frame: Frame;
}

/** Waits until the program has done what it is going to. It gives each moment at which something changed or sounded. */
export function settle(robot: Robot): Frame[] {
  const frames = [robot.look()];
  const began = robot.ticks;
  while (
    robot.isRunning && !robot.program.isIdle &&
    !messageBox(frames.at(-1)!.screen) &&
    robot.ticks - frames.at(-1)!.tick < STILLNESS &&
    robot.ticks - began < LONGEST_WAIT
  ) {
    const heard = robot.program.sounds.length;
    robot.wait();
    const [was, now] = [frames.at(-1)!.screen.windows, robot.windows];
    const isNews = robot.program.sounds.length > heard ||
      was.length !== now.length || was.some((one, i) => one !== now[i]);
    if (isNews) frames.push(robot.look());
  }
  // The robot's own list of frames isn't needed, and would only grow.
  robot.newFrames();
  return frames;
}

export function act(robot: Robot, input: ProgramInput): void {
  robot.wait(PAUSE);
  robot.send(input);
}

export function click(robot: Robot, { id }: ControlView): Frame[] {
  act(robot, { type: "press", control: id });
  return settle(robot);
}

/** The modal window that keeps input from this one, if there is one. */
export function dialogOver(form: WindowView, frame: Frame): Opened | undefined {
  const window = frame.screen.windows.at(-1);
  return window?.modal && window.id !== form.id ? { window, frame } : undefined;
}

/** Says yes or OK to a message box, and closes any other window, by a button of its own if need be. */
export function dismiss(robot: Robot, window: WindowView): Frame[] {
  if (window.kind === "message-box" || window.lacksCloseButton) {
    const [button] = controlsIn(window, "button");
    return button ? click(robot, button) : [robot.look()];
  }
  act(robot, { type: "close", window: window.id });
  return settle(robot);
}

/** Dismisses each dialog that comes up over a form. It gives them, and the pictures that followed. */
export function clearDialogs(
  robot: Robot,
  form: WindowView,
): { dialogs: Opened[]; frames: Frame[] } {
  const dialogs: Opened[] = [];
  const frames: Frame[] = [];
  while (robot.isRunning && dialogs.length < MOST_DIALOGS) {
    const dialog = dialogOver(form, robot.look());
    if (!dialog) break;
    dialogs.push(dialog);
    frames.push(...dismiss(robot, dialog.window));
  }
  return { dialogs, frames };
}

/** A modal form is left alone here, as it may be the one that is wanted. */
export function passMessages(robot: Robot): void {
  settle(robot);
  for (let i = 0; i < MOST_DIALOGS; i++) {
    const box = messageBox(robot.look().screen);
    if (box) dismiss(robot, box);
  }
}
