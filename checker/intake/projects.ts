// Sorts loose files into the programs that they belong to.
import type { Language, Source } from "../../runtime/mod.ts";
import { groupForms } from "./forms.ts";
import type { Upload } from "./groups.ts";
import {
  extensionOf,
  foldersAbove,
  isMedia,
  lastPart,
  pathFrom,
} from "./paths.ts";
import { groupSketches } from "./sketches.ts";
import { textOf } from "./text.ts";
import type { Unpacked } from "./unpack.ts";

/** One program. Its files' paths start from its own folder. */
export interface Project {
  /** No two projects of one upload have the same name. */
  name: string;
  /** The folder or the file that it is named after, from the top of the upload. */
  path?: string;
  language: Language;
  sources: Source[];
  /** The files that aren't code, such as pictures and sounds. */
  otherFiles: string[];
  /** Those of them that are pictures, sounds or texts, as far as they fit `INTAKE_LIMITS.mediaBytes`. */
  media?: Media[];
  /** The `order` of the upload that it came in, or 0. */
  order?: number;
}

export interface Media {
  path: string;
  bytes: Uint8Array;
  /** Our samples' sounds are sent as MP3s, which are smaller, whatever their names say. */
  isStandIn?: boolean;
}

export function findProjects(files: Unpacked[]): Project[] {
  const read = (extension: string): Upload[] =>
    files.flatMap(({ path, bytes, order }) =>
      bytes && extensionOf(path) === extension
        ? { path, text: textOf(bytes), order }
        : []
    );
  const groups = [
    ...groupSketches(read("pde"), read("java")),
    ...groupForms(read("cs"), read("resx"), read("csproj")),
  ].sort((a, b) => a.namesake < b.namesake ? -1 : 1);
  const others = files.filter(({ path, bytes }) => !bytes || isMedia(path));
  const names = distinctNames(groups.map(({ namesake }) => namesake));

  return groups.map(({ language, folder, namesake, sources }, index) => ({
    name: names[index],
    path: namesake,
    language,
    sources: sources.map(({ path, text }) => ({
      path: pathFrom(folder, path),
      text,
    })),
    ...filesWithin(folder, others),
    order: sources[0].order ?? 0,
  }));
}

/** The last part of each path if that is enough, or else the paths from where they part, and at worst a number too. */
function distinctNames(paths: string[]): string[] {
  const lasts = paths.map(lastPart);
  const shared = foldersAbove(paths[0] ?? "")
    .findLast((folder) => paths.every((path) => path.startsWith(folder)))!;
  const names = new Set(lasts).size === lasts.length
    ? lasts
    : paths.map((path) =>
      // Visual Studio's folders repeat their name.
      path.slice(shared.length).replace(/(?<=^|\/)([^/]+)(\/\1)+$/, "$1")
    );
  return names.map((name, index) =>
    names.indexOf(name) === index ? name : `${name} #${index + 1}`
  );
}

function filesWithin(
  folder: string,
  others: Unpacked[],
): Pick<Project, "otherFiles" | "media"> {
  const within = others.filter(({ path }) => path.startsWith(folder))
    .map(({ path, bytes }) => ({ path: path.slice(folder.length), bytes }));
  return {
    otherFiles: within.map(({ path }) => path),
    media: within.flatMap(({ path, bytes }) => bytes ? { path, bytes } : []),
  };
}
