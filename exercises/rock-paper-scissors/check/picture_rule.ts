// The pictures of the two picks, and the words of the result.
import {
  best,
  bottom,
  type Box,
  claimEach,
  distance,
  distinct,
  type Flaw,
  groupsOf,
  isLevel,
  overlaps,
  quoted,
  smallest,
  wrong,
} from "../../../checker/kit.ts";
import { PICKS } from "../rules.ts";
import { type Display, type Picture, withKey } from "./display.ts";
import type { Rule } from "./judge.ts";
import type { Reading } from "./picks.ts";
import { ofRounds } from "./round_rules.ts";
import { onResult, pairingOf, type Round, SPOKEN, WINNERS } from "./rounds.ts";
import { sideHeaded, tallyNamed } from "./wording.ts";

/** A label that is further above a picture than this, in pixels, may not be its heading. */
const HEADING_GAP = 30;
const WHICH =
  "Which picture does your code choose for each pick, and which box does it go in?";

export const R8: Rule = {
  expected:
    "A picture shows each side's pick, and a label says who won or that it was a draw.",
  claims: {
    pictures: "a picture of each pick that we could make out",
    ...claimEach(
      WINNERS,
      (who) => `words for ${SPOKEN[who]} that we could read`,
    ),
  },
  standard: "habit",
  cases: ofRounds(function* ({ rounds, ...reading }) {
    if (rounds.every(isUnpictured)) {
      const hint =
        "Add a picture box for each side, and set its picture in each round.";
      return yield { missing: "No picture of a pick shows yet.", hint };
    }
    const looks = rounds.flatMap(({ chancy }) => chancy.map((it) => it.look));
    // One picture of many may show both picks.
    const mayShowBoth = new Set(looks).size > 3 &&
      rounds.every(hasTooFewPictures);
    const unsure = "We couldn't make out a picture of each pick.";
    const showsOnlyOne = !picturesComputer(rounds);
    const inLabels = rounds.filter(({ result }) => !result?.isMessage)
      .map(({ said }) => said);
    for (const round of rounds) {
      const { player, computer, said, due, steady, chancy, result } = round;
      const fault = wrongPicture(round, reading);
      const isShort = showsOnlyOne || steady.length + chancy.length < 2;
      yield {
        ...onResult(round),
        claim: "pictures",
        circumstances: [`${player} `, ` ${computer}`, pairingOf(round)],
        unless: !fault && isShort && unsure,
        doubt: fault && mayShowBoth && unsure,
        praise:
          "Both picks show as pictures, and a label gives the result. We go by a picture's name, and can't see into it.",
        fault,
      };
      // Only the words are at fault where the right tally rose. A further picture may have the result painted in it.
      const isWrong = due && round.counted === due &&
        (said ? said !== due : round.isSilent && chancy.length < 2);
      const shows = said
        ? `your result says ${quoted(result!.text)}`
        : "no label gives the result";
      yield {
        ...onResult(round),
        claim: isWrong ? due : said,
        circumstances: [pairingOf(round)],
        unless: !said && !isWrong &&
          "We couldn't read who won from your labels.",
        remark: !inLabels.includes(said) &&
          "Your result comes in a message box, where the assignment has a label.",
        fault: isWrong && wrong(
          `After ${SPOKEN[due]}, ${shows}.`,
          "The right tally rose, so the winner was found. What does that branch do to the result's label?",
        ),
      };
    }
  }),
};

/** Where the computer's pick changes by chance, some picture must go with it, and not just change, as a chart does. */
function picturesComputer(all: Round[]): boolean {
  const rounds = all.filter(({ computer }) => computer);
  return distinct(rounds, pairingOf).length <= PICKS.length ||
    groupsOf(rounds, ({ computer }) => computer).some((alike) =>
      alike[0].chancy.some(({ key }) =>
        alike.every(({ chancy }) => withKey(chancy, key))
      )
    );
}

/** Three pictures that are always there may be marked in some way that we can't see. */
function hasTooFewPictures({ displays }: Round): boolean {
  return displays.every(({ pictures }) => pictures.length < 2);
}

function isUnpictured(round: Round): boolean {
  return hasTooFewPictures(round) && !round.steady[0] && !round.chancy[0];
}

function wrongPicture(round: Round, { mispictured, misheard }: Reading): Flaw {
  const { player, computer, steady, chancy, end: { pictures } } = round;
  const [own] = steady;
  const pairing = pairingOf(round);
  const isOthers = own && steady.every(({ pick }) => pick && pick !== player);
  if (player && misheard.size === 0 && chancy.length > 0 && isOthers) {
    const message =
      `We picked ${player}, but the player's picture is of ${own.pick}.`;
    return wrong(message, WHICH, own.evidence);
  }
  if (computer && mispictured.includes(round)) {
    const message =
      `The round was played with ${pairing}, but the computer's picture shows something else.`;
    return wrong(message, WHICH, computersPicture(round)?.evidence);
  }
  if (player !== computer && isSwapped(round)) {
    return wrong(
      `We picked ${player}, and its picture showed under the computer's heading.`,
      "Which box stands under each heading, and whose pick does your code put in it?",
      own.evidence,
    );
  }
  const when = computer ? `With ${pairing}` : "After a round";
  return hasTooFewPictures(round) && wrong(
    `${when}, we saw ${pictures[0] ? "only one" : "no"} picture.`,
    "Each pick needs a picture box that is on the form and visible. Where is its picture set?",
    pictures[0]?.evidence,
  );
}

/** Two pictures stand side by side, and each is plainly headed as the other side's. */
function isSwapped({ player, steady, chancy, end }: Round): boolean {
  if (!player || steady.length !== 1 || chancy.length !== 1) return false;
  const [own, other] = [steady[0].evidence.mark!, chancy[0].evidence.mark!];
  return (steady[0].pick ?? player) === player && isLevel(own, other) &&
    sideHeaded(headingOf(own, other, end)) === "computer" &&
    sideHeaded(headingOf(other, own, end)) === "player";
}

/** The label that is just above this picture, and not above the other. */
function headingOf(picture: Box, other: Box, { texts }: Display): string {
  const spans = (label: Box, box: Box) => overlaps({ ...label, y: box.y }, box);
  const heads = (label: Box): boolean =>
    spans(label, picture) && !spans(label, other) && label.y < picture.y &&
    picture.y - bottom(label) < HEADING_GAP;
  const above = texts.filter(({ evidence: { mark } }) => mark && heads(mark));
  return best(above, ({ evidence }) => evidence.mark!.y)?.text ?? "";
}

/** A picture that doesn't change by chance is known as the computer's only by a label near it. */
function computersPicture({ chancy, steady, end }: Round): Picture | undefined {
  const labels = end.texts.filter(({ text }) => tallyNamed(text) === "computer")
    .flatMap(({ evidence }) => evidence.mark ?? []);
  const nearness = ({ evidence }: Picture): number =>
    -smallest(labels.map((label) => distance(label, evidence.mark!)));
  const named = [...chancy, ...steady].filter(({ pick }) => pick);
  const shown = chancy.find((one) => named.length < 2 || named.includes(one));
  return shown ?? best(steady, nearness);
}
