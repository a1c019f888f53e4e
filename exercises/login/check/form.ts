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
} from "../../../checker/kit.ts";

export interface Field {
  label?: Caption;
  box?: ControlView;
}

export interface LoginForm {
  window: WindowView;
  username: Field;
  password: Field;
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
  const boxes = controlsIn(window, "text-box");
  const labels = captionsIn(window).filter((caption) =>
    !isButton(caption) && caption.control?.kind !== "text-box"
  )
    .sort((a, b) => a.text.length - b.text.length);
  const password = findField("Password", LIKE_PASSWORD, labels, boxes);
  const username = findField(
    "Username",
    LIKE_USERNAME,
    labels.filter((label) => label !== password.label),
    boxes.filter((box) => box !== password.box),
  );
  // A box that no label names is known by its mask, or by the usual order.
  const spare = boxes.filter((box) =>
    box !== username.box && box !== password.box
  );
  if (!password.box && (username.box || spare.length > 1)) {
    password.box = spare.findLast(({ masked }) => masked) ??
      spare[username.box ? 0 : 1];
  }
  username.box ??= spare.find((box) => box !== password.box);
  return { window, username, password, button: findButton(window) };
}

function findField(
  words: string,
  likeness: RegExp,
  labels: Caption[],
  boxes: ControlView[],
): Field {
  const label = saying(words, labels, likeness);
  return { label, box: label && namedBy(label, boxes) };
}

function findButton(window: WindowView): ControlView | undefined {
  const buttons = controlsIn(window, "button");
  return saying("Login", buttons, LIKE_LOGIN) ??
    buttons.find(({ text }) => !NOT_LOGIN.test(text));
}
