import { INTAKE_LIMITS, Refusal, tooLarge } from "./limits.ts";
import {
  extensionOf,
  isWorthReading,
  lastPart,
  tidyPath,
  withoutExtension,
} from "./paths.ts";
import { zippedFiles } from "./zip.ts";

export interface Entry {
  /** Within what was given, such as "Fish/Fish.pde". */
  path: string;
  /** Needed only where `isWorthReading(path)`. */
  bytes?: Uint8Array;
}

/** Replaces each zip with its files, as if it were a folder of the same name. */
export function unpack(given: Entry[]): Entry[] {
  const files: Entry[] = [];
  let seen = 0;
  let unpackedBytes = 0;

  function add(
    path: string,
    bytes: Uint8Array | undefined,
    depth: number,
  ): void {
    if (++seen > INTAKE_LIMITS.files) throw tooManyFiles();
    if (!bytes || extensionOf(path) !== "zip") files.push({ path, bytes });
    else if (depth === INTAKE_LIMITS.zipDepth) throw tooDeep();
    else addZip(path, bytes, depth + 1);
  }

  function addZip(zipPath: string, zip: Uint8Array, depth: number): void {
    try {
      for (const file of zippedFiles(zip)) {
        if (/[\\/]$/.test(file.path)) continue;
        const path = tidyPath(`${withoutExtension(zipPath)}/${file.path}`);
        const isRead = isWorthReading(path);
        if (isRead) unpackedBytes += file.size;
        if (unpackedBytes > INTAKE_LIMITS.unpackedBytes) {
          throw tooLarge("Unzipped, this is", INTAKE_LIMITS.unpackedBytes);
        }
        add(path, isRead ? file.read() : undefined, depth);
      }
    } catch (error) {
      throw error instanceof Refusal ? error : unreadable(zipPath);
    }
  }

  let uploadBytes = 0;
  for (const entry of given) {
    const bytes = isWorthReading(entry.path) ? entry.bytes : undefined;
    uploadBytes += bytes?.length ?? 0;
    if (uploadBytes > INTAKE_LIMITS.uploadBytes) {
      throw tooLarge("This is", INTAKE_LIMITS.uploadBytes);
    }
    add(tidyPath(entry.path), bytes, 0);
  }
  return files;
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

function unreadable(path: string): Refusal {
  return new Refusal(
    `${lastPart(path)} can't be opened. It may be damaged, have a password, ` +
      "or be packed in an unusual way. Zip it again, or give the folder itself.",
  );
}
