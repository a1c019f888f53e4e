import type { ElementExercise } from "../../engine/exercise.ts";
import type { NoSettings } from "../../engine/settings.ts";
import { anySize, listing } from "../wording.ts";
import { explain } from "./explain.ts";
import { game } from "./game.ts";
import { rulebook } from "./rulebook.ts";
import type { Match, MatchEvent, MatchInput } from "./rules.ts";

const SOUND_RULES = ["R10", "R11", "R12"];

export const exercise: ElementExercise<
  NoSettings,
  Match,
  MatchInput,
  MatchEvent
> = {
  slug: "rock-paper-scissors",
  title: "Rock, paper, scissors",
  language: "C# with Windows Forms",
  summary:
    "Play the computer, with a menu, pictures, tallies and a crowd that reacts.",
  task: (_, skip = []) =>
    "Write a game of rock, paper, scissors against the computer." +
    listing(
      {
        R1: "has a menu",
        R8: "shows each round in pictures",
        R9: "keeps a tally",
        [SOUND_RULES.find((rule) => !skip.includes(rule)) ?? "R10"]:
          "plays the sound of a crowd to suit the result",
      },
      skip,
      (list) => ` It ${list}.`,
    ) + " Naming and comments are marked too.",
  windowSize: anySize,
  howToPlay: [
    "Pick Rock, Paper or Scissors and press Go. Listen for what a second draw in a row does.",
  ],
  keys: { "← →": "Change your pick, or move along the menu", Enter: "Go" },
  parts: { all: { title: "Midterm question 4", marks: 100 } },
  question: { number: 4, isChoice: false },
  fields: {},
  rules: rulebook,
  explain,
  announced: ["R2", "R7", "R10", "R11", "R12"],
  game,
};
