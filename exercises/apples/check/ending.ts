// Lets every apple fall, to see whether the game ends.
import {
  captionsIn,
  type Frame,
  largest,
  risesBetween,
  type Robot,
  seconds,
  type Track,
} from "../../../checker/kit.ts";
import { fields } from "../settings.ts";
import type { Game } from "./game.ts";

export interface Ending {
  game: Game;
  /** It is `cyclic` if it went on, but showed signs of having ended or begun again. */
  end: "ended" | "endless" | "cyclic" | "unknown";
  /** How many apples came down, and how many things that may have counted as apples. */
  fallen: { fewest: number; most: number };
  frame: Frame;
}

const GAME_OVER = /game\s*over|the end\b|you (lose|lost|win|won)|finished/i;
/** A game may be as long as any variant of ours, or be set by a clock of a few minutes. */
const ENDLESS = { apples: fields.apples.max + 2, ticks: seconds(200) };
/** While it has time, the robot waits for even more, to be on the safe side. */
const MOST_APPLES = 260;

export function letAllFall(game: Game): Ending {
  const { robot, apples } = game;
  const isEndless = (): boolean =>
    apples.length >= ENDLESS.apples && robot.ticks >= ENDLESS.ticks;
  // What shows at the start or for the first misses tells of no end.
  const usualWords = new Set(wordsOnShow(robot));
  let [saidOver, saidMore] = [false, false];
  while (
    game.isGoing && !saidOver && !(isEndless() && apples.length >= MOST_APPLES)
  ) {
    game.wait(seconds(0.5));
    for (
      const words of wordsOnShow(robot).filter((words) =>
        !usualWords.has(words)
      )
    ) {
      usualWords.add(words);
      saidOver ||= GAME_OVER.test(words);
      saidMore ||= apples.length > 2;
    }
    robot.dismissMessage();
  }
  const outcome = { game, fallen: countFallen(game), frame: robot.look() };
  if (saidOver && apples.length > 0 && playsOn(game)) {
    return { ...outcome, end: "cyclic" };
  }
  if (saidOver || game.isIdle || robot.program.state === "ended") {
    return { ...outcome, end: "ended" };
  }
  return {
    ...outcome,
    end: !isEndless() ? "unknown" : saidMore ? "cyclic" : "endless",
  };
}

/** True if apples go on falling, and no counter goes back as it would for a new game. */
function playsOn(game: Game): boolean {
  const total = game.apples.length + 3;
  const before = game.apples.at(-1)!.entry!.frame;
  return game.until(() => game.apples.length >= total) &&
    [...risesBetween(before, game.robot.look()).values()].every((rise) =>
      rise >= 0
    );
}

/** In any window, and without their numbers. */
function wordsOnShow({ windows }: Robot): string[] {
  return windows.flatMap((window) => captionsIn(window)).map(({ text }) =>
    text.replace(/[^\p{L}]+/gu, " ").trim()
  );
}

/** Leaves out any that were still high in the air at the end. */
function countFallen({ apples, fallers }: Game): Ending["fallen"] {
  const deepest = largest(apples.map(({ last }) => last.figure.y));
  const hasLanded = ({ last: { figure }, stride }: Track): boolean =>
    figure.y >= deepest - 2 * stride - figure.height;
  return {
    fewest: apples.filter(hasLanded).length,
    most: fallers.filter(hasLanded).length,
  };
}
