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

/** Where a line of the program that was run is now: at the nearest line with its words, if there is one. */
export function placeNow<Found extends Place>(
  place: Found,
  then: Project | undefined,
  now: Project,
): Found {
  const [old, lines] = [then, now].map((project) =>
    linesOf(project, place.file)
  );
  const at = place.line - 1;
  // All that follows an edit has moved by the same amount.
  const isBelowEdits = old.slice(at).every((line, i) =>
    line === lines[lines.length - old.length + at + i]
  );
  if (old.length > 0 && isBelowEdits) {
    return { ...place, line: place.line + lines.length - old.length };
  }
  const [nearest = at] = [...lines.keys()].filter((index) =>
    lines[index] === old[at]
  )
    .sort((a, b) => Math.abs(a - at) - Math.abs(b - at));
  return { ...place, line: nearest + 1 };
}

export function hasChanged(then?: Project, now?: Project): boolean {
  if (!then || !now) return false;
  return then.sources.length !== now.sources.length ||
    then.sources.some(({ text }, index) => text !== now.sources[index].text);
}
