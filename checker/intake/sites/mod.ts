// The course sites whose downloads we read. docs/formats.md shows their layouts.
import { isMedia } from "../paths.ts";
import { blackboard } from "./blackboard.ts";
import { brightspace } from "./brightspace.ts";
import { canvas } from "./canvas.ts";
import { gradescope } from "./gradescope.ts";
import { moodle } from "./moodle.ts";
import type { Label, Site } from "./site.ts";
import { teams } from "./teams.ts";

/** Canvas's pattern is the loosest, so it comes last. */
const SITES = [moodle, blackboard, brightspace, gradescope, teams, canvas];

/** For each site that has named some of these files, its labels by path. */
export function labelsOf(paths: string[]): Map<Site, Map<string, Label>> {
  const bySite = new Map<Site, Map<string, Label>>();
  let rest = paths;
  for (const site of SITES) {
    const labels = new Map<string, Label>();
    for (const path of rest) {
      const label = site.label(path);
      if (label) labels.set(path, label);
    }
    if (labels.size === 0 || site.isLookalike?.([...labels.values()])) continue;
    bySite.set(site, labels);
    rest = rest.filter((path) => !labels.has(path));
  }
  return bySite;
}

/** Whether these are plainly several students' files. */
export function isDownload(paths: string[]): boolean {
  // A program's own pictures may have names like "fish_1_2_left.png".
  const work = paths.filter((path) => path && !isMedia(path));
  // Canvas numbers a whole site's uploads, so "example_13_3_dice.pde" isn't one.
  const labelled = [...labelsOf(work).values()].flatMap((labels) => [...labels])
    .filter(([, { order }]) => !order || order >= 100);
  const people = labelled.map(([, { student, id }]) => id ?? student);
  const count = (paths: string[]): number =>
    new Set(paths.map((path) => path.split("/", 1)[0])).size;
  return new Set(people).size > 1 &&
    count(labelled.map(([path]) => path)) * 2 >= count(work);
}
