import type { CanvasExercise } from "../../engine/exercise.ts";
import { citing, listing } from "../wording.ts";
import { controls } from "./controls.ts";
import { explain } from "./explain.ts";
import { figures } from "./figures.ts";
import { game } from "./game.ts";
import { rulebook } from "./rulebook.ts";
import type { Circle, CircleEvent, Resize } from "./rules.ts";
import { scene } from "./scene.ts";
import { type CircleSettings, fields } from "./settings.ts";

export const exercise: CanvasExercise<
  CircleSettings,
  Circle,
  Resize,
  CircleEvent
> = {
  slug: "circle",
  title: "Bouncing circle",
  language: "C# with Windows Forms",
  summary:
    "A timer, a paint handler and a circle that never leaves its window.",
  task: (_, skip = []) =>
    "Write a program in which a circle travels diagonally across a window" +
    listing(
      { C3: "the sides", C4: "the top and bottom" },
      skip,
      (list, length) =>
        ` and bounces off ${length > 1 ? "all four edges" : list}`,
    ) + "." +
    citing(
      "C2",
      skip,
      " Move it from a timer and draw it in a paint handler.",
    ) + " Naming and comments are marked too.",
  windowSize: ({ width, height }) =>
    `The window is ${width} pixels wide and ${height} high, not counting its border and title bar.`,
  names: {
    x: "The distance in pixels from the window's left edge to the circle's centre.",
    y: "The distance in pixels from the window's top edge down to the circle's centre.",
  },
  howToPlay: [
    "Watch it bounce. Drag the window's bottom-right corner to resize it.",
  ],
  keys: { "← → ↑ ↓": "Resize the window, while its corner has focus" },
  parts: { all: { title: "Midterm question 2", marks: 50 } },
  question: { number: 2, isChoice: true },
  fields,
  rules: rulebook,
  explain,
  announced: ["C5"],
  game,
  canvas: {
    scene,
    controls,
    overlays: { velocity: "Velocity" },
    figures,
    portrait: { rule: "C1", scenario: {} },
  },
};
