// R1, R3 and R4: the menu, About and Exit.
import {
  act,
  click,
  controlsIn,
  type ControlView,
  dialogOver,
  dismiss,
  type Evidence,
  type Frame,
  mentions,
  type Observation,
  onClick,
  onControl,
  quoted,
  type Robot,
  type RuleCheck,
  saying,
  says,
  textOf,
  type WindowView,
} from "../../../checker/kit.ts";
import type { Seen } from "./seen.ts";

const ITEMS = {
  "New Game": /\bnew\b|restart|reset/i,
  "About": /about|info|credits/i,
  "Exit": /exit|quit|close/i,
};
type Item = keyof typeof ITEMS;

/** What came of choosing an item. */
export interface Chosen {
  main: WindowView;
  /** The item, with its menu open. */
  item: Evidence;
  frame: Frame;
}

function menuItems({ controls }: WindowView): ControlView[] {
  const isMenu = ({ id }: ControlView) =>
    controls.some(({ parent }) => parent === id);
  return controls.filter(({ kind }) => kind === "menu-item")
    .sort((a, b) => Number(isMenu(a)) - Number(isMenu(b)));
}

export function hasMenu(window: WindowView): boolean {
  return menuItems(window).length > 0;
}

/** An item with other words, or a button, breaks R1, but can still show whether it works. */
function findItem(window: WindowView, words: Item): ControlView | undefined {
  const items = menuItems(window);
  const item = saying(words, items, ITEMS[words]) ??
    saying(words, controlsIn(window, "button"));
  const inner = items.filter(({ parent }) => parent === item?.id);
  return inner.length === 0 ? item : inner.length === 1 ? inner[0] : undefined;
}

function openMenuOf(robot: Robot, window: WindowView, item: ControlView): void {
  const menu = menuItems(window).find(({ id }) => id === item.parent);
  if (menu) act(robot, { type: "press", control: menu.id });
}

/** Nothing is chosen if there is no such item, or if a dialog is in the way. */
export function choose(robot: Robot, words: Item): Chosen | undefined {
  const main = robot.window;
  const control = findItem(main, words);
  if (!control?.enabled || !main.enabled || !robot.isRunning) return undefined;
  openMenuOf(robot, main, control);
  const item = onClick(robot.look(), main, control);
  const frame = click(robot, control).at(-1)!;
  return { main, item, frame };
}

export function notChosen(words: Item): Observation[] {
  return [{ needs: "R1" }, { unless: `We couldn't choose “${words}”.` }];
}

export const R1: RuleCheck<Seen> = {
  expected: "The main form has a menu with “New Game”, “About” and “Exit”.",
  *cases({ menu, found }) {
    const robot = menu();
    const { window } = robot;
    const items = menuItems(window);
    const hint =
      "Compare each item's Text with the assignment. Is each item in the menu, and the menu on the form?";
    if (items.length === 0) {
      return yield found.isPlain || found.isThorough
        ? { missing: "Your form has no menu yet.", hint }
        : { unless: "We couldn't get past your start screen." };
    }
    for (const [words, alike] of Object.entries(ITEMS)) {
      const item = saying(words, items, alike);
      const isRight = item && mentions(item.text, words);
      if (!isRight) openMenuOf(robot, window, item ?? items[0]);
      yield {
        ...onControl(
          robot.look(),
          window,
          item ?? controlsIn(window, "menu-bar")[0],
        ),
        remark: item && !says(item.text, words) &&
          `Your menu has ${
            quoted(item.text)
          }, where the assignment has just “${words}”.`,
        fault: !isRight &&
          {
            message: item
              ? `Your menu says ${quoted(item.text)}, not “${words}”.`
              : `Your menu has no “${words}”.`,
            hint,
          },
      };
    }
  },
};

export const R3: RuleCheck<Seen> = {
  expected: "“About” shows the about form.",
  byHand: "Open it twice yourself.",
  cases: ({ about }) => about(),
};

export function* tryAbout(robot: Robot): Iterable<Observation> {
  const known = robot.windows.map(({ id }) => id);
  const chosen = choose(robot, "About");
  if (!chosen) return yield* notChosen("About");
  const shown = chosen.frame.screen.windows.find(({ id }) =>
    !known.includes(id)
  );
  const hasChanged = robot.windows.length > 0 &&
    contentsOf(robot.window) !== contentsOf(chosen.main);
  // A form that is kept and shown again may not survive being closed.
  if (shown?.kind === "form" && !shown.lacksCloseButton) {
    dismiss(robot, shown);
    choose(robot, "About");
  }
  yield {
    ...chosen.item,
    until: robot.look(),
    remark: shown?.kind !== "form" &&
      `“About” ${
        shown ? "shows a message box" : "changes the main form"
      }, where the assignment has a form of its own.`,
    fault: !shown && !hasChanged && {
      message: "Choosing “About” shows nothing.",
      hint:
        "Does the item's handler run, and does it show the form that it makes?",
    },
  };
}

function contentsOf(window: WindowView): string {
  const shown = controlsIn(window, "panel", "group-box", "picture-box");
  return String([textOf(window), ...shown.map(({ id, image }) => [id, image])]);
}

export const R4: RuleCheck<Seen> = {
  expected: "“Exit” ends the program.",
  byHand: "See that it ends the program.",
  cases: ({ exit }) => exit(),
};

/** A program may ask first, in any words, so each answer is tried. */
export function* tryExit(start: () => Robot): Iterable<Observation> {
  for (const answer of [0, 1]) {
    const robot = start();
    const chosen = choose(robot, "Exit");
    if (!chosen) return yield* notChosen("Exit");
    for (let asked = 0; asked < 3; asked++) {
      const dialog = dialogOver(chosen.main, robot.look());
      const buttons = dialog ? controlsIn(dialog.window, "button") : [];
      if (buttons.length > 0) click(robot, buttons[answer] ?? buttons[0]);
    }
    if (robot.program.state === "ended") return yield chosen.item;
    if (answer === 0) continue;
    const isHidden = robot.windows.length === 0;
    yield {
      ...chosen.item,
      until: robot.look(),
      unless: robot.windows.some(({ id }) => id !== chosen.main.id) &&
        "“Exit” led to another window.",
      fault: {
        message: "Choosing “Exit” doesn't end the program.",
        happened: isHidden
          ? "The window went, but the program is still running, unseen."
          : "The form stayed open.",
        hint: isHidden
          ? "A hidden form is still open. What ends the whole application?"
          : "Does the item's handler run, and what does it do?",
      },
    };
  }
}
