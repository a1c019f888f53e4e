// Reads each round from what the robot saw: the pictures, the result's words and the tallies.
import { type Case, groupBy, theOnly } from "../../../checker/kit.ts";
import { type Pick, PICKS, type Winner } from "../rules.ts";
import type { Game, Play } from "./games.ts";
import type { Counter, Display, Picture, Text } from "./display.ts";
import {
  clausesOf,
  computersPickIn,
  guessWinnerIn,
  onlyPickIn,
  winnerIn,
  withoutPicks,
} from "./wording.ts";

export interface Round extends Play {
  /** The round before it in its game. */
  previous?: Round;
  /** How it ended. */
  end: Display;
  /** The pictures that go with the player's pick, and those that change by chance. */
  steady: Picture[];
  chancy: Picture[];
  /** The computer's pick, where the program's words give it. */
  written?: Pick;
  /** The winner that its words name. */
  said?: Winner;
  result?: Text;
  /** Where its words are less plain, the winners that they seem to name. */
  guesses?: { result: Text; winner: Winner }[];
  /** The words of the result weren't there before this round. */
  isFresh: boolean;
  /** Nothing in its words tells it from any other round, but for picks and numbers. */
  isSilent: boolean;
  /** How each number on the form changed. */
  rises: Map<string, number>;
  /** The only side whose tally rose, going by the tallies' captions. */
  counted?: Winner;
  /** A number fell, as when a match ends and the next begins. */
  isReset: boolean;
  /** These two are worked out from all the rounds together, in picks.ts. */
  computer?: Pick;
  due?: Winner;
}

export function readRounds(games: Game[]): Round[] {
  const rounds: Round[] = games.flatMap(({ start, plays }) => {
    let previous: Round | undefined;
    return plays.filter(({ isDead, player }) => !isDead || !player)
      .map((play) =>
        previous = { ...blank(play), ...talliesOf(play, start), previous }
      );
  });
  if (rounds.length === 0) return [];
  readWords(rounds, games[0].start);
  // If results show but our click never brings one, then some other step plays the round.
  const shown = rounds.filter(({ result }) => result);
  if (shown.length > 0 && !shown.some(({ isFresh }) => isFresh)) return [];
  readBarePicks(rounds);
  sortPictures(rounds, games[0].start);
  return rounds;
}

function blank(play: Play) {
  const end = play.displays.at(-1)!;
  return {
    ...play,
    end,
    steady: [],
    chancy: [],
    isFresh: false,
    isSilent: false,
  };
}

/** A label may start with any text, such as "label3", so until that changes it counts as 0. */
export function valueOf(
  counter: Counter | undefined,
  display: Display,
  start: Display,
): number {
  if (!counter) return 0;
  const textIn = ({ texts }: Display) =>
    texts.find(({ key }) => counter.key.startsWith(`${key} `))?.text;
  return textIn(display) === textIn(start) ? 0 : counter.value;
}

function talliesOf({ before, displays }: Play, start: Display) {
  const end = displays.at(-1)!;
  const rises = new Map(end.counters.map((counter) => {
    const was = before.counters.find(({ key }) => key === counter.key);
    return [
      counter.key,
      valueOf(counter, end, start) - valueOf(was, before, start),
    ];
  }));
  const named = end.counters.filter(({ named }) => named);
  const counted = theOnly(
    named.filter(({ key }) => rises.get(key)! > 0).map(({ named }) => named),
  );
  const isReset = end.counters.some(({ key, value }) =>
    rises.get(key)! < 0 && value <= 1
  );
  return { rises, counted, isReset };
}

function readWords(rounds: Round[], start: Display): void {
  const isScenery = ({ key, text }: Text) =>
    /:\s*$/.test(text) || isIn(start, key, text) &&
      rounds.every(({ end }) => isIn(end, key, text));
  const scenery = new Map<string, boolean>();
  const wordings = rounds.map((round) => {
    const texts = textsOf(round).filter((one) => {
      const name = `${one.key} ${one.text}`;
      if (!scenery.has(name)) scenery.set(name, isScenery(one));
      return !scenery.get(name);
    });
    const results = texts.flatMap((result) =>
      winnersIn(result).map((winner) => ({ result, winner }))
    );
    round.said = theOnly(results.map(({ winner }) => winner));
    round.result = (results.find(({ result }) =>
      !result.isMessage
    ) ?? results[0])?.result;
    round.guesses = results.length > 0
      ? []
      : texts.flatMap((result) =>
        winnersIn(result, guessWinnerIn).map((winner) => ({ result, winner }))
      );
    round.isFresh = results.some(({ result }) =>
      !isIn(round.before, result.key, result.text)
    );
    round.written = theOnly(texts.flatMap(({ heading, text }) =>
      computersPickIn(`${heading} ${text}`) ?? []
    ));
    return texts.flatMap(({ text }) =>
      clausesOf(withoutPicks(text).replace(/[\d.]+|s\b/g, ""))
    )
      .map((clause) =>
        clause.trim()
      );
  });
  const isCommon = (clause: string) =>
    wordings.every((all) => all.includes(clause));
  const common = new Set(wordings[0].filter(isCommon));
  for (const [i, round] of rounds.entries()) {
    round.isSilent = !round.result &&
      wordings[i].every((one) => common.has(one));
  }
}

/** Guesses are believed only if every one of them names the rightful winner, so none can accuse. */
export function confirmGuesses(rounds: Round[]): void {
  const guessed = rounds.filter(({ guesses, due }) => due && guesses?.length);
  const isRight = ({ guesses, due }: Round) =>
    guesses!.every(({ winner }) => winner === due);
  if (!guessed.every(isRight)) return;
  for (const round of guessed) {
    round.said = round.due;
    round.result = round.guesses![0].result;
    round.isSilent = false;
  }
}

