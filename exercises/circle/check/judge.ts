import {
  distinct,
  type Found,
  type Judge,
  movesAlong,
  type RuleCheck,
  seconds,
  type Trial,
} from "../../../checker/kit.ts";
import type { CircleSettings } from "../settings.ts";
import { ACROSS, AXES, bouncesIn, DOWN } from "./bounces.ts";
import {
  axesOf,
  type Circle,
  findCircle,
  type Flight,
  fly,
  type IsEnough,
  PATIENCE,
} from "./flights.ts";
import { C1, C2, C5, edgeRule } from "./rules.ts";

export type Seen = ReturnType<typeof observe>;
export type Rule = RuleCheck<Seen>;

/** A circle that starts at random may start stuck, or with no speed, in only a few runs. */
const STARTS = { usual: 80, ifSomeAreIdle: 300, still: 5 };
const LONG_FLIGHTS = 4;
const LONGEST_FLIGHT = seconds(240);

export const judge: Judge<Seen, Circle, CircleSettings> = {
  lookedFor: "a circle that moves about its window",
  firstStep: "The first step is to draw one circle that can be seen.",
  binding: ["width", "height", "radius"],
  find: findCircle,
  observe,
  rules: { C1, C3: edgeRule(ACROSS), C4: edgeRule(DOWN), C2, C5 },
};

function observe(
  trial: Trial,
  circle: Found<Circle>,
  stated: Partial<CircleSettings>,
) {
  const { way, model, rank } = circle;
  function repeat(times: number, isEnough: IsEnough): Flight[] {
    let always: Flight | undefined;
    return trial.repeat(times, () => {
      if (always) return always;
      const robot = trial.start(way);
      const flight = fly(robot, model, isEnough);
      // Most circles leave nothing to chance, so one run stands for all.
      if (robot.isRunning && !robot.program.hasUsedLuck) always = flight;
      return flight;
    });
  }
  const starts = trial.stage("Starting it many times", 20_000, () => {
    const first = repeat(rank ? STARTS.usual : STARTS.still, hasSetOff);
    const isMixed = distinct(first, ({ path }) => axesOf(path)).length > 1;
    return [...first, ...repeat(isMixed ? STARTS.ifSomeAreIdle : 0, hasSetOff)];
  });
  const flights = trial.stage("Following it to each edge", 20_000, () => {
    return repeat(LONG_FLIGHTS, hasBounced(4));
  });
  const enlarged = trial.stage("Resizing the window", 5_000, () => {
    const robot = trial.start(way);
    const { id: window, width, height } = robot.window;
    const larger = { width: width + 120, height: height + 120 };
    robot.send({ type: "resize", window, ...larger });
    robot.wait(seconds(0.2));
    robot.newFrames();
    if (robot.window.width > width) return fly(robot, model, hasBounced(2));
  });
  const { language } = trial;
  return { circle, stated, language, starts, flights, enlarged };
}

const hasSetOff: IsEnough = (path, ticks) =>
  path().length >= 30 && axesOf(path()) === 2 || ticks >= PATIENCE;

function hasBounced(times: number): IsEnough {
  return (pathSoFar, ticks) => {
    // Reading the whole flight again is costly, so it is done only now and then.
    if (ticks % seconds(5) !== 0) return false;
    const path = pathSoFar();
    const outcomes = AXES.filter((axis) => movesAlong(path, axis.position))
      .map((axis) => bouncesIn(path, axis).map(({ outcome }) => outcome));
    const isDone = (all: string[]): boolean =>
      all.length >= 4 * times || all.includes("stuck") ||
      all.filter((outcome) => outcome !== "early").length >= times;
    return ticks >= LONGEST_FLIGHT || outcomes.flat().includes("escaped") ||
      outcomes.every(isDone);
  };
}
