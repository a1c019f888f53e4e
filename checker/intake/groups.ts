// The files of one folder may be several programs, or several versions of one.
import type { Language, Source } from "../../runtime/mod.ts";
import { groupBy } from "../statistics.ts";
import { areVersions, namespaceOf } from "./code.ts";
import { copyNumberOf, isBackup, isCopy, withoutCopyNumber } from "./names.ts";
import { folderOf, lastPart, withoutExtension } from "./paths.ts";

/** A project whose paths still start from the top of the upload. */
export interface Group {
  language: Language;
  folder: string;
  /** The folder or file that it is named after. */
  namesake: string;
  sources: Upload[];
}

export interface Upload extends Source {
  /** Where files were uploaded one by one, later ones have larger numbers. */
  order?: number;
}

export function nameAfter(folder: string, file: Source): string {
  return folder ? folder.slice(0, -1) : withoutExtension(file.path);
}

/** Leaves out each file that its name and its contents both show to be a copy of another. */
export function withoutCopies(sources: Upload[]): Upload[] {
  const isMarked = ({ path }: Source): boolean =>
    isCopy(lastPart(path)) || isBackup(lastPart(path));
  const originals = sources.filter((source) => !isMarked(source));
  return sources.filter((source) =>
    !isMarked(source) ||
    !originals.some((original) =>
      original.text === source.text || areVersions([original], [source])
    )
  );
}

/** Where names recur with a number, the first of each name make one program, the second another. */
export function numberedApart(group: Group): Group[] {
  const series = [...groupBy(group.sources, ownPath).values()].map((copies) =>
    copies.sort((a, b) => copyNumberOf(a.path) - copyNumberOf(b.path))
  );
  const count = Math.max(...series.map(({ length }) => length));
  if (count === 1) return [group];
  const numbered = series.filter(({ length }) => length > 1);
  const shared = series.filter(({ length }) => length === 1).flat();
  const sets = Array.from(
    { length: count },
    (_, index) => numbered.map((copies) => copies[index] ?? copies[0]),
  );
  const namer = numbered.findIndex(({ length }) => length === count);
  return sets.map((own) => ({
    ...group,
    namesake: withoutExtension(own[namer].path).replace(".Designer", ""),
    sources: [...own, ...sharedWith(own, shared, sets.flat())]
      .map((source) => ({ ...source, path: ownPath(source) })),
  }));
}

export function ownPath({ path }: Source): string {
  return folderOf(path) + withoutCopyNumber(lastPart(path));
}

/** Each of several files that can't be in one program makes its own, with the other files. */
export function splitAmong(
  rivals: Upload[],
  group: Group,
  clash: (rival: Source, other: Source) => boolean = () => false,
): Group[] {
  if (rivals.length < 2) return [group];
  const shared = group.sources.filter((source) => !rivals.includes(source));
  return rivals.map((rival) => ({
    ...group,
    namesake: withoutExtension(rival.path),
    sources: [
      rival,
      ...sharedWith([rival], shared, rivals).filter((it) => !clash(rival, it)),
    ],
  }));
}

/** A file that is in another program's namespace is that program's alone. */
function sharedWith(own: Source[], shared: Upload[], all: Source[]): Upload[] {
  const [ours, anyones] = [own, all].map((sources) => sources.map(namespaceOf));
  return shared.filter((source) => {
    const namespace = namespaceOf(source);
    return !namespace || ours.includes(namespace) ||
      !anyones.includes(namespace);
  });
}
