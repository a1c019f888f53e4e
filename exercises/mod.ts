import type { Assignment, Exercise } from "../engine/exercise.ts";
import { exercise as apples } from "./apples/mod.ts";
import { exercise as circle } from "./circle/mod.ts";
import { exercise as fish } from "./fish/mod.ts";
import { exercise as login } from "./login/mod.ts";
import { exercise as rockPaperScissors } from "./rock-paper-scissors/mod.ts";
import { exercise as windows } from "./windows/mod.ts";

/**
 * Listing an exercise here gives it its routes, its bundles and its card on the home page. Each
 * is checked with its own types in its `mod.ts`. This list erases them, so that the rest of the
 * site can treat all exercises alike.
 */
export const exercises: Exercise[] = [
  apples,
  fish,
  login,
  circle,
  windows,
  rockPaperScissors,
];

/** All that a program can be checked against. One that has nothing to play is listed only here. */
export const assignments: Assignment[] = [...exercises];
