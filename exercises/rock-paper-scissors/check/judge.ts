import {
  findForm,
  findFormThat,
  type Found,
  type Judge,
  type Robot,
  type RuleCheck,
  type Trial,
} from "../../../checker/kit.ts";
import { playGames } from "./games.ts";
import { hasMenu, R1, R3, R4, tryAbout, tryExit } from "./menu_rules.ts";
import { readPicks } from "./picks.ts";
import { R8 } from "./picture_rule.ts";
import { R5, R6, R7 } from "./round_rules.ts";
import { confirmGuesses, readRounds } from "./rounds.ts";
import { R10, R11, R12 } from "./sound_rules.ts";
import { readTable, showsTheGame } from "./table.ts";
import { R2, R9, tryNewGame } from "./tally_rules.ts";

type Seen = ReturnType<typeof observe>;
export type Rule = RuleCheck<Seen>;
export type Played = ReturnType<Seen["played"]>;

export const judge: Judge<Seen> = {
  lookedFor: "a game of rock, paper, scissors",
  firstStep:
    "The first step is a form on which the player can pick “Rock”, “Paper” or “Scissors”.",
  binding: [],
  find(trial) {
    const titles = new Set<string>();
    const found = findForm(trial, (window) => {
      titles.add(window.title);
      const isPlain = readTable(window).options?.[0].control.enabled ?? false;
      if (isPlain || showsTheGame(window)) return { isPlain };
    });
    // The picks may be made, in some way that we don't know, on another form that we passed.
    return found && titles.size > 1 ? { ...found, isThorough: false } : found;
  },
  observe,
  rules: { R7, R6, R9, R5, R8, R2, R12, R10, R11, R4, R3, R1 },
};

function observe(trial: Trial, found: Found) {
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
  const about = trial.stage("Trying About", 5_000, () => {
    return tryAbout(trial, atMenu());
  });
  const exit = trial.stage("Trying Exit", 5_000, () => tryExit(atMenu));
  const newGame = trial.stage("Starting a new game", 10_000, () => [
    ...tryNewGame(trial, trial.start(way), played().rounds),
  ]);
  const goAtOnce = trial.stage("Clicking Go before any pick", 2_000, () => {
    const robot = trial.start(way);
    const [before, { go }] = [robot.look(), readTable(robot.window)];
    robot.isOnOddPath = true;
    return { before, after: go ? robot.click(go).at(-1)! : before };
  });
  return { found, played, menu, about, exit, newGame, goAtOnce };
}
