import type { Assignment } from "../engine/exercise.ts";
import { exercise as circle } from "./circle/mod.ts";
import { exercise as login } from "./login/mod.ts";
import { exercise as rockPaperScissors } from "./rock-paper-scissors/mod.ts";
import { exercise as windows } from "./windows/mod.ts";

const questions: Assignment[] = [login, circle, windows, rockPaperScissors];

/** Its link takes the settings and the rules of all its questions. */
export const midterm: Assignment = {
  slug: "midterm",
  title: "The midterm",
  exam: { questions, choose: 2 },
  parts: {},
  fields: Object.assign({}, ...questions.map(({ fields }) => fields)),
  rules: (settings) => questions.flatMap(({ rules }) => rules(settings)),
};
