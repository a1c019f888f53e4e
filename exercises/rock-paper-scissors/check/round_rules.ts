// The two picks, and who wins.
import {
  type Case,
  controlsIn,
  groupBy,
  hasPictures,
  isBeyondLuck,
  mentions,
  onClick,
  onControl,
  quoted,
  type RuleCheck,
  says,
  theOnly,
} from "../../../checker/kit.ts";
import { type Pick, PICKS } from "../rules.ts";
import {
  evidenceOf,
  pairingOf,
  type Round,
  SPOKEN,
  spokenPairing,
} from "./rounds.ts";
import { ofRounds, type Seen } from "./seen.ts";
import { readTable } from "./table.ts";

export const R5: RuleCheck<Seen> = {
  expected:
    "The player picks “Rock”, “Paper” or “Scissors”, and “Go” plays that pick.",
  byHand: "Click Go before any pick, and then play each of the three.",
  claims: {
    ...Object.fromEntries(
      PICKS.map((pick) => [pick, `${pick.toLowerCase()} played`]),
    ),
    early: "your program survive Go before any pick",
  },
  *cases({ played, found, goAtOnce }) {
    const { games, rounds, reading: { misheard } } = played();
    const { frame } = games[0].start;
    const { window, options, go, isGuess } = readTable(frame.window);
    if (!options) {
      const wordless = controlsIn(
        window,
        "picture-box",
        "button",
        "radio-button",
      ).filter(({ text }) => !text);
      const mayHaveOne = !found.isThorough ||
        controlsIn(window, "text-box", "combo-box").length > 0 ||
        wordless.length > 2 ||
        window.controls.some(({ kind, text }) =>
          kind === "menu-item" && says(text, "Rock")
        );
      const hint =
        "Is there a control for each of the three, with the assignment's word on it?";
      return yield mayHaveOne
        ? { unless: "We couldn't find how the player picks." }
        : { missing: "There is no way to pick yet.", hint };
    }
    if (!go || !mentions(go.text, "Go")) {
      const mayBeThere = go ? go.image : isGuess && hasPictures(window) ||
        window.controls.some(({ text }) => says(text, "Go"));
      return yield {
        ...onControl(frame, window, go),
        unless: mayBeThere && "We couldn't find a button that says “Go”.",
        fault: {
          message: go
            ? `Your button says ${quoted(go.text)}, not “Go”.`
            : "Your form has no “Go” button.",
          hint:
            "The assignment has two steps: the pick, and then a button with a given word on it.",
        },
      };
    }
    const plays = games.flatMap(({ plays }) => plays);
    if (
      !go.clickSource && plays.length > 0 && plays.every(({ isDead }) => isDead)
    ) {
      return yield {
        missing: "Clicking Go does nothing yet.",
        hint: "Is a handler attached to the button's Click event?",
      };
    }
    for (const { player, isDead, displays } of plays) {
      const round = misheard?.has(player!) &&
        rounds.find((round) => round.displays === displays);
      const isNeverPlayed = plays.every((play) =>
        play.player !== player || play.isDead
      );
      yield {
        ...round
          ? evidenceOf(round)
          : onClick(displays.at(-1)!.frame, window, go),
        claim: player,
        unless: (isDead || round) && (isGuess || isDead && !isNeverPlayed) &&
          "We couldn't play every pick.",
        fault: isDead
          ? {
            standard: "habit",
            message:
              `We picked ${player} and clicked Go, and nothing happened.`,
            hint:
              "Does your handler run when Go is clicked, and what does it do with this pick?",
          }
          : round && {
            message: `When we pick ${player}, your program plays ${
              misheard!.get(player!)
            } for us.`,
            hint:
              "Follow this pick from its control to the place where you compare the two picks.",
          },
      };
    }
    yield { frame: goAtOnce(), claim: "early" };
  },
};

