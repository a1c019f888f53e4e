// Turns a rule's cases into its verdict. Every verdict that a judge leads to is given here.
import type { Citation, Finding, Unfound } from "../result.ts";
import type { Frame } from "../sight/frame.ts";
import { best, distinct, groupsOf } from "../statistics.ts";
import type {
  Case,
  Cases,
  Evidence,
  Fault,
  Maybe,
  RuleCheck,
} from "./cases.ts";
import { replayTo } from "./replay.ts";
import { isHabit, isProof, isTolerated, type Standard } from "./thresholds.ts";
import { polished } from "./words.ts";
import { lineOf, type Writes } from "./writes.ts";

/** One set of runs, as a rule sees it. */
export interface Hearing {
  observations(): Cases;
  /** Ordinary play crashed or met a gap, so what never showed may lie beyond that. */
  hasStopped(): boolean;
}

export interface Weighing {
  rule: Omit<RuleCheck<unknown>, "cases">;
  isRequired: boolean;
  /** The first has the same seeds in every check. The second has fresh ones, and is held only to accuse. */
  hearings: [Hearing, Hearing];
  isKept(id: string): boolean;
  writesUntil(frame: Frame): Writes;
}

interface Heard {
  cases: Case[];
  /** Their faults may be our misreadings, so they aren't among `cases`. */
  doubted?: Case[];
  /** The first premise that failed. */
  obstacle?: { unless?: Maybe<string>; unfound?: Unfound };
  waitsFor?: string;
  excuse?: string;
  absence?: { missing: string; hint?: string };
}

type Faulty = Case & { fault: Fault };

const NOT_SEEN = "We couldn't play your program far enough to see this.";
const TOO_SELDOM =
  "This went differently now and then, too seldom for us to tell a mistake from an extra of yours.";

export function weigh(weighing: Weighing): Finding {
  const finding = decide(weighing);
  if (weighing.rule.isVerbatim) return finding;
  for (const key of ["message", "expected", "happened"] as const) {
    if (finding[key]) finding[key] = polished(finding[key]);
  }
  return finding;
}

function decide(weighing: Weighing): Finding {
  const { rule, isRequired, hearings: [first, second] } = weighing;
  const { expected, byHand = `Check this by hand: ${expected}` } = rule;
  const { cases, doubted = [], obstacle, waitsFor, excuse, absence } = hear(
    first,
    weighing,
  );
  const unsure = (reason: string): Finding => ({
    verdict: "unsure",
    message: `${reason} ${byHand}`,
  });

  if (excuse) return { verdict: "skipped", message: excuse };
  if (waitsFor) {
    const message = isRequired
      ? `This waits for ${waitsFor}. Check again once that is kept.`
      : `This isn't required, and we try it only once ${waitsFor} is kept.`;
    return { verdict: isRequired ? "unsure" : "skipped", message, waitsFor };
  }
  if (absence) {
    const { missing: message, hint } = absence;
    if (!isRequired) return { verdict: "skipped", message };
    if (!hear(second, weighing).absence) return unsure(NOT_SEEN);
    return { verdict: "broken", notStarted: true, message, expected, hint };
  }

  const faulty = cases.filter(isFaulty);
  const suspect = faulty.find((one) =>
    !isTolerated(standardOf(one, weighing), faulty.length, cases.length)
  );
  if (suspect) {
    const proven = isRequired &&
      prove(cases, hear(second, weighing).cases, weighing);
    const { fault, ...evidence } = proven || suspect;
    const { message, hint, happened = message } = fault;
    const words = {
      message,
      hint,
      happened,
      ...fault.missesCondition && { missesCondition: true },
    };
    return {
      ...proven
        ? { verdict: "broken", expected: fault.expected ?? expected, ...words }
        : unsure(TOO_SELDOM),
      ...shown({ ...evidence, ...fault }, weighing),
    };
  }

  // The right cases prove little if they are what is left once the others are explained away.
  const troubled = groupsOf([...doubted, ...cases], ({ claim }) => claim)
    .find((own) => isHabit(own, ({ doubt }) => doubt));
  if (troubled) return unsure(`${troubled[0].doubt}`);

  const right = cases.filter(({ fault }) => !fault);
  const unseen = Object.entries(rule.claims ?? {})
    .find(([claim]) => !right.some((one) => one.claim === claim));
  if (unseen || right.length === 0) {
    const reason = obstacle?.unless || doubted[0]?.doubt ||
      (unseen ? `We never saw ${unseen[1]}.` : NOT_SEEN);
    return {
      ...unsure(reason),
      ...obstacle?.unfound && { unfound: obstacle.unfound },
    };
  }
  const odd = right.find(({ remark }) => remark);
  if (odd?.remark) {
    return { verdict: "differs", message: odd.remark, ...shown(odd, weighing) };
  }
  const { praise = expected, frame, mark, window, named } =
    right.find(({ praise }) => praise) ?? right[0];
  // No line is cited, since finding one takes another run.
  const replay = replayTo(frame, mark, window, named);
  return { verdict: "kept", message: praise, replay };
}

