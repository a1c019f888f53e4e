// The judge of a teacher's own assignment. It stands on the same kit and weighing as ours.
import {
  controlsIn,
  dismissAll,
  findFormThat,
  type Found,
  type Judge,
  type Observation,
  type RuleCheck,
  seconds,
  stepsFrom,
  type Trial,
} from "../kit.ts";
import type { Setting } from "./attempts.ts";
import { showsValues, tryRule } from "./bindings.ts";
import type { AssignmentFile, FileRule } from "./file.ts";
import type { Recognition } from "./game/casting.ts";
import type { GameSeen } from "./game/judge.ts";
import { Names } from "./names.ts";
import { readAssignment } from "./read.ts";

interface Seen {
  tried(): Map<FileRule, Observation>;
}

/** For each example. It allows for some dozens of bindings, or for a long wait. */
const ALLOWANCE = 6_000;
const FOR_EACH_SECOND = 200;

let latest: { text: string; judge: Promise<Judge> } | undefined;

/** A class is checked against one file, which is read once. */
export function judgeOfText(text: string): Promise<Judge> {
  if (latest?.text !== text) {
    const { file, errors } = readAssignment(text);
    if (!file) throw new Error(errors[0].message);
    latest = { text, judge: judgeOf(file) };
  }
  return latest.judge;
}

/** A game may have examples too, which start from its first screen. */
async function judgeOf(file: AssignmentFile): Promise<Judge> {
  const form = judgeOfExamples(file);
  const ofGame = file.rules.filter(({ game }) => game);
  if (ofGame.length === 0) return form;
  const { judgeOfGame } = await import("./game/judge.ts");
  const game = judgeOfGame(file.things, ofGame);
  const both: Judge<Seen & GameSeen, Recognition> = {
    ...game,
    observe: (trial, found) => ({
      ...game.observe(trial, found, {}),
      ...form.observe(trial, { ...found, way() {} }, {}),
    }),
    rules: Object.fromEntries(
      file.rules.filter(({ isByHand }) => !isByHand)
        .map(({ id }) => [id, game.rules[id] ?? form.rules[id]]),
    ),
  };
  return both;
}

function judgeOfExamples(file: AssignmentFile): Judge<Seen> {
  const rules = file.rules.filter(({ examples }) => examples.length > 0);
  const actions = rules.flatMap(({ examples }) =>
    examples.map(({ actions }) => actions)
  );
  const waiting = actions.flat().reduce(
    (sum, one) => sum + (one.type === "wait" ? one.seconds : 0),
    0,
  );
  const names = new Names(file);
  return {
    lookedFor: "a window",
    firstStep: "",
    binding: [],
    blamesCrashes: rules.length > 0,
    find: (trial) =>
      find(
        trial,
        names,
        actions.some(([first]) => first?.type === "fill"),
        rules.length === 0,
      ),
    observe: (trial, { way }) => ({
      tried: trial.stage(
        "Trying the examples",
        actions.length * ALLOWANCE + waiting * FOR_EACH_SECOND,
        () => {
          const setting: Setting = { trial, way, names, settled: new Map() };
          // Rules with values say most about which control is which.
          const ordered = rules.toSorted((a, b) =>
            Number(showsValues(b)) - Number(showsValues(a))
          );
          return new Map(ordered.map((rule) => [rule, tryRule(rule, setting)]));
        },
      ),
    }),
    rules: Object.fromEntries(rules.map((rule) => [rule.id, checkOf(rule)])),
  };
}

function checkOf(rule: FileRule): RuleCheck<Seen> {
  return {
    expected: rule.says,
    isVerbatim: true,
    *cases({ tried }) {
      if (rule.needs) yield { needs: rule.needs };
      yield tried().get(rule)!;
    },
  };
}

/** Examples start from the first screen. Only those that begin by typing are led past one that has no box. */
function find(
  trial: Trial,
  names: Names,
  startsByTyping: boolean,
  hasNoExamples: boolean,
): Found | undefined {
  const robot = trial.start();
  robot.wait(seconds(0.5));
  dismissAll(robot);
  const frame = robot.look();
  if (!frame.isWhole && robot.program.problem) return undefined;
  if (hasNoExamples) useOrdinarily(trial);
  const hasBox = (window: typeof frame.window): boolean =>
    controlsIn(window, "text-box").length > 0;
  const beyond = startsByTyping && frame.window.kind === "form" &&
    !hasBox(frame.window) && findFormThat(trial, hasBox);
  const isPlain = names.all.length === 0 ||
    frame.captions.some(({ text }) => names.ownersOf(text).length > 0);
  return beyond || { way() {}, isPlain, isThorough: true };
}

/** Lets it run for a while, and tries each thing that its first screen offers. */
function useOrdinarily(trial: Trial): void {
  const first = trial.start((robot) => robot.dismissMessage()).look();
  const steps = stepsFrom(first);
  const typing = steps.filter(({ kind, words }) => kind === "start" && !words);
  for (const step of steps) {
    if (!trial.hasTime) return;
    const robot = trial.start((robot) => robot.dismissMessage());
    for (const { take } of new Set([...typing, step])) take(robot);
    robot.wait(seconds(1));
    // What to type is only our guess, so a crash over its form isn't one of ordinary use.
    robot.isOnOddPath = /FormatException/.test(
      robot.program.problem?.message ?? "",
    );
  }
}
