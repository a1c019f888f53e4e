// Makes one student of all that a site's download holds under their name.
import { strFromU8 } from "fflate";
import { whole } from "../intake/bytes.ts";
import { extensionOf } from "../intake/paths.ts";
import { type Label, readLabel } from "../intake/sites.ts";
import { groupBy } from "../statistics.ts";
import { isContainer, type Item } from "./items.ts";
import type { Student } from "./roster.ts";
import { bytesOf, type Open } from "./stored.ts";

export type Upload<File> = Item<File> & Label;

/** Canvas adds "-1" to the name of a file that was uploaded before, and a browser adds " (1)". */
const COPY_NUMBER = /(?: ?\(\d+\)(?:-\d+)?|-\d+)(?=\.[^.]+$|$)/;
const NEVER_NUMBERED = ["pde", "java", "cs", "resx", "csproj"];
/** The first line of a Blackboard receipt, in any language: "Name: Student A (sa12)". */
const RECEIPT_NAME = /^[^:\n]*:\s*(.+) \((.+)\)/;
const RECEIPT_BYTES = 1_000_000;

/** Canvas's numbers for people are longer than this. An exercise's or a lab's seldom are. */
const SHORT_NUMBER = 2;

/** The items that a course site has named. */
export function labelledAmong<File>(items: Item<File>[]): Upload<File>[] {
  const uploads = items.flatMap((item) => {
    const label = readLabel(item.name);
    return label ? { ...item, ...label } : [];
  });
  const canvasFiles = uploads.filter(({ site, isFolder }) =>
    site === "Canvas" && !isFolder
  );
  // Canvas makes no folders, but a teacher may have unzipped what a student sent.
  const keys = new Set(
    isLookalike(canvasFiles) ? [] : canvasFiles.map(({ key }) => key),
  );
  return uploads.filter(({ site, key }) => site !== "Canvas" || keys.has(key));
}

/** lab_3_1001_ann.zip and lab_3_1002_bo.zip only look like two files of one student's on Canvas. */
function isLookalike<File>(uploads: Upload<File>[]): boolean {
  // Canvas gives no two people one number.
  const people = [...groupBy(uploads, ({ id }) => id).values()];
  if (
    people.some((own) => own.some(({ student }) => student !== own[0].student))
  ) return true;
  if (new Set(uploads.map(({ student }) => student)).size !== 1) return false;
  const [{ id }] = uploads;
  return people.length > 1 ||
    uploads.length > 2 &&
      (id.length <= SHORT_NUMBER || uploads.every(isContainer));
}

export function latestAttempt<File>(
  uploads: Upload<File>[],
  open: Open<File>,
): Student<File> {
  const newestFirst = [...uploads].sort((a, b) => b.order - a.order);
  const [{ site, student, id, order }] = newestFirst;
  const isCanvas = site === "Canvas";
  const latest = isCanvas
    ? withoutEarlierCopies(newestFirst)
    : newestFirst.filter((upload) => upload.order === order);
  const isReceipt = ({ file }: Upload<File>): boolean =>
    site === "Blackboard" && !file;
  const receipt = newestFirst.find(isReceipt);
  const files = latest.filter((upload) => !isReceipt(upload))
    .flatMap(({ name, file, files, order }) =>
      files.map((stored) => ({
        ...stored,
        order,
        path: file + stored.path.slice(name.length),
      }))
    );
  return {
    name: student,
    id,
    ...receipt && readReceipt(receipt, open),
    isLate: latest.some(({ isLate }) => isLate),
    hasEarlierAttempt: latest.length < uploads.length,
    // A download may be given both zipped and unzipped.
    files: [...new Map(files.map((file) => [file.path, file])).values()],
  };
}

/** Gives each file its own name back, which a form's two halves and a sketch's pictures need. */
function withoutEarlierCopies<File>(
  newestFirst: Upload<File>[],
): Upload<File>[] {
  const ownName = ({ file }: Label): string => file.replace(COPY_NUMBER, "");
  return newestFirst.flatMap((upload) => {
    const file = ownName(upload);
    const copies = newestFirst.filter((other) => ownName(other) === file);
    // With no Question.zip, Question-1.zip and Question-2.zip were numbered by the student.
    const isOwnNumber = copies.length > 1 &&
      !NEVER_NUMBERED.includes(extensionOf(file)) &&
      copies.every((copy) => copy.file !== file);
    if (isOwnNumber) return upload;
    return upload === copies[0] ? { ...upload, file } : [];
  });
}

function readReceipt<File>(
  { files: [receipt] }: Upload<File>,
  open: Open<File>,
): { name: string; id: string } | undefined {
  try {
    const bytes = bytesOf(receipt, open);
    if (bytes.length > RECEIPT_BYTES) return undefined;
    const match = RECEIPT_NAME.exec(strFromU8(whole(bytes)).normalize("NFC"));
    return match ? { name: match[1], id: match[2] } : undefined;
  } catch {
    // The username in the file's name will do.
    return undefined;
  }
}