export const R6: RuleCheck<Seen> = {
  expected:
    "The computer picks any of the three at random, whatever the player picked.",
  byHand: "Play a dozen rounds, and see that the computer picks all three.",
  claims: Object.fromEntries(
    PICKS.map((
      pick,
    ) => [pick, `the computer pick all three against ${pick.toLowerCase()}`]),
  ),
  cases: ofRounds(function* (rounds, { source }, { played }) {
    const known = rounds.filter(({ computer }) => computer);
    const lacking = (some: Round[]): Pick[] =>
      PICKS.filter((pick) => !some.some(({ computer }) => computer === pick));
    const byPick = [...groupBy(known, ({ player }) => player).values()];
    const games = played().games.map(({ plays }) =>
      known.filter((round) =>
        plays.some(({ displays }) => displays === round.displays)
      )
    );
    const picksOf = (game: Round[]): unknown[] =>
      game.map(({ computer }) => computer);
    // Rounds that we couldn't read may hold the missing pick, and wrong results imply wrong picks.
    const isUnfit = source === "results" && lacking(known).length === 0 &&
      byPick.some((some) => lacking(some).length < 2);
    const unless = (known.length < played().games.flatMap(({ plays }) =>
          plays
        ).length || isUnfit) &&
      "The computer seems to leave out a pick, but we couldn't see every one.";
    const isScripted = games.length > 3 &&
      theOnly(
        games.filter(({ length }) => length >= 10).map((game) =>
          String(picksOf(game).slice(0, 10))
        ),
      );
    const onPick = (round: Round): Case => ({
      ...round.chancy[0]?.evidence ?? evidenceOf(round),
      cause: (writes) =>
        writes.choosing(round.end.frame, round.before.frame).slice(0, 1),
    });

    for (
      const some of [known, games[0], ...byPick].filter(({ length }) =>
        length > 2
      )
    ) {
      const [missing, round, follows] = [
        lacking(some),
        some[2],
        byPick.includes(some),
      ];
      const what = missing.length === 2
        ? `always picked ${round.computer}`
        : `never picked ${missing[0]}`;
      yield {
        ...onPick(round),
        claim: follows ? round.player : "all",
        unless: missing.length > 0 &&
          (unless ||
            !isBeyondLuck(some.length, 2 / 3) &&
              "We couldn't see enough of the computer's picks."),
        remark: isScripted &&
          "The computer makes the same picks in the same order in every run.",
        fault: missing.length > 0 && {
          message: `The computer ${what}${
            follows ? ` when the player picked ${round.player}` : ""
          }.`,
          happened: `It ${what}, in ${
            some === games[0] ? "a game of " : ""
          }${some.length} rounds.`,
          hint: follows
            ? "Does anything of the player's pick go into the computer's?"
            : missing.length === 2
            ? "Is a new random number drawn in each round, and is it the one that you use?"
            : "List the numbers that your call to Next can give. Is its upper limit one of them?",
        },
      };
    }
    // Its pick may also follow from the round before, by counting on or by answering the player's last.
    const followers = known.filter(({ previous }) => previous?.computer);
    for (
      const [whose, side] of [["its own", "computer"], [
        "the player's",
        "player",
      ]] as const
    ) {
      const groups = [
        ...groupBy(followers, ({ previous }) => previous![side]).values(),
      ];
      if (
        unless || groups.length === 0 ||
        !isBeyondLuck(followers.length - 3, 1 / 3) || groups.some((some) =>
          lacking(some).length < 2
        )
      ) continue;
      const message =
        `In ${followers.length} rounds, the computer's pick always followed from ${whose} last one.`;
      yield {
        ...onPick(followers[2]),
        fault: {
          message,
          hint:
            "Is a new random number drawn in each round, and is it the one that you use?",
        },
      };
    }
  }),
};

export const R7: RuleCheck<Seen> = {
  expected:
    "Equal picks draw. Rock beats scissors, scissors beat paper, and paper beats rock.",
  byHand: "Play until you have seen all nine pairings, and check each result.",
  claims: Object.fromEntries(
    PICKS.flatMap((player) =>
      PICKS.map((
        computer,
      ) => [
        `${player} ${computer}`,
        "the picks and the winner of all nine pairings",
      ])
    ),
  ),
  standard: "habit",
  cases: ofRounds(function* (rounds, { source, misheard, mispictured }) {
    if (misheard) yield { needs: "R5" };
    if (source === "results" && mispictured.length > 0) yield { needs: "R8" };
    yield* drawsByPictures(rounds);
    for (
      const round of source === "results" ? [] : rounds.filter(({ due }) => due)
    ) {
      const { said, counted, due, chancy, isSilent, sounds, rises, result } =
        round;
      // A picture that isn't the computer's pick may have the result painted in it.
      const mayBePictured = chancy.length > 1 ||
        source === "words" && chancy.some(({ pick }) => !pick);
      const namesNone = isSilent && sounds.length === 0 && !mayBePictured &&
        [...rises.values()].every((rise) => rise === 0);
      // Where the right tally rises, the winner was found, and only the words are wrong.
      const isRight = said === due || counted === due;
      const gave = said ? `says ${quoted(result!.text)}` : "names no winner";
      yield {
        ...evidenceOf(round),
        claim: pairingOf(round),
        unless: !isRight && !said && !namesNone &&
          "We couldn't read who won each round.",
        fault: !isRight && {
          message: `With ${spokenPairing(round)}, your program ${gave}.`,
          expected: `That is ${SPOKEN[due!]}.`,
          hint:
            "Follow these two picks through your conditions. Which is the first that is true?",
        },
      };
    }
  }),
};

/** Even where we can't tell which picture is which, two of the same three are a draw just when they match. */
function drawsByPictures(rounds: Round[]): Case[] {
  const pairs = rounds.filter(({ player, chancy, said }) =>
    !player && said && chancy.length === 2
  );
  const [own, other] = [0, 1].map((side) =>
    [...new Set(pairs.map(({ chancy }) => chancy[side].look))].sort()
  );
  return own.length !== 3 || String(own) !== String(other)
    ? []
    : pairs.map((round) => {
      const [a, b] = round.chancy.map(({ look }) => look);
      return {
        ...evidenceOf(round),
        claim: `${a} ${b}`,
        fault: (a === b) !== (round.said === "draw") && {
          message: `With two ${
            a === b ? "equal" : "different"
          } picks, your program says ${quoted(round.result!.text)}.`,
          hint:
            "List all nine pairings. Which of your conditions takes each of them?",
        },
      };
    });
}
