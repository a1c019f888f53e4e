// A class's files stay where they are until their student's turn comes.
import { type Bytes, whole } from "../intake/bytes.ts";
import { textOf } from "../intake/text.ts";
import type { Entry } from "../intake/unpack.ts";
import { type Listing, zippedFile } from "../intake/zip.ts";

/** Where to find a file. `File` is a browser's file or a path on the disk, so this can be sent to a worker. */
export interface Stored<File> {
  /** A folder's ends in "/". */
  path: string;
  file: File;
  /** Its place in that file, if that is a zip, and then in each zip within. */
  within?: Listing[];
  order?: Entry["order"];
}

export type Open<File> = (file: File) => Bytes;

/** Gradescope's list of names holds each autograder's output as well. */
const TEXT_BYTES = 30_000_000;

/** A download that was zipped again is inflated once for all of a student's files. */
const openZips = new WeakMap<Listing, Bytes>();

export function bytesOf<File>(
  { file, within = [] }: Stored<File>,
  open: Open<File>,
): Bytes {
  return within.reduce((zip, listing, depth) => {
    if (depth === within.length - 1) return zippedFile(zip, listing);
    if (!openZips.has(listing)) openZips.set(listing, zippedFile(zip, listing));
    return openZips.get(listing)!;
  }, open(file));
}

export function entriesOf<File>(
  files: Stored<File>[],
  open: Open<File>,
): Entry[] {
  return files.map((file) => ({
    path: file.path,
    bytes: bytesOf(file, open),
    order: file.order,
  }));
}

/** It gives nothing for a file that is damaged or huge, which is then left to its student's turn. */
export function readText<File>(
  file: Stored<File>,
  open: Open<File>,
): string | undefined {
  try {
    const bytes = bytesOf(file, open);
    if (bytes.length > TEXT_BYTES) return undefined;
    return textOf(whole(bytes)).normalize("NFC");
  } catch {
    return undefined;
  }
}
