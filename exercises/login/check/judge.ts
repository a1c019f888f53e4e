import {
  findFormThat,
  type Found,
  type Judge,
  type Robot,
  type Trial,
} from "../../../checker/kit.ts";
import {
  ACCOUNT,
  type Attempt,
  gets,
  GRANTED,
  logIn,
  logInTicked,
  NEAR_PAIRS,
  type Pair,
  WRONG_PAIRS,
} from "./attempts.ts";
import { isLoginForm } from "./form.ts";
import { L1, L2, L3, L4, L5 } from "./rules.ts";

export type Seen = ReturnType<typeof observe>;

export const judge: Judge<Seen> = {
  lookedFor: "a form that asks for a username and a password",
  firstStep:
    "The first step is a form with the two labels, their text boxes and the Login button.",
  binding: [],
  find: (trial) => findFormThat(trial, isLoginForm),
  observe,
  rules: { L4, L3, L2, L1, L5 },
};

function observe(trial: Trial, { way }: Found) {
  const start = (): Robot => trial.start(way);
  // A program may limit the attempts, so each is the first of its run.
  const tryEach = (pairs: Pair[], robot = start): Attempt[] =>
    pairs.flatMap((pair) => logIn(robot(), pair) ?? [])
      .filter(({ isWhole }) => isWhole);
  // It may also remember that it has let someone in.
  const tryAfterRight = (): Attempt[] => {
    const robot = start();
    if (logIn(robot, ACCOUNT)?.form.window.id !== robot.window.id) return [];
    return tryEach([WRONG_PAIRS[0]], () => robot)
      .filter((attempt) => gets(attempt, GRANTED));
  };
  const tryWrong = (): Attempt[] =>
    tryEach(WRONG_PAIRS).concat(tryAfterRight());
  const tryNear = (): Attempt[] => tryEach(NEAR_PAIRS);
  return {
    opening: trial.stage("Reading the form", 4_000, () => start().look()),
    right: trial.stage("Logging in", 4_000, () => logIn(start(), ACCOUNT)),
    others: trial.stage("Trying wrong pairs", 20_000, tryWrong),
    near: trial.stage("Trying other capitals", 4_000, tryNear),
    ticked: trial.stage("Ticking boxes", 4_000, () => logInTicked(start)),
  };
}
