import type { Judge } from "../checker/judge.ts";
import { judge as apples } from "./apples/check/judge.ts";
import { judge as circle } from "./circle/check/judge.ts";
import { judge as fish } from "./fish/check/judge.ts";
import { judge as login } from "./login/check/judge.ts";
import { judge as rockPaperScissors } from "./rock-paper-scissors/check/judge.ts";
import { judge as windows } from "./windows/check/judge.ts";

/**
 * Each assignment's judge, by slug. This list is apart from `mod.ts` so that the
 * exercise pages load none of the checker. An exercise that isn't here still works.
 */
export const judges: Record<string, Judge> = {
  apples,
  fish,
  login,
  circle,
  windows,
  "rock-paper-scissors": rockPaperScissors,
};
