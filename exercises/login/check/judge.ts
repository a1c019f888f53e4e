import { findForm, type Judge } from "../../../checker/kit.ts";
import {
  ACCOUNT,
  type Attempt,
  gets,
  logIn,
  NEAR_PAIRS,
  type Pair,
  wasTypedWhole,
  WRONG_PAIRS,
} from "./attempts.ts";
import { isLoginForm } from "./form.ts";
import { GRANTED, L1, L2, L3, L4, L5, type Seen } from "./rules.ts";

export const judge: Judge<Seen> = {
  lookedFor: "a form that asks for a username and a password",
  firstStep:
    "The first step is a form with the two labels, their text boxes and the Login button.",
  binding: [],
  find: (trial) =>
    findForm(
      trial,
      (window) => isLoginForm(window) ? { isPlain: true } : undefined,
    ),
  rules: { L4, L3, L2, L1, L5 },
  observe(trial, { way }) {
    // A program may limit the attempts, so each is the first of its run.
    const tryEach = (pairs: Pair[]): Attempt[] =>
      pairs.flatMap((pair) => logIn(trial.start(way), pair) ?? []).filter(
        wasTypedWhole,
      );
    return {
      opening: trial.stage(
        "Reading the form",
        4_000,
        () => trial.start(way).look(),
      ),
      right: trial.stage(
        "Logging in",
        4_000,
        () => logIn(trial.start(way), ACCOUNT),
      ),
      wrong: trial.stage("Trying wrong names and passwords", 20_000, () => {
        // It may also remember that it has let someone in.
        const robot = trial.start(way);
        const next =
          logIn(robot, ACCOUNT)?.form.window.id === robot.window.id &&
          logIn(robot, WRONG_PAIRS[0]);
        return [
          ...tryEach(WRONG_PAIRS),
          ...next && gets(next, GRANTED) && wasTypedWhole(next) ? [next] : [],
        ];
      }),
      near: trial.stage(
        "Trying other capitals",
        4_000,
        () => tryEach(NEAR_PAIRS),
      ),
    };
  },
};
