// What each encounter did to the score, and whether anything else may have had a hand in that.
import {
  areaOf,
  called,
  type Case,
  contains,
  findCounter,
  type Frame,
  isAmong,
  isHabit,
  largest,
  type Maybe,
  overlaps,
  pairsOf,
  right,
  type Sighting,
  spokenChange,
  type Trial,
  widen,
  wrong,
} from "../../../checker/kit.ts";
import { CRASH_COST, CROSSING_REWARD, FOOD_REWARD } from "../rules.ts";
import { barriersOf } from "./boards.ts";
import { type Encounter, OPEN_WATER, Reading } from "./encounters.ts";
import type { Pilot } from "./games.ts";
import type { Seen } from "./judge.ts";
import { Swim } from "./swim.ts";

const [HIT, MEAL] = [-CRASH_COST, FOOD_REWARD];
const REWARDS = { red: HIT, food: MEAL, edge: CROSSING_REWARD, nothing: 0 };
/** A fish may restart onto a barrier, and restart again, before either is drawn. */
const UNSEEN_HITS = [HIT, 2 * HIT, HIT + MEAL, MEAL];
const SCORE = /score|points|\bpts\b/;
const NOT_THE_SCORE =
  /high|best|top|\bhi\b|record|last|target|goal|time|sec|li[fv]e|level/;

export class Outcomes {
  readonly encounters: Encounter[];
  /** The name of the score's readout. */
  readonly score?: string;
  /** The kinds of thing that the fish was seen to pass with no effect. */
  readonly harmless: Set<string>;
  /** If the score changes by itself too, as under a hunger clock: what it did anyway during each odd encounter. */
  readonly #drifts = new Map<Encounter, number | undefined>();

