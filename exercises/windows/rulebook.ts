import type { Rule } from "../../engine/exercise.ts";
import type { Scenario } from "../../engine/scenario.ts";
import {
  type Desktop,
  type DesktopEvent,
  type DesktopInput,
  MOST_OPEN,
} from "./rules.ts";

/** Creates three windows, then does `next` to them until it has made `total`. */
function afterThree(
  rule: string,
  next?: (desktop: Desktop) => DesktopInput,
  total = 3,
): Scenario<Desktop, DesktopInput, DesktopEvent> {
  return {
    play: (desktop) =>
      desktop.count < 3 || !next ? { type: "create" } : next(desktop),
    until: (event, desktop) => event.rule === rule && desktop.count === total,
  };
}

export function rulebook(): Rule<Desktop, DesktopInput, DesktopEvent>[] {
  return [
    {
      id: "W1",
      source: "required",
      part: "all",
      text: "The main form has a single button, “Create”.",
      code: ["islands/stages/windows/MainForm.tsx#MainForm"],
      pointer: {
        at: ".main-form",
        caption: "The main form and its one button.",
      },
    },
    {
      id: "W2",
      source: "required",
      part: "all",
      text:
        "Each click creates and shows a new modeless window: the main form and every other window stay usable.",
      code: ["rules.ts#createWindow"],
      scenario: afterThree("W2"),
    },
    {
      id: "W3",
      source: "required",
      part: "all",
      text: "Each new window is at a different place.",
      ruling:
        "The windows cascade and wrap inside a desktop area, each to a place that no open window has. The main form stands outside that area.",
      reason: "Random places can repeat, and could cover “Create”.",
      code: [
        "rules.ts#freePlace",
        "rules.ts#placeInCascade",
        "rules.ts#isTaken",
      ],
      scenario: afterThree("W3"),
    },
    {
      id: "W4",
      source: "required",
      part: "all",
      text: "A new window's title is the next number.",
      ruling: "Titles start from “1”, and a number is never reused.",
      reason:
        "Counting only the open windows would give two of them the same title after a close.",
      code: ["rules.ts#createWindow"],
      scenario: afterThree(
        "W4",
        ({ windows }) =>
          windows.length === 3
            ? { type: "close", title: 3 }
            : { type: "create" },
        4,
      ),
    },
    {
      id: "W5",
      source: "required",
      part: "all",
      text: "A new window's background is a random colour.",
      ruling: "The title bar keeps its own colours.",
      reason: "The title must stay readable, whatever colour comes up.",
      code: ["rules.ts#randomColour"],
      scenario: afterThree("W5"),
    },
    {
      id: "W6",
      source: "ruling",
      part: "all",
      text:
        `A window can be raised, moved and closed, by pointer or keyboard, and can't be lost off an edge. At ${MOST_OPEN} open windows, Create says that the limit is reached.`,
      reason:
        "A desktop does all this for a real program; inside a page it is up to us.",
      code: ["rules.ts#arrangeWindow", "rules.ts#handleInput"],
      scenario: afterThree(
        "W6",
        () => ({ type: "move", title: 1, x: 320, y: 140 }),
      ),
    },
  ];
}