/** A label that only ever holds a pick, and not always the player's, gives the computer's. */
function readBarePicks(rounds: Round[]): void {
  const pickAt = ({ end }: Round, key: string) => {
    const { text = "", heading = "" } =
      end.texts.find((one) => one.key === key) ?? {};
    const isBare = /^\W*\w+\W*$/.test(text) &&
      !/win|los|last|prev|next/i.test(heading);
    return isBare ? onlyPickIn(text) : undefined;
  };
  const keys = rounds[0].end.texts.map(({ key }) => key).filter((key) => {
    const pairings = new Set(
      rounds.map((round) => `${round.player} ${pickAt(round, key)}`),
    );
    return pairings.size === 9 && rounds.every((round) => pickAt(round, key));
  });
  if (keys.length !== 1) return;
  for (const round of rounds) round.written ??= pickAt(round, keys[0]);
}

function isIn({ texts }: Display, key: string, text: string): boolean {
  return texts.some((one) => one.key === key && one.text === text);
}

/** The last thing that each label said in this round. Of a growing log, only the new part. */
function textsOf({ before, displays, end }: Round): Text[] {
  const latest = new Map<string, Text>();
  for (const [i, display] of displays.entries()) {
    for (const one of display.texts) {
      const was = before.texts.find(({ key }) => key === one.key)?.text;
      const key = one.isMessage ? `${i} ${one.key}` : one.key;
      // A label that is back to how it was has been cleared for the next round.
      // But after a countdown, it may be giving the same result again.
      const earlier = latest.get(key);
      const isNews = one.text !== was || display === end &&
          (!earlier || !namesWinner(earlier) && namesWinner(one));
      if (!isNews || one.text.trim() === "") continue;
      const isLog = was && one.text.length > was.length &&
        /\n/.test(one.text) &&
        (one.text.startsWith(was) || one.text.endsWith(was));
      latest.set(
        key,
        isLog ? { ...one, text: one.text.replace(was, "") } : one,
      );
    }
  }
  return [...latest.values()];
}

function namesWinner(text: Text): boolean {
  return winnersIn(text).length + winnersIn(text, guessWinnerIn).length > 0;
}

function winnersIn({ heading, text }: Text, read = winnerIn): Winner[] {
  const whole = /^\W*winner\W*$/i.test(heading) ? `winner ${text}` : text;
  // Under "Computer", a bare "Win" is the computer's.
  const isHeaded = heading !== "" && whole === text &&
    !/result|outcome/i.test(heading);
  return clausesOf(whole).filter((clause) => !/\d/.test(clause))
    .flatMap((clause) => read(clause) ?? [])
    .filter((winner) => winner === "draw" || !isHeaded);
}

/** Some games clear their pictures once the result has been read, so the last display may not be the one. */
function sortPictures(rounds: Round[], start: Display): void {
  const keysOf = ({ pictures }: Display) =>
    String(pictures.map(({ key }) => key));
  const lastShown = ({ displays, end }: Round) =>
    displays.findLast((display) => keysOf(display) !== keysOf(end)) ?? end;
  for (const displayOf of [({ end }: Round) => end, lastShown]) {
    const shown = rounds.map((round) => displayOf(round).pictures);
    const roundsWith = groupBy(
      shown.flatMap((pictures, i) =>
        [...new Set(pictures.map(({ key }) => key))].map((key) => ({
          key,
          round: rounds[i],
        }))
      ),
      ({ key }) => key,
    );
    const kinds = new Map([...roundsWith].map(([key, found]) => {
      const showing = new Set(found.map(({ round }) => round));
      const isScenery = showing.size === rounds.length &&
        start.pictures.some((picture) => picture.key === key);
      const isSteady = [...PICKS, undefined].every((pick) =>
        new Set(
          rounds.filter(({ player }) => player === pick).map((round) =>
            showing.has(round)
          ),
        ).size < 2
      );
      return [key, isScenery ? "scenery" : isSteady ? "steady" : "chancy"];
    }));
    for (const [i, round] of rounds.entries()) {
      round.steady = shown[i].filter(({ key }) => kinds.get(key) === "steady");
      round.chancy = shown[i].filter(({ key }) => kinds.get(key) === "chancy");
    }
    if (rounds.some(({ chancy }) => chancy.length > 0)) return;
  }
}

/** Marks the result. Without one, it cites a line that the round ran, if any left a trace. */
export function evidenceOf({ result, before, end, chancy }: Round): Case {
  if (result) return { ...result.evidence, until: end.frame };
  const changed = end.texts.find(({ key, text }) => !isIn(before, key, text)) ??
    chancy[0];
  return {
    frame: end.frame,
    places: changed?.evidence.places ?? [end.frame.window.source],
  };
}

export function pairingOf({ player, computer }: Round): string {
  return `${player} ${computer}`;
}

export function spokenPairing({ player, computer }: Round): string {
  return `your ${player!.toLowerCase()} against the computer's ${
    computer!.toLowerCase()
  }`;
}

export const SPOKEN: Record<Winner, string> = {
  player: "a win for the player",
  computer: "a win for the computer",
  draw: "a draw",
};

/** The winner, where the picks and the program's words don't disagree about it. */
export function agreedWinner(
  { said, due, isSilent, counted }: Round,
): Winner | undefined {
  if (said && due) return said === due ? due : undefined;
  if (said) return !counted || counted === said ? said : undefined;
  return isSilent && counted !== due ? undefined : due;
}
