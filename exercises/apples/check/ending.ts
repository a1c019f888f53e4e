// Lets every apple fall, to see whether the game ends.
import {
  type Frame,
  largest,
  seconds,
  smallest,
  Track,
  wordsOnShow,
} from "../../../checker/kit.ts";
import { fields } from "../settings.ts";
import type { Game } from "./game.ts";

export interface Ending {
  game: Game;
  /** It is `cyclic` if it went on, but showed signs of having ended or begun again. */
  end: "ended" | "endless" | "cyclic" | "unknown";
  /** How many apples came down, and how many things that may have counted as apples. */
  fewest: number;
  most: number;
  frame: Frame;
}

const GAME_OVER = /game\s*over|the end\b|you (lose|lost|win|won)|finished/i;
/** A game may be as long as any variant of ours, or be set by a clock of a few minutes. */
const ENDLESS = { apples: fields.apples.max + 2, ticks: seconds(200) };
/** While it has time, the robot waits for even more, to be on the safe side. */
const MOST_APPLES = 260;

export function letAllFall(game: Game): Ending {
  const { robot, apples } = game;
  const isEndless = (fewest: number): boolean =>
    apples.length >= fewest && robot.ticks >= ENDLESS.ticks;
  // What shows at the start or for the first misses tells of no end.
  const usual = new Set(wordsOnShow(robot.windows));
  let [saidOver, saidMore] = [false, false];
  while (game.isGoing && !saidOver && !isEndless(MOST_APPLES)) {
    game.wait(seconds(0.5));
    for (const words of wordsOnShow(robot.windows)) {
      saidOver ||= !usual.has(words) && GAME_OVER.test(words);
      saidMore ||= !usual.has(words) && apples.length > 2;
      usual.add(words);
    }
    robot.dismissMessage();
  }
  const seen = { game, ...countFallen(game), frame: robot.look() };
  if (saidOver && playsOn(game)) return { ...seen, end: "cyclic" };
  const hasEnded = saidOver || game.isIdle || robot.program.state === "ended";
  if (hasEnded) return { ...seen, end: "ended" };
  if (!isEndless(ENDLESS.apples)) return { ...seen, end: "unknown" };
  return { ...seen, end: saidMore ? "cyclic" : "endless" };
}

/** True if apples go on falling, and no counter goes back as it would for a new game. */
function playsOn(game: Game): boolean {
  const total = game.apples.length + 3;
  const before = game.apples.at(-1)?.entry?.frame;
  return !!before && game.until(() => game.apples.length >= total) &&
    smallest([...game.robot.look().risesSince(before).values()]) >= 0;
}

/** Leaves out any that were still high in the air at the end. */
function countFallen(
  { apples, fallers }: Game,
): Pick<Ending, "fewest" | "most"> {
  const deepest = largest(apples.map(({ last }) => last.figure.y));
  const hasLanded = ({ last: { figure }, stride }: Track): boolean =>
    figure.y >= deepest - 2 * stride - figure.height;
  const fewest = apples.filter(hasLanded).length;
  return { fewest, most: fallers.filter(hasLanded).length };
}
