// A result in words, and as JSON.
import { listOf } from "../engine/sentences.ts";
import type { Part } from "./brief.ts";
import { partsOf, shortTitle } from "./parts.ts";
import {
  type CheckResult,
  faultsOf,
  type RuleResult,
  standingOf,
  type Status,
  type Trouble,
  type Verdict,
} from "./result.ts";

interface Located {
  message: string;
  file?: string;
  line?: number;
}

/** Teachers' scripts read this, so fields may be added but never changed. */
export interface JsonReport {
  format: 1;
  exercise: string;
  programs: JsonProgram[];
}

export interface JsonProgram {
  name: string;
  status: Status;
  problem?: Located & { lookalike?: string };
  oddCrash?: Located;
  rules: (Located & {
    id: string;
    verdict: Verdict;
    notStarted?: boolean;
    missesCondition?: boolean;
    waitsFor?: string;
    isByHand?: boolean;
    isOnlyDrawn?: boolean;
  })[];
}

/** A result's own messages are always for the student. The words around them are for whoever reads. */
export type Reader = "student" | "teacher";

export const PROGRAM: Record<Reader, string> = {
  student: "Your program",
  teacher: "The program",
};

function headlineOf(status: Status, program: string): string {
  return {
    "checked": "",
    "does-not-compile": `${program} doesn't compile.`,
    "crashed": `${program} crashed.`,
    "unsupported": `${program} does something that Windfall can't run yet.`,
    "other-exercise": `${program} runs, but nothing of this exercise shows.`,
    "no-source": "There was no whole program to check.",
    "not-answered": "This question wasn't answered.",
  }[status];
}

/** Heads a crash that didn't stop the check. */
export const ODD_CRASH =
  "It crashed when we tried something that a player might do by mistake.";
export const ONLY_DRAWN = "only where it is drawn";

/** In the order in which a student should read them. */
const HEADINGS = {
  "broken": "To fix, most important first",
  "not started": "Not started",
  "unsure": "We couldn't tell, so try these by hand",
  "by hand": "Your teacher marks these",
  "waiting": "Waiting for another rule",
  "differs": "Allowed, but not what our version does",
  "kept": "Kept",
  "skipped": "Not checked",
};

export interface RuleGroup {
  kind: keyof typeof HEADINGS;
  heading: string;
  rules: RuleResult[];
}

export function kindOf(rule: RuleResult): RuleGroup["kind"] {
  if (rule.isByHand) return "by hand";
  return rule.waitsFor && rule.verdict === "unsure"
    ? "waiting"
    : standingOf(rule);
}

/** Leaves out the kinds of which there are none. */
export function groupRules(all: RuleResult[]): RuleGroup[] {
  return (Object.entries(HEADINGS) as [RuleGroup["kind"], string][]).map(
    ([kind, heading]) => {
      const rules = all.filter((rule) => kindOf(rule) === kind);
      return {
        kind,
        heading,
        rules: kind === "broken"
          ? rules.sort((a, b) => b.importance - a.importance)
          : rules,
      };
    },
  ).filter(({ rules }) => rules.length > 0);
}

