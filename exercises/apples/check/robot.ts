// Plays an apple game as a careful marker would, and makes each case arise on purpose.
import { type Frame, seconds } from "../../../checker/robot.ts";
import { bottom } from "../../../checker/sight/boxes.ts";

import {
  captionsIn,
  readoutsOn,
  riseOf,
} from "../../../checker/sight/readouts.ts";
import { best } from "../../../checker/statistics.ts";
import type { Trial } from "../../../checker/trial.ts";
import { randomFraction, randomItem } from "../../../engine/random.ts";
import { fields } from "../settings.ts";
import {
  type Aim,
  AIMS,
  type Click,
  clickAgain,
  NEAR_MISS,
  shoot,
  type Shot,
} from "./clicks.ts";
import { type Apple, Game, type Launch } from "./game.ts";

/** The heights that matter to a click. */
export interface Zones {
  skyEnd: number;
  groundStart: number;
  groundEnd: number;
  /** Absent if there is no panel. */
  panelEnd?: number;
}

/** A whole game, played in one way to its end or until the robot gave up. */
export interface Outcome {
  game: Game;
  /** It is `cyclic` if it went on for ever, but showed signs of having ended or begun again. */
  end: "ended" | "endless" | "cyclic" | "unknown";
  /** How many apples came down, or were caught. */
  fallen: number;
  frame: Frame;
}

/** Chooses the click for an apple. */
type Plan = (apple: Apple) => Shot;

const GAME_OVER = /game\s*over|the end\b|you (lose|lost|win|won)|finished/i;
/** A game may be as long as any variant of ours, or be set by a clock of a few minutes. */
const ENDLESS = { apples: fields.apples.max + 2, ticks: seconds(200) };
/** While it has time, the robot waits for even more, to be on the safe side. */
const MOST_APPLES = 260;
const FIRST_APPLES = 400;
/** Three misses may end a game that has lives, and a short game is quick to replay. */
const TICKS_PER_GAME = seconds(10);

export function letAllFall(trial: Trial, launch: Launch): Outcome {
  const game = new Game(trial, launch);
  const { robot, apples } = game;
  const isEndless = (): boolean =>
    apples.length >= ENDLESS.apples && robot.ticks >= ENDLESS.ticks;
  // What shows at the start or for the first misses tells of no end.
  const usualWords = new Set(wordsOnShow(game));
  let newWords: string[] = [];
  while (
    game.isGoing && !(isEndless() && apples.length >= MOST_APPLES) &&
    !newWords.some((words) => GAME_OVER.test(words))
  ) {
    game.wait(seconds(0.25));
    const unusual = wordsOnShow(game).filter((words) => !usualWords.has(words));
    for (const words of unusual) usualWords.add(words);
    newWords = newWords.concat(
      unusual.filter((words) => apples.length > 2 || GAME_OVER.test(words)),
    );
    robot.dismissMessage();
  }
  const fallen = countFallen(apples);
  const frame = robot.look();
  const saidOver = newWords.some((words) => GAME_OVER.test(words));
  if (saidOver && apples.length > 0 && playsOn(game)) {
    return { game, end: "cyclic", fallen, frame };
  }
  const isOver = saidOver || game.isIdle || robot.program.state === "ended";
  const goingOn = newWords.length > 0 ? "cyclic" : "endless";
  const end = isOver ? "ended" : isEndless() ? goingOn : "unknown";
  return { game, end, fallen, frame };
}

/** True if apples go on falling, and no counter goes back as it would for a new game. */
function playsOn(game: Game): boolean {
  const { apples, robot } = game;
  const total = apples.length + 3;
  const before = readoutsOn(apples[apples.length - 1].first!.frame.screen);
  const goesOn = game.until(() => apples.length >= total);
  const after = readoutsOn(robot.look().screen);
  return goesOn && !after.some(({ name }) => riseOf(name, before, after)! < 0);
}

