import type { CanvasExercise } from "../../engine/exercise.ts";
import { citing, listing } from "../wording.ts";
import { controls } from "./controls.ts";
import { explain } from "./explain.ts";
import { figures } from "./figures.ts";
import { game } from "./game.ts";
import { appleArea, rulebook } from "./rulebook.ts";
import { watchApple } from "./scenarios.ts";
import { scene } from "./scene.ts";
import { type AppleSettings, fields } from "./settings.ts";
import {
  type AppleEvent,
  type AppleInput,
  type AppleState,
  PANEL_Y,
  WIDEST_FIT,
} from "./state.ts";

export const exercise: CanvasExercise<
  AppleSettings,
  AppleState,
  AppleInput,
  AppleEvent
> = {
  slug: "apples",
  title: "Falling apples",
  language: "C# with Windows Forms",
  summary:
    "Catch each apple after it passes the horizon and before it hits the panel.",
  task: (_, skip = []) =>
    `Write a game in which apples drop${
      listing({ A3: "times", A4: "places" }, skip, (list) =>
        `, at random ${list},`)
    } from a tree that is out of view.` +
    citing(
      "A6",
      skip,
      ` The player catches them with the mouse${
        citing("A5", skip, " once they are low enough")
      }. A control panel must show how many have been caught. Its buttons and any other numbers are up to you.`,
    ),
  windowSize: ({ width }) =>
    `The field is ${PANEL_Y} pixels high, with the control panel below it. ${
      width
        ? `It is ${width} pixels wide.`
        : `You may choose its width; ${WIDEST_FIT} pixels suits a laptop.`
    } Positions are in pixels from its top-left corner: x grows to the right and y grows downward.`,
  names: { width: "The width of the field, in pixels." },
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
  rules: rulebook,
  explain,
  announced: ["A2", "A5", "A6", "A7", "A8", "A10"],
  game,
  canvas: {
    scene,
    controls,
    overlays: { catchZone: "Catch zone" },
    hasColourAid: true,
    rowArea: appleArea,
    figures,
    portrait: { rule: "A2", scenario: watchApple(1, 170) },
  },
};
