// The two picks, and who wins.
import {
  type Cases,
  type Cause,
  claimEach,
  controlsIn,
  type Evidence,
  groupsOf,
  hasPictures,
  isBeyondLuck,
  onClick,
  onControl,
  pairsOf,
  quoted,
  says,
  theOnly,
  unwired,
  type WindowView,
  without,
  wording,
  wrong,
} from "../../../checker/kit.ts";
import { type Pick, PICKS } from "../rules.ts";
import type { Played, Rule } from "./judge.ts";
import { onResult, pairingOf, type Round, SPOKEN } from "./rounds.ts";
import { readTable } from "./table.ts";

export const R5: Rule = {
  expected:
    "The player picks “Rock”, “Paper” or “Scissors”, and “Go” plays that pick.",
  byHand: "Click Go before any pick, and then play each of the three.",
  claims: {
    ...claimEach(PICKS, (pick) => `${pick} played`),
    early: "your program survive Go before any pick",
  },
  *cases({ played, found, goAtOnce }) {
    const { plays, rounds, misheard } = played();
    const { before: frame, after } = goAtOnce();
    const { window, options, go, isGuess } = readTable(frame.window);
    if (!options) {
      const hint = "Add a radio button for each of the three picks.";
      return yield !found.isThorough || mayHidePicks(window)
        ? { unless: "We couldn't find how the player picks." }
        : { missing: "There is no way to pick yet.", hint };
    }
    const { fault } = wording("button", "Go", go?.text);
    if (!go || fault) {
      const mayBeThere = go ? go.image : isGuess && hasPictures(window) ||
        window.controls.some(({ text }) => says(text, "Go"));
      const unless = mayBeThere && "We couldn't find a button that says “Go”.";
      return yield { ...onControl(frame, window, go), unless, fault };
    }
    const live = plays.filter(({ isDead }) => !isDead).map((it) => it.player);
    if (!go.clickSource && plays[0] && !live[0]) yield unwired("Go");
    const unsure = "We couldn't play every pick.";
    for (const round of rounds.filter(({ player }) => misheard.has(player!))) {
      const other = misheard.get(round.player!);
      const fault = wrong(
        `When we pick ${round.player}, your program plays ${other} for us.`,
        "Follow this pick from its control to the place where you compare the two picks.",
      );
      yield { ...onResult(round), doubt: isGuess && unsure, fault };
    }
    for (const { player, isDead, end } of plays) {
      if (misheard.has(player!)) continue;
      yield {
        ...onClick(end.frame, window, go),
        claim: player,
        doubt: isDead && (isGuess || live.includes(player)) && unsure,
        fault: isDead && wrong(
          `We picked ${player} and clicked Go, and nothing happened.`,
          "Does your handler run when Go is clicked, and what does it do with this pick?",
          { standard: "habit" },
        ),
      };
    }
    yield { frame: after, claim: "early" };
  },
};

/** The player may pick by typing, by a picture or from a menu. */
function mayHidePicks(window: WindowView): boolean {
  const clickable = controlsIn(window, "picture-box", "button", "radio-button");
  return controlsIn(window, "text-box", "combo-box").length > 0 ||
    clickable.filter(({ text }) => !text).length > 2 ||
    window.controls.some((it) =>
      it.kind === "menu-item" && says(it.text, "Rock")
    );
}

/** The rules about rounds can't be tried until one can be played. */
export function ofRounds(cases: (played: Played) => Cases): Rule["cases"] {
  return ({ played }) =>
    played().rounds.length > 0 ? cases(played()) : [{ needs: "R5" }];
}

const ANEW =
  "Is a new random number drawn in each round, and is it the one that you use?";

