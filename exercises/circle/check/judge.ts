import {
  type Judge,
  seconds,
  type Sighting,
  spread,
} from "../../../checker/kit.ts";
import type { CircleSettings } from "../settings.ts";
import { ACROSS, type Axis, bouncesIn, DOWN, positionsOf } from "./bounces.ts";
import {
  axesOf,
  type Circle,
  findCircle,
  type Flight,
  fly,
  PATIENCE,
} from "./flights.ts";
import { C1, C2, C5, edgeRule, type Seen } from "./rules.ts";

/** A circle that starts at random may start stuck, or with no speed, in only a few runs. */
const STARTS = { usual: 80, ifSomeAreIdle: 300, still: 5 };
const LONG_FLIGHTS = 4;
const LONGEST_FLIGHT = seconds(240);

export const judge: Judge<Seen, Circle, CircleSettings> = {
  lookedFor: "a circle that moves about its window",
  firstStep: "The first step is to draw one circle that can be seen.",
  binding: ["width", "height", "radius"],
  find: findCircle,
  rules: { C1, C3: edgeRule(ACROSS), C4: edgeRule(DOWN), C2, C5 },
  observe(trial, circle, stated) {
    const { way, model } = circle;
    const start = (): Flight | undefined =>
      fly(
        trial.start(way),
        model,
        (path, ticks) =>
          path().length >= 30 && axesOf(path()) === 2 || ticks >= PATIENCE,
      );
    return {
      circle,
      stated,
      language: trial.language,
      starts: trial.stage("Starting it many times", 20_000, () => {
        const flights = trial.repeat(
          circle.rank ? STARTS.usual : STARTS.still,
          start,
        );
        const isInDoubt = new Set(flights.map(({ path }) =>
          axesOf(path)
        )).size > 1;
        return [
          ...flights,
          ...trial.repeat(isInDoubt ? STARTS.ifSomeAreIdle : 0, start),
        ];
      }),
      flights: trial.stage(
        "Following it to each edge",
        20_000,
        () =>
          trial.repeat(
            LONG_FLIGHTS,
            () => fly(trial.start(way), model, hasBounced(4)),
          ),
      ),
      enlarged: trial.stage("Resizing the window", 5_000, () => {
        const robot = trial.start(way);
        const { id, width, height } = robot.window;
        robot.send({
          type: "resize",
          window: id,
          width: width + 120,
          height: height + 120,
        });
        robot.wait(seconds(0.2));
        robot.newFrames();
        return robot.window.width > width
          ? fly(robot, model, hasBounced(2))
          : undefined;
      }),
    };
  },
};

function hasBounced(
  times: number,
): (path: () => Sighting[], ticks: number) => boolean {
  return (pathSoFar, ticks) => {
    // Reading the whole flight again is costly, so it is done only now and then.
    if (ticks % seconds(5) !== 0) return false;
    const path = pathSoFar();
    const bounces = [ACROSS, DOWN].map((axis) => bouncesIn(path, axis));
    const isDone = (axis: Axis, i: number): boolean =>
      spread(positionsOf(path, axis)) === 0 || bounces[i].length >= 4 * times ||
      bounces[i].filter(({ outcome }) => outcome !== "early").length >= times ||
      bounces[i].at(-1)?.outcome === "stuck";
    return ticks >= LONGEST_FLIGHT ||
      bounces.flat().some(({ outcome }) => outcome === "escaped") ||
      [ACROSS, DOWN].every(isDone);
  };
}
