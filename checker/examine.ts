// Plays a compiled program, and has each rule weighed.
import type { Program } from "../runtime/mod.ts";
import type { Brief, BriefRule } from "./brief.ts";
import type { Robot } from "./hands/robot.ts";
import type { Found } from "./hands/search.ts";
import { Trial } from "./hands/trial.ts";
import type { Judge } from "./judge.ts";
import {
  type CheckResult,
  type Finding,
  isKept,
  type Progress,
  type Trouble,
} from "./result.ts";
import { best } from "./statistics.ts";
import { replayTo } from "./weighing/replay.ts";
import { type Hearing, weigh } from "./weighing/weigh.ts";
import { Writes } from "./weighing/writes.ts";

/** The search and the first hearing ignore the check's own seed, so no seed can turn `kept` to `broken`. */
const FIXED_SEEDS = { search: 0x5ea2c4, hearing: 0xf1257 };
/** A program that seeds itself would otherwise only ever play the first hearing's game, bad luck and all. */
const FRESH_LUCK = { swapsSeeds: true };
const SEARCH_ALLOWANCE = 20_000;

export function find(
  program: Program,
  judge: Judge,
  trial = new Trial(program, FIXED_SEEDS.search, FRESH_LUCK),
): Found | undefined {
  return trial.stage(
    "Finding the way in",
    SEARCH_ALLOWANCE,
    () => judge.find(trial),
  )();
}

export function examine(
  program: Program,
  judge: Judge,
  brief: Brief,
  onProgress?: (progress: Progress) => void,
): Omit<CheckResult, "name"> {
  const findings = new Map<string, Finding>();
  let fraction = 0;
  const [search, ...trials] = [
    { seed: FIXED_SEEDS.search, ...FRESH_LUCK },
    { seed: FIXED_SEEDS.hearing },
    { seed: brief.seed, ...FRESH_LUCK },
  ].map(({ seed, ...luck }) =>
    new Trial(program, seed, luck, (doing, share) => {
      fraction = Math.max(
        fraction,
        (findings.size + share) / (brief.rules.length + 1),
      );
      onProgress?.({ doing, fraction });
    })
  );
  const found = find(program, judge, search);
  const seen = found &&
    trials.map((trial) => judge.observe(trial, found, brief.stated));
  // A second hearing depends on the seed, so what it meets by the way must not decide the status.
  const stops = (isOdd: boolean): Robot[] =>
    [...search.stops, ...trials[0].stops].filter(({ isOnOddPath }) =>
      isOnOddPath === isOdd
    );

  /** A rule that the course leaves out is still weighed if another needs it. */
  function findingFor(id: string): Finding {
    const hearing = (i: number): Hearing => ({
      observations: () => judge.rules[id].cases(seen![i]),
      hasStopped: () => stops(false).length > 0,
    });
    const finding = findings.get(id) ?? weigh({
      rule: judge.rules[id],
      isRequired: brief.rules.find((rule) =>
        rule.id === id
      )!.source === "required",
      hearings: [hearing(0), hearing(1)],
      isKept: (needed) => isKept(findingFor(needed)),
      writesUntil: (frame) => new Writes(program, frame),
    });
    findings.set(id, finding);
    return finding;
  }

  const ranking = Object.keys(judge.rules).reverse();
  const rules = (found ? brief.rules : []).map((rule) => ({
    id: rule.id,
    importance: ranking.indexOf(rule.id),
    ...rule.excuse || !judge.rules[rule.id]
      ? unjudged(rule)
      : findingFor(rule.id),
  }));
  const parts = found ? brief.parts : [];
  const stopped = earliest(stops(false));
  if (stopped) {
    return {
      status: stopped.program.problem!.status,
      problem: troubleIn(stopped),
      rules,
      parts,
    };
  }
  if (!found) {
    const message = `We ran your program, but never saw ${judge.lookedFor}.`;
    return { status: "other-exercise", problem: { message }, rules };
  }
  const odd = earliest(
    // A crash that a rule already tells of needn't be told twice.
    stops(true).filter(({ program: { problem } }) =>
      problem!.status === "crashed" && !judge.blamesCrashes
    ),
  );
  return {
    status: "checked",
    ...odd && { oddCrash: troubleIn(odd) },
    rules,
    parts,
  };
}

function unjudged({ text, source, excuse, isByHand }: BriefRule): Finding {
  if (excuse) return { verdict: "skipped", message: excuse };
  if (source === "required") {
    return {
      verdict: "unsure",
      message: isByHand ? text : "This rule is for your teacher to check.",
      ...isByHand && { isByHand },
    };
  }
  const message = source === "ruling"
    ? "This is Windfall's own ruling, which your program need not follow."
    : "This is an optional extra, which we leave to your teacher.";
  return { verdict: "skipped", message };
}

function earliest(stops: Robot[]): Robot | undefined {
  return best(stops, ({ ticks }) => -ticks);
}

function troubleIn(robot: Robot): Trouble {
  const { message, file, line } = robot.program.problem!;
  return { message, file, line, replay: replayTo(robot.look()) };
}
