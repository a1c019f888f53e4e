// The stages in which the game is played.
import {
  type Cases,
  click,
  findFormThat,
  type Found,
  Robot,
  type RuleCheck,
  type Trial,
} from "../../../checker/kit.ts";
import { playGames } from "./games.ts";
import { hasMenu, tryAbout, tryExit } from "./menu_rules.ts";
import { tryNewGame } from "./new_game_rule.ts";
import { readPicks } from "./picks.ts";
import { confirmGuesses, readRounds } from "./rounds.ts";
import { readTable } from "./table.ts";

export type Seen = ReturnType<typeof observe>;
export type Rule = RuleCheck<Seen>;
export type Played = ReturnType<Seen["played"]>;

export function observe(trial: Trial, found: Found) {
  const { way } = found;
  const played = trial.stage("Playing rounds", 40_000, () => {
    const plays = playGames(trial, way);
    const rounds = readRounds(plays);
    const reading = readPicks(rounds);
    confirmGuesses(rounds);
    return { plays, rounds, ...reading };
  });
  // The menu may be on a form that comes before the game's own.
  const toMenu = trial.stage("Looking for the menu", 4_000, () => {
    const isHere = hasMenu(trial.start(way).window);
    return isHere ? way : findFormThat(trial, hasMenu)?.way ?? way;
  });
  const atMenu = (): Robot => trial.start(toMenu());
  const menu = trial.stage("Reading the menu", 5_000, atMenu);
  const about = trial.stage(
    "Trying About",
    5_000,
    () => tryAbout(trial, atMenu()),
  );
  const exit = trial.stage("Trying Exit", 5_000, () => tryExit(atMenu));
  const newGame = trial.stage("Starting a new game", 10_000, () => [
    ...tryNewGame(trial, trial.start(way), played().rounds),
  ]);
  const goAtOnce = trial.stage("Clicking Go before any pick", 2_000, () => {
    const robot = trial.start(way);
    const [before, { go }] = [robot.look(), readTable(robot.window)];
    robot.isOnOddPath = true;
    return { before, after: go ? click(robot, go).at(-1)! : before };
  });
  return { found, played, menu, about, exit, newGame, goAtOnce };
}

/** The rules about rounds can't be tried until one can be played. */
export function ofRounds(cases: (played: Played) => Cases): Rule["cases"] {
  return ({ played }) =>
    played().rounds.length > 0 ? cases(played()) : [{ needs: "R5" }];
}
