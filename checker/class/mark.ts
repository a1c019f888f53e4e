// Checks one student's submission, with nobody to ask which of its programs is meant.
import type { Brief } from "../brief.ts";
import { check, type CheckOptions } from "../check.ts";
import { tieOf } from "../intake/hand_in.ts";
import { type Intake, intake, unopenedIn } from "../intake/mod.ts";
import { lastPart } from "../intake/paths.ts";
import type { Project } from "../intake/projects.ts";
import type { Entry } from "../intake/unpack.ts";
import { type CheckResult, refused } from "../result.ts";
import { findAnswer, untiedDoubt } from "./answer.ts";
import { hintOf, namesOf } from "./showing.ts";
import type { Marked } from "./table.ts";
import {
  carriedOver,
  isSameProgram,
  isUnchanged,
  programIn,
  type Work,
} from "./work.ts";

/** `before` is what the student handed in last time. Whatever is unchanged since then isn't checked again. */
export async function markSubmission(
  entries: Entry[],
  briefs: Brief[],
  options: CheckOptions,
  before?: Work,
): Promise<Work> {
  const taken = intake(entries);
  const work: Work = {
    answers: [],
    programs: [...taken.projects],
    changed: [],
    isClass: taken.isClass,
  };
  for (const [index, brief] of briefs.entries()) {
    const old = before?.answers[index];
    const oldProgram = old && programIn(before.programs, old);
    const givenBytes = bytesFor(brief, entries);
    if (
      old &&
      isUnchanged(old, before.programs, {
        programs: taken.projects,
        givenBytes,
      }, brief)
    ) {
      work.answers.push(old);
      continue;
    }
    const isOld = (project?: Project): boolean =>
      isSameProgram(project, oldProgram) && !old?.isUnfinished;
    const marked = await markAnswer(
      taken,
      brief,
      options,
      async (project) =>
        isOld(project)
          ? { ...old!.result, name: project.name }
          : (await check(project, brief, options)).result,
    );
    if (oldProgram && marked.result.status === "not-answered") {
      work.answers.push(carriedOver(old, oldProgram, work.programs));
      continue;
    }
    work.answers.push(marked.result.name ? marked : { ...marked, givenBytes });
    const isStillNone = [old, marked].every((one) =>
      one?.result.status === "not-answered"
    );
    if (old && !isStillNone && !isOld(programIn(work.programs, marked))) {
      work
        .changed.push(index);
    }
  }
  return work;
}

/** Takes the program of this name as the answer, or none for null, as the teacher says. */
export async function markPicked(
  { answers, programs }: Work,
  question: number,
  pick: string | null,
  brief: Brief,
  options: CheckOptions,
): Promise<Work> {
  const { result: old, isCompulsory, givenBytes } = answers[question];
  const project = programs.find(({ name }) => name === pick);
  const isSame = (project?.name ?? "") === old.name;
  const result = !project
    ? unanswered("The teacher chose no program.")
    : isSame
    ? old
    : (await check(project, brief, options)).result;
  const choice = {
    programs: programs.map(({ name }) => name),
    isPicked: true,
    isNamed: false,
  };
  return {
    answers: answers.with(question, {
      result,
      choice,
      isCompulsory,
      givenBytes,
    }),
    programs,
    changed: isSame ? [] : [question],
  };
}

async function markAnswer(
  taken: Intake,
  brief: Brief,
  options: CheckOptions,
  resultOf: (project: Project) => Promise<CheckResult>,
): Promise<Marked> {
  const { question, others } = brief;
  const { project, refusal, isNamed = false, isAlone, doubts } =
    await findAnswer(taken, brief, options);
  const none = unanswered(
    `No program was handed in as question ${question?.number}.`,
  );
  let result = refusal ? refused("", refusal) : none;
  if (project) result = await resultOf(project);

  // A student's only program may turn out to answer another question, or none that we can tell.
  if (project && isAlone && question && result.rules.length === 0) {
    const shown = others.find(({ slug }) => slug === result.problem?.lookalike);
    if (shown?.question) result = none;
    else if (hintOf(namesOf(project), brief) !== "this") {
      doubts.push(untiedDoubt(project.name));
    }
  }
  const unopened = refusal ? [] : unopenedIn(taken, question?.number);
  return {
    result,
    unopened: unopened.map(({ path }) => lastPart(path)),
    choice: {
      programs: taken.projects.map(({ name }) => name),
      isPicked: false,
      isNamed,
      doubt: doubts.join(" "),
    },
    isCompulsory: question?.isChoice === false,
  };
}

function unanswered(message: string): CheckResult {
  return { name: "", status: "not-answered", problem: { message }, rules: [] };
}

/** The size of the files that may be meant for this question. */
function bytesFor({ question }: Brief, entries: Entry[]): number {
  return entries.filter(({ path }) =>
    !path.endsWith("/") && tieOf(path, question?.number) !== "other"
  )
    .reduce((sum, { bytes }) => sum + (bytes?.length ?? 0), 0);
}