/** The sentences that lead a result. What has been achieved comes first. */
export function summarize(
  result: CheckResult,
  reader: Reader = "student",
): string {
  const program = PROGRAM[reader];
  const headline = headlineOf(result.status, program);
  const faults = faultsOf(result).map(({ id }) => id);
  const breaks = `${rules(faults.length)} (${faults.join(", ")})`;
  if (headline) {
    return faults.length > 0
      ? `${headline} It also breaks ${breaks}.`
      : headline;
  }

  const parts = partsOf(result);
  const required = parts.flatMap((part) => part.rules);
  if (required.length === 0) {
    return `${program} runs. No rule is checked for it automatically.`;
  }
  const kept = parts.reduce((sum, part) => sum + part.kept, 0);
  const [toDo, unsure, waiting] = ["not started", "unsure", "waiting"]
    .map((kind) => required.filter((rule) => kindOf(rule) === kind).length);
  const complete = parts.length > 1
    ? parts.filter(({ state }) => state === "complete")
    : [];
  const next = parts.length > 1 && toDo > 0
    ? parts.find(({ state }) =>
      state === "unfinished" || state === "not-started"
    )
    : undefined;
  // While other rules wait for one that we can't settle, there is no use in going on.
  const blocker = faults.length === 0 &&
    required.find((rule) =>
      kindOf(rule) === "unsure" &&
      required.some(({ waitsFor }) => waitsFor === rule.id)
    );
  const nextLabel = reader === "student" ? "Next" : "The student's next step";
  return [
    kept === required.length
      ? `${program} keeps ${
        kept === 1 ? "the 1 required rule" : `all ${kept} required rules`
      }.`
      : complete.length > 0
      ? describeComplete(complete)
      : `${program} keeps ${kept} of ${rules(required.length)}${
        toDo > 0 ? " so far" : ""
      }.`,
    faults.length > 0 &&
    `${complete.length > 0 ? program : "It"} breaks ${breaks}.`,
    blocker
      ? `${nextLabel}: ${blocker.id}. ${
        blocker.message.replace(/(?<=\.) .*/, "")
      }`
      : next
      ? `${nextLabel}: ${next.state === "not-started" ? "" : "the rest of "}${
        inSentence(next.title)
      }.`
      : toDo > 0 && `${nextLabel}: ${describeToDo(required)}`,
    unsure > 0 && `We couldn't tell for ${rules(unsure)}.`,
    !next && waiting > 0 &&
    `${rules(waiting)} ${waiting === 1 ? "waits" : "wait"} for another.`,
  ].filter(Boolean).join(" ");
}

/** It names what to begin, as no part's title does in an assignment of one part. */
function describeToDo(required: RuleResult[]): string {
  const { id, message } = required.find(({ notStarted }) => notStarted)!;
  return `${id}. ${message}`;
}

/** Such as "Parts A and B are complete." */
function describeComplete(parts: Part[]): string {
  const titles = parts.map(shortTitle);
  if (titles.length === 1) return `${titles[0]} is complete.`;
  const areLettered = titles.every((title) => title.startsWith("Part "));
  return `${
    areLettered
      ? `Parts ${listOf(titles.map((title) => title.slice(5)))}`
      : listOf(titles)
  } are complete.`;
}

/** Such as "part B, barriers". */
function inSentence(title: string): string {
  return title[0].toLowerCase() + title.slice(1).replace(":", ",");
}

function rules(count: number): string {
  return count === 1 ? "1 rule" : `${count} rules`;
}

export function jsonProgram(
  { name, status, problem, oddCrash, rules }: CheckResult,
): JsonProgram {
  return {
    name,
    status,
    problem: problem && withoutReplay(problem),
    oddCrash: oddCrash && withoutReplay(oddCrash),
    rules: rules.map(jsonRule),
  };
}

function jsonRule(rule: RuleResult): JsonProgram["rules"][number] {
  const { id, verdict, notStarted, missesCondition, waitsFor, isByHand } = rule;
  const flags = { notStarted, missesCondition, waitsFor, isByHand };
  return { id, verdict, ...flags, message: rule.message, ...rule.places?.[0] };
}

function withoutReplay(
  { message, file, line, lookalike }: Trouble,
): Omit<Trouble, "replay"> {
  return { message, file, line, lookalike };
}

/** What a broken rule has to say beyond its message, each under its label. */
export function detailsOf(
  { message, expected, happened, hint }: RuleResult,
): [label: string, text: string][] {
  return Object.entries({
    "Expected": expected,
    "What happened": happened,
    "Hint": hint,
  }).flatMap(([label, text]) =>
    text && !message.includes(text) ? [[label, text]] : []
  );
}
