import {
  type Columns,
  keptIn,
  mostBroken,
  needsPerson,
  noteOn,
  problemOf,
  type Row,
  SIGNS,
  standingIn,
} from "../../checker/class/table.ts";
import { shortTitle } from "../../checker/parts.ts";
import { printable } from "./text_report.ts";

/** A class's table for a terminal, and then what a teacher should know about it. */
export function classReport(
  rows: Required<Row>[],
  columns: Columns,
  strays: string[],
): string {
  const about = (say: (row: Row) => string): string[] =>
    rows.filter(say).map((row) => `${row.student.name}: ${say(row)}`);
  const sections = {
    "Most broken": mostBroken(rows, columns).map(({ id, broken, of }) =>
      `${id} by ${broken} of ${of}`
    ),
    "Needs a person": about(needsPerson),
    "Problems": about(problemOf),
    "Notes": about(noteOn),
    "Files that fit no student": strays,
  };
  return [
    ...aligned(cellsOf(rows, columns)),
    "",
    Object.entries(SIGNS).map(([verdict, sign]) => `${sign} ${verdict}`)
      .join("   "),
    ...Object.entries(sections).flatMap(([heading, lines]) =>
      lines.length > 0 ? ["", heading, ...lines.map((line) => `  ${line}`)] : []
    ),
  ].map(printable).join("\n");
}

function cellsOf(rows: Required<Row>[], { rules, parts }: Columns): string[][] {
  return [
    ["name", "status", ...rules.map(({ id }) => id), ...parts.map(shortTitle)],
    ...rows.map(({ student, marked }) => [
      student.name + (student.isLate ? " (late)" : ""),
      marked.result.status,
      ...rules.map(({ id }) => standingIn(marked, id)).map((standing) =>
        standing ? SIGNS[standing] : ""
      ),
      ...parts.map((part) => keptIn(part, marked))
        .map((count) => count ? `${count.kept} of ${count.of}` : ""),
    ]),
  ];
}

function aligned(table: string[][]): string[] {
  const widths = table[0].map((_, column) =>
    Math.max(...table.map((cells) => cells[column].length))
  );
  return table.map((cells) =>
    cells.map((cell, column) => cell.padEnd(widths[column])).join("  ")
      .trimEnd()
  );
}
