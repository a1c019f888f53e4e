// Reads each round from what the robot saw: its pictures, its words, its tallies and so its result.
import {
  distinct,
  type Evidence,
  groupBy,
  groupsOf,
  says,
  theOnly,
  without,
} from "../../../checker/kit.ts";
import { type Pick, PICKS, type Winner } from "../rules.ts";
import {
  countOf,
  type Display,
  isIn,
  type Picture,
  type Text,
  withKey,
} from "./display.ts";
import type { Play } from "./games.ts";
import {
  clausesOf,
  computersPickIn,
  guessWinnerIn,
  winnerIn,
  withoutPicks,
} from "./wording.ts";

export interface Round extends Play, Words, Tallies {
  /** The pictures that go with the player's pick, and those that change by chance. */
  steady: Picture[];
  chancy: Picture[];
  /** Nothing in its words tells it from any other round, but for picks and numbers. */
  isSilent?: boolean;
  /** These two are worked out from all the rounds together, in picks.ts. */
  computer?: Pick;
  due?: Winner;
}

interface Words {
  /** The computer's pick, where the program's words give it. */
  written?: Pick;
  /** The winner that its words name. */
  said?: Winner;
  result?: Text;
  /** Where its words are less plain, the winners that they seem to name. */
  guesses: Result[];
  /** The words of the result weren't there before this round. */
  isFresh: boolean;
  /** All that it said, without picks and numbers. */
  clauses: string[];
}

interface Tallies {
  /** How each number on the form changed. */
  rises: Map<string, number>;
  /** The only side whose tally rose, going by the tallies' captions. */
  counted?: Winner;
  /** A number fell, as when a match ends and the next begins. */
  isReset: boolean;
}

type Result = Text & { winner: Winner };

export const WINNERS: Winner[] = ["draw", "player", "computer"];
export const SPOKEN: Record<Winner, string> = {
  player: "a win for the player",
  computer: "a win for the computer",
  draw: "a draw",
};

export function readRounds(all: Play[]): Round[] {
  const plays = all.filter(({ isDead, player }) => !isDead || !player);
  if (plays.length === 0) return [];
  const scenery = plays[0].start.texts
    .filter((text) => plays.every(({ end }) => isIn(end.texts, text)));
  const rounds = plays.map((play): Round => {
    const readings = { ...wordsOf(play, scenery), ...talliesOf(play) };
    return { ...play, ...readings, steady: [], chancy: [] };
  });
  const common = rounds[0].clauses
    .filter((one) => rounds.every(({ clauses }) => clauses.includes(one)));
  for (const round of rounds) {
    round.isSilent = !round.result && !without(round.clauses, ...common).length;
  }
  sortPictures(rounds, ({ end }) => end) || sortPictures(rounds, lastPictured);
  // If results show but our click never brings one, then some other step plays the round.
  const shown = rounds.filter(({ result }) => result);
  return shown[0] && !shown.some(({ isFresh }) => isFresh) ? [] : rounds;
}

function talliesOf({ start, before, end: { counters } }: Play): Tallies {
  const rises = new Map(counters.map((now) => {
    const was = withKey(before.counters, now.key);
    return [now.key, countOf(now, start) - countOf(was, start)];
  }));
  const risen = counters.filter(({ key }) => rises.get(key)! > 0);
  const fallen = counters.filter(({ key }) => rises.get(key)! < 0);
  const counted = theOnly(risen.flatMap(({ named }) => named ?? []));
  return { rises, counted, isReset: fallen.some(({ value }) => value <= 1) };
}

function wordsOf(play: Play, scenery: Text[]): Words {
  const texts = textsOf(play).filter((one) =>
    !/:\s*$/.test(one.text) && !isIn(scenery, one)
  );
  const results = resultsIn(texts, winnerIn);
  const picks = texts.map((it) => computersPickIn(`${it.heading} ${it.text}`));
  const plain = texts.map(({ text }) =>
    withoutPicks(text).replace(/[\d.]+|s\b/g, "")
  );
  return {
    said: theOnly(results.map(({ winner }) => winner)),
    result: results.find(({ isMessage }) => !isMessage) ?? results[0],
    guesses: results.length > 0 ? [] : resultsIn(texts, guessWinnerIn),
    isFresh: results.some((result) => !isIn(play.before.texts, result)),
    written: theOnly(picks.filter(Boolean)),
    clauses: plain.flatMap(clausesOf).map((clause) => clause.trim()),
  };
}

