// Finds the two boxes, their labels and the button.
import {
  type Caption,
  captionsIn,
  controlsIn,
  type ControlView,
  isButton,
  namedBy,
  saying,
  type WindowView,
  without,
} from "../../../checker/kit.ts";

export interface LoginForm {
  window: WindowView;
  labels: Record<"Username:" | "Password:", Caption | undefined>;
  username?: ControlView;
  password?: ControlView;
  button?: ControlView;
}

const LIKE_USERNAME = /user|name|account|\bid\b|e-?mail/i;
const LIKE_PASSWORD = /pass|pwd|\bpin\b/i;
const LIKE_LOGIN = /log ?[io]n|sign ?in|submit|enter|\bok\b|\bgo\b|check/i;
const NOT_LOGIN = /exit|quit|close|cancel|clear|reset|show|^x$/i;

export function isLoginForm(window: WindowView): boolean {
  const boxes = controlsIn(window, "text-box");
  const words = [window.title, ...captionsIn(window).map(({ text }) => text)];
  return words.some((text) => /password|username/i.test(text)) &&
      controlsIn(window, "text-box", "button").length > 1 ||
    boxes.some(({ masked }) => masked) ||
    boxes.length > 1 && words.some((text) => /log ?in/i.test(text));
}

export function readForm(window: WindowView): LoginForm {
  const captions = captionsIn(window)
    .filter((one) => !isButton(one) && one.control?.kind !== "text-box")
    .sort((a, b) => a.text.length - b.text.length);
  const second = saying("Password", captions, LIKE_PASSWORD);
  const first = saying("Username", without(captions, second), LIKE_USERNAME);
  const boxes = controlsIn(window, "text-box");
  let password = second && namedBy(second, boxes);
  let username = first && namedBy(first, without(boxes, password));
  // A box that no label names is known by its mask, or by the usual order.
  const spare = without(boxes, username, password);
  if (username || spare.length > 1) {
    password ??= spare.findLast(({ masked }) => masked) ??
      spare[username ? 0 : 1];
  }
  username ??= without(spare, password)[0];
  const buttons = controlsIn(window, "button");
  const button = saying("Login", buttons, LIKE_LOGIN) ??
    buttons.find(({ text }) => !NOT_LOGIN.test(text));
  const labels = { "Username:": first, "Password:": second };
  return { window, labels, username, password, button };
}