  /** `frames` show the numbers that may be the score, even if the fish meets nothing. */
  constructor(
    private readonly trial: Trial,
    private readonly pilot: Pilot,
    readonly games: Reading[],
    frames: Frame[],
  ) {
    this.encounters = games.flatMap(({ encounters }) => encounters);
    this.score = findScore(this.encounters, frames);
    const passages = games.flatMap(({ passages }) => passages);
    const calm = passages.filter((one) => !this.#rise(one));
    this.harmless = new Set(calm.map(({ kind }) => kind));
    const odd = this.encounters.filter((one) =>
      one.met !== "nothing" && !one.isCrowded &&
      ![undefined, REWARDS[one.met]].includes(this.#rise(one))
    );
    const drifts = odd.map((one) => this.#driftDuring(one));
    const isRestless =
      odd.some((one, i) => drifts[i] ?? this.#hasSecondCause(one)) ||
      passages.some((one) => one.kind === OPEN_WATER && this.#rise(one));
    if (isRestless) odd.forEach((one, i) => this.#drifts.set(one, drifts[i]));
  }

  /** Nothing of part D shows: no score ever changes, and the fish swims through every barrier. */
  get isBeforeScoring(): boolean {
    // A restart just after a barrier at the edge may be the crossing's.
    const hits = this.met("red").filter(({ isCrowded }) => !isCrowded);
    return hits.length > 0 && !hits.some(({ restart }) => restart) &&
      !this.encounters.some((one) => this.#rise(one));
  }

  /** A restart short of where the fish usually gets to was a crash. */
  get crossings(): Encounter[] {
    const furthest = largest(this.met("edge").map(({ at }) => at.figure.x));
    return this.met("edge").filter(({ at: { figure, frame } }) =>
      figure.x >= frame.window.width || figure.x > furthest - figure.width
    );
  }

  met(what: Encounter["met"]): Encounter[] {
    return this.encounters.filter(({ met }) => met === what);
  }

  scoresOf({ before, after }: Span): (number | undefined)[] {
    return [before, after].map(({ frame }) => frame.readout(this.score)?.value);
  }

  /** How much the encounter added to the score, beyond what the score does anyway. Undefined if we can't tell. */
  gain(encounter: Encounter): number | undefined {
    if (!this.#drifts.has(encounter)) return this.#rise(encounter);
    const drift = this.#drifts.get(encounter);
    return drift === undefined ? undefined : this.#rise(encounter)! - drift;
  }

  isExact(encounter: Encounter): boolean {
    return this.gain(encounter) === REWARDS[encounter.met];
  }

  isUnnoticed(encounter: Encounter): boolean {
    return !encounter.restart && !this.gain(encounter);
  }

  /** Says which premise of a fault fails for this encounter, if one does. */
  doubt(encounter: Encounter): Maybe<string> {
    const [{ met }, gain] = [encounter, this.gain(encounter)];
    const isClear = ({ isCrowded, near }: Encounter): boolean =>
      !isCrowded && near.every((kind) => this.harmless.has(kind));
    if (!isClear(encounter)) return "Something else was always near.";
    if (gain === undefined) {
      return this.score !== undefined &&
        "We couldn't tell what this alone did to the score.";
    }
    const isFloor = gain < REWARDS[met] && this.scoresOf(encounter)[1] === 0;
    const mayHideAHit = (met === "red" || met === "edge") &&
      hasRestartedLeft(encounter) &&
      (UNSEEN_HITS.includes(gain - REWARDS[met]) || isFloor);
    const isOdd = (one: Encounter): boolean => !this.isExact(one);
    return mayHideAHit &&
      !isHabit(this.met(met).filter(isClear), isOdd, this.#standingAt) &&
      "The fish may have restarted on a barrier.";
  }

  /** The case that an encounter makes. `did` completes "Your fish …", if that was wrong. */
  caseOf(
    encounter: Encounter,
    claim: string,
    flaw?: Maybe<[did: string, hint: string]>,
  ): Case {
    const { before, at, after, barrier, met, approach, game } = encounter;
    const [was, now] = this.scoresOf(encounter);
    const thing = barrier ?? after.frame.readout(this.score)?.caption;
    const score = was === undefined || now === undefined
      ? ""
      : `, and the score ${spokenChange(was, now)}`;
    // A sketch's variables change a frame before its picture does.
    const earlier = game.path[Math.max(0, before.index - 1)];
    const drop = at.figure.y - earlier.figure.y;
    const isScore = (from: number, to: number) => from === was && to === now;
    const isQuiet = met === "red" && this.isUnnoticed(encounter);
    return {
      // It stops on the meeting if nothing came of it, and otherwise on what did.
      frame: met === "nothing" || isQuiet ? at.frame : after.frame,
      until: after.frame,
      claim,
      circumstances: [approach, this.#standingAt(encounter)],
      unless: flaw && this.doubt(encounter),
      fault: flaw && wrong(`Your fish ${flaw[0]}${score}.`, flaw[1]),
      mark: met === "nothing" ? at.figure : thing,
      places: [(thing ?? at.figure).place],
      cause: (writes) => [
        ...writes.changing(before.frame, after.frame, isScore),
        ...isQuiet && drop ? writes.adding(drop, earlier.frame, at.frame) : [],
      ],
    };
  }

  /** A slip such as `=` for `+=` shows only at some scores. */
  #standingAt = (encounter: Encounter): string => {
    const [was = 0] = this.scoresOf(encounter);
    return was <= 0 ? "none" : was <= CRASH_COST ? "low" : "high";
  };

  #rise({ before, after }: Span): number | undefined {
    return after.frame.risesSince(before.frame).get(this.score!);
  }

  /** The score changed by just what was due, and at another moment by something else. */
  #hasSecondCause({ game: { path }, before, after, met }: Encounter): boolean {
    const rises = pairsOf(path.slice(before.index, after.index + 1))
      .map(([before, after]) => this.#rise({ before, after }));
    return rises.includes(REWARDS[met]) &&
      rises.some((rise) => rise && rise !== REWARDS[met]);
  }

  /** What the score did over the same ticks of the same game, unsteered, if the fish was in open water then. */
  #driftDuring({ game, before, after }: Encounter): number | undefined {
    const [{ path }, { tick }] = [game, before.frame];
    // The picture before the first that counts shows whether the fish had just crashed.
    const earlier =
      path.findLast(({ figure, frame }) =>
        frame.tick < tick && figure.x < before.figure.x
      ) ?? before;
    const robot = this.trial.control(path[0].frame, after.frame, earlier.frame);
    const swim = new Swim(robot, this.pilot.fish);
    const start = swim.path.findLast(({ frame }) => frame.tick <= tick);
    return start && !swim.restarts &&
        new Reading(swim, this.pilot).isOpenWater()
      ? this.#rise({ before: start, after: swim.fish })
      : undefined;
  }
}

type Span = Record<"before" | "after", Sighting>;

function findScore(
  encounters: Encounter[],
  frames: Frame[],
): string | undefined {
  // In "Score-0" the dash is no minus sign, so its numbers can't be trusted.
  const numbers = frames.flatMap(({ readouts }) => readouts);
  if (numbers.some(({ value }) => Object.is(value, -0))) return undefined;
  const events = encounters.map(({ met, before, after }) => ({
    rises: after.frame.risesSince(before.frame),
    due: REWARDS[met],
  }));
  const calm = frames.map((one) => ({ rises: one.risesSince(one), due: 0 }));
  return findCounter([...events, ...calm], called(SCORE, NOT_THE_SCORE));
}

export function hasRestartedLeft({ restart, at }: Encounter): boolean {
  return restart !== undefined &&
    restart.figure.x <= Math.max(at.figure.width, at.frame.window.width / 10);
}

/** Crashes with nothing at all near. If the fish can pass close by the barriers on show, one that isn't drawn is to blame. Otherwise the test for a hit is. */
export function phantoms(seen: Seen, rule: "F6" | "F9"): Case[] {
  if (!seen.swimming().step || seen.swimming().drifts) return [];
  const outcomes = seen.outcomes();
  const isUndrawn = ["above", "below"]
    .some((side) => outcomes.harmless.has(`red ${side}`));
  if (isUndrawn !== (rule === "F6")) return [];
  const [where, hint] = isUndrawn
    ? [
      "into a barrier that isn't drawn",
      "Compare the loop that draws the barriers with the one that tests them. Do they cover the same ones?",
    ]
    : [
      "where there is no barrier",
      "Does your test for a hit compare both the x and the y of the same barrier?",
    ];
  return outcomes.met("nothing").filter((crash) =>
    outcomes.gain(crash) === -CRASH_COST && !outcomes.doubt(crash) &&
    isAlone(crash, seen.fish.frame)
  ).map((crash) =>
    outcomes.caseOf(crash, "open water", [`crashes ${where}`, hint])
  );
}

/** No hook, net or wall of the student's own is near, whatever its size. Only lines that never change are let pass, as a grid's are. */
function isAlone({ before, at }: Encounter, opening: Frame): boolean {
  const barriers = [...barriersOf(before.board), ...before.board.hidden];
  return [before, at].every(({ figure: body, frame }) => {
    const surroundings = widen(at.figure, 2 * body.width, body.height);
    return frame.figures.every((figure) =>
      !overlaps(surroundings, widen(figure, 1)) || figure.kind === "text" ||
      contains(widen(body, body.width, 2), figure) && figure.x <= right(body) ||
      contains(figure, areaOf(frame.window)) || isAmong(barriers, figure) ||
      figure.kind === "line" && isAmong(opening.figures, figure)
    );
  });
}
