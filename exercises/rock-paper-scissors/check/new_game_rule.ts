// New Game is answered both ways, and the game is played on afterwards.
import {
  type Cases,
  clearDialogs,
  click,
  controlsIn,
  type ControlView,
  distinct,
  type Frame,
  onControl,
  Robot,
  saying,
  textOf,
  type Trial,
  wrong,
} from "../../../checker/kit.ts";
import { type Counter, countOf, displayOf } from "./display.ts";
import { playGame } from "./games.ts";
import { choose, notChosen } from "./menu_rules.ts";
import type { Round } from "./rounds.ts";
import type { Rule } from "./seen.ts";
import { findTallies, TALLIES } from "./tally_rule.ts";

const MOST_ROUNDS = 40;
/** To such a question, Yes may be the answer that keeps the scores. */
const TURNED_ROUND =
  /keep|save|resume|carry on|(continue|stay)\b.*\b(current|this|playing)/i;
const ASKING =
  "How can a message box offer a choice, and tell you which button was pressed?";

export const R2: Rule = {
  expected:
    "“New Game” asks in a message box, and clears all the statistics only if the player agrees.",
  byHand: "Play a few rounds, and then answer it both ways.",
  claims: { cleared: "what each answer to “New Game” does" },
  cases: ({ newGame }) => newGame(),
};

/** The earlier `rounds` tell which numbers are the tallies. */
export function* tryNewGame(
  trial: Trial,
  robot: Robot,
  rounds: Round[],
): Cases {
  const start = displayOf(robot.look(), robot.window);
  const tallies = findTallies(rounds);
  const names = new Map([...tallies].map(([who, key]) => [key, TALLIES[who]]));
  const standing = (): Counter[] =>
    displayOf(robot.look(), robot.window).counters
      .filter((counter) =>
        names.has(counter.key) && countOf(counter, start) > 0
      );
  /** Plays until every tally has a count, and gives each as it first showed one. */
  const playOn = (): Counter[] => {
    const seen: Counter[] = [];
    for (let i = 0; i < MOST_ROUNDS && standing().length < tallies.size; i++) {
      if (playGame(trial, robot, 1).length === 0) break;
      seen.push(...standing());
    }
    return distinct(seen, ({ key }) => key);
  };
  const answer = (button: ControlView): Frame => {
    click(robot, button);
    clearDialogs(robot, robot.window);
    return robot.look();
  };
  playOn();
  const before = standing();

  const chosen = choose(robot, "New Game");
  if (!chosen) return yield* notChosen("New Game");
  if (!chosen.dialog) {
    const unless = before.length === 0 &&
      "“New Game” didn't ask, but there was no score to lose.";
    const fault = wrong("“New Game” doesn't ask for confirmation.", ASKING);
    return yield { ...chosen, unless, fault };
  }
  const { frame, window } = chosen.dialog;
  const buttons = controlsIn(window, "button");
  const isBox = window.kind === "message-box";
  yield {
    ...onControl(frame, window),
    remark: !isBox &&
      "“New Game” asks in a form of your own, where the assignment has a message box.",
    fault: isBox && buttons.length < 2 &&
      wrong("With only “OK” to press, the player can't say no.", ASKING),
  };
  const no = saying("No", buttons) ?? saying("Cancel", buttons);
  if (!no || TURNED_ROUND.test(textOf(window))) return;
  if (before.length === 0) return yield { needs: "R9" };

  const declined = answer(no);
  if (!robot.isRunning) return;
  if (standing().length < before.length) {
    const fault = wrong(
      `We answered “${no.text}”, and the tallies were cleared all the same.`,
      "MessageBox.Show gives back the answer. What does your code do with it?",
    );
    const { mark } = before[0].evidence;
    return yield { frame: declined, mark, places: [window.source], fault };
  }
  const again = choose(robot, "New Game")?.dialog?.window;
  const yes = again &&
    controlsIn(again, "button").find(({ text }) => text !== no.text);
  const accepted = yes && answer(yes);
  if (!accepted || !robot.isRunning) return;
  const [left] = standing();
  // A tally that was cleared only on the screen comes back with its old count.
  const tally = left ?? playOn().find(({ value }) => value > 1);
  if (!tally) return yield { frame: accepted, claim: "cleared" };
  const [name, { value, evidence }] = [names.get(tally.key), tally];
  const fault = left && wrong(
        `We answered “${yes.text}”, and the ${name} still shows ${value}.`,
        "Which answer does your code test for, and does it then clear every count and every label?",
      ) || wrong(
      `After a new game, the ${name} jumped from 0 to ${value}.`,
      "The label was cleared. What about the count behind it?",
    );
  yield { ...evidence, places: chosen.places, fault };
}
