// The stages in which the game is played.
import {
  click,
  findForm,
  type Found,
  type Observation,
  type Robot,
  type Trial,
} from "../../../checker/kit.ts";
import { findTallies } from "./display_rules.ts";
import { playGames } from "./games.ts";
import { hasMenu, tryAbout, tryExit } from "./menu_rules.ts";
import { tryNewGame } from "./new_game_rule.ts";
import { type Reading, readPicks } from "./picks.ts";
import { confirmGuesses, readRounds, type Round } from "./rounds.ts";
import { readTable } from "./table.ts";

export type Seen = ReturnType<typeof observe>;

export function observe(trial: Trial, found: Found) {
  const { way } = found;
  const played = trial.stage("Playing rounds", 40_000, () => {
    const games = playGames(trial, way);
    const rounds = readRounds(games);
    const reading = readPicks(rounds);
    confirmGuesses(rounds);
    return { games, rounds, reading };
  });
  // The menu may be on a form that comes before the game's own.
  const toMenu = trial.stage(
    "Looking for the menu",
    4_000,
    () =>
      hasMenu(trial.start(way).window) ? way : findForm(
        trial,
        (window) => hasMenu(window) ? { isPlain: true } : undefined,
      )?.way ?? way,
  );
  const withMenu = <Seen>(play: (start: () => Robot) => Seen): () => Seen =>
    trial.stage(
      "Trying the menu",
      5_000,
      () => play(() => trial.start(toMenu())),
    );
  return {
    found,
    played,
    menu: withMenu((start) => start()),
    about: withMenu((start) => [...tryAbout(start())]),
    exit: withMenu((start) => [...tryExit(start)]),
    newGame: trial.stage(
      "Starting a new game",
      10_000,
      () => [
        ...tryNewGame(trial, trial.start(way), findTallies(played().rounds)),
      ],
    ),
    goAtOnce: trial.stage("Clicking Go before any pick", 2_000, () => {
      const robot = trial.start(way);
      const { go } = readTable(robot.window);
      robot.isOnOddPath = true;
      return go ? click(robot, go).at(-1)! : robot.look();
    }),
  };
}

/** The rules about rounds can't be tried until one can be played. */
export function ofRounds(
  cases: (
    rounds: Round[],
    reading: Reading,
    seen: Seen,
  ) => Iterable<Observation>,
): (seen: Seen) => Iterable<Observation> {
  return function* (seen) {
    const { rounds, reading } = seen.played();
    if (rounds.length === 0) yield { needs: "R5" };
    else yield* cases(rounds, reading, seen);
  };
}
