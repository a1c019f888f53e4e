// New Game is answered both ways, and the game is played on afterwards.
import {
  clearDialogs,
  click,
  controlsIn,
  type ControlView,
  dialogOver,
  type Frame,
  type Observation,
  onControl,
  type Robot,
  type RuleCheck,
  saying,
  textOf,
  type Trial,
} from "../../../checker/kit.ts";
import type { Winner } from "../rules.ts";
import { type Counter, displayOf } from "./display.ts";
import { TALLIES } from "./display_rules.ts";
import { playGame } from "./games.ts";
import { choose, notChosen } from "./menu_rules.ts";
import { valueOf } from "./rounds.ts";
import type { Seen } from "./seen.ts";

const MOST_ROUNDS = 40;
/** To such a question, Yes may be the answer that keeps the scores. */
const TURNED_ROUND =
  /keep|save|resume|carry on|(continue|stay)\b.*\b(current|this|playing)/i;
const ASKING =
  "How can a message box offer a choice, and tell you which button was pressed?";

export const R2: RuleCheck<Seen> = {
  expected:
    "“New Game” asks in a message box, and clears all the statistics only if the player agrees.",
  byHand: "Play a few rounds, and then answer it both ways.",
  claims: { cleared: "what each answer to “New Game” does" },
  cases: ({ newGame }) => newGame(),
};

/** `tallies` are the keys of the numbers that were seen to count results. */
export function* tryNewGame(
  trial: Trial,
  robot: Robot,
  tallies: Map<Winner, string>,
): Iterable<Observation> {
  const start = displayOf(robot.look(), robot.window);
  const winners = new Map([...tallies].map(([winner, key]) => [key, winner]));
  const spokenTally = ({ key }: Counter): string =>
    `the tally of ${TALLIES[winners.get(key)!]}`;
  const standing = (): Counter[] => {
    const display = displayOf(robot.look(), robot.window);
    return display.counters.filter((counter) =>
      winners.has(counter.key) && valueOf(counter, display, start) > 0
    );
  };
  /** Plays until every tally has a count, and gives each as it first showed one. */
  const playOn = (): Counter[] => {
    const firsts: Counter[] = [];
    for (
      let i = 0;
      i < MOST_ROUNDS && standing().length < tallies.size &&
      playGame(trial, robot, 1).plays.length > 0;
      i++
    ) {
      firsts.push(
        ...standing().filter(({ key }) =>
          !firsts.some((first) => first.key === key)
        ),
      );
    }
    return firsts;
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
  const dialog = dialogOver(chosen.main, chosen.frame);
  if (!dialog) {
    const unless = before.length === 0 &&
      "“New Game” didn't ask, but there was no score to lose.";
    return yield {
      ...chosen.item,
      until: chosen.frame,
      unless,
      fault: {
        message: "“New Game” doesn't ask for confirmation.",
        hint: ASKING,
      },
    };
  }
  const buttons = controlsIn(dialog.window, "button");
  const isBox = dialog.window.kind === "message-box";
  yield {
    ...onControl(dialog.frame, dialog.window),
    remark: !isBox &&
      "“New Game” asks in a form of your own, where the assignment has a message box.",
    fault: isBox && buttons.length < 2 &&
      {
        message: "Your message box has only “OK”, so the player can't say no.",
        hint: ASKING,
      },
  };
  const no = saying("No", buttons) ?? saying("Cancel", buttons);
  if (!no || TURNED_ROUND.test(textOf(dialog.window))) return;
  if (before.length === 0) return yield { needs: "R9" };

  const declined = answer(no);
  if (!robot.isRunning) return;
  if (standing().length < before.length) {
    return yield {
      frame: declined,
      mark: before[0].evidence.mark,
      places: [dialog.window.source],
      fault: {
        message:
          `We answered “${no.text}”, and the tallies were cleared all the same.`,
        hint:
          "MessageBox.Show gives back the answer. What does your code do with it?",
      },
    };
  }
  const again = choose(robot, "New Game");
  const yes = again &&
    controlsIn(
      dialogOver(again.main, again.frame)?.window ?? dialog.window,
      "button",
    ).find(({ text }) => text !== no.text);
  const accepted = yes && answer(yes);
  if (!accepted || !robot.isRunning) return;
  const [left] = standing();
  // A tally that was cleared only on the screen comes back with its old count.
  const carried = left ? undefined : playOn().find(({ value }) => value > 1);
  yield {
    ...(left ?? carried)?.evidence ?? { frame: accepted },
    claim: "cleared",
    ...(left ?? carried) && { places: again.item.places },
    fault: left
      ? {
        message: `We answered “${yes.text}”, and ${
          spokenTally(left)
        } still shows ${left.value}.`,
        hint:
          "Which answer does your code test for, and does it then clear every count and every label?",
      }
      : carried && {
        message: `After a new game, ${
          spokenTally(carried)
        } jumped from 0 to ${carried.value}.`,
        hint: "The label was cleared. What about the count behind it?",
      },
  };
}
