// Checks one student's submission, with nobody to ask which of its programs is meant.
import type { Brief } from "../brief.ts";
import { check, type CheckOptions } from "../check.ts";
import { areVersions } from "../intake/code.ts";
import { handInAmong, tieOf } from "../intake/hand_in.ts";
import { type Intake, intake, unopenedIn } from "../intake/mod.ts";
import { lastPart } from "../intake/paths.ts";
import type { Project } from "../intake/projects.ts";
import type { Entry } from "../intake/unpack.ts";
import { type CheckResult, refused } from "../result.ts";
import { type Answer, findAnswer, untiedDoubt } from "./answer.ts";
import { namedByZip } from "./handed_in.ts";
import { hintOf, namesOf } from "./showing.ts";
import type { Marked } from "./table.ts";
import { programIn, withEarlier, type Work } from "./work.ts";

/**
 * `before` is what the student has handed in already. An answer there gives way only to a program that
 * is new and can be read, so a repeated, partial or damaged download costs nothing.
 */
export async function markSubmission(
  entries: Entry[],
  briefs: Brief[],
  options: CheckOptions,
  before?: Work,
): Promise<Work> {
  const known = before?.programs ?? [];
  const given = intake(entries);
  const { programs, projects } = withEarlier(
    before ? namedByZip(given.projects, entries) : given.projects,
    known,
  );
  const taken = {
    ...given,
    projects,
    hasOthers: briefs.length > 1 && known.length > 0,
  };
  const isNew = (project: Project): boolean =>
    !known.some(({ name }) => name === project.name);

  async function answerTo(brief: Brief, old?: Marked): Promise<Marked> {
    const givenBytes = bytesFor(brief, entries);
    const oldProgram = old && programIn(known, old);
    const isIrrelevant = projects.length === 0 && !tiedTo(brief, entries);
    const hasNothingNew = known.length > 0 && !projects.some(isNew);
    if (
      old && hasNothingNew &&
      (oldProgram || isIrrelevant ||
        old.choice?.isPicked && old.givenBytes === givenBytes)
    ) return old;

    const answer = await findAnswer(taken, brief, options);
    if (old && !isNews(answer, old, givenBytes, isNew)) {
      const version = oldProgram &&
        projects.find((one) =>
          isNew(one) && areVersions(one.sources, oldProgram.sources)
        );
      return version
        ? withRival(old, (await check(version, brief, options)).result)
        : old;
    }
    // A program that merely looks like the answer may be only practice.
    const isOldMeant = old?.choice?.isPicked ||
      handInAmong(known, brief.question?.number).isNamed;
    if (
      oldProgram && isOldMeant && answer.project && !answer.isNamed &&
      brief.question
    ) {
      return withRival(
        old,
        (await check(answer.project, brief, options)).result,
      );
    }
    const marked = await markAnswer(answer, taken, brief, options);
    const { name, status } = marked.result;
    if (!name) return oldProgram ? old : { ...marked, givenBytes };
    if (!oldProgram || old.result.status === status) return marked;
    if (status === "no-source") return withUnread(old, [name]);
    return status === "other-exercise" ? withRival(old, marked.result) : marked;
  }

  /** The files that may be meant in place of a standing answer, and that gave no program. */
  function unreadFor(brief: Brief, old: Marked): string[] {
    if (old.givenBytes === bytesFor(brief, entries)) return [];
    const question = brief.question?.number;
    const hasProgram = programIn(projects, old) ||
      handInAmong(projects, question).isNamed;
    const instead = !hasProgram && tiedTo(brief, entries);
    return [...unopenedIn(taken, question), ...instead ? [instead] : []]
      .map(({ path }) => lastPart(path));
  }

  const work: Work = {
    answers: [],
    programs,
    changed: [],
    isClass: given.isClass,
  };
  for (const [index, brief] of briefs.entries()) {
    const old = before?.answers[index];
    const found = await answerTo(brief, old?.isUnfinished ? undefined : old);
    const marked = found.result === old?.result
      ? withUnread(found, unreadFor(brief, found))
      : found;
    const isStillNone = [old, marked].every((one) =>
      one?.result.status === "not-answered"
    );
    if (old && marked.result !== old.result && !isStillNone) {
      work.changed.push(index);
    }
    const isCarriedOver = marked.result.name !== "" &&
      !programIn(projects, marked);
    work.answers.push({
      ...marked,
      choice: marked.choice &&
        { ...marked.choice, programs: programs.map(({ name }) => name) },
      isCarriedOver: isCarriedOver || undefined,
    });
  }
  return work;
}

/** Whether what has now been found for a question should take the place of its old answer. */
function isNews(
  { project, refusal, doubts }: Answer,
  { result, choice, givenBytes: oldBytes }: Marked,
  givenBytes: number,
  isNew: (project: Project) => boolean,
): boolean {
  const wasUnanswered = result.status === "not-answered";
  if (project) return isNew(project) || wasUnanswered && !choice?.isPicked;
  return !result.name && oldBytes !== givenBytes &&
    (refusal !== undefined || wasUnanswered && doubts.length > 0);
}

/** The old answer stands until a person has looked. */
function withRival(old: Marked, rival: CheckResult): Marked {
  const doubt =
    `${rival.name} came later, and may be meant in place of ${old.result.name}.`;
  return { ...old, rival, choice: { ...old.choice!, isPicked: false, doubt } };
}

/** A file that is known already isn't raised again. */
function withUnread(old: Marked, names: string[]): Marked {
  const { choice, unopened = [], unreadLater = [] } = old;
  const news = [...new Set(names)].filter((name) =>
    !unopened.includes(name) && !unreadLater.includes(name)
  );
  return news.length === 0 ? old : {
    ...old,
    choice: choice && { ...choice, isPicked: false },
    unreadLater: [...unreadLater, ...news],
  };
}

/** Takes the program of this name as the answer, or none for null, as the teacher says. */
export async function markPicked(
  { answers, programs }: Work,
  question: number,
  pick: string | null,
  brief: Brief,
  options: CheckOptions,
): Promise<Work> {
  const { result: old, isCompulsory, givenBytes, unopened, unreadLater } =
    answers[question];
  const project = programs.find(({ name }) => name === pick);
  const isSame = project
    ? project.name === old.name
    : old.status === "not-answered";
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
      unopened,
      unreadLater,
    }),
    programs,
    changed: isSame ? [] : [question],
  };
}

async function markAnswer(
  { project, refusal, isNamed = false, isAlone, doubts }: Answer,
  taken: Intake,
  brief: Brief,
  options: CheckOptions,
): Promise<Marked> {
  const { question, others } = brief;
  const none = unanswered(
    `No program was handed in as question ${question?.number}.`,
  );
  let result = refusal ? refused("", refusal) : none;
  if (project) ({ result } = await check(project, brief, options));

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

/** The first file whose name gives this question. */
function tiedTo({ question }: Brief, entries: Entry[]): Entry | undefined {
  return entries.find(({ path }) =>
    !path.endsWith("/") && tieOf(path, question?.number) === "this"
  );
}

/** The size of the files that may be meant for this question. */
function bytesFor({ question }: Brief, entries: Entry[]): number {
  return entries.filter(({ path }) =>
    !path.endsWith("/") && tieOf(path, question?.number) !== "other"
  )
    .reduce((sum, { bytes }) => sum + (bytes?.length ?? 0), 0);
}
