// Plays a game until each rule has the meetings that it needs.
import {
  canSteer,
  type Frame,
  groupsOf,
  seconds,
  type Track,
  type Trial,
  type Way,
} from "../../kit.ts";
import {
  type Cast,
  crowdOf,
  hasLook,
  type Look,
  membersOf,
  type Steered,
} from "./cast.ts";
import {
  type GameEvent,
  isSide,
  roleOf,
  type Thing,
  type When,
} from "./file.ts";
import { hitsIn } from "./hits.ts";
import { frameAfter, HALVES, LAG, type Meeting } from "./flights.ts";
import { meetingsIn } from "./meetings.ts";
import { inContext } from "./overlaps.ts";
import { type Plan, Rally } from "./rally.ts";

export interface Played {
  meetings: Meeting[];
  /** Pairs of frames between which nothing met anything. */
  lulls: [Frame, Frame][];
  /** Where each rally ended, and where a number first showed in it. */
  glimpses: Frame[];
}

/** A free thing, an event and its target. */
export type Claim = Pick<Meeting, "thing" | "event" | "target">;

const ENOUGH = 5;
/** Of what falls, so many must come with no other catch, as only those show what a number does. */
const CLEAR = 8;
const ON_EACH_HALF = 2;
const MOST_LULLS = 60;
/** A rally holds on to its frames, so a long game is cut into several. */
const RALLY = seconds(15);
const LULL = seconds(0.25);
/** It gives up after so long without a meeting that it wants. Clearing a way through bricks takes minutes. */
const PATIENCE = { usual: seconds(180), withCrowd: seconds(240) };
/** The second shows whether a score adds up. After more, the game may be over without saying so. */
const MOST_LOSSES = 2;
const MOST_RALLIES_OF_FALLING = 2;

/** A rule on a still thing is about the same meetings as one on what hits it. */
export function claimsOf(
  { things, event, targets }: When,
  all: Thing[],
): Claim[] {
  return things.flatMap((thing) =>
    targets.map((target) =>
      all.some((one) => one.name === thing && roleOf(one) === "still")
        ? { thing: target, event, target: thing }
        : { thing, event, target }
    )
  );
}

export function isOf(claim: Claim, { thing, event, target }: Claim): boolean {
  return claim.thing === thing && claim.event === event &&
    claim.target === target;
}

/** All the play of one hearing. It grows only as rules ask for more. */
export class Play implements Played {
  readonly meetings: Meeting[] = [];
  readonly lulls: [Frame, Frame][] = [];
  readonly glimpses: Frame[] = [];
  readonly #looks: Look[];
  readonly #falls: boolean;
  readonly #givenUp: Claim[] = [];
  #runs = 0;

  /** It steers for all of `rules` at once, as one game can serve several. */
  constructor(
    private readonly trial: Trial,
    private readonly way: Way,
    private readonly cast: Cast,
    private readonly rules: When[],
  ) {
    this.#looks = cast.free.flatMap(({ looks }) => looks);
    this.#falls = cast.free.some(({ thing }) => thing.moves === "down");
  }

  /** Plays until these rules have enough meetings, or no more come. */
  satisfy(rules: When[]): void {
    const claims = this.#claimsOf(rules);
    const lack = (): number =>
      claims.reduce((sum, claim) => sum + this.#lackOf(claim), 0);
    const patience =
      PATIENCE[this.cast.still.length > 0 ? "withCrowd" : "usual"];
    let fruitless = 0;
    const isWanted = (): boolean =>
      this.trial.hasTime && fruitless < patience &&
      (this.glimpses.length === 0 || lack() > 0);
    while (this.#looks.length > 0 && isWanted()) {
      let lacked = lack();
      for (const ticks of this.#run(claims)) {
        fruitless = lack() < lacked
          ? 0
          : fruitless + Math.max(ticks, RALLY / 3);
        lacked = lack();
        if (!isWanted()) break;
      }
    }
    this.#givenUp.push(...claims);
  }

  /** It gives the length of each rally as that ends. */
  *#run(wanted: Claim[]): Generator<number> {
    const robot = this.trial.start(this.way);
    const usual = { signs: new Set<string>() };
    const look = this.#looks[this.#runs++ % this.#looks.length];
    let losses = 0;
    for (let rallies = 1, canGoOn = true; canGoOn; rallies++) {
      const plan = this.#planFor(look, wanted);
      const rally = new Rally(robot, this.cast, plan, usual);
      const began = robot.ticks;
      const balls = (): Track[] =>
        this.#falls
          ? []
          : rally.tracks.filter(({ first }) => hasLook(first.figure, look));
      const lost = (): number =>
        losses +
        balls().filter(({ gone, previous }) => gone && previous).length;
      const isSettled = (): boolean =>
        this.#falls || !balls().at(-1)?.gone &&
          robot.ticks - (balls().at(-1)?.entry?.frame.tick ?? Infinity) > LULL;
      canGoOn = rally.play(() =>
        isSettled() && (robot.ticks - began >= RALLY || lost() >= MOST_LOSSES)
      );
      losses = lost();
      canGoOn &&= this.#falls
        ? rallies < MOST_RALLIES_OF_FALLING
        : losses < MOST_LOSSES;
      this.#record(rally);
      yield robot.ticks - began;
    }
  }