/** In any window, and without their numbers. */
function wordsOnShow({ robot }: Game): string[] {
  return robot.look().screen.windows.flatMap(captionsIn)
    .map(({ text }) => text.replace(/[^\p{L}]+/gu, " ").trim());
}

/** Leaves out any that were still high in the air at the end. */
function countFallen(apples: Apple[]): number {
  const depth = ({ last }: Apple): number => last.figure.y;
  const deepest = best(apples, depth);
  return apples.filter((apple) =>
    depth(apple) >=
      depth(deepest!) - 2 * apple.stride - apple.last.figure.height
  ).length;
}

/** Only a few starts in a hundred may be out of view, so it takes many games to see one. */
export function collectFirstApples(trial: Trial, launch: Launch): Apple[] {
  const apples: Apple[] = [];
  while (apples.length < FIRST_APPLES && trial.hasTime) {
    const game = new Game(trial, launch);
    game.until(() => game.apples.length > 0);
    apples.push(...game.apples);
  }
  return apples;
}

/** Clicks at apples, game after game, and keeps what happened. */
export class Picker {
  readonly clicks: Click[] = [];
  /** Second clicks, on the places of apples that had been caught. */
  readonly repeats: Click[] = [];
  readonly games: Game[] = [];
  readonly #trial: Trial;
  readonly #launch: Launch;
  readonly #zones: Zones;
  #aims = AIMS;

  constructor(trial: Trial, launch: Launch, zones: Zones) {
    this.#trial = trial;
    this.#launch = launch;
    this.#zones = zones;
  }

  /** Tries each aim on the ground, and from then on uses only those that `caught` an apple. */
  takeAim(caught: (click: Click) => boolean): void {
    for (const aims of [AIMS.slice(0, 4), AIMS.slice(4)]) {
      const plans = aims.map((aim): Plan => (apple) => ({
        ...this.#onGround(apple),
        aim,
      }));
      const hits = this.#play(plans, 1).filter(caught);
      if (hits.length === 0) continue;
      this.#aims = hits.map(({ aim }) => aim);
      return;
    }
  }

  /** Catches every apple that it can, for as long as a game of `length` apples would last. */
  catchAll(length: number): Outcome {
    const game = this.#newGame();
    const dismissed = game.robot.messagesDismissed;
    let index = 0;
    for (; index < length + 3; index++) {
      const apple = this.#nextApple(game, index);
      if (!apple) break;
      this.#keep(shoot(game, apple, this.#onGround(apple)), game);
    }
    const hasEnded = game.isIdle || game.robot.program.state === "ended";
    // A message box may have told of an end, and been followed by a new game.
    const isEndless = game.isGoing &&
      game.robot.messagesDismissed === dismissed;
    const end = hasEnded ? "ended" : isEndless ? "endless" : "unknown";
    return { game, end, fallen: index, frame: game.robot.look() };
  }

