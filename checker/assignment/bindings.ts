// Turns a rule's attempts into what it can say. It is kept if one binding passes every example.
import { distinct, type Observation } from "../kit.ts";
import {
  type Attempt,
  attemptsAt,
  type Binding,
  goesAgainstCaption,
  type Setting,
} from "./attempts.ts";
import { doubtful, notFound } from "./doubts.ts";
import { judgeExpectation } from "./expectations.ts";
import { failureOf, type Judged } from "./failures.ts";
import type { Example, FileRule } from "./file.ts";
import { linesIn } from "./outputs.ts";
import type { Outcome } from "./seeing.ts";

/** The attempts at one example. */
type Tried = Judged[];

const MOST_BINDINGS = 200;
const TOO_MANY_WAYS = {
  unless: "Your form could be used in too many ways for us to try them all.",
};
const NO_ONE_WAY = {
  unless:
    "Each example passes if we use your form in some way, but no one way passes them all.",
};

/** A rule that is kept settles what its names mean for the rules after it. */
export function tryRule(rule: FileRule, setting: Setting): Observation {
  const tried = tryExamples(rule, setting);
  if (!tried) return TOO_MANY_WAYS;
  const bindings = bindingsThatPass(tried);
  if (bindings.length === 0) return whyNotKept(tried, rule, setting);
  if (showsValues(rule)) settle(bindings, setting);
  else {
    // Any button might bring up some message, so a guess that works proves little.
    const [lucky] = tried.filter((all) => !all.every(proves))
      .flatMap((all) => all.find(proves)!.attempt.guesses);
    if (lucky) return doubtful(notFound(lucky));
  }
  const { outcomes, attempt } = tried[0].find(proves)!;
  const [evidence] = outcomes.flatMap((one) =>
    "holds" in one && one.evidence || []
  );
  return evidence ?? { frame: attempt.end };
}

export function showsValues({ examples }: FileRule): boolean {
  return examples.some(({ expectations }) =>
    expectations.some((one) =>
      one.type === "see" || one.type === "message" && one.text
    )
  );
}

function whyNotKept(
  tried: Tried[],
  rule: FileRule,
  setting: Setting,
): Observation {
  const failures = tried.filter((all) => !all.some(passes))
    .map((all) => failureOf(all, rule, setting));
  const fault = failures.find((one) => !("unless" in one && one.unless));
  if (fault) return passesAfresh(tried, rule, setting) ? NO_ONE_WAY : fault;
  const [againstCaption] = tried.filter((all) => !all.some(proves))
    .flatMap((all) => all.find(passes)?.attempt.guesses ?? [])
    .filter(({ isAgainstCaption }) => isAgainstCaption);
  return failures[0] ??
    (againstCaption ? doubtful(notFound(againstCaption)) : NO_ONE_WAY);
}

/** What an earlier rule settled may not serve this one: a converter may have a box for each direction. */
function passesAfresh(
  tried: Tried[],
  rule: FileRule,
  setting: Setting,
): boolean {
  const wasNarrowed = tried.flat().some(({ attempt }) => attempt.isNarrowed);
  if (!wasNarrowed || !showsValues(rule)) return false;
  const afresh = tryExamples(rule, { ...setting, settled: new Map() });
  return !afresh || afresh.every((all) => all.some(passes));
}

function settle(bindings: Binding[], { settled }: Setting): void {
  for (const [key, id] of bindings.flatMap((binding) => [...binding])) {
    settled.set(key, (settled.get(key) ?? new Set()).add(id));
  }
}

/** It gives nothing if there are too many ways. */
function tryExamples(rule: FileRule, setting: Setting): Tried[] | undefined {
  const tried: Tried[] = [];
  for (const example of rule.examples) {
    const attempts = attemptsAt(example, setting);
    if (!attempts) return undefined;
    tried.push(attempts.map((attempt) => judge(attempt, example, setting)));
  }
  return tried;
}

function judge(attempt: Attempt, example: Example, { names }: Setting): Judged {
  const scene = { attempt, example, names, lines: linesIn(attempt) };
  const trouble = troubleIn(attempt);
  return {
    ...scene,
    outcomes: trouble
      ? [trouble]
      : example.expectations.map((one) => judgeExpectation(one, scene)),
  };
}

function troubleIn(
  { problem, doubt, missing, end }: Attempt,
): Outcome | undefined {
  if (problem?.status === "crashed") {
    const cause = problem.message
      .replace(/^The program crashed with/, "It is a").replace(/\.$/, "");
    return {
      wrong: `your program crashes. ${cause}`,
      evidence: { frame: end, places: [problem] },
    };
  }
  if (problem) return { unless: problem.message };
  if (!end.isWhole) {
    return {
      unless: "Your program was too slow for us to finish this example.",
    };
  }
  return doubt ?? (missing ? { unless: missing } : undefined);
}

function passes({ outcomes }: Judged): boolean {
  return outcomes.every((one) => "holds" in one);
}

/** A pass that goes against a caption may be one of swapped inputs. */
function proves(judged: Judged): boolean {
  return passes(judged) && !goesAgainstCaption(judged.attempt);
}

function bindingsThatPass(tried: Tried[]): Binding[] {
  return tried.reduce<Binding[]>(
    (bindings, all) => joined(bindings, all.filter(proves).flatMap(bindingsOf)),
    [new Map()],
  );
}

/** An output that has no caption is bound to a place, which it must keep from one example to the next. */
function bindingsOf({ attempt, outcomes }: Judged): Binding[] {
  return outcomes.reduce((bindings, outcome) => {
    if (!("unnamed" in outcome && outcome.unnamed)) return bindings;
    const { name, places } = outcome.unnamed;
    return joined(
      bindings,
      places.map((place) => new Map([[`see ${name}`, place]])),
    );
  }, [attempt.binding]);
}

/** Each pair that agrees, made into one. */
function joined(earlier: Binding[], later: Binding[]): Binding[] {
  const agree = (a: Binding, b: Binding): boolean =>
    [...b].every(([key, id]) => (a.get(key) ?? id) === id);
  const all = earlier.flatMap((a) =>
    later.filter((b) => agree(a, b)).map((b) => new Map([...a, ...b]))
  );
  return distinct(all, (one) => [...one].sort().join()).slice(0, MOST_BINDINGS);
}
