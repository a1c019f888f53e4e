// The basic game. The advanced options that it calls on are in advanced.ts.
import { TICKS_PER_SECOND } from "../../engine/game.ts";
import { clamp, hundredths } from "../../engine/numbers.ts";
import { type Random, randomInt } from "../../engine/random.ts";
import {
  applyOptions,
  chooseOverlap,
  driftSideways,
  hasRoomInTheAir,
  mayCountWhileFalling,
  reportOptions,
} from "./advanced.ts";
import { type AppleSettings, fields } from "./settings.ts";
import {
  type Apple,
  type AppleInput,
  type AppleReport,
  type AppleState,
  HORIZON_Y,
  type NextApple,
  PANEL_Y,
  RADIUS,
  WIDEST_FIT,
} from "./state.ts";

const SHORTEST_DELAY = 18; // ticks: 0.3 s
const LONGEST_DELAY = 90; // ticks: 1.5 s

export function createState(
  settings: AppleSettings,
  random: Random,
): AppleState {
  return {
    settings,
    random,
    phase: "ready",
    width: settings.width ?? WIDEST_FIT,
    falling: [],
    started: 0,
    caught: 0,
    missed: 0,
    next: planNextApple(random),
  };
}

export function tick(state: AppleState, report: AppleReport): void {
  if (state.phase !== "playing") return;
  // Before the fall, so that a delay never counts the tick on which an apple lands.
  const isDue = countDown(state);
  for (const apple of state.falling) {
    fall(apple, report);
    driftSideways(apple);
    checkForDamage(state, apple, report);
  }
  if (isDue) startApple(state, report);
}

export function handleInput(
  state: AppleState,
  input: AppleInput,
  report: AppleReport,
): void {
  if (input.type === "start") {
    startGame(state, input.room, report);
  } else if (state.phase !== "playing") {
    report({ rule: "A10", when: state.phase });
  } else if (state.falling.length === 0) {
    report({ rule: "A10", when: "noApple" });
  } else if (input.type === "click") {
    grabAt(state, input.x, input.y, RADIUS, report);
  } else if (input.type === "tap") {
    report({ rule: "A13", reach: input.reach });
    grabAt(state, input.x, input.y, input.reach, report);
  } else {
    report({ rule: "A13" });
    tryToCatch(state, lowest(state.falling), report);
  }
}

function startGame(state: AppleState, room: number, report: AppleReport): void {
  if (state.phase !== "ready") return;
  state.phase = "playing";
  state.width = state.settings.width ??
    clamp(room, fields.width.min, WIDEST_FIT);
  report({ rule: "A9", button: "Start" });
}

function planNextApple(random: Random): NextApple {
  const delay = randomInt(random, SHORTEST_DELAY, LONGEST_DELAY);
  return { delay, ticksLeft: delay, overlaps: false };
}

/** Counts the next apple's delay down by one tick, and says whether that apple may start. */
function countDown(state: AppleState): boolean {
  if (state.started === state.settings.apples) return false;
  if (state.falling.length > 0 && !mayCountWhileFalling(state)) return false;
  if (state.next.ticksLeft > 0) state.next.ticksLeft--;
  return state.next.ticksLeft === 0 && hasRoomInTheAir(state);
}

function startApple(state: AppleState, report: AppleReport): void {
  state.started++;
  const x = randomInt(state.random, RADIUS, state.width - RADIUS);
  const apple: Apple = {
    number: state.started,
    x,
    y: -RADIUS,
    speed: state.settings.speed,
    ticksFallen: 0,
    startX: x,
    drift: 0,
  };
  state.falling.push(apple);
  applyOptions(state, apple);

  report({ rule: "A3", number: apple.number, delay: state.next.delay });
  report({ rule: "A4", x, width: state.width });
  report({ rule: "A2", speed: apple.speed });
  reportOptions(state, apple, report);

  state.next = planNextApple(state.random);
  chooseOverlap(state);
}

/** Distance is speed × time. Adding a little each tick would pile up rounding errors. */
function fall(apple: Apple, report: AppleReport): void {
  const wasTooHigh = isTooHigh(apple);
  apple.ticksFallen++;
  const seconds = apple.ticksFallen / TICKS_PER_SECOND;
  apple.y = hundredths(-RADIUS + apple.speed * seconds);
  if (wasTooHigh && !isTooHigh(apple)) {
    report({ rule: "A2", bottom: apple.y + RADIUS });
  }
}

export function isTooHigh(apple: Apple): boolean {
  return apple.y + RADIUS < HORIZON_Y;
}

function checkForDamage(
  state: AppleState,
  apple: Apple,
  report: AppleReport,
): void {
  const bottom = apple.y + RADIUS;
  if (bottom >= PANEL_Y) {
    state.missed++;
    report({ rule: "A7", x: apple.x, bottom, missed: state.missed });
    removeApple(state, apple, report);
  }
}

/** Goes for the lowest apple whose centre is within `reach` of x, y. */
function grabAt(
  state: AppleState,
  x: number,
  y: number,
  reach: number,
  report: AppleReport,
): void {
  const inReach = state.falling.filter((apple) =>
    distanceTo(apple, x, y) <= reach
  );
  if (inReach.length > 0) {
    const apple = lowest(inReach);
    tryToCatch(state, apple, report, distanceTo(apple, x, y));
  } else {
    const distance = Math.min(
      ...state.falling.map((apple) => distanceTo(apple, x, y)),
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
  let lowestSoFar = apples[0];
  for (const apple of apples) {
    if (apple.y > lowestSoFar.y) lowestSoFar = apple;
  }
  return lowestSoFar;
}

function tryToCatch(
  state: AppleState,
  apple: Apple,
  report: AppleReport,
  distance?: number,
): void {
  if (isTooHigh(apple)) {
    report({ rule: "A5", bottom: apple.y + RADIUS });
  } else {
    state.caught++;
    report({
      rule: "A6",
      x: apple.x,
      y: apple.y,
      distance,
      caught: state.caught,
    });
    removeApple(state, apple, report);
  }
}

function removeApple(
  state: AppleState,
  apple: Apple,
  report: AppleReport,
): void {
  state.falling = state.falling.filter((other) => other !== apple);
  if (state.caught + state.missed === state.settings.apples) {
    state.phase = "over";
    report({ rule: "A8", caught: state.caught, missed: state.missed });
  }
}

export function successRatio(
  { caught, missed }: Pick<AppleState, "caught" | "missed">,
): string {
  if (caught + missed === 0) return "–";
  // Rounded in whole hundredths first: toFixed alone turns 3 ÷ 40 = 0.075 into 0.07.
  return (Math.round(100 * caught / (caught + missed)) / 100).toFixed(2);
}
