// Plays rounds, and keeps what each one showed and played.
import {
  controlsIn,
  type Frame,
  type Robot,
  seconds,
  type Sound,
  theOnly,
  type Trial,
  type Way,
  without,
} from "../../../checker/kit.ts";
import { randomItem } from "../../../engine/random.ts";
import { type Pick, PICKS } from "../rules.ts";
import { type Display, displayOf } from "./display.ts";
import { readTable, type Table } from "./table.ts";

export interface Play {
  /** Absent if we found no way to pick. */
  player?: Pick;
  /** How its game began, and how it looked just before the click that played this round. */
  start: Display;
  before: Display;
  /** The pictures that stayed long enough to be read, of which `end` is the last. */
  displays: Display[];
  end: Display;
  sounds: (Sound & { frame: Frame })[];
  /** Nothing at all came of it. */
  isDead: boolean;
}

/** A picture that is gone sooner than this, in ticks, is part of an animation. */
const BRIEFEST = 24;
const CARRY_ON = /again|next|continue|another|new round/i;
const GAME_OVER = /game over|\b(match|series|tournament)\b/i;

/** Enough for some 60 rounds with each pick, and a dozen runs of draws of each kind. */
const ROUNDS = 200;
/** The first game is long, to see a pick that never changes. The rest are short, to replay quickly. */
const FIRST = { rounds: 45, tries: 5 };
const LATER = { rounds: 15, tries: 70 };

export function playGames(trial: Trial, way: Way): Play[] {
  const plays: Play[] = [];
  for (let games = 0; plays.length < ROUNDS && trial.hasTime; games++) {
    const { rounds, tries } = plays.length > 0 ? LATER : FIRST;
    if (games >= tries) break;
    plays.push(...playGame(trial, trial.start(way), rounds));
  }
  return plays;
}

export function playGame(trial: Trial, robot: Robot, rounds: number): Play[] {
  const start = displayOf(robot.look(), robot.window);
  const plays: Play[] = [];
  while (plays.length < rounds) {
    // A new pick each time means that even two draws in a row look different.
    const picks = without([...PICKS], plays.at(-1)?.player);
    const play = playRound(robot, randomItem(trial.random, picks), start);
    if (!play) break;
    plays.push(play);
    const endsGame = !isOver(play.before) && play.displays.some(isOver);
    if (play.isDead && play.player || endsGame) break;
  }
  return plays;
}

/** There is no round if the game takes no more, if it crashes, or if it plays on by itself without end. */
function playRound(robot: Robot, pick: Pick, start: Display): Play | undefined {
  const { window, options, go } = readyTable(robot);
  const option = options?.[PICKS.indexOf(pick)];
  if (!robot.isRunning || !(option ? option.control.enabled : go)) return;
  const ready = robot.look();
  if (option && go) {
    for (const { control, input } of without(options, option)) {
      if (control.kind === "check-box" && control.checked) robot.act(input);
    }
    robot.act(option.input);
    // Some programs play as soon as the pick is made, or ask whether it is meant.
    robot.clearDialogs(window);
    if (!readTable(robot.window).go?.enabled) return;
  }
  const before = displayOf(robot.look(), window);
  const heard = robot.program.sounds.length;
  robot.act(go ? { type: "press", control: go.id } : option!.input);
  const frames = [...robot.settle(), ...robot.clearDialogs(window).frames];
  if (!robot.isRunning || robot.look().dialogOver(window)) return;
  const displays = frames
    .filter(({ tick }, i) => !(frames[i + 1]?.tick - tick < BRIEFEST))
    .map((frame) => displayOf(frame, window));
  const end = displays.at(-1)!;
  const sounds = robot.program.sounds.slice(heard).map((sound) => {
    const at = sound.time / 1000 * seconds(1) - 1e-3;
    const frame = frames.find(({ tick }) => tick >= at) ?? end.frame;
    return { ...sound, frame };
  });
  // A result may come in a window of its own.
  const extras = robot.look().windowsSince(ready);
  if (extras.length < robot.windows.length) {
    extras.forEach((extra) => robot.dismiss(extra));
  }
  const isDead = sounds.length === 0 &&
    !!theOnly([before, ...displays].map(lookOf));
  const player = option && pick;
  return { player, start, before, displays, end, sounds, isDead };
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
  robot.click(again);
  robot.clearDialogs(window);
  return readTable(robot.window);
}

function lookOf({ texts, pictures }: Display): string {
  return `${texts.map(({ text }) => text)} ${pictures.map(({ key }) => key)}`;
}

function isOver({ texts }: Display): boolean {
  return texts.some(({ text }) => GAME_OVER.test(text));
}
