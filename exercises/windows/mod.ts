import type { ElementExercise } from "../../engine/exercise.ts";
import type { NoSettings } from "../../engine/settings.ts";
import { anySize, listing } from "../wording.ts";
import { explain } from "./explain.ts";
import { game } from "./game.ts";
import { rulebook } from "./rulebook.ts";
import type { Desktop, DesktopEvent, DesktopInput } from "./rules.ts";

export const exercise: ElementExercise<
  NoSettings,
  Desktop,
  DesktopInput,
  DesktopEvent
> = {
  slug: "windows",
  title: "Modeless windows",
  language: "C# with Windows Forms",
  summary:
    "One button opens any number of windows, each with its own number, place and colour.",
  task: (_, skip = []) =>
    "Write a program whose main form has one button. Each click opens another modeless window" +
    listing(
      {
        W3: "a new place",
        W4: "the next number as its title",
        W5: "a random background colour",
      },
      skip,
      (list) => `, with ${list}`,
    ) + ". Naming and comments are marked too.",
  windowSize: anySize,
  howToPlay: [
    "Press Create a few times. Drag a window by its title bar, click it to raise it, or close it.",
  ],
  keys: {
    "← → ↑ ↓": "Move a window, while its title has focus",
    Enter: "Raise that window",
    Escape: "Close that window",
  },
  parts: { all: { title: "Midterm question 3", marks: 50 } },
  question: { number: 3, isChoice: true },
  fields: {},
  rules: rulebook,
  explain,
  announced: ["W2", "W4", "W6"],
  game,
};
