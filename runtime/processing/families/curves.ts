// Points and slopes along curves.
import type { Members } from "../../binder/library.ts";
import { addFamily } from "./family.ts";

/** How much each of a curve's four values counts, at a fraction of the way along. */
const WEIGHTS: Record<string, (t: number) => number[]> = {
  bezierTangent: (
    t,
  ) => [
    -3 * (1 - t) ** 2,
    3 * (1 - t) * (1 - 3 * t),
    3 * t * (2 - 3 * t),
    3 * t * t,
  ],
  curvePoint: (t) =>
    [
      -t * (1 - t) ** 2,
      3 * t ** 3 - 5 * t * t + 2,
      -3 * t ** 3 + 4 * t * t + t,
      t ** 3 - t * t,
    ].map((w) => w / 2),
  curveTangent: (t) =>
    [
      -3 * t * t + 4 * t - 1,
      9 * t * t - 10 * t,
      -9 * t * t + 8 * t + 1,
      3 * t * t - 2 * t,
    ].map((w) => w / 2),
};

const CURVES: Members = Object.fromEntries(
  Object.entries(WEIGHTS).map(([name, weightsAt]) => [
    `float ${name}(float, float, float, float, float)`,
    (...values: number[]) =>
      Math.fround(
        weightsAt(values[4]).reduce(
          (sum, weight, i) => sum + weight * values[i],
          0,
        ),
      ),
  ]),
);

addFamily(() => {}, CURVES);
