// Which of a student's programs answers the assignment. Names decide first, and then what is shown.
import { byName, listOf } from "../../engine/sentences.ts";
import type { Brief } from "../brief.ts";
import { type CheckOptions, prepare } from "../check.ts";
import { adviceFor } from "../intake/advice.ts";
import { areVersions } from "../intake/code.ts";
import { backupDepthOf, handInAmong, tieOf } from "../intake/hand_in.ts";
import type { Intake } from "../intake/mod.ts";
import { isArchive, lastPart } from "../intake/paths.ts";
import type { Project } from "../intake/projects.ts";
import { describeTrouble } from "../result.ts";
import { hintOf, type Showing, showingOf } from "./showing.ts";

export interface Answer {
  /** With neither of these, the question isn't answered. */
  project?: Project;
  refusal?: string;
  /** Its name gives the question. */
  isNamed?: boolean;
  /** It was taken for being all that there is. */
  isAlone?: boolean;
  /** Why a person should look. */
  doubts: string[];
}

const MOST_PROGRAMS = 12;
/** What people hand in by mistake for a program: built, linked to, only listed, or with the wrong ending. */
const FOR_A_PROGRAM =
  /\.(exe|jar|lnk|url|slnx?|csproj|vb|py|(cs|pde)\.\w+)$|(^|\/)(?!LICEN[CS]E|README)[^./]+$/i;

/** With `hasOthers`, the student has handed in other answers before, so a lone program need not be this one. */
export async function findAnswer(
  taken: Intake & { hasOthers?: boolean },
  brief: Brief,
  options: CheckOptions,
): Promise<Answer> {
  const question = brief.question?.number;
  const { projects: all, refusal, unread = [] } = taken;
  const { projects, isNamed, unnamed, backups } = handInAmong(all, question);
  const showings = new Map<Project, Showing>();
  async function thatShow(
    some: Project[],
    ...kinds: Showing[]
  ): Promise<Project[]> {
    for (const one of some.slice(0, MOST_PROGRAMS)) {
      if (!showings.has(one)) {
        showings.set(one, await showingOf(one, brief, options));
      }
    }
    return some.filter((one) => kinds.includes(showings.get(one)!));
  }

  if (isNamed) {
    return {
      ...latestOf(projects, all, await thatShow(unnamed, "this")),
      isNamed,
    };
  }
  const [standIns, others, loose] = ["this", "other", "none"].map((tie) =>
    unread.filter(({ path }) => tieOf(path, question) === tie)
  );
  // A report or a picture of the answer may lie beside the answer itself.
  if (
    standIns.some(({ path }) =>
      projects.length === 0 || isArchive(path) || FOR_A_PROGRAM.test(path)
    )
  ) {
    return { refusal: adviceFor(standIns), doubts: [] };
  }
  if (refusal && others.length === 0) return { refusal, doubts: [] };
  if (projects.length > MOST_PROGRAMS) {
    const refusal =
      `This holds ${projects.length} programs, which is too many for one student. If it is a section, give it by itself.`;
    return { refusal, doubts: [] };
  }
  const unused = loose.filter(({ path }) =>
    !isArchive(path) &&
    (FOR_A_PROGRAM.test(path) || hintOf(lastPart(path), brief) === "this")
  );
  const isAlone = !taken.hasOthers && all.length === 1 &&
    projects.length === 1 &&
    (!question || others.length === 0 && unused.length === 0);
  if (isAlone) return { project: projects[0], isAlone, doubts: [] };

  const current = await thatShow(projects, "this");
  const shown = current.length > 0 ? current : await thatShow(backups, "this");
  const unclear = await thatShow(projects, "unrun", "unknown", "blank");
  // A version that has stopped working is as much the hand-in as one that still does.
  const versions = unclear.filter((one) =>
    !question && showings.get(one) === "unrun" ||
    shown.some(({ path, sources }) =>
      areVersions(sources, one.sources) || path!.startsWith(`${one.path}/`)
    )
  );
  const answers = [current.concat(versions), shown, question ? [] : projects]
    .find(({ length }) => length > 0);
  const untied = unclear.filter((one) =>
    !answers || !answers.includes(one) && showings.get(one) !== "blank"
  );
  const doubts = await Promise.all(
    untied.map(async (one) =>
      untiedDoubt(one.name) +
      (showings.get(one) === "unrun" ? await compileErrorOf(one, options) : "")
    ),
  );
  if (answers) {
    const latest = latestOf(answers, all);
    return { ...latest, doubts: [...latest.doubts, ...doubts] };
  }

  // No answer costs a student the most, so everything else that they gave must be accounted for.
  const misnamed = await thatShow(
    all.filter((one) => !showings.has(one)),
    "this",
  );
  return {
    doubts: [
      ...doubts,
      ...misnamed.map(({ name }) =>
        `${name} is named for another question, but looks like this one.`
      ),
      ...unused.length > 0
        ? [
          `${
            lastPart(unused[0].path)
          } may be meant as the answer, but isn't source code.`,
        ]
        : [],
    ],
  };
}

export function untiedDoubt(name: string): string {
  return `Nothing says which question ${name} answers.`;
}

/** A program that answers no question is never checked, so nothing else would tell the student. */
async function compileErrorOf(
  project: Project,
  { loadWasm }: CheckOptions,
): Promise<string> {
  const { status, problem } = (await prepare(project, loadWasm)).result;
  return status === "does-not-compile"
    ? ` It doesn't compile: ${describeTrouble(problem!)}`
    : "";
}

/** Of several, the last upload stands until a person chooses, or else the last name, such as "v10". */
function latestOf(
  projects: Project[],
  all: Project[],
  lessLikely: Project[] = [],
): Answer {
  const [project, ...rivals] = [...projects].sort((a, b) =>
    b.order! - a.order! || byName(byFolder(b), byFolder(a))
  );
  const others = listOf(
    [...rivals, ...lessLikely].map(({ name }) => name),
  );
  const isBackup = all.some(({ path }) =>
    backupDepthOf(path) < backupDepthOf(project.path)
  );
  return {
    project,
    doubts: others
      ? [`${others} may be the hand-in, and not ${project.name}.`]
      : isBackup
      ? [`${project.name} may be only a backup.`]
      : [],
  };
}

/** A tab sorts before a space, so "Ann/App" comes before "Ann v2/App". */
function byFolder({ name }: Project): string {
  return name.replace(/\.zip(?=\/|$)/i, "").replaceAll("/", "\t");
}