/** Guesses are believed only if every one of them names the rightful winner, so none can accuse. */
export function confirmGuesses(rounds: Round[]): void {
  const guessed = rounds.filter(({ guesses, due }) => due && guesses[0]);
  const isRight = ({ guesses, due }: Round): boolean =>
    guesses.every(({ winner }) => winner === due);
  for (const round of guessed.every(isRight) ? guessed : []) {
    const { due: said, guesses: [result] } = round;
    Object.assign(round, { said, result, isSilent: false });
  }
}

/** The last thing that each label said in this round. Of a growing log, only the new part. */
function textsOf({ before, displays, end }: Play): Text[] {
  const latest = new Map<string, Text>();
  const namesWinner = (text: Text): boolean =>
    [winnerIn, guessWinnerIn].some((read) => resultsIn([text], read)[0]);
  for (const [i, display] of displays.entries()) {
    for (const one of display.texts) {
      const [{ text }, was] = [one, withKey(before.texts, one.key)?.text];
      const key = one.isMessage ? `${i} ${one.key}` : one.key;
      // A label that is back to how it was has been cleared for the next round.
      // But after a countdown, it may be giving the same result again.
      const earlier = latest.get(key);
      const isNews = text !== was || display === end &&
          (!earlier || !namesWinner(earlier) && namesWinner(one));
      if (!isNews || text.trim() === "") continue;
      const isLog = was && text !== was && text.includes("\n") &&
        (text.startsWith(was) || text.endsWith(was));
      latest.set(key, isLog ? { ...one, text: text.replace(was, "") } : one);
    }
  }
  return [...latest.values()];
}

function resultsIn(texts: Text[], read: typeof winnerIn): Result[] {
  return texts.flatMap((one) => {
    const isOfWinner = says(one.heading, "Winner");
    // Under "Computer", a bare "Win" is the computer's.
    const isHeaded = !isOfWinner && !/^$|result|outcome/i.test(one.heading);
    return clausesOf(isOfWinner ? `winner ${one.text}` : one.text)
      .flatMap((clause) => /\d/.test(clause) ? [] : read(clause) ?? [])
      .filter((winner) => winner === "draw" || !isHeaded)
      .map((winner) => ({ ...one, winner }));
  });
}

/** Sets each round's `steady` and `chancy`, and says whether any picture changes by chance. */
function sortPictures(
  rounds: Round[],
  displayOf: (play: Play) => Display,
): boolean {
  const showings = rounds.flatMap((round) =>
    distinct(displayOf(round).pictures, ({ key }) => key)
      .map(({ key }) => ({ key, player: round.player }))
  );
  const byPick = groupBy(rounds, ({ player }) => player);
  const isSteady = new Map<string, boolean>();
  for (const [key, all] of groupBy(showings, ({ key }) => key)) {
    const isScenery = all.length === rounds.length &&
      withKey(rounds[0].start.pictures, key);
    const isWithPick = groupsOf(all, ({ player }) => player)
      .every((some) => some.length === byPick.get(some[0].player)!.length);
    if (!isScenery) isSteady.set(key, isWithPick);
  }
  for (const round of rounds) {
    const { pictures } = displayOf(round);
    round.steady = pictures.filter(({ key }) => isSteady.get(key));
    round.chancy = pictures.filter(({ key }) => isSteady.get(key) === false);
  }
  return rounds.some(({ chancy }) => chancy.length > 0);
}

/** Some games clear their pictures once the result has been read. */
function lastPictured({ displays, end }: Play): Display {
  const keysOf = ({ pictures }: Display) =>
    String(pictures.map(({ key }) => key));
  return displays.findLast((display) => keysOf(display) !== keysOf(end)) ?? end;
}

/** Each pick beats the one before it in `PICKS`. */
export function winnerOf(player: Pick, computer: Pick): Winner {
  return WINNERS.at(PICKS.indexOf(player) - PICKS.indexOf(computer))!;
}

/** The winner, where the picks and the program's words don't disagree about it. */
export function agreedWinner(round: Round): Winner | undefined {
  const { said, due, isSilent, counted } = round;
  if (said) return said === (due ?? counted ?? said) ? said : undefined;
  // With no words to go by, another side's tally may have risen because the program took it for the winner.
  return (isSilent || counted) && counted !== due ? undefined : due;
}

/** Marks the result. Without one, it cites a line that the round ran, if any left a trace. */
export function onResult({ result, before, end, chancy }: Round): Evidence {
  const { frame, texts } = end;
  if (result) return { ...result.evidence, until: frame };
  const changed = texts.find((one) => !isIn(before.texts, one)) ?? chancy[0];
  return { frame, places: changed?.evidence.places ?? [frame.window.source] };
}

/** It completes "With …". */
export function pairingOf({ player, computer }: Partial<Round>): string {
  return `your ${player} against the computer's ${computer}`.toLowerCase();
}
