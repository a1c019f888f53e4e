// Types names and passwords into the form, and notes what it answers.
import {
  act,
  clearDialogs,
  click,
  type ControlView,
  type Frame,
  mentions,
  type Opened,
  type Robot,
  textOf,
  windowWithId,
} from "../../../checker/kit.ts";
import { type LoginForm, readForm } from "./form.ts";

export interface Pair {
  username: string;
  password: string;
}

export interface Attempt extends Pair {
  /** As it looked just before Login was pressed. */
  form: LoginForm;
  typed: Frame;
  /** Just after. */
  answered: Frame;
  dialogs: Opened[];
  /** Once the robot had answered them, or had given up. */
  end: Frame;
}

export const ACCOUNT: Pair = { username: "CHum220", password: "CoolClass" };
const { username, password } = ACCOUNT;

/** The plainest come first, as the first that fails is the one that is shown. */
export const WRONG_PAIRS: Pair[] = [
  { username, password: "letmein" },
  { username: "guest", password },
  { username: "guest", password: "letmein" },
  { username: "", password: "" },
  { username, password: "" },
  { username: "", password },
  { username: password, password: username },
  { username, password: `${password}1` },
  { username: `${username}1`, password },
  { username, password: "Cool" },
  { username: "CHum", password },
];

/** Only our ruling says that these are wrong. */
export const NEAR_PAIRS: Pair[] = [
  { username: username.toLowerCase(), password },
  { username, password: password.toLowerCase() },
  { username: `${username} `, password },
];

/** There is no attempt if the form can't be filled in. */
export function logIn(robot: Robot, pair: Pair): Attempt | undefined {
  const { window, username, password, button } = readForm(robot.window);
  if (!username.box?.enabled || !password.box || !button) return undefined;
  act(robot, { type: "fill", control: username.box.id, text: pair.username });
  act(robot, { type: "fill", control: password.box.id, text: pair.password });
  const typed = robot.look();
  const filled = windowWithId(window.id, typed.screen);
  if (!filled?.enabled) return undefined;
  const now = (control: ControlView) =>
    filled.controls.find(({ id }) => id === control.id) ?? control;
  const form = {
    window: filled,
    username: { ...username, box: now(username.box) },
    password: { ...password, box: now(password.box) },
    button: now(button),
  };
  const answered = click(robot, button).at(-1)!;
  const { dialogs } = clearDialogs(robot, window);
  return { ...pair, form, typed, answered, dialogs, end: robot.look() };
}

/** A box with a length limit may have cut a wrong pair down to the right one. */
export function wasTypedWhole({ form, username, password }: Attempt): boolean {
  return form.username.box!.text.length === username.length &&
    form.password.box!.text.length === password.length;
}

/** Whether a message box, or a form shown like one, has these words in its text or title. */
export function gets({ dialogs }: Attempt, words: string): boolean {
  return dialogs.some(({ window }) =>
    mentions(`${window.title}\n${textOf(window)}`, words)
  );
}
