// Checks one student's submission, with nobody to ask which of its programs is meant.
import type { Brief } from "../brief.ts";
import { check, type CheckOptions } from "../check.ts";
import { adviceFor } from "../intake/advice.ts";
import { backupDepthOf, handInAmong, tieOf } from "../intake/hand_in.ts";
import { type Intake, intake, unopenedIn } from "../intake/mod.ts";
import { extensionOf, isArchive, lastPart } from "../intake/paths.ts";
import type { Project } from "../intake/projects.ts";
import type { Entry } from "../intake/unpack.ts";
import { type CheckResult, refused } from "../result.ts";
import { hintOf, sortByShowing } from "./answer.ts";
import type { Marked } from "./table.ts";

const MOST_PROGRAMS = 12;
const LIST = new Intl.ListFormat("en");
const BY_NAME = new Intl.Collator("en", { numeric: true });

/** What a teacher has settled: the name of the program that is the answer, or null for none. */
export type Picked = string | null;

interface Decision {
  project?: Project;
  /** Stands for the result where there is no program to check. */
  instead?: CheckResult;
  /** Why a person should look. */
  doubt?: string | false;
}

export async function markSubmission(
  entries: Entry[],
  brief: Brief,
  options: CheckOptions,
  pick?: Picked,
): Promise<Marked> {
  const taken = intake(entries);
  const isPicked = pick !== undefined;
  const { project, instead, doubt } = isPicked
    ? { project: taken.projects.find(({ name }) => name === pick) } as Decision
    : await decide(taken, brief, options);
  const checked = project && (await check(project, brief, options)).result;
  const result = checked ?? instead ??
    notAnswered("The teacher chose no program.");
  const unopened = isPicked || result.status === "no-source" && !project
    ? []
    : unopenedIn(taken, brief.question?.number);
  const programs = taken.projects.map(({ name }) => name);
  const isNamed = handInAmong(taken.projects, brief.question?.number).isNamed;
  const marked = {
    result,
    unopened: unopened.map(({ path }) => lastPart(path)),
    choice: { programs, isPicked, isNamed, ...doubt && { doubt } },
    isCompulsory: brief.question?.isChoice === false,
  };
  return project && !isPicked && !isNamed
    ? asAnswer(marked, project, brief)
    : marked;
}

async function decide(
  taken: Intake,
  brief: Brief,
  options: CheckOptions,
): Promise<Decision> {
  const question = brief.question?.number;
  const { refusal, unread = [] } = taken;
  const { projects, isNamed } = handInAmong(taken.projects, question);
  if (isNamed) return latestOf(projects, taken);
  const ties = unread.map(({ path }) => tieOf(path, question));
  const standIns = unread.filter((_, index) => ties[index] === "this");
  // A report or a picture of the answer may lie beside the answer itself.
  if (
    standIns.some(mayHoldProgram) ||
    standIns.length > 0 && projects.length === 0
  ) {
    return { instead: refused("", adviceFor(standIns)) };
  }
  if (refusal && (ties.length === 0 || ties.includes("none"))) {
    return { instead: refused("", refusal) };
  }
  if (projects.length > MOST_PROGRAMS) {
    const message =
      `This holds ${projects.length} programs, which is too many for one student. If it is a section, give it by itself.`;
    return { instead: refused("", message) };
  }
  const isAlone = projects.length === 1 &&
    (!question || !ties.includes("other") &&
        handInAmong(taken.projects).projects.length === 1);
  if (isAlone) return { project: projects[0] };

  const { answers, unknown } = await sortByShowing(projects, brief, options);
  if (!question) {
    const candidates = [...answers, ...unknown];
    return latestOf(candidates.length > 0 ? candidates : projects, taken);
  }
  const compiled = unread.filter(({ path }, index) =>
    ties[index] === "none" && extensionOf(path) === "exe"
  );
  const untied = [
    ...unknown.map(({ name }) => name),
    ...answers.length > 0 ? [] : compiled.map(({ path }) => lastPart(path)),
  ];
  const doubt = untied.length > 0 &&
    `Nothing says which question ${LIST.format(untied)} ${
      untied.length === 1 ? "answers" : "answer"
    }.`;
  if (answers.length === 0) {
    const message =
      `Nothing here is named for question ${question}, or shows it.`;
    return { instead: notAnswered(message), doubt };
  }
  const latest = latestOf(answers, taken);
  return { ...latest, doubt: latest.doubt || doubt };
}

function mayHoldProgram({ path }: { path: string }): boolean {
  return isArchive(path) || extensionOf(path) === "exe";
}

/** Of several, the last upload stands until a person chooses, or else the last name, such as "v10". */
function latestOf(projects: Project[], { projects: all }: Intake): Decision {
  const [project, ...rivals] = [...projects].sort((a, b) =>
    b.order! - a.order! || BY_NAME.compare(b.name, a.name)
  );
  const isBackup = all.some(({ path }) =>
    backupDepthOf(path) < backupDepthOf(project.path)
  );
  const others = LIST.format(rivals.map(({ name }) => name));
  return {
    project,
    doubt: rivals.length > 0
      ? `${others} may be the hand-in, and not ${project.name}.`
      : isBackup && `${project.name} may be only a backup.`,
  };
}

/** A program that was taken for being the only one may turn out to answer another question, or none. */
function asAnswer(
  marked: Marked,
  project: Project,
  brief: Brief,
): Marked {
  const { result, choice } = marked;
  const { question, others } = brief;
  if (!question || result.rules.length > 0) return marked;
  const shown = others.find(({ slug }) => slug === result.problem?.lookalike);
  if (shown?.question) {
    const message =
      `${project.name} answers question ${shown.question.number}.`;
    return { ...marked, result: notAnswered(message) };
  }
  if (hintOf(project, brief) === "this") return marked;
  const doubt = choice!.doubt ??
    `Nothing says which question ${project.name} answers.`;
  return { ...marked, choice: { ...choice!, doubt } };
}

function notAnswered(message: string): CheckResult {
  return { ...refused("", message), status: "not-answered" };
}
