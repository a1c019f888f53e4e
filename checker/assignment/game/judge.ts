// The judge of a teacher's own game.
import type { Cases, Judge, Observation, RuleCheck, Way } from "../../kit.ts";
import type { FileRule } from "../file.ts";
import { findCast, type Recognition } from "./casting.ts";
import { directionsOf, type GameRule, type Thing, type When } from "./file.ts";
import { gameOf } from "./game.ts";
import { takeMouse } from "./inputs.ts";
import { claimsOf, Play, type Played } from "./play.ts";
import {
  absenceOf,
  existenceCases,
  isBegun,
  spokenThing,
  unrecognised,
} from "./presence.ts";
import { absenceOfNumber } from "./missing_number.ts";
import { movingCase, type Start, steeringClaim } from "./moving_cases.ts";
import { releaseCase } from "./release_cases.ts";
import { stayingCase } from "./staying_cases.ts";
import { claimKey, whenCases } from "./when_cases.ts";
import { spokenTarget } from "./words.ts";

export interface GameSeen {
  found: Recognition;
  played: Played;
  /** Each plays as much as its rule needs. Those on steered things give their cases. */
  stages: Map<GameRule, () => Observation[]>;
}

/** For each rule. A wall of bricks takes long to get through, and what falls gives one case at a time. */
const ALLOWANCE = { usual: 25_000, slow: 60_000 };
const VERBS = { touches: "touch", misses: "miss", passes: "pass" };

/** `rules` each have `game`. */
export function judgeOfGame(
  things: Thing[],
  rules: FileRule[],
): Judge<GameSeen, Recognition> {
  const games = rules.map(({ game }) => game!);
  const whens = games.filter((game) => game.type === "when");
  const moves = games.filter((game) => game.type === "moves");
  return {
    lookedFor:
      things.filter(({ shape }) => !shape).slice(0, 3).map(spokenThing).join(
        ", or ",
      ) || "a game",
    firstStep: "",
    binding: [],
    find: (trial) => findCast(trial, things, moves),
    observe(trial, found): GameSeen {
      const { cast, hasModes, seen: { opening } } = found;
      const way: Way = (robot) => (found.way(robot), takeMouse(robot, cast));
      const start: Start = {
        trial,
        cast,
        hasModes,
        way: (robot) => (way(robot), robot.wait(opening.tick - robot.ticks)),
      };
      const isSlow = cast.still.length > 0 ||
        things.some(({ moves }) => moves === "down");
      const allowance = ALLOWANCE[isSlow ? "slow" : "usual"];
      const played = new Play(trial, way, cast, whens);
      const stageOf = (game: GameRule): () => Observation[] =>
        game.type === "moves" || game.type === "stays"
          ? trial.stage(
            "Trying the controls",
            allowance,
            () => [...steeringCases(game, start)],
          )
          : trial.stage("Playing", allowance, () => {
            played.satisfy(whens.filter((other) => isNeededBy(game, other)));
            return [];
          });
      return {
        found,
        played,
        stages: new Map(games.map((game) => [game, stageOf(game)])),
      };
    },
    rules: Object.fromEntries(
      rules.map((rule) => [rule.id, checkOf(rule, things, whens)]),
    ),
  };
}

/** A number is known by all that changes it. */
function isNeededBy(game: GameRule, other: When): boolean {
  const numbers = game.type === "when"
    ? game.then.type === "counts" && game.then.by === 0
      ? [game.then.number]
      : []
    : game.things;
  return other === game ||
    other.then.type === "counts" && numbers.includes(other.then.number);
}

function* steeringCases(game: GameRule, start: Start): Cases {
  for (
    const steered of start.cast.steered.filter(({ thing }) =>
      game.things.includes(thing.name)
    )
  ) {
    if (game.type === "moves") {
      for (const [direction, controls] of game.controls) {
        yield movingCase(start, steered, direction, controls);
      }
      for (const [direction, controls] of game.controls) {
        const release = releaseCase(start, steered, direction, controls);
        if (release) yield release;
      }
    } else {
      for (const direction of directionsOf(steered.thing)) {
        yield stayingCase(start, steered, direction);
      }
    }
  }
}

function checkOf(
  { says, hint, needs, game }: FileRule,
  things: Thing[],
  whens: When[],
): RuleCheck<GameSeen> {
  const rule = game!;
  const names = rule.type !== "when" ? rule.things : [
    ...rule.things,
    ...rule.targets,
    ...rule.then.type === "counts" ? [rule.then.number] : [],
  ];
  const own = things.filter(({ name }) => names.includes(name));

  function* casesIn({ found, played, stages }: GameSeen): Cases {
    if (needs) yield { needs };
    const doubt = unrecognised(found, things);
    const absences = own.flatMap((thing) =>
      absenceOf(thing, found, things) ?? []
    );
    if (doubt) {
      if (isBegun(found, things)) {
        yield* absences.filter((one) => "missing" in one);
      }
      return yield doubt;
    }
    if (absences.length > 0) return yield* absences;
    const numbers = own.filter(({ shape }) => shape);
    if (rule.type !== "exists" || numbers.length > 0) {
      yield* stages.get(rule)!();
    }
    const known = gameOf({ things, cast: found.cast, rules: whens, played });
    const unshown = numbers.flatMap((one) =>
      absenceOfNumber(one, found, known) ?? []
    );
    if (unshown.length > 0) return yield* unshown;
    if (rule.type === "when") {
      yield* whenCases(rule, known);
    } else if (rule.type === "exists") {
      for (const thing of own) yield* existenceCases(thing, found, known);
    }
  }

  return {
    expected: says,
    isVerbatim: true,
    standard: rule.type === "when" ? "habit" : "sighting",
    claims: Object.fromEntries(claimsIn(rule, things)),
    *cases(seen): Cases {
      for (const one of casesIn(seen)) {
        yield hint && "fault" in one && one.fault
          ? { ...one, fault: { ...one.fault, hint } }
          : one;
      }
    },
  };
}

/** Each with the words that complete "We never saw …". */
function claimsIn(rule: GameRule, things: Thing[]): [string, string][] {
  if (rule.type === "when") {
    return claimsOf(rule, things).map((claim) => [
      claimKey(claim),
      `the ${claim.thing} plainly ${VERBS[rule.event]} ${
        spokenTarget(claim.target)
      }, and what followed`,
    ]);
  }
  return things.filter(({ name }) => rule.things.includes(name)).flatMap(
    (thing): [string, string][] => {
      const { name } = thing;
      if (rule.type === "exists") return [[name, `the ${name}`]];
      const directions = rule.type === "moves"
        ? rule.controls.map(([one]) => one)
        : directionsOf(thing);
      return directions.map((
        one,
      ) => [steeringClaim(thing, one), `the ${name} move ${one}`]);
    },
  );
}
