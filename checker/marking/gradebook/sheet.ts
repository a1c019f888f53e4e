// A course site's gradebook as cells. Whatever isn't filled in is written back as it was read.
import papaparse from "papaparse";
import { textOf } from "../../intake/text.ts";

/** The package has no types of its own. */
const Papa: {
  parse(text: string, options: { delimiter: string; newline: string }): {
    data: string[][];
    errors: { row: number }[];
  };
  unparse(
    rows: string[][],
    options: { delimiter: string; newline: string },
  ): string;
} = papaparse;

export interface Sheet {
  rows: string[][];
  delimiter: string;
  newline: string;
  hasByteOrderMark: boolean;
}

/** Its message says what is wrong with the teacher's file, or with the columns chosen. */
export class WrongGradebook extends Error {}

const GRADEBOOK_BYTES = 20_000_000;
const DELIMITERS = [",", ";", "\t"];

/** The file as each separator would split it. Only its content can say which is meant. */
export function readSheets(bytes: Uint8Array): Sheet[] {
  refuseIfLarge(bytes.length);
  const text = textOf(bytes);
  // Writing such a file back would spoil the names in it.
  if (/[\0\uFFFD]/.test(text)) {
    throw new WrongGradebook(
      "This isn't a CSV file in UTF-8. Give the file just as your course site exports it, or save it as “CSV UTF-8”.",
    );
  }
  const hasByteOrderMark = bytes[0] >= 0xef;
  const [newline] = /\r\n?|\n/.exec(text) ?? ["\n"];
  return DELIMITERS.flatMap((delimiter) => {
    // A file that was added to on another system has both kinds of line end.
    const { data, errors } = Papa.parse(text, {
      delimiter,
      newline: newline.at(-1)!,
    });
    const rows = data.map((cells) =>
      cells.with(-1, cells.at(-1)!.replace(/\r$/, ""))
    );
    return errors.length > 0
      ? []
      : { rows, delimiter, newline, hasByteOrderMark };
  });
}

export function refuseIfLarge(bytes: number): void {
  if (bytes <= GRADEBOOK_BYTES) return;
  throw new WrongGradebook(
    `This file is larger than ${
      GRADEBOOK_BYTES / 1e6
    } MB, which no gradebook is.`,
  );
}

export function writeSheet(
  { rows, delimiter, newline, hasByteOrderMark }: Sheet,
): string {
  return (hasByteOrderMark ? "\uFEFF" : "") +
    Papa.unparse(rows, { delimiter, newline });
}

/** Headings are compared without regard to case or spacing. */
export function isHeading(cell: string, heading: string): boolean {
  const plain = (text: string): string =>
    text.normalize("NFC").trim().replace(/\s+/g, " ").toLowerCase();
  return plain(cell) === plain(heading);
}

/** A number such as 100, 100.00 or 100,00. One such as 1,000 could be read in two ways, and gives nothing. */
export function numberIn(cell = ""): number | undefined {
  const isPlain = /^\d+([.,](\d{1,2}|\d{4,}))?$/.test(cell.trim());
  return isPlain ? Number(cell.replace(",", ".")) : undefined;
}
