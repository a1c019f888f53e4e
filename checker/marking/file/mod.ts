// The marking file, which carries a class to another computer. docs/formats.md describes it.
import { strFromU8, strToU8, type Zippable, zipSync } from "fflate";
import { areSameBytes, whole } from "../../intake/bytes.ts";
import type { Project } from "../../intake/projects.ts";
import { listZip, zippedFile } from "../../intake/zip.ts";
import type { Paper } from "../paper.ts";
import type { Submission } from "../submission.ts";
import { MARKING } from "./schema.ts";

export interface Marking {
  name: string;
  paper: Paper;
  strays: string[];
  submissions: (Submission & { programs: Project[] })[];
}

/** Its message says why the file can't be opened. */
export class WrongMarkingFile extends Error {}

const FORMAT = 1;
const INDEX = "marking.json";
/** All of it is unpacked in memory. */
const MOST_BYTES = 1_000_000_000;

/** It throws `WrongMarkingFile` for a class that couldn't be opened again. */
export function writeMarkingFile(
  { name, paper, strays, submissions }: Marking,
): Uint8Array {
  // A class often shares its pictures and sounds, so each is stored once.
  const media: Uint8Array[] = [];
  function fileFor(bytes: Uint8Array): string {
    const index = media.findIndex((other) => areSameBytes(bytes, other));
    return `media/${index < 0 ? media.push(bytes) - 1 : index}`;
  }
  const index = strToU8(JSON.stringify({
    windfall: "marking",
    format: FORMAT,
    name,
    paper,
    strays,
    submissions: submissions.map((
      { student, answers, decisions, programs },
    ) => ({
      student,
      answers,
      decisions,
      programs: programs.map(({ media = [], ...program }) => ({
        ...program,
        media: media.map(({ path, bytes }) => ({ path, file: fileFor(bytes) })),
      })),
    })),
  }));
  refuseIfLarge(media.reduce((sum, { length }) => sum + length, index.length));
  const entries: Zippable = { [INDEX]: index };
  for (const [number, bytes] of media.entries()) {
    entries[`media/${number}`] = [bytes, { level: 0 }];
  }
  return zipSync(entries);
}

/** It throws `WrongMarkingFile`. */
export function readMarkingFile(bytes: Uint8Array): Marking {
  const { files, index } = unpack(bytes);
  if (index?.windfall !== "marking") throw damaged();
  if (typeof index.format === "number" && index.format > FORMAT) {
    throw new WrongMarkingFile(
      "This marking file was made by a newer Windfall than this one. Open it on the site where it was made.",
    );
  }
  const { data } = MARKING.safeParse(index);
  if (!data || index.format !== FORMAT) throw damaged();
  const bytesOf = (file: string): Uint8Array => {
    if (!files.has(file)) throw damaged();
    return files.get(file)!;
  };
  return {
    ...data,
    submissions: data.submissions.map((submission) => ({
      ...submission,
      programs: submission.programs.map((program) => ({
        ...program,
        media: program.media.map(({ path, file }) => ({
          path,
          bytes: bytesOf(file),
        })),
      })),
    })),
  };
}

/** Each entry is held to its checksum, so damage can't pass for another mark. */
function unpack(
  bytes: Uint8Array,
): { files: Map<string, Uint8Array>; index?: Record<string, unknown> } {
  try {
    const listings = [...listZip(bytes)];
    refuseIfLarge(listings.reduce((sum, { size }) => sum + size, 0));
    const files = new Map(
      listings.map((
        listing,
      ) => [listing.path, whole(zippedFile(bytes, listing))]),
    );
    return { files, index: JSON.parse(strFromU8(files.get(INDEX)!)) };
  } catch (error) {
    throw error instanceof WrongMarkingFile ? error : damaged();
  }
}

export function refuseIfLarge(bytes: number): void {
  if (bytes <= MOST_BYTES) return;
  throw new WrongMarkingFile(
    `A marking file can hold up to ${
      MOST_BYTES / 1e6
    } MB, and this class is larger.`,
  );
}

function damaged(): WrongMarkingFile {
  return new WrongMarkingFile(
    "This marking file is damaged, or isn't one of Windfall's. Save it again on the computer that it came from.",
  );
}
