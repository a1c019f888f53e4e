import type { Settings } from "../engine/settings.ts";
import type { Found, Sign } from "./hands/search.ts";
import type { Trial } from "./hands/trial.ts";
import type { RuleCheck } from "./weighing/cases.ts";

/** Finds an assignment's program, plays it, and yields the cases for each rule. */
export interface Judge<
  Seen = unknown,
  Subject extends Sign = Sign,
  Chosen extends Settings = Settings,
> {
  /** Completes the sentence "We ran your program, but never saw …". */
  lookedFor: string;
  /** What to do first, for a student who has nothing on show yet. */
  firstStep: string;
  /** The settings that hold a program to their value, if a link states them. */
  binding: string[];
  /** Its rules say when the program crashes on an odd path. */
  blamesCrashes?: boolean;
  /** Undefined if the program shows nothing of this assignment. */
  find(trial: Trial): Found<Subject> | undefined;
  /** Sets out the stages of play. Each is played only when a rule asks for it. */
  observe(trial: Trial, found: Found<Subject>, stated: Partial<Chosen>): Seen;
  /** By id. Of two broken rules, the earlier matters more. */
  rules: Record<string, RuleCheck<Seen>>;
}
