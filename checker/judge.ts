import type { Exercise } from "../engine/exercise.ts";
import type { Settings } from "../engine/settings.ts";
import type { Finding } from "./result.ts";
import type { Trial } from "./trial.ts";

/** By rule id. */
export type Findings = Record<string, Finding>;

/** An exercise's robot, and the functions that judge what it saw. */
export interface Judge<Chosen extends Settings = Settings> {
  exercise: Pick<Exercise, "slug" | "fields" | "rules">;
  /** The only rules that may be `broken`, most important first. */
  breakable: string[];
  /** The settings that hold a program to their value, if a link states them. */
  binding: string[];
  /** Completes the sentence "We ran your program, but never saw …". */
  lookedFor: string;
  /** Plays the program. There are no findings if it shows nothing of this exercise. */
  examine(trial: Trial, stated: Partial<Chosen>): Findings | undefined;
}
