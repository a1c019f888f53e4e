import { type Bytes, whole } from "./bytes.ts";
import { INTAKE_LIMITS, Refusal, tooLarge, WholeClass } from "./limits.ts";
import {
  extensionOf,
  foldersAbove,
  isClutter,
  isFolder,
  isMedia,
  isWorthReading,
  lastPart,
  tidyPath,
  withoutExtension,
} from "./paths.ts";
import { isDownload } from "./sites/mod.ts";
import { listZip, zippedFile } from "./zip.ts";

export interface Entry {
  /** Within what was given, such as "Fish/Fish.pde". */
  path: string;
  /** Read only where `isWorthReading(path)`, and for pictures, sounds and texts. */
  bytes?: Bytes;
  /** Where files were uploaded one by one, later ones have larger numbers. */
  order?: number;
}

/** A file whose bytes are present if they matter. */
export interface Unpacked {
  path: string;
  bytes?: Uint8Array;
  order?: number;
  /** Why a zip wasn't opened, as the end of a sentence that begins with its name. */
  trouble?: string;
}

const DAMAGED = "can't be opened. It may be damaged, have a password, " +
  "or be packed in an unusual way. Zip it again, or give the folder itself.";
const TOO_DEEP =
  `lies in zips inside zips, more than ${INTAKE_LIMITS.zipDepth} deep. ` +
  "Unzip them, and give the folder that holds your .pde or .cs files.";

/** Replaces each zip with its files, as if it were a folder of the same name. */
export function unpack(given: Entry[]): Unpacked[] {
  const files: Unpacked[] = [];
  const left = { ...INTAKE_LIMITS };
  /** A zip beside a folder of its name keeps its ending, or their files would be mixed. */
  const folders = new Set<string>();

  function noteFolders(entries: { path: string }[], within = ""): void {
    for (const { path } of entries) {
      for (const folder of foldersAbove(tidyPath(within + path))) {
        folders.add(folder);
      }
    }
  }

  function add({ path: untidy, bytes, order }: Entry, depth: number): void {
    if (--left.files < 0) throw tooManyFiles();
    if (isFolder(untidy)) return;
    const path = tidyPath(untidy);
    if (bytes && isMedia(path)) files.push({ path, bytes: readMedia(bytes) });
    else if (!bytes || !isWorthReading(path)) files.push({ path });
    else if (extensionOf(path) === "zip") addZip(path, bytes, depth + 1, order);
    else files.push({ path, bytes: readCode(bytes), order });
  }

  function readCode(bytes: Bytes): Uint8Array {
    left.codeBytes -= bytes.length;
    if (left.codeBytes >= 0) return whole(bytes);
    throw tooLarge("The code here is", INTAKE_LIMITS.codeBytes);
  }

  /** Such a file is never a reason to refuse, since its name can stand for it. */
  function readMedia(bytes: Bytes): Uint8Array | undefined {
    if (bytes.length > left.mediaBytes) return undefined;
    left.mediaBytes -= bytes.length;
    try {
      // A copy, or sending it to the page would send the whole zip that it lies in.
      return whole(bytes).slice();
    } catch {
      return undefined;
    }
  }

  function addZip(
    zipPath: string,
    zip: Bytes,
    depth: number,
    order?: number,
  ): void {
    if (depth > INTAKE_LIMITS.zipDepth) {
      files.push({ path: zipPath, trouble: TOO_DEEP });
      return;
    }
    left.zipBytes -= zip.length;
    if (left.zipBytes < 0) {
      throw tooLarge("The zips here are", INTAKE_LIMITS.zipBytes);
    }
    const before = files.length;
    try {
      const listings = listZip(zip);
      refuseClass(listings);
      if (listings.every(({ path }) => isFolder(path))) {
        files.push({
          path: zipPath,
          trouble: "is empty. Zip your work again.",
        });
      }
      const folder = folders.has(`${withoutExtension(zipPath)}/`)
        ? zipPath
        : withoutExtension(zipPath);
      noteFolders(listings, `${folder}/`);
      for (const listing of listings) {
        const path = `${folder}/${listing.path}`;
        add({ path, bytes: zippedFile(zip, listing), order }, depth);
      }
    } catch (error) {
      if (error instanceof Refusal) throw error;
      files.splice(before, Infinity, { path: zipPath, trouble: DAMAGED });
    }
  }

  refuseClass(given);
  noteFolders(given);
  for (const entry of given) {
    try {
      add(entry, 0);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      throw new Refusal(
        `${
          lastPart(entry.path)
        } couldn't be read. It may be damaged, or have been ` +
          "moved or changed, so please give it again.",
      );
    }
  }
  return files;
}

/** Many students' files must never be taken for the parts of one program. */
function refuseClass(files: { path: string }[]): void {
  const paths = files.map(({ path }) => tidyPath(path))
    .filter((path) => !isClutter(path)).map((path) => path.split("/"));
  // A download's names are at its top, or within the folder that it was unzipped to.
  for (const level of [0, 1]) {
    if (isDownload(paths.map((parts) => parts.slice(level).join("/")))) {
      throw new WholeClass();
    }
  }
}

function tooManyFiles(): Refusal {
  return new Refusal(
    `There are more than ${INTAKE_LIMITS.files / 1000},000 files here. ` +
      "Give only the folder that holds your .pde or .cs files.",
  );
}
