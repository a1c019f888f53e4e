// Turns a rule's attempts into what it can say. It is kept if one binding passes every example, and
// has a fault only if every binding that answers goes wrong in the same way.
import {
  controlsIn,
  distinct,
  type Evidence,
  type Observation,
  quoted,
  theOnly,
  wrong,
} from "../kit.ts";
import { replayTo } from "../weighing/replay.ts";
import {
  type Attempt,
  attemptsAt,
  type Binding,
  type Doubt,
  MOST_PRESETS,
  notFound,
  type Setting,
} from "./attempts.ts";
import { judgeExpectation } from "./expectations.ts";
import type { Example, FileRule } from "./file.ts";
import { isHousekeeping } from "./names.ts";
import { linesIn, numbersOf } from "./outputs.ts";
import { isNumber, type Outcome, type Scene } from "./seeing.ts";
import { boxesIn, buttonsIn, choicesIn } from "./things.ts";
import { describeActions, plainCaption } from "./words.ts";

interface Judged extends Scene {
  outcomes: Outcome[];
}

const MOST_BINDINGS = 200;
const MOST_CANDIDATES = 12;
const USUAL_HINT =
  "Do the same by hand, and compare what your program does with the rule.";

/** A rule that is kept settles what its names mean for the rules after it. */
export function tryRule(rule: FileRule, setting: Setting): Observation {
  const tried: Judged[][] = [];
  for (const example of rule.examples) {
    const attempts = attemptsAt(example, setting);
    if (!attempts) {
      return {
        unless:
          "Your form could be used in too many ways for us to try them all.",
      };
    }
    tried.push(attempts.map((attempt) => judge(attempt, example, setting)));
  }
  const passing = tried.map((all) =>
    all.filter(({ outcomes }) => outcomes.every((one) => "holds" in one))
  );
  const bindings = passing.reduce(extend, [new Map()]);
  if (bindings.length > 0) {
    const isTelling = showsValues(rule);
    // Any button might bring up some message, so a guess that works proves little.
    const [lucky] = passing.flatMap((own, index) =>
      !isTelling && own.length < tried[index].length
        ? own[0].attempt.guesses
        : []
    );
    if (lucky) return doubtful(notFound(lucky));
    for (
      const [key, id] of isTelling
        ? bindings.flatMap((binding) => [...binding])
        : []
    ) {
      setting.settled.set(key, (setting.settled.get(key) ?? new Set()).add(id));
    }
    const { outcomes, attempt } = passing[0][0];
    return outcomes.flatMap((one) => "holds" in one && one.evidence || [])[0] ??
      { frame: attempt.end };
  }
  const failures = tried.filter((_, index) => passing[index].length === 0).map((
    all,
  ) => failureOf(all, rule, setting));
  return failures.find((one) => !("unless" in one && one.unless)) ??
    failures[0] ??
    {
      unless:
        "Each example passes if we use your form in some way, but no one way passes them all.",
    };
}

