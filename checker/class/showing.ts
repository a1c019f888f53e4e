// What a program is an answer to, as far as can be seen without checking it.
import type { Brief } from "../brief.ts";
import { type CheckOptions, compileProject, judgeFor } from "../check.ts";
import { find } from "../examine.ts";
import { isBlank } from "../intake/code.ts";
import type { Project } from "../intake/projects.ts";

/** `unrun` and `unknown` are tied to no assignment: the first doesn't compile, and the second shows nothing that we know. */
export type Showing = "this" | "other" | "blank" | "unrun" | "unknown";

export async function showingOf(
  project: Project,
  brief: Brief,
  options: CheckOptions,
): Promise<Showing> {
  const { loadWasm, loadJudge, onProgress } = options;
  onProgress?.({ doing: "Looking for the answer", fraction: 0 });
  const { program } = await compileProject(project, loadWasm);
  if (!program) return hintOf(namesOf(project), brief) ?? "unrun";
  try {
    const found = find(program, await judgeFor(brief, options));
    if (found?.isPlain) return "this";
    for (const { slug } of brief.others) {
      if (find(program, await loadJudge(slug))?.isPlain) return "other";
    }
    if (found) return "this";
  } catch {
    // One program that trips a judge must not cost the student their others.
  }
  return hintOf(namesOf(project), brief) ??
    (isBlank(project.sources) ? "blank" : "unknown");
}

export function namesOf({ name, path = name, sources }: Project): string {
  return [path, ...sources.map(({ path }) => path)].join();
}

/** Only its names can say what a program is meant to be if it shows nothing. */
export function hintOf(
  names: string,
  brief: Brief,
): "this" | "other" | undefined {
  const own = names.toLowerCase().replace(/windows ?forms?/g, "");
  const [hinted, another] = [brief, ...brief.others].filter(({ slug, title }) =>
    [slug, title].some((words) =>
      own.includes(words.toLowerCase().split(/\W/)[0].replace(/s$/, ""))
    )
  );
  if (!hinted || another) return undefined;
  return hinted === brief ? "this" : "other";
}
