import { TICKS_PER_SECOND } from "../../engine/game.ts";
import { clamp, hundredths } from "../../engine/numbers.ts";
import { type Random, randomChance, randomInt } from "../../engine/random.ts";
import { type AppleSettings, fields } from "./settings.ts";
import {
  type Apple,
  type AppleGame,
  type AppleInput,
  type AppleReport,
  HORIZON_Y,
  PANEL_Y,
  RADIUS,
  WIDEST_FIT,
} from "./state.ts";

const SHORTEST_DELAY = 18; // ticks: 0.3 s
const LONGEST_DELAY = 90; // ticks: 1.5 s
const MOST_IN_THE_AIR = 2;
export const WIND_PERCENT = 5;
export const TOP_SPEED = 900; // px/s
export const STRONGEST_DRIFT = 40; // px/s

export function createGame(settings: AppleSettings, random: Random): AppleGame {
  return {
    settings,
    random,
    phase: "ready",
    width: settings.width ?? WIDEST_FIT,
    falling: [],
    started: 0,
    caught: 0,
    missed: 0,
    next: planNextApple(random, false),
  };
}

export function tick(game: AppleGame, report: AppleReport): void {
  if (game.phase !== "playing") return;
  // Before the fall, so that a delay never counts the tick on which an apple lands.
  const isDue = countDown(game);
  for (const apple of game.falling) {
    fall(apple, report);
    checkForDamage(game, apple, report);
  }
  if (isDue) startApple(game, report);
}

export function handleInput(
  game: AppleGame,
  input: AppleInput,
  report: AppleReport,
): void {
  if (input.type === "start") {
    startGame(game, input.room, report);
  } else if (game.phase !== "playing") {
    report({ rule: "A10", when: game.phase });
  } else if (game.falling.length === 0) {
    report({ rule: "A10", when: "noApple" });
  } else if (input.type === "click") {
    grabAt(game, input.x, input.y, RADIUS, report);
  } else if (input.type === "tap") {
    report({ rule: "A13", reach: input.reach });
    grabAt(game, input.x, input.y, input.reach, report);
  } else {
    report({ rule: "A13" });
    tryToCatch(game, lowest(game.falling), report);
  }
}

function startGame(game: AppleGame, room: number, report: AppleReport): void {
  if (game.phase !== "ready") return;
  game.phase = "playing";
  game.width = game.settings.width ?? clamp(room, fields.width.min, WIDEST_FIT);
  report({ rule: "A9", button: "Start" });
}

function planNextApple(random: Random, mayOverlap: boolean): AppleGame["next"] {
  const delay = randomInt(random, SHORTEST_DELAY, LONGEST_DELAY);
  const overlaps = mayOverlap && randomChance(random, 50);
  return { delay, ticksLeft: delay, overlaps };
}

/** Runs the next apple's delay for one tick, and says if that apple may start. */
function countDown(game: AppleGame): boolean {
  if (game.started === game.settings.apples) return false;
  const lastIsFalling = game.falling.some((apple) =>
    apple.number === game.started
  );
  if (lastIsFalling && !game.next.overlaps) return false;
  if (game.next.ticksLeft > 0) game.next.ticksLeft--;
  return game.next.ticksLeft === 0 && game.falling.length < MOST_IN_THE_AIR;
}

function startApple(game: AppleGame, report: AppleReport): void {
  const { settings, random, width } = game;
  const number = ++game.started;
  const x = randomInt(random, RADIUS, width - RADIUS);
  const speed = speedOfApple(settings, number);
  const drift = settings.drift ? chooseDrift(game, x, speed) : 0;
  game.falling.push({
    number,
    x,
    y: -RADIUS,
    startX: x,
    speed,
    drift,
    ticksFallen: 0,
  });

  report({ rule: "A3", number, delay: game.next.delay });
  report({ rule: "A4", x, width });
  report({ rule: "A2", speed });
  if (game.falling.length > 1) report({ rule: "A11", number });
  if (settings.wind && number > 1) {
    report({
      rule: "A12",
      speed,
      previous: speedOfApple(settings, number - 1),
    });
  }
  if (settings.drift) report({ rule: "A14", drift });
  game.next = planNextApple(random, settings.concurrent);
}

