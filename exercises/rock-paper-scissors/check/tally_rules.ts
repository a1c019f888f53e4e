// The three tallies, and New Game, which clears them.
import {
  type Cases,
  claimEach,
  controlsIn,
  type ControlView,
  distinct,
  findCounter,
  type Frame,
  onControl,
  type Robot,
  saying,
  spokenChange,
  textOf,
  type Trial,
  without,
  wrong,
} from "../../../checker/kit.ts";
import type { Winner } from "../rules.ts";
import { type Counter, countOf, displayOf, withKey } from "./display.ts";
import { playGame } from "./games.ts";
import type { Rule } from "./judge.ts";
import { choose, notChosen } from "./menu_rules.ts";
import { ofRounds } from "./round_rules.ts";
import {
  agreedWinner,
  onResult,
  pairingOf,
  type Round,
  SPOKEN,
  WINNERS,
} from "./rounds.ts";

const TALLIES: Record<Winner, string> = {
  player: "tally of the player's wins",
  computer: "tally of the computer's wins",
  draw: "tally of draws",
};

export const R9: Rule = {
  expected:
    "Each round adds 1 to the right one of three tallies, and the others stay.",
  claims: claimEach(WINNERS, (who) => `a ${TALLIES[who]} that we could follow`),
  standard: "habit",
  cases: ofRounds(function* ({ rounds }) {
    const tallies = findTallies(rounds);
    const isElsewhere = mayCountElsewhere(rounds);
    if (!isElsewhere && rounds.every(({ end }) => end.counters.length === 0)) {
      const hint = "Keep a count of each result, and show each in a label.";
      yield { missing: "No tallies show yet.", hint };
    }
    for (const round of rounds.filter(isAgreed)) {
      const { rises, counted, said, before, end: { counters, frame } } = round;
      const winner = agreedWinner(round)!;
      const shown = withKey(counters, tallies.get(winner));
      const riseOf = (side: Winner): number =>
        rises.get(tallies.get(side)!) ?? 0;
      const other = said && counted !== winner && counted ||
        without(WINNERS, winner).find((side) =>
          riseOf(side) > 0 && tallies.get(side) !== shown?.key
        );
      const change = shown &&
        spokenChange(shown.value - riseOf(winner), shown.value);
      const happened = other && `the ${TALLIES[other]} rose` ||
        !shown && `we saw no ${TALLIES[winner]} rise` ||
        riseOf(winner) !== 1 && `the ${TALLIES[winner]} ${change}`;
      const isCount = (was: number, now: number): boolean =>
        now > was && counters.some(({ value }) => value === now);
      yield {
        ...shown?.evidence ?? onResult(round),
        claim: winner,
        circumstances: [pairingOf(round)],
        cause: (writes) =>
          writes.changing(before.frame, frame, isCount).slice(-1),
        doubt: !shown && isElsewhere &&
          "We couldn't follow all three tallies.",
        fault: happened && wrong(
          `After ${SPOKEN[winner]}, ${happened}.`,
          other
            ? "Which count rises, and which label shows it?"
            : "Follow this result to its count, and that count to its label. Which comes first?",
        ),
      };
    }
  }),
};

function isAgreed(round: Round): boolean {
  return !!agreedWinner(round) && !round.isReset;
}

/** For each winner, the key of the number that most nearly rises by 1 just when that is the result. */
function findTallies(all: Round[]): Map<Winner, string> {
  const rounds = all.filter(isAgreed);
  const counters = rounds.flatMap(({ end }) => end.counters).reverse();
  return new Map(WINNERS.flatMap((winner) => {
    const changes = rounds.map((round) => ({
      rises: round.rises,
      due: Number(agreedWinner(round) === winner),
    }));
    const key = changes.some(({ due }) => due) &&
      findCounter(changes, (key) => withKey(counters, key)?.named === winner);
    return key ? [[winner, key]] : [];
  }));
}

/** Tally marks, numbers in words or a message box may keep a count that we can't follow. */
function mayCountElsewhere(rounds: Round[]): boolean {
  const labels = rounds.filter(isAgreed).flatMap(({ end }) => end.texts);
  const wordings = distinct(labels, ({ text }) => text.replace(/\d+/g, ""));
  return wordings.length > 3 * rounds[0].end.texts.length + 9 ||
    rounds.flatMap(({ displays }) => displays).flatMap(({ texts }) => texts)
      .some(({ isMessage, text }) => isMessage && /\d/.test(text));
}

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

/** Answers it both ways, and plays on afterwards. The earlier `rounds` tell which numbers are the tallies. */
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
      .filter((one) => names.has(one.key) && countOf(one, start) > 0);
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
    robot.click(button);
    robot.clearDialogs(robot.window);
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
