// Makes one student of all that a course site's downloads hold under their name.
import { labelsOf } from "../intake/sites/mod.ts";
import type { Label, Person, Site } from "../intake/sites/site.ts";
import { groupBy, largest } from "../statistics.ts";
import type { Student } from "./roster.ts";
import { type Open, readText, type Stored } from "./stored.ts";

export interface Labelled<File> extends Label {
  site: Site;
  /** The same for all of one student's files, and for nobody else's. */
  key: string;
  stored: Stored<File>;
}

/** `place` tells apart two people whom a site knows only by name, in different downloads. */
export async function readLabels<File>(
  files: Stored<File>[],
  place: string,
  open: Open<File>,
): Promise<Labelled<File>[]> {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const read = (path: string): string | undefined =>
    byPath.has(path) ? readText(byPath.get(path)!, open) : undefined;
  const labelled: Labelled<File>[] = [];
  for (const [site, labels] of labelsOf([...byPath.keys()])) {
    const people = await site.readNames?.([...labels.keys()], read);
    for (const [path, label] of labels) {
      const { student, id }: Person = people?.get(label.id!) ?? label;
      const key = `${label.id ?? place}/${label.student}`;
      labelled.push({
        ...label,
        student,
        id,
        site,
        key,
        stored: byPath.get(path)!,
      });
    }
  }
  return labelled;
}

/** `own` are all one student's. */
export function latestAttempt<File>(own: Labelled<File>[]): Student<File> {
  const [{ site, student, id }] = own;
  const latest = [...groupBy(own, ({ assignment }) => assignment).values()]
    .flatMap((labels) => {
      const last = largest(labels.map(({ attempt = 0 }) => attempt));
      return labels.filter(({ attempt = 0 }) => attempt === last);
    });
  const work = latest.filter(({ path }) => path);
  const paths = site.restore?.(work) ?? work.map(({ path }) => [path]);
  const files = work.flatMap(({ stored, order }, index) =>
    paths[index].map((path) => ({ ...stored, order, path }))
  );
  return {
    name: student,
    id,
    isLate: latest.some(({ isLate }) => isLate),
    hasEarlierAttempt: own.filter(({ path }) => path).length > work.length,
    // A download may be given both zipped and unzipped.
    files: [...new Map(files.map((file) => [file.path, file])).values()],
  };
}
