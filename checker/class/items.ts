// Shows folders and zips alike, one level at a time.
import { INTAKE_LIMITS } from "../intake/limits.ts";
import {
  extensionOf,
  isArchive,
  isClutter,
  isFolder,
  tidyPath,
  withoutExtension,
} from "../intake/paths.ts";
import { listZip } from "../intake/zip.ts";
import { bytesOf, type Open, type Stored } from "./stored.ts";

/** A file, or a folder with all that is in it. */
export interface Item<File> {
  name: string;
  isFolder: boolean;
  /** Their paths start with its name. */
  files: Stored<File>[];
}

/** The files and folders at the top of these paths, in order of name. */
export function itemsOf<File>(files: Stored<File>[]): Item<File>[] {
  const items = new Map<string, Item<File>>();
  for (const file of files) {
    const path = tidyPath(file.path) + (isFolder(file.path) ? "/" : "");
    const [name, rest] = path.split("/", 2);
    if (!name) continue;
    if (!items.has(name)) {
      items.set(name, { name, isFolder: rest !== undefined, files: [] });
    }
    items.get(name)!.files.push({ ...file, path });
  }
  return [...items.values()].filter(({ name, isFolder }) =>
    !isClutter(isFolder ? `${name}/` : name)
  )
    .sort((a, b) => a.name < b.name ? -1 : 1);
}

/** What a folder or a zip holds. Anything else, and a damaged zip, gives nothing. */
export function itemsWithin<File>(
  { name, isFolder, files }: Item<File>,
  open: Open<File>,
): Item<File>[] | undefined {
  if (isFolder) {
    return itemsOf(
      files.map((file) => ({ ...file, path: file.path.slice(name.length) })),
    );
  }
  if (extensionOf(name) !== "zip") return undefined;
  const [{ file, within = [] }] = files;
  // A zip may hold itself.
  if (within.length > INTAKE_LIMITS.zipDepth) return undefined;
  try {
    return itemsOf(
      listZip(bytesOf(files[0], open)).map((listing) => ({
        path: listing.path,
        file,
        within: [...within, listing],
      })),
    );
  } catch {
    // It then counts as one submission, whose row says that it can't be opened.
    return undefined;
  }
}

export function isContainer({ name, isFolder }: Item<unknown>): boolean {
  return isFolder || isArchive(name);
}

export function isCode({ name, isFolder }: Item<unknown>): boolean {
  return !isFolder && ["pde", "cs"].includes(extensionOf(name));
}

/** Whether it could be a student's, or hold some students'. */
export function isWork(item: Item<unknown>): boolean {
  return isContainer(item) || isCode(item);
}

export function stemOf({ name, isFolder }: Item<unknown>): string {
  return isFolder ? name : withoutExtension(name);
}

export function pathsOf(items: Item<unknown>[]): string[] {
  return items.flatMap(({ files }) => files.map(({ path }) => path));
}
