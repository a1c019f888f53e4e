// Turns a rule's cases into its verdict. Every verdict that a judge leads to is given here.
import type { Citation, Finding } from "../result.ts";
import type { Frame } from "../sight/frame.ts";
import { best, groupBy } from "../statistics.ts";
import type { Case, Evidence, Fault, Observation, RuleCheck } from "./cases.ts";
import { replayTo } from "./replay.ts";
import { isProof, isTolerated, type Standard } from "./thresholds.ts";
import { lineOf, type Writes } from "./writes.ts";

/** One set of runs, as a rule sees it. */
export interface Hearing {
  observations(): Iterable<Observation>;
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
  doubt?: string;
  waitsFor?: string;
  excuse?: string;
  absence?: { missing: string; hint?: string };
}

type Faulty = Case & { fault: Fault };

const NOT_SEEN = "We couldn't play your program far enough to see this.";
const TOO_SELDOM =
  "This went differently now and then, too seldom for us to tell a mistake from an extra of yours.";

export function weigh(weighing: Weighing): Finding {
  const { rule, isRequired, hearings } = weighing;
  const { cases, doubt, waitsFor, excuse, absence } = hear(
    hearings[0],
    weighing,
  );
  const unsure = (reason: string, evidence?: Evidence): Finding => ({
    verdict: "unsure",
    message: tidy(
      `${reason} ${
        rule.byHand ?? "Try it yourself, and compare it with the rule."
      }`,
    ),
    ...evidence && shown(evidence, weighing),
  });

  if (excuse) return { verdict: "skipped", message: excuse };
  if (waitsFor) {
    const message =
      `This waits for ${waitsFor}. Check again once that is kept.`;
    return { verdict: isRequired ? "unsure" : "skipped", message, waitsFor };
  }
  if (absence) {
    const { missing: message, hint } = absence;
    if (!isRequired) return { verdict: "skipped", message };
    if (!hear(hearings[1], weighing).absence) return unsure(NOT_SEEN);
    return {
      verdict: "broken",
      notStarted: true,
      message,
      expected: rule.expected,
      hint,
    };
  }

  const faulty = cases.filter(isFaulty);
  const suspect = faulty.find((one) =>
    !isTolerated(standardOf(one, weighing), faulty.length, cases.length)
  );
  if (suspect) {
    const proven = isRequired &&
      prove(cases, hear(hearings[1], weighing).cases, weighing);
    return proven
      ? accuse(proven, weighing)
      : unsure(TOO_SELDOM, { ...suspect, ...suspect.fault });
  }

  const right = cases.filter(({ fault }) => !fault);
  const unseen = Object.entries(rule.claims ?? {}).find(([claim]) =>
    !right.some((one) => one.claim === claim)
  );
  if (unseen || right.length === 0) {
    return unsure(doubt ?? (unseen ? `We never saw ${unseen[1]}.` : NOT_SEEN));
  }
  const odd = right.find(({ remark }) => remark);
  if (odd) {
    return {
      verdict: "differs",
      message: tidy(odd.remark as string),
      ...shown(odd, weighing),
    };
  }
  return {
    verdict: "kept",
    message: tidy(right.find(({ praise }) => praise)?.praise ?? rule.expected),
  };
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
    } else if (one.unless) heard.doubt ??= one.unless;
    else if ("frame" in one && (one.until ?? one.frame).isWhole) {
      heard.cases.push(one);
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
  const entries = [...first, ...second].flatMap((one, i) =>
    ["any", ...one.circumstances ?? []].map((circumstance) => ({
      one,
      isFirst: i < first.length,
      group: `${one.claim} ${circumstance}`,
    }))
  );
  const proven = new Set<Case>();
  for (const group of groupBy(entries, ({ group }) => group).values()) {
    const faults = group.filter(({ one }) => one.fault);
    for (
      const [standard, wrong] of groupBy(
        faults,
        ({ one }) => standardOf(one as Faulty, weighing),
      )
    ) {
      const isInBoth = wrong[0].isFirst && !wrong.at(-1)!.isFirst;
      if (isInBoth && isProof(standard, wrong.length, group.length)) {
        wrong.forEach(({ one }) => proven.add(one));
      }
    }
  }
  // A rule yields its plainest fault first. Of those like it, the shortest replay is shown.
  const shown = first.filter(isFaulty).filter((one) => proven.has(one));
  return best(
    shown.filter(({ fault }) => fault.hint === shown[0].fault.hint),
    ({ frame }) => -frame.position,
  );
}

function accuse(one: Faulty, weighing: Weighing): Finding {
  const {
    message,
    hint,
    happened = message,
    expected = weighing.rule.expected,
  } = one.fault;
  return {
    verdict: "broken",
    message: tidy(message),
    expected: tidy(expected),
    happened: tidy(happened),
    hint,
    ...shown({ ...one, ...one.fault }, weighing),
  };
}

function shown(
  { frame, until, mark, window, places = [], cause }: Evidence & {
    until?: Frame;
  },
  { writesUntil }: Weighing,
): Pick<Finding, "places" | "replay"> {
  const cited: Citation[] = [
    ...cause?.(writesUntil(until ?? frame)) ?? [],
    ...places.map(({ file, line }) => ({
      file,
      line,
      ...cause && { isOnlyDrawn: true },
    })),
  ];
  const distinct = [...groupBy(cited, lineOf).values()].map(([first]) => first);
  return { places: distinct, replay: replayTo(frame, mark, window) };
}

function isFaulty(one: Case): one is Faulty {
  return Boolean(one.fault);
}

function standardOf({ fault }: Faulty, { rule }: Weighing): Standard {
  return fault.standard ?? rule.standard ?? "sighting";
}

/** A quotation that ends in a full stop ends our sentence too. */
function tidy(sentences: string): string {
  return sentences.replaceAll(".”.", ".”");
}
