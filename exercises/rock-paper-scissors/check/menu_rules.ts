// R1, R3 and R4: the menu, About and Exit.
import {
  controlsIn,
  type ControlView,
  type Evidence,
  type Frame,
  NO_WAY_IN,
  type Observation,
  onClick,
  onControl,
  type Opened,
  type Robot,
  saying,
  textOf,
  theOnly,
  type Trial,
  type WindowView,
  wording,
  wrong,
} from "../../../checker/kit.ts";
import type { Rule } from "./judge.ts";

const ITEMS = {
  "New Game": /\bnew\b|restart|reset/i,
  "About": /about|info|credits/i,
  "Exit": /exit|quit|close/i,
};
type Item = keyof typeof ITEMS;

/** It marks the item, with its menu open, and `until` is what came of choosing it. */
type Chosen = Evidence & { until: Frame; dialog?: Opened };

function menuItems({ controls }: WindowView): ControlView[] {
  const isMenu = ({ id }: ControlView) =>
    controls.some((it) => it.parent === id);
  return controls.filter(({ kind }) => kind === "menu-item")
    .sort((a, b) => Number(isMenu(a)) - Number(isMenu(b)));
}

export function hasMenu(window: WindowView): boolean {
  return menuItems(window).length > 0;
}

function openMenuOf(robot: Robot, { parent }: ControlView): void {
  const menu = menuItems(robot.window).find(({ id }) => id === parent);
  if (menu) robot.act({ type: "press", control: menu.id });
}

/** An item with other words, or a button, breaks R1, but can still show whether it works. */
export function choose(robot: Robot, words: Item): Chosen | undefined {
  const main = robot.window;
  const item = saying(words, menuItems(main), ITEMS[words]) ??
    saying(words, controlsIn(main, "button"));
  const inner = menuItems(main).filter(({ parent }) => parent === item?.id);
  const control = inner.length > 0 ? theOnly(inner) : item;
  if (!control?.enabled || !main.enabled || !robot.isRunning) return;
  openMenuOf(robot, control);
  const evidence = onClick(robot.look(), main, control);
  const until = robot.click(control).at(-1)!;
  return { ...evidence, until, dialog: until.dialogOver(main) };
}

export function notChosen(words: Item): Observation[] {
  return [{ needs: "R1" }, { unless: `We couldn't choose “${words}”.` }];
}

export const R1: Rule = {
  expected: "The main form has a menu with “New Game”, “About” and “Exit”.",
  *cases({ menu, found }) {
    const robot = menu();
    const { window } = robot;
    const [items, [bar]] = [menuItems(window), controlsIn(window, "menu-bar")];
    if (items.length === 0) {
      const hint = "Add a MenuStrip with the three items.";
      return yield found.isPlain || found.isThorough
        ? { missing: "Your form has no menu yet.", hint }
        : NO_WAY_IN;
    }
    for (const [words, alike] of Object.entries(ITEMS)) {
      const item = saying(words, items, alike);
      const worded = wording("menu item", words, item?.text);
      if (worded.fault) openMenuOf(robot, item ?? items[0]);
      yield { ...onControl(robot.look(), window, item ?? bar), ...worded };
    }
  },
};

export const R3: Rule = {
  expected: "“About” shows the about form.",
  cases: ({ about }) => about(),
};

export function tryAbout(trial: Trial, robot: Robot): Observation[] {
  const [before, chosen] = [robot.look(), choose(robot, "About")];
  if (!chosen) return notChosen("About");
  const [shown] = chosen.until.windowsSince(chosen.frame);
  const hasChanged = robot.windows.length > 0 &&
    contentsOf(robot.window) !==
      contentsOf(trial.control(before, robot.look()).window);
  // A form that is kept and shown again may not survive being closed.
  if (shown?.kind === "form" && !shown.lacksCloseButton) {
    robot.dismiss(shown);
    choose(robot, "About");
  }
  const does = shown ? "shows a message box" : "changes the main form";
  const remark = shown?.kind !== "form" &&
    `“About” ${does}, where the assignment has a form of its own.`;
  const fault = !shown && !hasChanged && wrong(
    "Choosing “About” shows nothing.",
    "Does the item's handler run, and does it show the form that it makes?",
  );
  return [{ ...chosen, until: robot.look(), remark, fault }];
}

function contentsOf(window: WindowView): string {
  const shown = controlsIn(window, "panel", "group-box", "picture-box");
  return String([textOf(window), ...shown.map(({ id, image }) => [id, image])]);
}

export const R4: Rule = {
  expected: "“Exit” ends the program.",
  cases: ({ exit }) => exit(),
};

/** A program may ask first, in any words, so the first answer is tried and then the second. */
export function tryExit(start: () => Robot, answer = 0): Observation[] {
  const robot = start();
  const [main, chosen] = [robot.window, choose(robot, "Exit")];
  if (!chosen) return notChosen("Exit");
  for (let asked = 0; asked < 3; asked++) {
    const dialog = robot.look().dialogOver(main);
    const buttons = dialog ? controlsIn(dialog.window, "button") : [];
    if (buttons.length > 0) robot.click(buttons[answer] ?? buttons[0]);
  }
  if (robot.program.state === "ended") return [{ frame: chosen.frame }];
  if (answer === 0) return tryExit(start, 1);
  const [happened, hint] = robot.windows.length === 0
    ? [
      "The window went, but the program is still running, unseen.",
      "A hidden form is still open. What ends the whole application?",
    ]
    : [
      "The form stayed open.",
      "Does the item's handler run, and what does it do?",
    ];
  const unless = robot.windows.some(({ id }) => id !== main.id) &&
    "“Exit” led to another window.";
  const fault = wrong("“Exit” doesn't end the program.", hint, { happened });
  return [{ ...chosen, until: robot.look(), unless, fault }];
}
