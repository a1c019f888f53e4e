// Which of a student's programs answers the assignment, where their names don't say.
import type { Brief } from "../brief.ts";
import { type CheckOptions, compileProject } from "../check.ts";
import { find } from "../examine.ts";
import { areVersions } from "../intake/code.ts";
import type { Project } from "../intake/projects.ts";

/** What a program is, as far as can be seen. With `unknown`, it doesn't run or shows nothing that we know. */
type Showing = "this" | "other" | "unknown";

export interface Sorted {
  /** The programs that are this assignment, or versions of one that is. */
  answers: Project[];
  /** Those that nothing ties to any assignment. */
  unknown: Project[];
}

export async function sortByShowing(
  projects: Project[],
  brief: Brief,
  options: CheckOptions,
): Promise<Sorted> {
  const showings: Showing[] = [];
  for (const project of projects) {
    options.onProgress?.({ doing: "Looking for the answer", fraction: 0 });
    showings.push(await showingOf(project, brief, options));
  }
  const [shown, rest] = ["this", "unknown"].map((kind) =>
    projects.filter((_, index) => showings[index] === kind)
  );
  // A version that has stopped working is as much the hand-in as one that still does.
  const versions = rest.filter(({ sources }) =>
    shown.some((answer) => areVersions(answer.sources, sources))
  );
  return {
    answers: [...shown, ...versions],
    unknown: rest.filter((project) => !versions.includes(project)),
  };
}

async function showingOf(
  project: Project,
  brief: Brief,
  { loadWasm, loadJudge }: CheckOptions,
): Promise<Showing> {
  const { program } = await compileProject(project, loadWasm);
  if (!program) return hintOf(project, brief);
  try {
    const found = find(program, await loadJudge(brief.slug));
    if (found?.isPlain) return "this";
    for (const { slug } of brief.others) {
      if (find(program, await loadJudge(slug))?.isPlain) return "other";
    }
    if (found) return "this";
  } catch {
    // One program that trips a judge must not cost the student their others.
  }
  return hintOf(project, brief);
}

/** Only its names can say what a program is meant to be if it shows nothing. */
export function hintOf(
  { name, path = name, sources }: Project,
  brief: Brief,
): Showing {
  const names = [path, ...sources.map(({ path }) => path)].join().toLowerCase()
    .replace(/windows ?forms?/g, "");
  const hinted = [brief, ...brief.others].filter(({ slug, title }) =>
    [slug, title].some((words) =>
      names.includes(words.toLowerCase().split(/\W/)[0].replace(/s$/, ""))
    )
  );
  if (hinted.length !== 1) return "unknown";
  return hinted[0] === brief ? "this" : "other";
}
