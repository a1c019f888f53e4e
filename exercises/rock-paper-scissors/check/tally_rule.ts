// The three tallies.
import {
  claimEach,
  distinct,
  findCounter,
  spokenChange,
  without,
  wrong,
} from "../../../checker/kit.ts";
import type { Winner } from "../rules.ts";
import { withKey } from "./display.ts";
import {
  agreedWinner,
  onResult,
  pairingOf,
  SPOKEN,
  WINNERS,
} from "./results.ts";
import type { Round } from "./rounds.ts";
import { ofRounds, type Rule } from "./seen.ts";

export const TALLIES: Record<Winner, string> = {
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
    const [tallies, isElsewhere] = [
      findTallies(rounds),
      mayCountElsewhere(rounds),
    ];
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
        unless: !shown && isElsewhere &&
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
export function findTallies(all: Round[]): Map<Winner, string> {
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
