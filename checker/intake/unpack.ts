import { type Bytes, whole } from "./bytes.ts";
import { INTAKE_LIMITS, Refusal, tooLarge, WholeClass } from "./limits.ts";
import {
  extensionOf,
  isClutter,
  isFolder,
  isMedia,
  isWorthReading,
  lastPart,
  tidyPath,
  withoutExtension,
} from "./paths.ts";
import { isDownload } from "./sites.ts";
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
  /** It is a zip that can't be opened. */
  isDamaged?: boolean;
}

/** Replaces each zip with its files, as if it were a folder of the same name. */
export function unpack(given: Entry[]): Unpacked[] {
  const files: Unpacked[] = [];
  const left = { ...INTAKE_LIMITS };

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
    if (depth > INTAKE_LIMITS.zipDepth) throw tooDeep();
    left.zipBytes -= zip.length;
    if (left.zipBytes < 0) {
      throw tooLarge("The zips here are", INTAKE_LIMITS.zipBytes);
    }
    const before = files.length;
    try {
      const listings = listZip(zip);
      refuseClass(listings);
      for (const listing of listings) {
        const path = `${withoutExtension(zipPath)}/${listing.path}`;
        add({ path, bytes: zippedFile(zip, listing), order }, depth);
      }
    } catch (error) {
      if (error instanceof Refusal) throw error;
      files.splice(before, Infinity, { path: zipPath, isDamaged: true });
    }
  }

  refuseClass(given);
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
    const names = new Set(paths.flatMap((parts) => parts[level] ?? []));
    if (isDownload([...names])) throw new WholeClass();
  }
}

function tooManyFiles(): Refusal {
  return new Refusal(
    `There are more than ${INTAKE_LIMITS.files / 1000},000 files here. ` +
      "Give only the folder that holds your .pde or .cs files.",
  );
}

function tooDeep(): Refusal {
  return new Refusal(
    `There are zips inside zips here, more than ${INTAKE_LIMITS.zipDepth} deep. ` +
      "Unzip them, and give the folder that holds your .pde or .cs files.",
  );
}
