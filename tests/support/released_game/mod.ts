import type { Exercise } from "../../engine/exercise.ts";
import { controls } from "./controls.ts";
import { explain } from "./explain.ts";
import { game } from "./game.ts";
import { ride, rules } from "./rulebook.ts";
import { scene } from "./scene.ts";
import { fields } from "./settings.ts";

export const exercise: Exercise = {
  slug: "lift",
  title: "Lift",
  summary: "A lift that goes where it is called.",
  task: () =>
    "Write a program in which a lift goes to the floor that it is called to.",
  howToPlay: ["Call the lift with the arrow keys."],
  keys: { "↑ ↓": "Call the lift" },
  parts: { all: { title: "The lift", marks: 20 } },
  fields,
  switches: ["express"],
  rules,
  explain,
  announced: ["E3"],
  game,
  canvas: {
    scene,
    controls,
    overlays: { cable: "Cable" },
    portrait: { rule: "E3", scenario: ride },
  },
};