function speedOfApple(settings: AppleSettings, number: number): number {
  if (!settings.wind) return settings.speed;
  const percent = 100 + WIND_PERCENT * (number - 1);
  return Math.min(settings.speed * percent / 100, TOP_SPEED);
}

/** A sideways rate that leaves the apple wholly in view when it lands. */
function chooseDrift(game: AppleGame, x: number, speed: number): number {
  const secondsToLand = PANEL_Y / speed + 1 / TICKS_PER_SECOND;
  const limit = (room: number): number =>
    Math.min(Math.floor(room / secondsToLand), STRONGEST_DRIFT);
  const leftward = limit(x - RADIUS);
  const rightward = limit(game.width - RADIUS - x);
  // Zero is skipped, since the breeze carries every apple.
  const drift = randomInt(game.random, -leftward, rightward - 1);
  return drift < 0 ? drift : drift + 1;
}

/** Distance is speed × time. Adding a little each tick would pile up rounding errors. */
function fall(apple: Apple, report: AppleReport): void {
  const wasTooHigh = isTooHigh(apple);
  apple.ticksFallen++;
  const seconds = apple.ticksFallen / TICKS_PER_SECOND;
  apple.y = hundredths(-RADIUS + apple.speed * seconds);
  apple.x = hundredths(apple.startX + apple.drift * seconds);
  if (wasTooHigh && !isTooHigh(apple)) {
    report({ rule: "A2", bottom: apple.y + RADIUS });
  }
}

export function isTooHigh(apple: Apple): boolean {
  return apple.y + RADIUS < HORIZON_Y;
}

function checkForDamage(
  game: AppleGame,
  apple: Apple,
  report: AppleReport,
): void {
  const bottom = apple.y + RADIUS;
  if (bottom >= PANEL_Y) {
    game.missed++;
    report({ rule: "A7", x: apple.x, bottom, missed: game.missed });
    removeApple(game, apple, report);
  }
}

/** Goes for the lowest apple whose centre is within `reach` of x, y. */
function grabAt(
  game: AppleGame,
  x: number,
  y: number,
  reach: number,
  report: AppleReport,
): void {
  const inReach = game.falling.filter((apple) =>
    distanceTo(apple, x, y) <= reach
  );
  if (inReach.length > 0) {
    const apple = lowest(inReach);
    tryToCatch(game, apple, report, distanceTo(apple, x, y));
  } else {
    const distance = Math.min(
      ...game.falling.map((apple) => distanceTo(apple, x, y)),
    );
    report({ rule: "A10", when: "wide", x, y, distance, reach });
  }
}

/** Pythagoras, in whole hundredths of a pixel so that a click on the rim is exact. */
function distanceTo(apple: Apple, x: number, y: number): number {
  const across = Math.round(100 * (x - apple.x));
  const down = Math.round(100 * (y - apple.y));
  return Math.sqrt(across * across + down * down) / 100;
}

function lowest(apples: Apple[]): Apple {
  return apples.reduce((lower, apple) => apple.y > lower.y ? apple : lower);
}

function tryToCatch(
  game: AppleGame,
  apple: Apple,
  report: AppleReport,
  distance?: number,
): void {
  if (isTooHigh(apple)) report({ rule: "A5", bottom: apple.y + RADIUS });
  else {
    game.caught++;
    report({
      rule: "A6",
      x: apple.x,
      y: apple.y,
      distance,
      caught: game.caught,
    });
    removeApple(game, apple, report);
  }
}

function removeApple(game: AppleGame, apple: Apple, report: AppleReport): void {
  game.falling = game.falling.filter((other) => other !== apple);
  if (game.caught + game.missed === game.settings.apples) {
    game.phase = "over";
    report({ rule: "A8", caught: game.caught, missed: game.missed });
  }
}

export function successRatio(
  { caught, missed }: Pick<AppleGame, "caught" | "missed">,
): string {
  if (caught + missed === 0) return "–";
  // Rounded in whole hundredths first: toFixed alone turns 3 ÷ 40 = 0.075 into 0.07.
  return (Math.round(100 * caught / (caught + missed)) / 100).toFixed(2);
}
