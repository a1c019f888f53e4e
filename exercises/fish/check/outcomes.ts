// What each encounter did to the score, and whether anything else may have had a hand in that.
import {
  type Case,
  type Fault,
  findCounter,
  type Frame,
  isHabit,
  type Maybe,
  type Place,
  readoutNamed,
  risesBetween,
  spoken,
  spokenPoint,
  type Trial,
} from "../../../checker/kit.ts";
import { CRASH_COST, CROSSING_REWARD, FOOD_REWARD } from "../rules.ts";
import { type Encounter, OPEN_WATER, Reading } from "./encounters.ts";
import type { Pilot } from "./games.ts";
import { Swim } from "./swim.ts";

const REWARDS = {
  red: -CRASH_COST,
  food: FOOD_REWARD,
  edge: CROSSING_REWARD,
  nothing: 0,
};
const SCORE = /score|points|\bpts\b/;
const NOT_THE_SCORE =
  /high|best|top|\bhi\b|record|last|target|goal|time|sec|li[fv]e|level/;
/** A fish may restart onto a barrier, and restart again, before either is drawn. */
const UNSEEN_HITS = [
  -CRASH_COST,
  -2 * CRASH_COST,
  FOOD_REWARD - CRASH_COST,
  FOOD_REWARD,
];

export class Outcomes {
  readonly encounters: Encounter[];
  /** The name of the score's readout. */
  readonly score?: string;
  /** The kinds of thing that the fish was seen to pass with no effect. */
  readonly harmless: Set<string>;
  /** What the score did anyway while the fish met something, for each encounter whose score was odd. */
  readonly #drifts = new Map<Encounter, number | undefined>();
  /** The score has been seen to change by itself too, as under a hunger clock. */
  readonly #isRestless: boolean;

  /** `frames` show the numbers that may be the score, even if the fish meets nothing. */
  constructor(
    private readonly trial: Trial,
    private readonly pilot: Pilot,
    readonly games: Reading[],
    frames: Frame[],
  ) {
    const passages = games.flatMap(({ passages }) => passages);
    const quiet = passages.filter(({ kind }) => kind === OPEN_WATER);
    this.encounters = games.flatMap(({ encounters }) => encounters);
    // In "Score-0" the dash is no minus sign, so its numbers can't be trusted.
    const dashed = frames.flatMap(({ readouts }) => readouts).filter((
      { value },
    ) => Object.is(value, -0));
    this.score = dashed.length > 0 ? undefined : findCounter(
      [
        ...this.encounters.map(({ met, before, after }) => ({
          rises: risesBetween(before.frame, after.frame),
          due: REWARDS[met],
        })),
        ...frames.map((frame) => ({
          rises: risesBetween(frame, frame),
          due: 0,
        })),
      ],
      (name) =>
        NOT_THE_SCORE.test(name) ? false : SCORE.test(name) || undefined,
    );
    for (const one of this.encounters) {
      const rise = this.#rise(one.before.frame, one.after.frame) ??
        REWARDS[one.met];
      if (
        rise !== REWARDS[one.met] && one.met !== "nothing" && !one.isCrowded
      ) this.#drifts.set(one, this.#driftDuring(one));
    }
    this.#isRestless =
      [...this.#drifts].some(([one, drift]) =>
        drift ?? this.#hasSecondCause(one)
      ) ||
      quiet.some(({ before, after }) => this.#rise(before, after));
    this.harmless = new Set(
      passages.filter(({ before, after }) => !this.#rise(before, after)).map((
        { kind },
      ) => kind),
    );
  }

  met(what: Encounter["met"]): Encounter[] {
    return this.encounters.filter(({ met }) => met === what);
  }

  scoresOf({ before, after }: Encounter): (number | undefined)[] {
    return [before, after].map(({ frame }) =>
      readoutNamed(this.score, frame)?.value
    );
  }

  /** How much the encounter added to the score, beyond what the score does anyway. Undefined if we can't tell. */
  gain(encounter: Encounter): number | undefined {
    const rise = this.#rise(encounter.before.frame, encounter.after.frame);
    if (
      rise === undefined || !this.#isRestless || !this.#drifts.has(encounter)
    ) return rise;
    const drift = this.#drifts.get(encounter);
    return drift === undefined ? undefined : rise - drift;
  }

  /** A slip such as `=` for `+=` shows only at some scores. */
  standingAt(encounter: Encounter): string {
    const [was = 0] = this.scoresOf(encounter);
    return was <= 0
      ? "no score"
      : was <= CRASH_COST
      ? "a low score"
      : "a high score";
  }

  isExact(encounter: Encounter): boolean {
    return this.gain(encounter) === REWARDS[encounter.met];
  }

  isUnnoticed(encounter: Encounter): boolean {
    return !encounter.restart && !this.gain(encounter);
  }

