// Types names and passwords into the form, and notes what it answers.
import {
  controlsIn,
  type Frame,
  mentions,
  type Opened,
  type Robot,
  textOf,
} from "../../../checker/kit.ts";
import { type LoginForm, readForm } from "./form.ts";

export interface Pair {
  username: string;
  password: string;
}

export interface Attempt extends Pair {
  /** As it looked just before Login was pressed. */
  form: Required<LoginForm>;
  /** A box with a length limit may cut a wrong pair down to the right one. */
  isWhole: boolean;
  typed: Frame;
  /** Just after. */
  answered: Frame;
  dialogs: Opened[];
  /** The robot gave up answering them. */
  isEndless: boolean;
}

export const [GRANTED, DENIED] = ["Access Granted!", "Access Denied!"];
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
  const blank = readForm(robot.window);
  if (!blank.username?.enabled || !blank.password || !blank.button) return;
  robot.act({ type: "fill", control: blank.username.id, text: pair.username });
  robot.act({ type: "fill", control: blank.password.id, text: pair.password });
  const typed = robot.look();
  const window = typed.windowWithId(blank.window.id);
  if (!window?.enabled) return;
  const fields = [blank.username, blank.password, blank.button];
  const [username, password, button] = fields
    .map((was) => window.controls.find(({ id }) => id === was.id) ?? was);
  const form = { ...blank, window, username, password, button };
  const isWhole = username.text.length === pair.username.length &&
    password.text.length === pair.password.length;
  const answered = robot.click(button).at(-1)!;
  const { dialogs } = robot.clearDialogs(window);
  const isEndless = !!robot.look().dialogOver(window);
  return { ...pair, form, isWhole, typed, answered, dialogs, isEndless };
}

/** The right pair with each check box ticked, and then with all of them, as one may have to be. */
export function logInTicked(start: () => Robot): Attempt[] {
  const places = [...controlsIn(start().window, "check-box").keys()];
  return [...places.map((place) => [place]), places].flatMap((chosen) => {
    const robot = start();
    robot.isOnOddPath = true;
    const { window } = robot;
    const boxes = controlsIn(window, "check-box");
    for (const box of boxes.filter((_, i) => chosen.includes(i))) {
      robot.click(box);
      robot.clearDialogs(window);
    }
    return logIn(robot, ACCOUNT) ?? [];
  });
}

/** Whether a message box, or a form shown like one, has these words in its text or title. */
export function gets({ dialogs }: Attempt, words: string): boolean {
  return dialogs.some(({ window }) =>
    mentions(`${window.title}\n${textOf(window)}`, words)
  );
}
