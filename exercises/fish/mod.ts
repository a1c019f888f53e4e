import type { CanvasExercise, Condition } from "../../engine/exercise.ts";
import { controls } from "./controls.ts";
import { explain } from "./explain.ts";
import { figures } from "./figures.ts";
import { game } from "./game.ts";
import { barrierArea, rulebook } from "./rulebook.ts";
import { swimIntoView } from "./scenarios.ts";
import { scene } from "./scene.ts";
import { fields, type FishSettings, hasPart } from "./settings.ts";
import type { FishEvent, FishInput, FishState } from "./state.ts";

const CONDITIONS: Record<string, Condition> = {
  F2: {
    text: "The tail earns no marks unless a loop draws it.",
    costs: "rule",
  },
  F6: {
    text:
      "The barriers earn no marks unless a loop makes them and they are drawn from arrays.",
    costs: "part",
  },
};

function task(settings: FishSettings, skip: string[] = []): string {
  return [
    "Write a game in which a fish swims across a window while the player steers it up and down. Build it one part at a time.",
    !skip.includes("F2") && CONDITIONS.F2.text,
    hasPart(settings, "B") && !skip.includes("F6") && CONDITIONS.F6.text,
    hasPart(settings, "F") &&
    "For part F, make any substantial addition. The ones listed are only suggestions. The program as a whole must use pixel coordinates, variables, conditionals, loops, functions, arrays and strings.",
  ].filter(Boolean).join(" ");
}

function aim(settings: FishSettings): string {
  if (!hasPart(settings, "B") || settings.barriers === 0) return "";
  if (!hasPart(settings, "D")) {
    return " It passes through barriers until part D.";
  }
  if (!hasPart(settings, "E") || settings.food === 0) return " Avoid red.";
  return settings.food === 100 ? " Eat green." : " Avoid red and eat green.";
}

export const exercise: CanvasExercise<
  FishSettings,
  FishState,
  FishInput,
  FishEvent
> = {
  slug: "fish",
  title: "Fish and barriers",
  language: "Processing",
  summary:
    "Steer a fish across a grid, around red barriers and into green food.",
  task,
  windowSize: ({ columns, rows, fishWidth, fishHeight }) =>
    `The window is ${columns * fishWidth} pixels wide and ${
      rows * fishHeight
    } high. Think of it as a grid of ${columns} columns and ${rows} rows, in which each cell is the size of the fish's body.`,
  names: {
    "fishWidth": "The width of the fish's body, in pixels.",
    "fishHeight": "The height of the fish's body, in pixels.",
    "fishX":
      "The x of the body's left side. At the window's left edge, x is 0.",
    "fishY":
      "The y of the body's top. At the window's top edge y is 0, and it grows downward.",
    "drawFish": "The function that you write to draw the fish.",
    "N_BARRIERS": "A constant that holds the number of barriers.",
    "x": "An array with the x of each barrier's left side.",
    "y": "An array with the y of each barrier's top.",
    "x[i]": "The x of barrier number i, where i counts from 0.",
    "y[i]": "The y of barrier number i.",
  },
  howToPlay: (
    settings,
  ) => [
    `Press Start. The fish swims by itself: steer it with Up and Down.${
      aim(settings)
    }`,
  ],
  keys: { "↑ ↓": "Move the fish up or down" },
  parts: {
    A: { title: "Part A: the fish", marks: 10 },
    B: { title: "Part B: barriers", marks: 35 },
    C: { title: "Part C: a new board", marks: 15 },
    D: { title: "Part D: crashes and the score", marks: 14 },
    E: { title: "Part E: food", marks: 10 },
    F: { title: "Part F: your own additions", marks: 16 },
  },
  conditions: CONDITIONS,
  fields,
  switches: ["part"],
  rules: rulebook,
  explain,
  announced: ["F5", "F9", "F10", "F13", "F15"],
  game,
  canvas: {
    scene,
    controls,
    overlays: { grid: "Grid", hitBoxes: "Hit boxes" },
    hasColourAid: true,
    rowArea: barrierArea,
    figures,
    portrait: { rule: "F4", scenario: swimIntoView },
  },
};
