import type { Project } from "../../checker/intake/projects.ts";
import type { Place } from "../../runtime/mod.ts";

/** A file's lines, without their indentation. */
export function linesOf(project?: Project, file?: string): string[] {
  const source = project?.sources.find(({ path }) => path === file);
  return source?.text.split(/\r\n?|\n/).map((line) => line.trim()) ?? [];
}

export function lineAt(
  project: Project | undefined,
  { file, line = 0 }: Partial<Place>,
): string | undefined {
  return linesOf(project, file)[line - 1];
}
