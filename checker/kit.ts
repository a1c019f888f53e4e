// All that a judge stands on. docs/architecture.md has the guide to adding one.
export * from "./hands/forms.ts";
export * from "./hands/robot.ts";
export * from "./hands/search.ts";
export * from "./hands/steps.ts";
export type * from "./hands/trial.ts";
export * from "./hands/watch.ts";
export type * from "./judge.ts";
export * from "./sight/boxes.ts";
export * from "./sight/captions.ts";
export * from "./sight/colours.ts";
export * from "./sight/controls.ts";
export * from "./sight/figures.ts";
export type * from "./sight/frame.ts";
export * from "./sight/readouts.ts";
export * from "./sight/showing.ts";
export * from "./sight/tracks.ts";
export * from "./statistics.ts";
export * from "./weighing/cases.ts";
export { isBeyondLuck, isHabit, marginOfError } from "./weighing/thresholds.ts";
export * from "./weighing/words.ts";
export { lineOf, type Writes } from "./weighing/writes.ts";
export { widen } from "../engine/figure.ts";
export type { Box } from "../engine/shapes.ts";
export type {
  Color,
  ControlView,
  Place,
  Point,
  ProgramInput,
  WindowView,
} from "../runtime/mod.ts";
