// Plays rounds, and keeps what each one showed and played.
import {
  act,
  clearDialogs,
  click,
  controlsIn,
  dialogOver,
  dismiss,
  type Frame,
  type Robot,
  seconds,
  settle,
  type Trial,
  type Way,
  type WindowView,
} from "../../../checker/kit.ts";
import { randomItem } from "../../../engine/random.ts";
import type { Sound } from "../../../runtime/mod.ts";
import { type Pick, PICKS } from "../rules.ts";
import { type Display, displayOf } from "./display.ts";
import { readTable, type Table } from "./table.ts";

export interface Play {
  /** Absent if we found no way to pick. */
  player?: Pick;
  /** Just before the click that played the round. */
  before: Display;
  /** The pictures that stayed long enough to be read. The last is how the round ended. */
  displays: Display[];
  sounds: (Sound & { frame: Frame })[];
  /** Nothing at all came of it. */
  isDead: boolean;
}

/** The rounds of one run. */
export interface Game {
  start: Display;
  plays: Play[];
}

/** A picture that is gone sooner than this, in ticks, is part of an animation. */
const BRIEFEST = 24;
const CARRY_ON = /again|next|continue|another|new round/i;
const GAME_OVER = /game over|\b(match|series|tournament)\b/i;

/** Enough for some 60 rounds with each pick, and a dozen runs of draws of each kind. */
const ROUNDS = 200;
/** The first game is long, to see a pick that never changes. The rest are short, to replay quickly. */
const GAME_LENGTH = { first: 45, later: 15 };
const MOST_GAMES = { played: 70, empty: 5 };

export function playGames(trial: Trial, way: Way): Game[] {
  const games: Game[] = [];
  for (
    let played = 0;
    played < ROUNDS && games.length < MOST_GAMES[played ? "played" : "empty"] &&
    trial.hasTime;
  ) {
    games.push(
      playGame(
        trial,
        trial.start(way),
        GAME_LENGTH[played ? "later" : "first"],
      ),
    );
    played += games.at(-1)!.plays.length;
  }
  return games;
}

export function playGame(trial: Trial, robot: Robot, rounds: number): Game {
  const start = displayOf(robot.look(), robot.window);
  const plays: Play[] = [];
  while (plays.length < rounds) {
    // A new pick each time means that even two draws in a row look different.
    const last = plays.at(-1)?.player;
    const pick = randomItem(trial.random, PICKS.filter((one) => one !== last));
    const play = playRound(robot, pick);
    if (!play) break;
    plays.push(play);
    if (play.isDead && play.player || endsGame(play)) break;
  }
  return { start, plays };
}

/** There is no round if the game takes no more, if it crashes, or if it plays on by itself without end. */
function playRound(robot: Robot, pick: Pick): Play | undefined {
  const { window, options, go } = readyTable(robot);
  if (!robot.isRunning || !options && !go) return undefined;
  const option = options?.[PICKS.indexOf(pick)];
  if (option && !option.control.enabled) return undefined;
  const known = robot.windows.map(({ id }) => id);
  if (option && go) {
    for (const { control, input } of options) {
      const isTicked = control.kind === "check-box" && control.checked;
      if (isTicked && control !== option.control) act(robot, input);
    }
    act(robot, option.input);
    // Some programs play as soon as the pick is made, or ask whether it is meant.
    clearDialogs(robot, window);
    if (!readTable(robot.window).go?.enabled) return undefined;
  }
  const before = displayOf(robot.look(), window);
  const heard = robot.program.sounds.length;
  act(robot, go ? { type: "press", control: go.id } : option!.input);
  const frames = [...settle(robot), ...clearDialogs(robot, window).frames];
  if (!robot.isRunning || dialogOver(window, robot.look())) return undefined;
  const sounds = robot.program.sounds.slice(heard).map((sound) => ({
    ...sound,
    frame:
      frames.find(({ tick }) =>
        tick + 1e-3 >= sound.time / 1000 * seconds(1)
      ) ?? frames.at(-1)!,
  }));
  const displays = frames
    .filter((frame, i) =>
      !frames[i + 1] || frames[i + 1].tick - frame.tick >= BRIEFEST
    )
    .map((frame) => displayOf(frame, window));
  closeExtras(robot, known);
  const isDead = sounds.length === 0 &&
    displays.every((display) => lookOf(display) === lookOf(before));
  return { player: option && pick, before, displays, sounds, isDead };
}

/** Some games want "Play again" pressed between rounds. */
function readyTable(robot: Robot): Table {
  const table = readTable(robot.window);
  const { window, options, go } = table;
  const again = controlsIn(window, "button")
    .find(({ text, enabled }) => enabled && CARRY_ON.test(text));
  const isReady = options?.every(({ control }) => control.enabled) &&
    (go ? go.enabled : options[0].control.kind === "button");
  if (isReady || !again) return table;
  click(robot, again);
  clearDialogs(robot, window);
  return readTable(robot.window);
}

/** A result may come in a window of its own. */
function closeExtras(robot: Robot, known: number[]): void {
  const isKnown = ({ id }: WindowView) => known.includes(id);
  if (!robot.windows.some(isKnown)) return;
  for (const window of robot.windows) {
    if (!isKnown(window)) dismiss(robot, window);
  }
}

function lookOf({ texts, pictures }: Display): string {
  return String([
    ...texts.map(({ text }) => text),
    ...pictures.map(({ key }) => key),
  ]);
}

function endsGame({ before, displays }: Play): boolean {
  const isOver = ({ texts }: Display) =>
    texts.some(({ text }) => GAME_OVER.test(text));
  return !isOver(before) && displays.some(isOver);
}
