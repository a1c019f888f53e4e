// A class's table as CSV and as JSON. docs/formats.md describes both.
import { csvLine } from "../../engine/trace.ts";
import { type JsonReport, jsonReport } from "../report.ts";
import {
  type Columns,
  keptIn,
  needsPerson,
  noteOn,
  problemOf,
  type Row,
  ruleIn,
} from "./table.ts";

export function tableCsv(
  rows: Row[],
  { rules, parts }: Columns,
  strays: string[],
): string {
  const header = [
    ...["name", "id", "late", "status"],
    ...rules.map(({ id }) => id),
    ...parts.flatMap(({ title }) => [`${title} (kept)`, `${title} (out of)`]),
    ...["needs a person", "problem", "note"],
  ];
  const lines = rows.map((row) => {
    const { student, marked } = row;
    return [
      student.name,
      student.id,
      student.isLate ? "late" : "",
      marked?.result.status ?? "not-checked",
      ...rules.map(({ id }) => ruleIn(marked, id)?.verdict),
      ...parts.flatMap((part) => {
        const count = keptIn(part, marked);
        return [count?.kept, count?.of];
      }),
      needsPerson(row),
      problemOf(row),
      noteOn(row),
    ];
  });
  const note = strays.length > 0
    ? `These fit no student: ${strays.join(", ")}`
    : "";
  // A row of its own would be taken for a student's, so the note stands in the first row.
  const table = [
    [...header, "about the class"],
    ...lines.map((line, index) => [...line, index === 0 ? note : ""]),
  ];
  // Without the byte order mark, Excel misreads accents.
  return "\uFEFF" + table.map(csvLine).join("");
}

/** The usual report, with a program for each student that has been checked, and a few more fields. */
export function tableJson(
  exercise: string,
  rows: Required<Row>[],
  { parts }: Columns,
  strays: string[],
): JsonReport & { strays: string[] } {
  const report = jsonReport(exercise, rows.map(({ marked }) => marked.result));
  const programs = rows.map((row, index) => ({
    ...report.programs[index],
    name: row.student.name,
    id: row.student.id,
    late: row.student.isLate || undefined,
    program: row.marked.result.name || undefined,
    parts: parts.flatMap((part) => {
      const count = keptIn(part, row.marked);
      return count ? { title: part.title, ...count } : [];
    }),
    needsPerson: needsPerson(row) || undefined,
    note: noteOn(row) || undefined,
  }));
  return { ...report, programs, strays };
}
