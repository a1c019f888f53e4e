// The pictures, the result and the tallies.
import {
  best,
  bottom,
  type Box,
  distance,
  type Fault,
  findCounter,
  isLevel,
  type Maybe,
  quoted,
  right,
  type RuleCheck,
  smallest,
} from "../../../checker/kit.ts";
import type { Winner } from "../rules.ts";
import type { Display, Picture } from "./display.ts";
import type { Reading } from "./picks.ts";
import {
  agreedWinner,
  evidenceOf,
  pairingOf,
  type Round,
  SPOKEN,
  spokenPairing,
} from "./rounds.ts";
import { ofRounds, type Seen } from "./seen.ts";
import { sideHeaded, tallyNamed } from "./wording.ts";

const WINNERS: Winner[] = ["player", "computer", "draw"];
export const TALLIES: Record<Winner, string> = {
  player: "the player's wins",
  computer: "the computer's wins",
  draw: "draws",
};
/** A label that is further above a picture than this, in pixels, may not be its heading. */
const HEADING_GAP = 30;

export const R8: RuleCheck<Seen> = {
  expected:
    "A picture shows each side's pick, and a label says who won or that it was a draw.",
  byHand: "Play a few rounds, and look at both pictures and the result.",
  claims: {
    pictures: "a picture of each pick that we could make out",
    ...Object.fromEntries(
      WINNERS.map((
        winner,
      ) => [winner, `words for ${SPOKEN[winner]} that we could read`]),
    ),
  },
  standard: "habit",
  cases: ofRounds(function* (rounds, reading) {
    const looks = new Set(
      rounds.flatMap(({ chancy }) => chancy.map(({ look }) => look)),
    );
    // One picture of many may show both picks.
    const mayShowBoth = looks.size > 3 && rounds.every(hasTooFewPictures);
    for (const round of rounds) {
      const {
        player,
        computer,
        said,
        due,
        counted,
        isSilent,
        steady,
        chancy,
        result,
      } = round;
      const fault = wrongPicture(round, reading);
      yield {
        ...evidenceOf(round),
        claim: "pictures",
        circumstances: [`${player} `, ` ${computer}`, pairingOf(round)],
        unless: (fault ? mayShowBoth : steady.length + chancy.length < 2) &&
          "We couldn't make out a picture of each pick.",
        praise:
          "Both picks show as pictures, and a label gives the result. We go by a picture's name, and can't see into it.",
        fault,
      };
      // Only the words are at fault where the right tally rose. A further picture may have the result painted in it.
      const isWrong = due && counted === due &&
        (said ? said !== due : isSilent && chancy.length < 2);
      yield {
        ...evidenceOf(round),
        claim: isWrong ? due : said,
        circumstances: [pairingOf(round)],
        unless: !said && !isWrong &&
          "We couldn't read who won from your labels.",
        remark: result?.isMessage && rounds.every((one) =>
          one.said !== said || one.result?.isMessage
        ) &&
          "Your result comes in a message box, where the assignment has a label.",
        fault: isWrong && {
          message: `After ${SPOKEN[due]}, ${
            said
              ? `your result says ${quoted(result!.text)}`
              : "no label gives the result"
          }.`,
          hint:
            "The right tally rose, so the winner was found. What does that branch do to the result's label?",
        },
      };
    }
  }),
};

/** Three pictures that are always there may be marked in some way that we can't see. */
function hasTooFewPictures({ displays }: Round): boolean {
  return displays.every(({ pictures }) => pictures.length < 2);
}

function wrongPicture(
  round: Round,
  { mispictured, misheard }: Reading,
): Maybe<Fault> {
  const { player, computer, steady, chancy, end } = round;
  const hint =
    "Which picture does your code choose for each pick, and which box does it go in?";
  if (
    player && !misheard && chancy.length > 0 && steady.length > 0 &&
    steady.every(({ pick }) => pick && pick !== player)
  ) {
    return {
      message: `We picked ${player}, but the player's picture is of ${
        steady[0].pick
      }.`,
      hint,
      ...steady[0].evidence,
    };
  }
  if (computer && mispictured.includes(round)) {
    const message = `The round was played with ${
      spokenPairing(round)
    }, but the computer's picture shows something else.`;
    return { message, hint, ...computersPicture(round)?.evidence };
  }
  if (player !== computer && isSwapped(round)) {
    return {
      message:
        `We picked ${player}, and its picture showed under the computer's heading.`,
      hint:
        "Which box stands under each heading, and whose pick does your code put in it?",
      ...steady[0].evidence,
    };
  }
  return hasTooFewPictures(round) && {
    message: `${
      player && computer ? `With ${spokenPairing(round)}` : "After a round"
    }, we saw ${end.pictures.length > 0 ? "only one" : "no"} picture.`,
    hint:
      "Where do you set each picture, and is its box on the form and visible?",
    ...end.pictures[0]?.evidence,
  };
}

