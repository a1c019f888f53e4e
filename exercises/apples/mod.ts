import type { Exercise } from "../../engine/exercise.ts";
import { controls } from "./controls.ts";
import { explain } from "./explain.ts";
import { game } from "./game.ts";
import { appleArea, rules } from "./rulebook.ts";
import { watchApple } from "./scenarios.ts";
import { scene } from "./scene.ts";
import { fields } from "./settings.ts";

export const exercise: Exercise = {
  slug: "apples",
  title: "Falling apples",
  summary:
    "Catch each apple after it passes the horizon and before it hits the panel.",
  task: () =>
    "Write a game in which apples drop, at random times and places, from a tree that is out of view. The player catches them with the mouse once they are low enough, and a control panel runs the game and keeps the score.",
  howToPlay: [
    "Press Start, then click or tap each apple once it has reached the brown ground.",
  ],
  keys: { Space: "Reach for the lowest apple" },
  parts: {
    basic: { title: "The basic game" },
    advanced: { title: "Advanced options" },
  },
  fields,
  switches: ["concurrent", "wind", "drift"],
  rules,
  explain,
  announced: ["A2", "A5", "A6", "A7", "A8", "A10"],
  game,
  canvas: {
    scene,
    controls,
    overlays: { catchZone: "Catch zone" },
    hasColourAid: true,
    rowArea: appleArea,
    portrait: { rule: "A2", scenario: watchApple(1, 170) },
  },
};