/** Keeps the cases whose premises hold, and that end before their run stopped. */
function hear(hearing: Hearing, { isKept }: Weighing): Heard {
  const heard: Heard = { cases: [] };
  for (const one of hearing.observations()) {
    if ("excused" in one) return { cases: [], excuse: one.excused };
    if ("needs" in one) {
      if (!isKept(one.needs)) return { cases: [], waitsFor: one.needs };
    } else if ("missing" in one) {
      return { cases: [], absence: hearing.hasStopped() ? undefined : one };
    } else if (one.unless) heard.obstacle ??= one;
    else if ("frame" in one && (one.until ?? one.frame).isWhole) {
      (one.doubt ? heard.doubted ??= [] : heard.cases).push(one);
    }
  }
  return heard;
}

/** A fault that meets its standard in some circumstance, and that showed there in both hearings. */
function prove(
  first: Case[],
  second: Case[],
  weighing: Weighing,
): Faulty | undefined {
  const entries = [...first, ...second].flatMap((one) =>
    ["any", ...one.circumstances ?? []].map((where) => ({ one, where }))
  );
  const inFirst = new Set(first);
  const groups = groupsOf(entries, ({ one, where }) => `${one.claim} ${where}`);
  const proven = new Set(groups.flatMap((group) => {
    const faults = group.map(({ one }) => one).filter(isFaulty);
    return groupsOf(faults, (one) => standardOf(one, weighing)).filter((all) =>
      inFirst.has(all[0]) && !inFirst.has(all.at(-1)!) &&
      isProof(standardOf(all[0], weighing), all.length, group.length)
    ).flat();
  }));
  // A rule yields its plainest fault first. Of those like it, the shortest replay is shown.
  const shown = first.filter(isFaulty).filter((one) => proven.has(one));
  const alike = shown.filter(({ fault }) => fault.hint === shown[0].fault.hint);
  return best(alike, ({ frame }) => -frame.position);
}

function shown(
  { frame, until = frame, mark, window, named, places = [], cause }: Evidence,
  { writesUntil }: Weighing,
): Pick<Finding, "places" | "replay"> {
  const onlyDrawn = cause && { isOnlyDrawn: true };
  const cited: Citation[] = [
    ...cause?.(writesUntil(until)) ?? [],
    ...places.map(({ file, line }) => ({ file, line, ...onlyDrawn })),
  ];
  const replay = replayTo(frame, mark, window, named);
  return { places: distinct(cited, lineOf), replay };
}

function isFaulty(one: Case): one is Faulty {
  return Boolean(one.fault);
}

function standardOf({ fault }: Faulty, { rule }: Weighing): Standard {
  return fault.standard ?? rule.standard ?? "sighting";
}
