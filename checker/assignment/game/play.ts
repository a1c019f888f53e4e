// Plays a game until each rule has the meetings that it needs.
import { type Frame, seconds, type Trial, type Way } from "../../kit.ts";
import { type Cast, hasLook, membersOf, type Steered } from "./cast.ts";
import {
  type GameEvent,
  isSide,
  roleOf,
  type Thing,
  type When,
} from "./file.ts";
import { hitsIn } from "./hits.ts";
import { type Meeting, meetingsIn } from "./meetings.ts";
import { type Plan, Rally } from "./rally.ts";

export interface Played {
  meetings: Meeting[];
  /** Pairs of frames between which nothing met anything. */
  lulls: [Frame, Frame][];
  /** Where each rally ended. */
  ends: Frame[];
}

/** A free thing, an event and its target. */
export type Claim = Pick<Meeting, "thing" | "event" | "target">;

const ENOUGH = 6;
/** A rally holds on to its frames, so a long game is cut into several. */
const RALLY = seconds(15);
const LULL = seconds(0.25);
/** It gives up after so long without a meeting that it wants. Clearing a way through bricks takes minutes. */
const PATIENCE = { usual: seconds(90), withCrowd: seconds(240) };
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

export function play(
  trial: Trial,
  way: Way,
  cast: Cast,
  rules: When[],
): Played {
  const played: Played = { meetings: [], lulls: [], ends: [] };
  const looks = cast.free.flatMap(({ looks }) => looks);
  const falls = cast.free.some(({ thing }) => thing.moves === "down");
  const found = membersOf(cast).map(({ thing }) => thing);
  const isFound = (name: string): boolean =>
    isSide(name) || found.some((one) => one.name === name);
  const claims = rules.flatMap((rule) => claimsOf(rule, found)).filter((
    { thing, target },
  ) => isFound(thing) && isFound(target));
  const countOf = (claim: Claim): number =>
    Math.min(
      ENOUGH * (falls ? 2 * looks.length : 1),
      played.meetings.filter((one) => isOf(claim, one) && one.fate).length,
    );
  const isLacking = (claim: Claim): boolean =>
    countOf(claim) < ENOUGH * (falls ? 2 * looks.length : 1);
  const lacks = (event: GameEvent, target?: string): boolean =>
    claims.some((one) =>
      one.event === event && one.target === target && isLacking(one)
    );
  const missChance = ({ thing: { name, place } }: Steered): number =>
    lacks("misses", name) || lacks("passes", place)
      ? lacks("touches", name) ? 0.4 : 0.7
      : 0;
  const progress = (): number =>
    claims.reduce((sum, one) => sum + countOf(one), 0);
  const patience = cast.still.length > 0 ? PATIENCE.withCrowd : PATIENCE.usual;
  let fruitless = 0;
  const isWanted = (): boolean =>
    trial.hasTime && fruitless < patience &&
    (played.ends.length === 0 || claims.some(isLacking));

  for (let run = 0; looks.length > 0 && isWanted(); run++) {
    const robot = trial.start(way);
    const usual = { signs: new Set<string>() };
    const look = looks[run % looks.length];
    let losses = 0;
    for (let rallies = 1, canGoOn = true; canGoOn && isWanted(); rallies++) {
      const plan: Plan = {
        missChance,
        widestAim: cast.steered.some(({ thing }) =>
            lacks("touches", thing.name)
          )
          ? 0.22
          : 0.4,
        look,
        triesEveryKey: rules.some(({ then }) => then.type === "goes to"),
        random: trial.random,
      };
      const rally = new Rally(robot, cast, plan, usual);
      const [began, had] = [robot.ticks, progress()];
      const own = () =>
        rally.tracks.filter(({ first }) => hasLook(first.figure, look));
      const lost = (): number =>
        falls
          ? 0
          : own().filter(({ gone, previous }) => gone && previous).length;
      canGoOn = rally.play(() =>
        (falls ||
          robot.ticks - (own().at(-1)?.entry?.frame.tick ?? Infinity) > LULL) &&
        (robot.ticks - began >= RALLY || losses + lost() >= MOST_LOSSES)
      );
      losses += lost();
      canGoOn &&= falls
        ? rallies < MOST_RALLIES_OF_FALLING
        : losses < MOST_LOSSES;
      record(rally, cast, played);
      fruitless = progress() > had
        ? 0
        : fruitless + Math.max(robot.ticks - began, seconds(5));
    }
  }
  return played;
}

function record(
  rally: Rally,
  cast: Cast,
  { meetings, lulls, ends }: Played,
): void {
  const all = [...meetingsIn(rally, cast), ...hitsIn(rally, cast)];
  const frames = rally.frames.filter((frame) => !rally.unusual.has(frame));
  meetings.push(...all.filter(({ before }) => !rally.unusual.has(before)));
  ends.push(rally.robot.look());
  const spans = all
    .map((
      { before, afters, end },
    ) => [before.tick, (afters.at(-1) ?? end.frame).tick]);
  for (let i = 0; i + LULL < frames.length; i += 2 * LULL) {
    const [from, to] = [frames[i], frames[i + LULL]];
    if (
      lulls.length < 60 &&
      spans.every(([start, end]) => end < from.tick || start > to.tick)
    ) {
      lulls.push([from, to]);
    }
  }
}
