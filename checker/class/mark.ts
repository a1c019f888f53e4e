// Checks one student's submission, with nobody to ask which of its programs is meant.
import type { Brief } from "../brief.ts";
import { check, type CheckOptions } from "../check.ts";
import { intake } from "../intake/mod.ts";
import type { Project } from "../intake/projects.ts";
import type { Entry } from "../intake/unpack.ts";
import { type CheckResult, refused, rulesThatAre } from "../result.ts";
import type { Marked } from "./table.ts";

const MOST_PROGRAMS = 12;
/** How well a result shows that its program is this exercise. Each rule that it keeps adds 1. */
const FIT = { other: 0, unknown: 1, named: 2, seen: 3 };

interface Tried {
  result: CheckResult;
  fit: number;
  order: number;
}

export async function markSubmission(
  entries: Entry[],
  brief: Brief,
  options: CheckOptions,
): Promise<Marked> {
  const { projects, refusal, unopened } = intake(entries, {
    passesDamaged: true,
  });
  if (refusal) return { result: refused("", refusal) };
  if (projects.length > MOST_PROGRAMS) {
    const message =
      `This holds ${projects.length} programs, which is too many for one submission. Check the right one by itself.`;
    return { result: refused("", message) };
  }
  const tried: Tried[] = [];
  // Among several programs, some are expected to be other exercises, and it is slow to find which.
  const others = projects.length > 1 ? [] : brief.others;
  for (const project of projects) {
    const { result } = await check(project, { ...brief, others }, options);
    const fit = fitOf(result, project, brief);
    tried.push({ result, fit, order: project.order ?? 0 });
  }
  return { ...choose(tried), unopened };
}

/** Of the programs that are plainly this exercise, the latest upload counts, and then the best fit. */
function choose(tried: Tried[]): Marked {
  const programs = tried.map(({ result }) => result.name);
  const plainness = ({ fit }: Tried): number => Math.min(fit, FIT.named);
  const [taken, ...others] = tried.sort((a, b) =>
    plainness(b) - plainness(a) || b.order - a.order || b.fit - a.fit
  );
  if (others.length === 0) return { result: taken.result };
  const rivals = others.filter((other) =>
    other.fit > FIT.other &&
    (plainness(other) === plainness(taken) || other.order > taken.order)
  );
  const isGuess = rivals.length > 0;
  const isLatest = isGuess && rivals.every(({ order }) => order < taken.order);
  return { result: taken.result, choice: { programs, isGuess, isLatest } };
}

function fitOf(
  result: CheckResult,
  { name, sources }: Project,
  { slug }: Brief,
): number {
  if (result.status === "other-exercise") return FIT.other;
  if (result.rules.length > 0) {
    return FIT.seen + rulesThatAre("kept", result).length;
  }
  // Only its names can say what a program is meant to be if it doesn't run.
  const names = [name, ...sources.map(({ path }) => path)].join().toLowerCase();
  const [word] = slug.split("-");
  return names.includes(word.replace(/s$/, "")) ? FIT.named : FIT.unknown;
}
