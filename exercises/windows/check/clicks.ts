// Clicks Create again and again, and notes what each click shows.
import {
  controlsIn,
  type ControlView,
  type Frame,
  type Opened,
  type Robot,
  saying,
  type WindowView,
} from "../../../checker/kit.ts";

export interface Click {
  frame: Frame;
  /** The forms that weren't there before. */
  forms: WindowView[];
  /** Whether a window that was open has gone. */
  hasClosedOne: boolean;
  /** The message box that came up, if one did. */
  message?: WindowView;
  /** Just after one more click, which a modal window kept from the button. */
  blocked?: Frame;
  /** No dialog was in the way, and yet the main form took no more input. */
  hasDisabledMain?: boolean;
}

export interface Session {
  start: Frame;
  button?: ControlView;
  clicks: Click[];
  opened: Opened[];
}

/** The buttons that are a part of another control, such as a number box, don't count. */
export function buttonsIn(window: WindowView): ControlView[] {
  return controlsIn(window, "button").filter(({ isPart }) => !isPart);
}

export function findCreate(window: WindowView): ControlView | undefined {
  const buttons = buttonsIn(window);
  const alike = /new|open|add|make|form|window/i;
  return saying("Create", buttons, alike) ?? buttons[0];
}

export function clickCreate(robot: Robot, times: number): Session {
  const [start, main] = [robot.look(), robot.window];
  const button = findCreate(main);
  const canClick = (): boolean => {
    const window = robot.look().windowWithId(main.id);
    return robot.isRunning && !!window?.enabled &&
      controlsIn(window, "button").some(({ id, enabled }) =>
        enabled && id === button!.id
      );
  };
  const [clicks, opened]: [Click[], Opened[]] = [[], []];
  while (button && clicks.length < times && canClick()) {
    const one = clickOnce(robot, button);
    clicks.push(one);
    if (one.forms.length === 0) break;
    if (clicks.length === 1 && robot.look().dialogOver(main)) {
      one.blocked = robot.click(button).at(-1);
    }
    for (const window of one.forms) {
      opened.push({ window, frame: one.frame });
      // Closing a modal window lets the other rules be judged.
      if (window.modal) robot.dismiss(window);
    }
    robot.clearDialogs(main);
    const after = robot.look();
    one.hasDisabledMain = after.isWhole && !after.dialogOver(main) &&
      after.windowWithId(main.id)?.enabled === false;
  }
  return { start, button, clicks, opened };
}

function clickOnce(robot: Robot, button: ControlView): Click {
  const before = robot.look();
  const read = (frame: Frame): Click => ({
    frame,
    hasClosedOne: before.windowsSince(frame).length > 0,
    forms: frame.windowsSince(before).filter(({ kind }) => kind === "form"),
    message: frame.windowsSince(before).find(({ kind }) => kind !== "form"),
  });
  // A window may move, change or close by itself after a while.
  const firstOpen = (frames: Frame[]): Click | undefined =>
    frames.map(read).find(({ forms }) => forms.length > 0);
  const frames = robot.click(button);
  const first = firstOpen(frames) ?? read(frames.at(-1)!);
  return first.message && firstOpen(robot.dismiss(first.message)) || first;
}
