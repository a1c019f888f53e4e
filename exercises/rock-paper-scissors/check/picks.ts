// Works out what the computer picked in each round, from its words, its pictures or the results.
import {
  best,
  distinct,
  groupBy,
  groupsOf,
  isHabit,
  shareOf,
  theOnly,
  without,
} from "../../../checker/kit.ts";
import { type Pick, PICKS, type Winner } from "../rules.ts";
import { withKey } from "./display.ts";
import { type Round, winnerOf } from "./rounds.ts";
import { isBare, onlyPickIn } from "./wording.ts";

export interface Reading {
  /** Where the computer's picks were read. From the results alone, the winner can't be judged. */
  source: "words" | "pictures" | "results";
  /** The rounds whose picture of the computer's pick isn't what was played. */
  mispictured: Round[];
  /** The player's picks that are played as if they were others, and those others. */
  misheard: Map<Pick, Pick>;
}

/** One way of telling the computer's pick. */
type Clue = (round: Round) => Pick | undefined;

const ORDERS = ["012", "021", "102", "120", "201", "210"];
const NO_CLUE: Clue = () => undefined;

/** Sets each round's `computer` and `due`. */
export function readPicks(all: Round[]): Reading {
  const rounds = all.filter(({ player }) => player);
  const [bare, pictured] = [bareLabel(rounds), byPictures(rounds)];
  const written: Clue = (round) => round.written ?? bare(round);
  const isWritten = shareOf(rounds, written) > 1 / 2;
  const shown = isWritten ? written : pictured;
  const misheard = findMisheard(rounds, shown);
  const disagrees = (round: Round): boolean =>
    [written(round), pictured(round)].every(Boolean) &&
    written(round) !== pictured(round);
  let mispictured = isWritten ? rounds.filter(disagrees) : [];
  if (!isWritten && !misheard.size) {
    mispictured = againstResults(rounds, pictured);
  }
  const isPictured = shareOf(rounds, pictured) > 1 / 2 && !mispictured.length;
  const source = isWritten ? "words" : isPictured ? "pictures" : "results";
  for (const round of rounds) {
    round.computer = source === "results" ? implied(round) : shown(round);
    if (misheard.size > 0 || !round.computer) continue;
    round.due = winnerOf(round.player!, round.computer);
  }
  return { source, mispictured, misheard };
}

/** The program's own verdict, where we are sure that it is this round's and not one left over. */
function decision({ said, counted, isFresh }: Round): Winner | undefined {
  if (counted) return !said || said === counted ? counted : undefined;
  return isFresh ? said : undefined;
}

const implied: Clue = (round) => {
  const winner = round.counted ? decision(round) : round.said;
  return PICKS.find((pick) => winnerOf(round.player!, pick) === winner);
};

/** A label that only ever holds a pick, and not always the player's, gives the computer's. */
function bareLabel(rounds: Round[]): Clue {
  const clues = rounds[0]?.end.texts.map(({ key }): Clue => ({ end }) => {
    const { text = "", heading = "" } = withKey(end.texts, key) ?? {};
    const isOther = /win|los|last|prev|next/i.test(heading);
    return isBare(text) && !isOther ? onlyPickIn(text) : undefined;
  });
  const isComputers = (clue: Clue): boolean =>
    rounds.every(clue) &&
    distinct(rounds, (one) => one.player! + clue(one)).length === 9;
  return theOnly(clues?.filter(isComputers) ?? []) ?? NO_CLUE;
}

/** By the names of the files, or else by the player's own pictures, or else by what fits the results. */
function byPictures(rounds: Round[]): Clue {
  const steadyPicks = ({ steady }: Round): Pick[] =>
    steady.flatMap(({ pick }) => pick ?? []);
  // Beside two pictures that are named, drawn shapes are only decoration.
  const isAllSteady = (round: Round): boolean =>
    round.chancy.every(({ look }) =>
      isDrawn(look) && steadyPicks(round).length === 2
    );
  if (rounds.every(isAllSteady)) {
    return (round) => {
      const picks = steadyPicks(round);
      if (picks.length === 2) return picks[1 - picks.indexOf(round.player!)];
    };
  }
  // Drawn shapes are too much alike to go by.
  const samples = distinct(rounds, ({ player }) => player);
  const ownerOf = (look: string): Pick | undefined =>
    isDrawn(look) ? undefined : theOnly(
      samples.filter(({ steady }) => steady.some((one) => one.look === look)),
    )?.player;
  const named: Clue = ({ chancy }) =>
    theOnly(chancy.flatMap(({ pick, look }) => pick ?? ownerOf(look) ?? []));
  if (rounds.every(named)) return named;
  // A picture that comes with one result, whatever the player picked, shows only that result.
  const showings = rounds.flatMap((round) =>
    round.chancy.map(({ key }) => ({ key, round }))
  );
  const ofResults = groupsOf(showings, ({ key }) => key).filter((all) =>
    theOnly(all.map(({ round }) => round.said)) &&
    !theOnly(all.map(({ round }) => round.player))
  ).map(([{ key }]) => key);
  const lookOf = ({ chancy }: Round): string =>
    String(without(chancy.map(({ key }) => key), ...ofResults));
  return fitting(rounds, lookOf, 2 / 3) ?? NO_CLUE;
}

function isDrawn(look: string): boolean {
  return look.includes(",");
}

/** The best way of taking three looks for the three picks, if it explains this share of the results. */
function fitting(
  rounds: Round[],
  lookOf: (round: Round) => unknown,
  share: number,
): Clue | undefined {
  const looks = [...new Set(rounds.map(lookOf))];
  const decided = rounds.filter(decision);
  if (![2, 3].includes(looks.length) || decided.length < 30) return;
  const clues = ORDERS.map((order): Clue => (round) =>
    PICKS[Number(order[looks.indexOf(lookOf(round))])]
  );
  const fit = (clue: Clue): number =>
    shareOf(decided, (round) => clue(round) === implied(round));
  return best(clues.filter((clue) => fit(clue) >= share), fit);
}

/** Either one picture stands for two picks, or the pictures have changed places. */
function againstResults(rounds: Round[], pictured: Clue): Round[] {
  const decided = rounds.filter((round) => pictured(round) && decision(round));
  const isOff = (round: Round): boolean => implied(round) !== pictured(round);
  const hasTwoResults = (alike: Round[]): boolean =>
    groupsOf(alike, decision).filter(({ length }) => length >= 3).length > 1;
  const pairings = groupsOf(decided, (one) => one.player! + pictured(one));
  const isExplained = pairings.filter(hasTwoResults).length > 1 ||
    fitting(decided, pictured, 1);
  return isExplained && isHabit(decided, isOff, implied)
    ? decided.filter(isOff)
    : [];
}

/** All of a pick's results are another pick's, and no picture of it shows as the player's. */
function findMisheard(rounds: Round[], shown: Clue): Reading["misheard"] {
  const decided = rounds.filter((round) => shown(round) && decision(round));
  const groups = groupBy(decided, ({ player }) => player!);
  const playedAs = (pick: Pick): Pick | undefined => {
    const some = groups.get(pick) ?? [];
    if (some.length < 10 || theOnly(some.map(shown))) return;
    return PICKS.find((as) =>
      some.every((one) => winnerOf(as, shown(one)!) === decision(one))
    );
  };
  return new Map([...groups].flatMap(([pick, [{ steady }]]) => {
    const as = playedAs(pick);
    const isPictured = steady.some((picture) => picture.pick === pick);
    const isMisheard = as && as !== pick && playedAs(as) === as && !isPictured;
    return isMisheard ? [[pick, as]] : [];
  }));
}
