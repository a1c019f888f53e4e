// Turns what a student gives us into the programs in it.
import { adviceFor } from "./advice.ts";
import { backupDepthOf, handInAmong, tieOf } from "./hand_in.ts";
import { Refusal, WholeClass } from "./limits.ts";
import {
  extensionOf,
  folderOf,
  isArchive,
  isClutter,
  isCode,
} from "./paths.ts";
import { findProjects, type Project } from "./projects.ts";
import { type Entry, unpack, type Unpacked } from "./unpack.ts";

export interface Intake {
  /** All of them, backups too. */
  projects: Project[];
  /** Why there are none, and what to give instead. */
  refusal?: string;
  /** It was refused for being a whole class's work. */
  isClass?: boolean;
  /** The other files outside the projects, such as a damaged zip or an .exe. */
  unread?: Unpacked[];
}

/** What Visual Studio keeps in a folder above the code, or beside loose code. The group is that folder. */
const BESIDE_CODE =
  /^(|.*?\/)((bin|obj|Properties)\/.*|[^/]*\.(slnx?|csproj|resx))$/i;

/** Takes loose files, a folder's files or zips. It never throws on what they hold. */
export function intake(entries: Entry[]): Intake {
  try {
    const files = unpack(entries);
    const found = findProjects(files.filter(({ path }) => !isClutter(path)));
    const projects = found.filter(({ sources }) =>
      sources.some(({ path, text }) =>
        extensionOf(path) !== "csproj" && text.trim()
      )
    );
    const unread = files.filter(({ path, bytes }) =>
      !(bytes && isCode(path)) &&
      (!isClutter(path) || extensionOf(path) === "exe") &&
      !projects.some((project) => isPartOf(project, path))
    );
    if (projects.length > 0) return { projects, unread };
    const refusal = found.length > 0
      ? `${
        found[0].sources[0].path
      } is empty. Save your work, and give it again.`
      : adviceFor(files);
    return { projects, refusal, unread };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const refused = { projects: [], refusal: error.message };
    return error instanceof WholeClass
      ? { ...refused, isClass: true }
      : refused;
  }
}

function isPartOf({ path: home = "" }: Project, path: string): boolean {
  // A student's folder may hold one program loose, and the others as zips.
  if (isArchive(path) && folderOf(path) === `${home}/`) return false;
  const [, above] = BESIDE_CODE.exec(path) ?? [];
  return path.startsWith(`${home}/`) ||
    above !== undefined && home.startsWith(above);
}

/** The archives that couldn't be opened, and whose names don't show that they are something else. */
export function unopenedIn(
  { projects, unread = [] }: Intake,
  question?: number,
): Unpacked[] {
  const least = Math.min(...projects.map(({ path }) => backupDepthOf(path)));
  return unread.filter(({ path }) =>
    isArchive(path) && tieOf(path, question) !== "other" &&
    backupDepthOf(path) <= least
  );
}

/**
 * What to check for a student who is there to be asked. With several programs, ask which. A student
 * can replace a damaged zip, so one that may be the hand-in is refused.
 */
export function ownHandIn(taken: Intake, question?: number): Intake {
  if (taken.refusal) return taken;
  const { projects, isNamed } = handInAmong(taken.projects, question);
  const damaged = unopenedIn(taken, question).filter(({ path, trouble }) =>
    trouble && (!isNamed || tieOf(path, question) === "this")
  );
  if (damaged.length > 0) return { projects: [], refusal: adviceFor(damaged) };
  return { projects: projects.length > 0 ? projects : taken.projects };
}
