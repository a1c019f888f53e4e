import type { FormExercise } from "../../engine/exercise.ts";
import type { NoSettings } from "../../engine/settings.ts";
import { anySize } from "../wording.ts";
import { rulebook } from "./rulebook.ts";

export const exercise: FormExercise<NoSettings, { rule: "L3" | "L4" }> = {
  slug: "login",
  title: "Login",
  language: "C# with Windows Forms",
  summary: "Two text boxes, one conditional and a message box.",
  task: () =>
    "Write a form that asks for a username and a password, checks them against one known account, and gives the result in a message box. Naming and comments are marked too.",
  windowSize: anySize,
  howToPlay: [
    "Log in as `CHum220` with the password `CoolClass`, then try getting it wrong.",
    "The account is part of the exercise, and nothing lies behind it. What you type is checked on the server, and never stored or logged.",
  ],
  keys: { Enter: "Log in", Escape: "Dismiss the message box" },
  parts: { all: { title: "Midterm question 1", marks: 50 } },
  question: { number: 1, isChoice: true },
  fields: {},
  rules: rulebook,
  explain: ({ rule }) =>
    rule === "L3"
      ? "The username and the password both match exactly, so access is granted."
      : "The username, the password or both are wrong, so access is denied.",
  announced: [],
};
