// Checks one student's submission, with nobody to ask which of its programs is meant.
import type { Brief } from "../brief.ts";
import { check, type CheckOptions } from "../check.ts";
import { intake, unopenedIn } from "../intake/mod.ts";
import { lastPart } from "../intake/paths.ts";
import type { Entry } from "../intake/unpack.ts";
import { type CheckResult, refused } from "../result.ts";
import { type Answer, findAnswer, untiedDoubt } from "./answer.ts";
import { hintOf, namesOf } from "./showing.ts";
import type { Marked } from "./table.ts";

/** What a teacher has settled: the name of the program that is the answer, or null for none. */
export type Picked = string | null;

export async function markSubmission(
  entries: Entry[],
  brief: Brief,
  options: CheckOptions,
  pick?: Picked,
): Promise<Marked> {
  const { question, others } = brief;
  const taken = intake(entries);
  const isPicked = pick !== undefined;
  const { project, refusal, isNamed = false, isAlone, doubts }: Answer =
    isPicked
      ? {
        project: taken.projects.find(({ name }) => name === pick),
        doubts: [],
      }
      : await findAnswer(taken, brief, options);
  const unanswered: CheckResult = {
    name: "",
    status: "not-answered",
    problem: {
      message: isPicked
        ? "The teacher chose no program."
        : `No program was handed in as question ${question?.number}.`,
    },
    rules: [],
  };
  let result = refusal ? refused("", refusal) : unanswered;
  if (project) ({ result } = await check(project, brief, options));

  // A student's only program may turn out to answer another question, or none that we can tell.
  if (project && isAlone && question && result.rules.length === 0) {
    const shown = others.find(({ slug }) => slug === result.problem?.lookalike);
    if (shown?.question) result = unanswered;
    else if (hintOf(namesOf(project), brief) !== "this") {
      doubts.push(untiedDoubt(project.name));
    }
  }
  const unopened = isPicked || refusal
    ? []
    : unopenedIn(taken, question?.number);
  return {
    result,
    unopened: unopened.map(({ path }) => lastPart(path)),
    choice: {
      programs: taken.projects.map(({ name }) => name),
      isPicked,
      isNamed,
      doubt: doubts.join(" "),
    },
    isCompulsory: question?.isChoice === false,
  };
}
