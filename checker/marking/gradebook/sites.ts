// Where the students and the marks are, in each site's gradebook.
import { best } from "../../statistics.ts";
import {
  isHeading,
  numberIn,
  readSheets,
  type Sheet,
  WrongGradebook,
} from "./sheet.ts";

export interface Gradebook {
  site: "Canvas" | "Moodle";
  sheet: Sheet;
  headings: string[];
  /** Each student's place in the sheet, with the id that the site's download gives them. */
  people: { row: number; id: string; name: string; isLocked?: boolean }[];
  /** The columns that could take the marks. */
  candidates: number[];
  /** Those that its headings name. The teacher is asked for any others. */
  known: Partial<Columns>;
  /** The cell that gives a column's greatest mark, if there is one. */
  maximumOf(column: number): string | undefined;
}

export interface Columns {
  marks: number;
  comments?: number;
}

/** A word for "participant" in any language, and then the id. */
const IDENTIFIER = /^\p{L}[\p{L}\p{M}\s/().:'*_-]{0,40}(\d+)$/u;
const ASSIGNMENT_ID = /\s*\(\d+\)\s*$/;
/** A worksheet has at least an identifier, a grade and its date. */
const FEWEST_COLUMNS = 3;

/** It throws `WrongGradebook`. */
export function readGradebook(bytes: Uint8Array): Gradebook {
  const sheets = readSheets(bytes);
  const found = sheets.flatMap((sheet) => canvas(sheet) ?? moodle(sheet) ?? []);
  const gradebook = best(found, ({ headings }) => headings.length);
  if (gradebook) return gradebook;
  throw new WrongGradebook(
    "This is neither a Canvas gradebook nor a Moodle grading worksheet. " +
      "Canvas's has the columns Student, ID and Section, and Moodle's has a column of identifiers such as “Participant 512”.",
  );
}

function canvas(sheet: Sheet): Gradebook | undefined {
  const top = sheet.rows.findIndex((row) =>
    ["ID", "Section"].every((heading) => columnOf(row, heading) !== undefined)
  );
  if (top < 0) return undefined;
  const headings = sheet.rows[top];
  const [ids, section] = [
    columnOf(headings, "ID")!,
    columnOf(headings, "Section")!,
  ];
  const people = rowsBelow(sheet, top).filter(({ cells }) => cells[ids]?.trim())
    .map(({ row, cells }) => ({
      row,
      // A spreadsheet may have given it decimals.
      id: cells[ids].trim().replace(/[.,]0+$/, ""),
      name: cells[columnOf(headings, "Student") ?? 0],
    }));
  // Rows with no id come before the students. In any language, the last of them has the points possible.
  const points = sheet.rows.slice(top + 1, people[0]?.row).findLast((row) =>
    row.some((cell) => /\d/.test(cell))
  );
  const after = [...headings.keys()].filter((index) =>
    index > section && headings[index].trim()
  );
  const assignments = [...headings.keys()].filter((index) =>
    ASSIGNMENT_ID.test(headings[index])
  );
  return {
    site: "Canvas",
    sheet,
    headings,
    people,
    candidates: assignments.length > 0 ? assignments : after,
    known: {},
    maximumOf: (column) => points?.[column],
  };
}

function moodle(sheet: Sheet): Gradebook | undefined {
  const idIn = (cells: string[], column: number): string | undefined =>
    IDENTIFIER.exec(cells[column]?.trim() ?? "")?.[1];
  const named = sheet.rows.findIndex((row) =>
    columnOf(row, "Identifier") !== undefined
  );
  const top = named >= 0
    ? named
    : sheet.rows.findIndex((row) =>
      row.filter(Boolean).length >= FEWEST_COLUMNS
    );
  const headings = sheet.rows[top] ?? [];
  const ids = columnOf(headings, "Identifier") ?? 0;
  const below = rowsBelow(sheet, top).filter(({ cells }) =>
    cells.some((cell) => cell.trim())
  );
  const people = below.flatMap(({ row, cells }) => {
    const id = idIn(cells, ids);
    return id
      ? {
        row,
        id,
        name: cells[columnOf(headings, "Full name") ?? ids],
        isLocked:
          cells[columnOf(headings, "Grade can be changed") ?? -1] === "No",
      }
      : [];
  });
  // Without its heading, only the same word in every row shows that a column holds identifiers.
  const words = new Set(
    below.map(({ cells }) => cells[ids].replace(/\s*\d+\s*$/, "")),
  );
  const isWorksheet = named >= 0 ||
    people.length === below.length && words.size === 1 && !idIn(headings, ids);
  if (!isWorksheet || people.length === 0 || headings.length < FEWEST_COLUMNS) {
    return undefined;
  }
  if (columnOf(headings, "Scale") !== undefined) {
    throw new WrongGradebook(
      "This assignment is graded on a scale of words. Set its grade's type to Point in Moodle, and download the worksheet again.",
    );
  }
  const first = sheet.rows[people[0].row];
  return {
    site: "Moodle",
    sheet,
    headings,
    people,
    candidates: [...headings.keys()].filter((index) =>
      index !== ids && headings[index].trim()
    ),
    known: {
      marks: columnOf(headings, "Grade"),
      comments: columnOf(headings, "Feedback comments"),
    },
    maximumOf(column): string | undefined {
      const stated = columnOf(headings, "Maximum Grade");
      if (stated !== undefined) {
        return people.map(({ row }) => sheet.rows[row][stated]).find(Boolean);
      }
      // In any language, Moodle puts it straight after the grade.
      return numberIn(first[column + 1]) === undefined
        ? undefined
        : first[column + 1];
    },
  };
}

/** The column that a teacher means by this heading, with or without Canvas's number for the assignment. */
export function columnNamed(
  { site, headings, candidates, known }: Gradebook,
  heading?: string,
): number {
  if (heading === undefined && known.marks !== undefined) return known.marks;
  const [column, another] = candidates.filter((index) =>
    [headings[index], headings[index].replace(ASSIGNMENT_ID, "")].some((own) =>
      isHeading(own, heading ?? "")
    )
  );
  if (column !== undefined && another === undefined) return column;
  const trouble = heading === undefined
    ? `Say which column of this ${site} gradebook takes the marks.`
    : `This gradebook has ${
      column === undefined ? "no" : "more than one"
    } column for marks named “${heading}”.`;
  throw new WrongGradebook(
    `${trouble} It has ${
      candidates.map((index) => `“${headings[index]}”`).join(", ") || "none"
    }.`,
  );
}

function columnOf(headings: string[], heading: string): number | undefined {
  const index = headings.findIndex((cell) => isHeading(cell, heading));
  return index < 0 ? undefined : index;
}

function rowsBelow(
  { rows }: Sheet,
  top: number,
): { row: number; cells: string[] }[] {
  return rows.map((cells, row) => ({ row, cells })).slice(top + 1);
}
