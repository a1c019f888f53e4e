// Clicks Create again and again, and notes what each click shows.
import {
  clearDialogs,
  click,
  controlsIn,
  type ControlView,
  dialogOver,
  dismiss,
  type Frame,
  type Opened,
  type Robot,
  saying,
  type WindowView,
  windowWithId,
} from "../../../checker/kit.ts";

export interface Click {
  frame: Frame;
  /** The forms that weren't there before. */
  opened: WindowView[];
  /** Whether a window that was open has gone. */
  hasClosedOne: boolean;
  /** The message box that came up, if one did. */
  message?: WindowView;
  /** Just after one more click, which a modal window kept from the button. */
  blocked?: Frame;
}

export interface Session {
  start: Frame;
  main: WindowView;
  button: ControlView;
  clicks: Click[];
  opened: Opened[];
}

const CLICKS = 30;

export function findCreate(window: WindowView): ControlView | undefined {
  const buttons = controlsIn(window, "button");
  return saying("Create", buttons, /new|open|add|make|form|window/i) ??
    buttons[0];
}

export function clickCreate(robot: Robot, times = CLICKS): Session | undefined {
  const [start, main] = [robot.look(), robot.window];
  const button = findCreate(main);
  if (!button) return undefined;
  const clicks: Click[] = [];
  while (
    clicks.length < times && robot.isRunning && canClick(robot, main, button)
  ) {
    const one = clickOnce(robot, button);
    clicks.push(one);
    if (one.opened.length === 0) break;
    if (clicks.length === 1 && dialogOver(main, robot.look())) {
      one.blocked = click(robot, button).at(-1);
    }
    // Closing a modal window lets the other rules be judged.
    for (const window of one.opened.filter(({ modal }) => modal)) {
      dismiss(robot, window);
    }
    clearDialogs(robot, main);
  }
  const opened = clicks.flatMap(({ frame, opened }) =>
    opened.map((window) => ({ window, frame }))
  );
  return { start, main, button, clicks, opened };
}

function canClick(
  robot: Robot,
  main: WindowView,
  { id }: ControlView,
): boolean {
  const window = windowWithId(main.id, robot.look().screen);
  return window !== undefined && window.enabled &&
    controlsIn(window, "button").some((one) => one.id === id && one.enabled);
}

function clickOnce(robot: Robot, button: ControlView): Click {
  const known = robot.windows.map(({ id }) => id);
  const look = (frame: Frame): Click => {
    const fresh = frame.screen.windows.filter(({ id }) => !known.includes(id));
    return {
      frame,
      hasClosedOne: known.some((id) => !windowWithId(id, frame.screen)),
      opened: fresh.filter(({ kind }) => kind === "form"),
      message: fresh.find(({ kind }) => kind === "message-box"),
    };
  };
  // A window may move, change or close by itself after a while.
  const firstOpen = (frames: Frame[]): Click =>
    frames.map(look).find(({ opened }) => opened.length > 0) ??
      look(frames.at(-1)!);
  const first = firstOpen(click(robot, button));
  if (!first.message) return first;
  const second = firstOpen(dismiss(robot, first.message));
  return second.opened.length > 0 ? second : first;
}