export function showsValues({ examples }: FileRule): boolean {
  return examples.some(({ expectations }) =>
    expectations.some((one) =>
      one.type === "see" || one.type === "message" && one.text
    )
  );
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
    return {
      wrong: `your program crashes. ${
        problem.message.replace(/^The program crashed with/, "It is a").replace(
          /\.$/,
          "",
        )
      }`,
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

/** The ways to go on from these bindings through one more example. An output that has no name must keep its place. */
function extend(bindings: Binding[], passing: Judged[]): Binding[] {
  const own = passing.flatMap(({ attempt, example, outcomes }) =>
    outcomes.reduce((all, outcome, index) => {
      const key = `see ${
        (example.expectations[index] as { name?: string }).name
      }`;
      const places = "places" in outcome && outcome.places;
      return places
        ? all.flatMap((one) =>
          places.map((place) => new Map(one).set(key, place))
        ).slice(0, MOST_BINDINGS)
        : all;
    }, [attempt.binding])
  );
  const joined = bindings.flatMap((before) =>
    own.filter((more) =>
      [...more].every(([key, id]) => (before.get(key) ?? id) === id)
    ).map((more) => new Map([...before, ...more]))
  );
  return distinct(joined, (one) => [...one].sort().join()).slice(
    0,
    MOST_BINDINGS,
  );
}

/** No attempt at this example passed. */
function failureOf(
  all: Judged[],
  rule: FileRule,
  setting: Setting,
): Observation {
  const working = all.filter(hasAnswered);
  const answering = working.length > 0 ? working : all;
  const [{ attempt, example }] = answering;
  if (all.every(({ attempt }) => attempt.missing)) {
    return { missing: attempt.missing!, hint: rule.hint };
  }
  const faults = answering.map(({ outcomes }) =>
    outcomes.find((one) => "wrong" in one)
  );
  const [fault] = faults;
  const doubt = answering.map((one, index) =>
    faults[index]
      ? doubtAbout(one, faults[index], setting)
      : one.outcomes.find((one) => "unless" in one)
  )
    .find(Boolean);
  if (doubt) return doubtful(doubt);
  if (!theOnly(faults.map((one) => one!.wrong))) {
    const [guess] = attempt.guesses;
    return doubtful(
      guess ? notFound(guess) : {
        unless:
          "Your form can be used in several ways, and none gave the right result.",
      },
    );
  }
  const { clickSource } = attempt.clicked?.control ?? {};
  const shown: Evidence = fault!.evidence ??
    {
      frame: attempt.end,
      mark: attempt.clicked?.box,
      places: clickSource && [clickSource],
    };
  const message = `${describeActions(example.actions)}${fault!.wrong}.`;
  // The frame of a crash may be half painted, so the case rests on the one before it.
  return {
    frame: attempt.frames[0],
    fault: wrong(message, rule.hint ?? USUAL_HINT, shown),
  };
}

/** Where numbers are due, it showed a new one. */
function hasAnswered({ example, lines, attempt }: Judged): boolean {
  return !attempt.problem &&
    example.expectations.some((one) => one.type === "see" && isNumber(one)) &&
    numbersOf(lines).some(({ line }) => line.isNew);
}

/** Why this wrong result may be our own doing. */
function doubtAbout(
  judged: Judged,
  { isAbsent }: { isAbsent?: boolean },
  { settled }: Setting,
): Doubt | undefined {
  const { attempt: { guesses, binding, typed }, names } = judged;
  const fills = guesses.filter(({ type }) => type === "fill");
  // One box without a caption among others that have them may mean that we have paired them all wrongly.
  const guess =
    guesses.find(({ type, isOnlyWay }) =>
      type === "click" && !isOnlyWay && !hasAnswered(judged)
    ) ??
      (fills.length < typed.size ? fills[0] : undefined);
  if (guess) return notFound(guess);
  const isSettled = binding.size > 0 &&
    [...binding.keys()].every((key) => settled.has(key));
  if (binding.size === 0 || isSettled) return undefined;
  const spare = spareIn(judged);
  if (spare !== undefined) {
    return {
      unless: `Your form has ${
        spare ? quoted(plainCaption(spare)) : "another box"
      } too, which we didn't know how to set.`,
    };
  }
  const used = [...binding.values()].flatMap((id) => id.split("+"));
  const other = isAbsent &&
    buttonsIn(judged.attempt.end).find(({ id, caption, control }) =>
      control?.kind === "button" && !used.includes(id) &&
      !isHousekeeping(caption) && names.isFree(caption, names.clicked)
    );
  return other
    ? {
      unless: `What is due may show only after ${
        quoted(other.caption)
      }, which the example doesn't press.`,
    }
    : undefined;
}

/** The caption of a box or a choice that the file knows nothing of, and that could change the result. */
function spareIn(
  { attempt: { end, frames, typed, binding }, names, lines }: Judged,
): string | undefined {
  const frame = end.screen.windows.length > 0 && end.isWhole
    ? end
    : frames.findLast(({ isWhole }) => isWhole) ?? frames[0];
  const isOutput = (id: number): boolean =>
    lines.some(({ isNew, caption }) => isNew && caption.control?.id === id);
  const box = boxesIn(frame).find(({ control, caption }) =>
    !typed.has(control!.id) && !isOutput(control!.id) && names.isFree(caption)
  );
  const isPreset = [...binding.values()].some((id) => id.includes("+"));
  const choices = choicesIn(frame).filter(({ control }) =>
    !isOutput(control!.id)
  );
  const isKnown = choices.some(({ caption }) =>
    names.ownersOf(caption).length > 0
  );
  const choice = !isKnown &&
    choices.find(({ control }) =>
      control!.kind === "check-box" ||
      !isPreset && choices.length > MOST_PRESETS
    );
  const [slider] = controlsIn(frame.window, "track-bar");
  return box?.caption ?? (choice ? choice.caption : slider && "");
}

function doubtful({ unless, unfound }: Doubt): Observation {
  if (!unfound) return { unless };
  const { name, things, frame } = unfound;
  const candidates = things.map(({ caption, box }) => ({
    caption: plainCaption(caption),
    replay: replayTo(frame, box),
  }));
  return {
    unless,
    unfound: {
      name,
      candidates: distinct(
        candidates.filter(({ caption }) => caption),
        ({ caption }) => caption,
      ).slice(0, MOST_CANDIDATES),
    },
  };
}