export const R6: Rule = {
  expected:
    "The computer picks any of the three at random, whatever the player picked.",
  byHand: "Play a dozen rounds, and see that the computer picks all three.",
  claims: claimEach(
    PICKS,
    (pick) => `the computer pick all three against ${pick}`,
  ),
  cases: ofRounds(function* ({ plays, rounds, source }) {
    const known = rounds.filter(({ computer }) => computer);
    const byPick = groupsOf(known, ({ player }) => player);
    const games = groupsOf(known, ({ start }) => start);
    // Rounds that we couldn't read may hold the missing pick, and wrong results imply wrong picks.
    const isUnfit = source === "results" && lacking(known).length === 0 &&
      byPick.some((some) => lacking(some).length < 2);
    const isPartial = known.length < plays.length || isUnfit;
    const openings = games.filter(({ length }) => length >= 10)
      .map((game) => String(game.slice(0, 10).map(({ computer }) => computer)));
    const remark = openings.length > 3 && theOnly(openings) &&
      "The computer makes the same picks in the same order in every run.";
    for (const some of [known, games[0] ?? [], ...byPick]) {
      const [[missing, alsoMissing], round] = [lacking(some), some[2]];
      if (!round) continue;
      const claim = byPick.includes(some) ? round.player : undefined;
      const did = alsoMissing
        ? `always picked ${round.computer}`
        : `never picked ${missing}`;
      const when = claim ? ` when the player picked ${claim}` : "";
      const hint = claim
        ? "Does anything of the player's pick go into the computer's?"
        : alsoMissing
        ? ANEW
        : "List the numbers that your call to Next can give. Is its upper limit one of them?";
      const happened = `It ${did}, in ${some.length} rounds.`;
      const isProof = !isPartial && isBeyondLuck(some.length, 2 / 3);
      yield {
        ...onPick(round),
        claim,
        remark,
        unless: missing && !isProof &&
          `We never saw the computer pick ${missing}, but we couldn't read enough of its picks.`,
        fault: missing &&
          wrong(`The computer ${did}${when}.`, hint, { happened }),
      };
    }
    // Its pick may also follow from the round before, by counting on or by answering the player's last.
    const pairs = games.flatMap(pairsOf);
    if (isPartial || !isBeyondLuck(pairs.length - 3, 1 / 3)) return;
    for (const side of ["computer", "player"] as const) {
      const follows = groupsOf(pairs, ([last]) => last[side])
        .every((some) => theOnly(some.map(([, next]) => next.computer)));
      const message =
        `In ${pairs.length} rounds, the computer's pick always followed from the ${side}'s last one.`;
      if (follows) {
        yield { ...onPick(pairs[2][1]), fault: wrong(message, ANEW) };
      }
    }
  }),
};

function lacking(rounds: Round[]): Pick[] {
  return without([...PICKS], ...rounds.map(({ computer }) => computer));
}

function onPick(round: Round): Evidence {
  const cause: Cause = (writes) =>
    writes.choosing(round.end.frame, round.before.frame).slice(0, 1);
  return { ...round.chancy[0]?.evidence ?? onResult(round), cause };
}

const PAIRINGS = PICKS.flatMap((player) =>
  PICKS.map((computer) => pairingOf({ player, computer }))
);

export const R7: Rule = {
  expected:
    "Equal picks draw. Rock beats scissors, scissors beat paper, and paper beats rock.",
  byHand: "Play until you have seen all nine pairings, and check each result.",
  claims: claimEach(
    PAIRINGS,
    () => "both picks and the winner of all nine pairings",
  ),
  standard: "habit",
  cases: ofRounds(function* ({ rounds, source, misheard, mispictured }) {
    if (misheard.size > 0) yield { needs: "R5" };
    if (source === "results" && mispictured.length > 0) yield { needs: "R8" };
    yield* drawsByPictures(rounds);
    if (source === "results") return;
    for (const round of rounds.filter(({ due }) => due)) {
      const { said, counted, due, chancy, sounds, rises, result } = round;
      // A picture that isn't the computer's pick may have the result painted in it.
      const mayBePictured = chancy.length > 1 ||
        source === "words" && chancy.some(({ pick }) => !pick);
      const namesNone = round.isSilent && sounds.length === 0 &&
        !mayBePictured && ![...rises.values()].some(Boolean);
      // Where the right tally rises, the winner was found, and only the words are wrong.
      const isWrong = said !== due && counted !== due;
      const gave = said ? `says ${quoted(result!.text)}` : "names no winner";
      yield {
        ...onResult(round),
        claim: pairingOf(round),
        doubt: isWrong && !said && !namesNone &&
          "We couldn't read who won each round.",
        fault: isWrong && wrong(
          `With ${pairingOf(round)}, your program ${gave}.`,
          "Follow these two picks through your conditions. Which is the first that is true?",
          { expected: `That is ${SPOKEN[due!]}.` },
        ),
      };
    }
  }),
};

/** Even where we can't tell which picture is which, two of the same three are a draw just when they match. */
function* drawsByPictures(all: Round[]): Cases {
  const rounds = all.filter(({ player, chancy, said }) =>
    !player && said && chancy.length === 2
  );
  const looksOf = (side: number): string[] =>
    [...new Set(rounds.map(({ chancy }) => chancy[side].look))].sort();
  if (looksOf(0).length !== 3 || `${looksOf(0)}` !== `${looksOf(1)}`) return;
  for (const round of rounds) {
    const [a, b] = round.chancy.map(({ look }) => look);
    const picks = a === b ? "equal" : "different";
    const words = quoted(round.result!.text);
    const fault = (a === b) !== (round.said === "draw") && wrong(
      `With two ${picks} picks, your program says ${words}.`,
      "List all nine pairings. Which of your conditions takes each of them?",
    );
    yield { ...onResult(round), claim: `${a} ${b}`, fault };
  }
}
