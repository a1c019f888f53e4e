import type { Findings, Judge } from "../../../checker/judge.ts";
import { type Robot, seconds } from "../../../checker/robot.ts";
import type { Trial } from "../../../checker/trial.ts";
import { rulebook } from "../rulebook.ts";
import { type CircleSettings, fields } from "../settings.ts";
import { ACROSS, bouncesIn, DOWN } from "./bounces.ts";
import {
  findCircle,
  type Flight,
  fly,
  type Launch,
  type Sighting,
} from "./robot.ts";
import {
  judgeEdges,
  judgeMotion,
  judgeResizing,
  judgeTimerAndPaint,
  movesAlong,
} from "./rules.ts";

const LONG_FLIGHTS = 4;
/** A circle that starts at random may start stuck, or with no speed, in only a few runs. */
const SHORT_FLIGHTS = 80;
const LONGEST_FLIGHT = seconds(240);

export const judge: Judge<CircleSettings> = {
  exercise: { slug: "circle", fields, rules: rulebook },
  breakable: ["C1", "C3", "C4", "C2"],
  binding: ["width", "height", "radius"],
  lookedFor: "a circle that moves about its window",
  examine,
};

function examine(
  trial: Trial,
  stated: Partial<CircleSettings>,
): Findings | undefined {
  trial.begin("Looking for the circle", 4_000, 0.05);
  const launch = findCircle(trial);
  if (!launch) return undefined;

  trial.begin("Starting it many times", 6_000, 0.3);
  const short = repeat(
    trial,
    launch.moves ? SHORT_FLIGHTS : 2,
    () => fly(trial, launch, isStarting),
  );
  trial.begin("Following it to each edge", 20_000, 0.85);
  const long = repeat(
    trial,
    launch.moves ? LONG_FLIGHTS : 0,
    () => fly(trial, launch, untilBounces(4)),
  );
  const flights = [...short, ...long];
  if (flights.length === 0) return {};
  if (long.length > 0 && long.every(isOnlyFalling)) return undefined;

  const findings: Findings = {
    C1: judgeMotion(flights, stated),
    C2: judgeTimerAndPaint(trial, flights),
    C3: judgeEdges(trial, flights, ACROSS),
    C4: judgeEdges(trial, flights, DOWN),
  };
  if (findings.C3.verdict === "kept" && findings.C4.verdict === "kept") {
    trial.begin("Resizing the window", 5_000, 1);
    findings.C5 = judgeResizing(
      flyEnlarged(trial, launch),
      flights[0].sightings[0],
    );
  }
  return findings;
}

function repeat(trial: Trial, times: number, flyOnce: () => Flight): Flight[] {
  const flights: Flight[] = [];
  for (; times > 0 && trial.hasTime; times--) flights.push(flyOnce());
  return flights.filter(({ sightings }) => sightings.length > 0);
}

/** Long enough to see a circle stick, or to be sure that it stands still one way. */
function isStarting(sightings: Sighting[], robot: Robot): boolean {
  const isUnderWay = sightings.length >= 30 && movesAlong(sightings, ACROSS) &&
    movesAlong(sightings, DOWN);
  return !isUnderWay && robot.ticks < seconds(6);
}

function untilBounces(
  wanted: number,
): (sightings: Sighting[], robot: Robot) => boolean {
  let isDone = false;
  return (sightings, { ticks }) => {
    // Reading the whole flight again is costly, so it is done only now and then.
    if (ticks % seconds(5) === 0 && ticks > 0) {
      isDone = [ACROSS, DOWN].every((axis) => {
        const bounces = bouncesIn(sightings, axis);
        return !movesAlong(sightings, axis) || bounces.length >= wanted ||
          bounces.some(({ outcome }) => ["stuck", "escaped"].includes(outcome));
      });
    }
    return !isDone && ticks < LONGEST_FLIGHT;
  };
}

function flyEnlarged(trial: Trial, launch: Launch): Flight {
  return fly(trial, launch, untilBounces(2), (robot) => {
    const { id, width, height } = robot.window;
    const larger = { width: width + 120, height: height + 120 };
    robot.send({ type: "resize", window: id, ...larger });
    robot.wait(seconds(0.2));
  });
}

/** Circles that only drop, each at a new place, are some other game. */
function isOnlyFalling({ sightings }: Flight): boolean {
  const steps = sightings.slice(1).map(({ circle }, i) => ({
    across: circle.x - sightings[i].circle.x,
    down: circle.y - sightings[i].circle.y,
  }));
  const jumps = steps.filter(({ down }) =>
    down < -sightings[0].area.height / 3
  );
  const drops = steps.filter(({ across, down }) => across === 0 && down >= 0);
  return jumps.length > 0 && drops.length > 0.8 * (steps.length - jumps.length);
}