/** Two pictures stand side by side, and each is plainly headed as the other side's. */
function isSwapped({ player, steady, chancy, end }: Round): boolean {
  if (!player || steady.length !== 1 || chancy.length !== 1) return false;
  const [own, other] = [steady[0].evidence.mark!, chancy[0].evidence.mark!];
  return (steady[0].pick ?? player) === player && isLevel(own, other) &&
    sideAbove(own, other, end) === "computer" &&
    sideAbove(other, own, end) === "player";
}

/** The side named by the label that is just above this picture, and not above the other. */
function sideAbove(
  picture: Box,
  other: Box,
  { texts }: Display,
): Winner | undefined {
  const spans = (label: Box, box: Box): boolean =>
    label.x < right(box) && right(label) > box.x;
  const above = texts.filter(({ evidence: { mark } }) =>
    mark && spans(mark, picture) && !spans(mark, other) && mark.y < picture.y &&
    picture.y - bottom(mark) < HEADING_GAP
  );
  return sideHeaded(
    best(above, ({ evidence }) => evidence.mark!.y)?.text ?? "",
  );
}

/** A picture that doesn't change by chance is known as the computer's only by a label near it. */
function computersPicture({ chancy, steady, end }: Round): Picture | undefined {
  const labels = end.texts.filter(({ text }) => tallyNamed(text) === "computer")
    .flatMap(({ evidence }) => evidence.mark ?? []);
  return chancy[0] ??
    best(
      steady,
      ({ evidence }) =>
        -smallest(labels.map((label) => distance(label, evidence.mark!))),
    );
}

function agreedRounds(rounds: Round[]): Round[] {
  return rounds.filter((round) => agreedWinner(round) && !round.isReset);
}

/** For each winner, the key of the number that most nearly rises by 1 just when that is the result. */
export function findTallies(rounds: Round[]): Map<Winner, string> {
  const agreed = agreedRounds(rounds);
  const names = new Map(
    agreed.flatMap(({ end }) =>
      end.counters.map(({ key, named }) => [key, named] as const)
    ),
  );
  return new Map(WINNERS.flatMap((winner) => {
    const changes = agreed.map((round) => ({
      rises: round.rises,
      due: Number(agreedWinner(round) === winner),
    }));
    const key = changes.some(({ due }) => due) &&
      findCounter(changes, (key) => names.get(key) === winner);
    return key ? [[winner, key] as const] : [];
  }));
}

export const R9: RuleCheck<Seen> = {
  expected:
    "Each round adds 1 to the right one of three tallies, and the others stay.",
  byHand:
    "Play until you have seen a win, a loss and a draw, and watch the tallies.",
  claims: Object.fromEntries(
    WINNERS.map((
      winner,
    ) => [winner, `a tally of ${TALLIES[winner]} that we could follow`]),
  ),
  standard: "habit",
  cases: ofRounds(function* (rounds) {
    const [agreed, tallies] = [agreedRounds(rounds), findTallies(rounds)];
    // Tally marks, numbers in words or a message box may keep a count that we can't follow.
    const wordings = new Set(
      agreed.flatMap(({ end }) =>
        end.texts.map(({ text }) => text.replace(/\d+/g, ""))
      ),
    );
    const mayBeElsewhere = wordings.size > 3 * rounds[0].end.texts.length + 9 ||
      rounds.some(({ displays }) =>
        displays.some(({ texts }) =>
          texts.some(({ isMessage, text }) => isMessage && /\d/.test(text))
        )
      );
    const hint =
      "Follow this result to its count, and that count to its label. Which comes first?";
    if (
      !mayBeElsewhere && rounds.every(({ end }) => end.counters.length === 0)
    ) return yield { missing: "No tallies show yet.", hint };
    for (const round of agreed) {
      const { rises, counted, said, before, end } = round;
      const winner = agreedWinner(round)!;
      const riseOf = (side: Winner): number =>
        rises.get(tallies.get(side)!) ?? 0;
      const shown = end.counters.find(({ key }) => key === tallies.get(winner));
      const other = said && counted !== winner ? counted : undefined;
      const extra = WINNERS.find((side) =>
        side !== winner && riseOf(side) > 0 && tallies.get(side) !== shown?.key
      );
      const happened = other ?? extra
        ? `the tally of ${TALLIES[other ?? extra!]} rose`
        : !shown
        ? `we saw no tally of ${TALLIES[winner]} rise`
        : riseOf(winner) !== 1 &&
          `the tally of ${TALLIES[winner]} ${
            riseOf(winner)
              ? `went from ${shown.value - riseOf(winner)} to`
              : "stayed at"
          } ${shown.value}`;
      yield {
        ...shown?.evidence ?? evidenceOf(round),
        claim: winner,
        circumstances: [pairingOf(round)],
        cause: (writes) =>
          writes.changing(
            before.frame,
            end.frame,
            (was, now) =>
              now > was && end.counters.some(({ value }) => value === now),
          ).slice(-1),
        unless: !shown && mayBeElsewhere &&
          "We couldn't follow all three tallies.",
        fault: happened &&
          {
            message: `After ${SPOKEN[winner]}, ${happened}.`,
            hint: other ? "Which count rises, and which label shows it?" : hint,
          },
      };
    }
  }),
};