  /** Says which premise of a fault fails for this encounter, if one does. */
  doubt(encounter: Encounter): Maybe<string> {
    const { met } = encounter;
    if (!this.#isClear(encounter)) {
      return "Something else was always near when this happened.";
    }
    const gain = this.gain(encounter);
    if (gain === undefined) {
      return this.score !== undefined &&
        "We couldn't tell what this alone did to the score.";
    }
    const isFloor = gain < REWARDS[met] && this.scoresOf(encounter)[1] === 0;
    const mayHideAHit = (met === "red" || met === "edge") &&
      hasRestartedLeft(encounter) &&
      (UNSEEN_HITS.includes(gain - REWARDS[met]) || isFloor);
    const isUsual = isHabit(
      this.met(met).filter((one) => this.#isClear(one)),
      (one) => this.standingAt(one),
      (one) => !this.isExact(one),
    );
    return mayHideAHit &&
      !isUsual &&
      "The fish may have restarted on a barrier.";
  }

  /** The case that an encounter makes. It stops on the meeting if nothing came of it, and otherwise on what did. */
  caseOf(
    encounter: Encounter,
    fault: Maybe<Pick<Fault, "message" | "hint">>,
  ): Case {
    const { before, at, after, barrier, met, restart, approach, game } =
      encounter;
    const [was, now] = this.scoresOf(encounter);
    const caption = readoutNamed(this.score, after.frame)?.caption;
    const thing = met === "edge" ? caption : barrier;
    const went = restart
      ? `went back to x = ${spoken(restart.figure.x)}`
      : `swam on to x = ${spoken(after.figure.x)}`;
    return {
      frame: met === "nothing" || met === "red" && this.isUnnoticed(encounter)
        ? at.frame
        : after.frame,
      until: after.frame,
      circumstances: [approach, this.standingAt(encounter)],
      unless: fault && this.doubt(encounter),
      fault: fault && {
        ...fault,
        happened: `From ${spokenPoint(at.figure)} the fish ${went}${
          now === undefined ? "" : `, and the score was then ${spoken(now)}`
        }.`,
      },
      mark: thing ?? at.figure,
      places: [(thing ?? encounter.boards.before.red[0] ?? at.figure).place],
      cause(writes): Place[] {
        // A sketch's variables change a frame before its picture does.
        const earlier = game.path[Math.max(0, game.path.indexOf(before) - 1)];
        return [
          ...writes.changing(
            before.frame,
            after.frame,
            (from, to) => from === was && to === now,
          ),
          ...approach === "forward"
            ? []
            : writes.changing(earlier.frame, at.frame, (from, to) =>
              from === earlier.figure.y && to === at.figure.y),
        ];
      },
    };
  }

  /** What the score did, as the end of a sentence. */
  clause(encounter: Encounter): string {
    const [was, now] = this.scoresOf(encounter);
    if (was === undefined || now === undefined) return "";
    return was === now
      ? `, and the score stayed at ${spoken(was)}`
      : `, and the score went from ${spoken(was)} to ${spoken(now)}`;
  }

  #isClear({ isCrowded, near }: Encounter): boolean {
    return !isCrowded && near.every((kind) => this.harmless.has(kind));
  }

  #rise(before: Frame, after: Frame): number | undefined {
    return risesBetween(before, after).get(this.score!);
  }

  /** The score changed by just what was due, and at another moment by something else. */
  #hasSecondCause({ game: { path }, before, after, met }: Encounter): boolean {
    const during = path.slice(path.indexOf(before), path.indexOf(after) + 1);
    const rises = during.slice(1).map(({ frame }, i) =>
      this.#rise(during[i].frame, frame)
    );
    return rises.includes(REWARDS[met]) &&
      rises.some((rise) => rise && rise !== REWARDS[met]);
  }

  /** What the score did over the same ticks of the same game, unsteered, if the fish was in open water then. */
  #driftDuring({ game, before, after }: Encounter): number | undefined {
    const { fish, legend, longestStep } = this.pilot;
    // The picture before the first that counts shows whether the fish had just crashed.
    const earlier =
      game.path.findLast(({ figure, frame }) =>
        frame.tick < before.frame.tick && figure.x < before.figure.x
      ) ?? before;
    const swim = new Swim(
      this.trial.control(game.path[0].frame, after.frame, earlier.frame),
      fish,
    );
    const start = swim.path.findLast(({ frame }) =>
      frame.tick <= before.frame.tick
    );
    const isQuiet = swim.restarts === 0 &&
      new Reading(swim, legend, longestStep).isOpenWater();
    return start && isQuiet
      ? this.#rise(start.frame, swim.fish.frame)
      : undefined;
  }
}

export function hasRestartedLeft({ restart, at }: Encounter): boolean {
  return restart !== undefined &&
    restart.figure.x <= Math.max(at.figure.width, at.frame.window.width / 10);
}
