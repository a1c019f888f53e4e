// Which programs are the hand-in, for one student and for a class. How they play never decides.
import { groupBy } from "../statistics.ts";
import { areVersions } from "./code.ts";
import { isBackup, isCopy, questionsIn } from "./names.ts";
import { extensionOf } from "./paths.ts";
import type { Project } from "./projects.ts";

export interface HandIn {
  /** With several, their names can't tell which is meant. */
  projects: Project[];
  /** Their names give this question. */
  isNamed: boolean;
  /** Beside those that are named, the ones whose names give no question. */
  unnamed: Project[];
  backups: Project[];
}

/** `question` is the assignment's number on its paper, if it has one. */
export function handInAmong(projects: Project[], question?: number): HandIn {
  const byTie = groupBy(projects, (one) => tieOf(pathOf(one), question));
  const [named = [], open = []] = [byTie.get("this"), byTie.get("none")];
  const current = withoutBackups([...named, ...open]);
  const isNamed = current.some((one) => named.includes(one));
  return {
    projects: withoutTwins(
      isNamed ? current.filter((one) => named.includes(one)) : current,
    ),
    isNamed,
    unnamed: isNamed ? current.filter((one) => open.includes(one)) : [],
    backups: [...named, ...open].filter((one) => !current.includes(one)),
  };
}

/** Which question a path is tied to. One that gives this and others is tied to none. */
export function tieOf(
  path: string,
  question?: number,
): "this" | "other" | "none" {
  const numbers = questionsIn(path);
  if (question === undefined || numbers.length === 0) return "none";
  if (!numbers.includes(question)) return "other";
  return numbers.every((number) => number === question) ? "this" : "none";
}

/** A project file's name counts only where no folder gives a question, as a copied project keeps it. */
function pathOf({ name, path = name, sources }: Project): string {
  const projectFile = sources.find(({ path }) =>
    extensionOf(path) === "csproj"
  );
  return `${projectFile?.path ?? ""}/${path}`;
}

/** How many of the names on its path say that it is a backup. */
export function backupDepthOf(path = "", says = isBackup): number {
  return path.split("/").filter(says).length;
}

function withoutBackups(projects: Project[]): Project[] {
  return projects.filter(({ path, sources }) =>
    !projects.some((other) =>
      backupDepthOf(other.path) < backupDepthOf(path) ||
      backupDepthOf(other.path) === backupDepthOf(path) &&
        backupDepthOf(other.path, isCopy) < backupDepthOf(path, isCopy) &&
        areVersions(other.sources, sources)
    )
  );
}

/** Of programs with the very same code, the one with the most pictures and sounds stays. */
function withoutTwins(projects: Project[]): Project[] {
  const byCode = new Map<string, Project>();
  for (const project of projects) {
    const code = project.sources.map(({ text }) => text).sort().join("\0");
    const twin = byCode.get(code);
    if (!twin || twin.otherFiles.length < project.otherFiles.length) {
      byCode.set(code, project);
    }
  }
  return [...byCode.values()];
}