  /** Clicks where nothing should be caught, and just inside the apple's rim. */
  probe(): void {
    const { skyEnd, groundEnd, panelEnd } = this.#zones;
    const beside =
      (spot: Shot["spot"], radii: number, px: number, down = 0): Plan =>
      (apple) => {
        const { width, height } = apple.last.figure;
        const y = down * (height / 2 + 3 * apple.stride + NEAR_MISS);
        const offset = { x: radii * width / 2 + px, y };
        return { ...this.#onGround(apple), spot, offset };
      };
    const plans: Plan[] = [
      (apple) => this.#inSky(apple, skyEnd / 2),
      (apple) => this.#inSky(apple, skyEnd),
      beside("wide", -1, -NEAR_MISS),
      beside("wide", 1, NEAR_MISS),
      beside("wide", 0, 0, -1),
      beside("rim", -0.65, 0),
      beside("rim", 0.65, 0),
      (apple) => ({ ...this.#onGround(apple), isRepeated: true }),
    ];
    if (panelEnd) plans.push((apple) => this.#inPanel(apple, groundEnd));
    this.#play(plans, 3);
  }

  /**
   * Clicks the very top of apples that are about to reach the horizon. However old the picture,
   * an apple that such a click catches must still be above it. A fast one takes many tries.
   */
  ambush(isFast: boolean): void {
    const plan: Plan = (apple) => {
      const { height } = apple.last.figure;
      const limit = this.#zones.skyEnd - height - NEAR_MISS - 1;
      const early = (1 + randomFraction(this.#trial.random)) * apple.stride;
      const y = limit + height / 2 - early;
      return { ...this.#onGround(apple), zone: "sky", y, limit };
    };
    this.#play([plan], isFast ? 60 : 4);
  }

  #onGround({ last, stride }: Apple): Shot {
    const { groundStart, groundEnd } = this.#zones;
    const { random } = this.#trial;
    const radius = last.figure.height / 2;
    const aim: Aim = randomItem(random, this.#aims);
    // Just below the horizon, or as far on as the middle of the ground.
    const room = Math.max(
      0,
      (groundEnd - groundStart) / 2 - radius - 3 * stride,
    );
    const y = groundStart + radius + 2 + aim.lead * stride +
      (randomFraction(random) < 1 / 4 ? room : 0);
    return { zone: "ground", spot: "middle", aim, y, offset: { x: 0, y: 0 } };
  }

  #inSky(apple: Apple, above: number): Shot {
    const shot = this.#onGround(apple);
    const radius = apple.last.figure.height / 2;
    const y = above - radius - 2 - (3 - shot.aim.lead) * apple.stride;
    return { ...shot, zone: "sky", y };
  }

  #inPanel(apple: Apple, panelStart: number): Shot {
    const shot = this.#onGround(apple);
    const radius = apple.last.figure.height / 2;
    const y = panelStart + radius + 2 + shot.aim.lead * apple.stride;
    return { ...shot, zone: "panel", y };
  }

  /** Makes each click `rounds` times, on one apple each, or tries to. */
  #play(plans: Plan[], rounds: number): Click[] {
    const from = this.clicks.length;
    const queue = Array.from({ length: rounds }, () => plans).flat();
    let retries = queue.length;
    while (queue.length > 0 && this.#trial.hasTime) {
      const game = this.#newGame();
      let index = 0;
      do {
        const apple = this.#nextApple(game, index++);
        if (!apple) break;
        const plan = queue.shift()!;
        const click = shoot(game, apple, plan(apple));
        if (!click && retries-- > 0) queue.push(plan);
        this.#keep(click, game);
      } while (queue.length > 0 && game.robot.ticks < TICKS_PER_GAME);
    }
    return this.clicks.slice(from);
  }

  #newGame(): Game {
    const game = new Game(this.#trial, this.#launch);
    this.games.push(game);
    return game;
  }

  /** The apple with this index or, if that is already low or gone, the next that isn't. */
  #nextApple(game: Game, index: number): Apple | undefined {
    const find = (): Apple | undefined =>
      game.apples.slice(index).find((apple) =>
        !apple.gone && bottom(apple.last.figure) < this.#zones.groundStart &&
        !this.clicks.some((click) => click.apple === apple)
      );
    game.until(() => {
      game.robot.dismissMessage();
      return find() !== undefined;
    });
    return game.isGoing ? find() : undefined;
  }

  /** After a catch, waits for the next apple, so as to read a counter that is redrawn late. */
  #keep(click: Click | undefined, game: Game): void {
    if (!click) return;
    this.clicks.push(click);
    const hasCounted = click.readouts.after.some(({ value }, i) =>
      value !== click.readouts.before[i]?.value
    );
    const again = click.isRepeated && hasCounted && clickAgain(game, click);
    if (again) this.repeats.push(again);
    if (!click.hasStopped || hasCounted) return;
    game.until(() => game.apples.some((apple) => !apple.gone));
    click.readouts.later = readoutsOn(game.robot.look().screen);
  }
}