  #planFor(look: Look, wanted: Claim[]): Plan {
    const lacking = this.#claimsOf(this.rules).filter((one) =>
      this.#lackOf(one) > 0
    );
    const lacks = (event: GameEvent, target?: string): boolean =>
      lacking.some((one) => one.event === event && one.target === target);
    // The top of a wall of bricks is reached only by a long game with no misses.
    const mustLast = this.cast.still.length > 0 && lacks("touches", "top") &&
      wanted.some(({ target }) => target === "top");
    const losers = this.cast.steered.filter(({ thing, steering }) =>
      !mustLast && canSteer(steering) &&
      (lacks("misses", thing.name) || lacks("passes", thing.place))
    );
    // One side loses throughout a game, so that a score has to add up.
    const loser =
      losers[Math.floor(this.#runs / this.#looks.length) % losers.length];
    return {
      look,
      missSide: loser && this.#sideLackedBy(loser),
      // A miss of what falls shows more once there is a score to lose.
      missChance: (steered) =>
        steered !== loser
          ? 0
          : this.#falls || lacks("touches", steered.thing.name)
          ? 0.4
          : 0.7,
      widestAim:
        this.cast.steered.some(({ thing }) => lacks("touches", thing.name))
          ? 0.22
          : 0.42,
      triesEveryKey: this.rules.some(({ event }) => event === "passes"),
      random: this.trial.random,
    };
  }

  /** The way to step aside for the kind of miss that has been too rare. */
  #sideLackedBy({ thing }: Steered): 1 | -1 | undefined {
    const misses = this.meetings.filter(({ event, target, fate }) =>
      event === "misses" && target === thing.name && fate
    );
    const [first, second] = HALVES.map((half) =>
      misses.filter(({ circumstance }) => circumstance === half).length
    );
    const isLopsided = Math.min(first, second) < ON_EACH_HALF &&
      Math.max(first, second) >= ON_EACH_HALF;
    return isLopsided ? first < second ? 1 : -1 : undefined;
  }

  /** Those whose things were all found. */
  #claimsOf(rules: When[]): Claim[] {
    const found = membersOf(this.cast).map(({ thing }) => thing);
    const isFound = (name: string): boolean =>
      isSide(name) || found.some((one) => one.name === name);
    return rules.flatMap((rule) => claimsOf(rule, found))
      .filter(({ thing, target }) => isFound(thing) && isFound(target));
  }

  #lackOf(claim: Claim): number {
    if (this.#givenUp.some((other) => isOf(claim, other))) return 0;
    const seen = this.meetings.filter((one) => isOf(claim, one) && one.fate);
    // Things that fall get in each other's way, and may be of several kinds.
    const enough = ENOUGH * (this.#falls ? 2 * this.#looks.length : 1);
    const halves = groupsOf(seen, ({ circumstance }) => circumstance);
    // A test may be wrong at only one end of a paddle.
    const onThinnerHalf = seen[0]?.circumstance
      ? halves.length > 1 ? Math.min(...halves.map(({ length }) => length)) : 0
      : Infinity;
    const clear = this.#falls && !isSide(claim.target)
      ? seen.filter(({ isClear }) => isClear).length
      : Infinity;
    return Math.max(0, enough - seen.length, CLEAR - clear) +
      Math.max(0, ON_EACH_HALF - onThinnerHalf);
  }

  #record(rally: Rally): void {
    const all = [...meetingsIn(rally, this.cast), ...hitsIn(rally, this.cast)];
    this.meetings.push(...inContext(all, rally, this.#falls));
    this.glimpses.push(...rally.numbered.values(), rally.robot.look());
    const { inPlay: frames } = rally;
    for (let i = 0; i + LULL < frames.length; i += 2 * LULL) {
      const [from, to] = [frames[i], frames[i + LULL]];
      const isLull = all.every(({ before, afters, end }) =>
        (afters.at(-1) ?? end.frame).tick < from.tick || before.tick > to.tick
      );
      // What passed as the rally began or ended is in no meeting.
      const hasOneGone = rally.tracks.some(({ gone }) =>
        gone && gone.tick > from.tick - LAG && gone.tick <= to.tick + LAG
      );
      if (!isLull || hasOneGone || this.lulls.length >= MOST_LULLS) continue;
      // A hit on a brick's corner may be in none either.
      const earlier = frameAfter(rally, from, -LAG);
      const hasLostOne = this.cast.still.some((one) =>
        crowdOf(one, earlier).length !== crowdOf(one, to).length
      );
      if (!hasLostOne) this.lulls.push([from, to]);
    }
  }
}
