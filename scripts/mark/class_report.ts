import type { Brief, Part } from "../../checker/brief.ts";
import {
  keptIn,
  mostBroken,
  needsPerson,
  noteOn,
  problemOf,
  type Row,
  SIGNS,
  standingIn,
} from "../../checker/class/table.ts";
import {
  type ColumnGroup,
  columnGroups,
  COUNTS_HEADING,
} from "../../checker/columns.ts";
import { shortTitle } from "../../checker/parts.ts";
import { firstSentence } from "../../engine/sentences.ts";
import { judges } from "../../exercises/judges.ts";
import { printable } from "./text_report.ts";

/** Columns that share a heading. `cells` has a list for each line, starting with the columns' own names. */
interface Block {
  heading: string;
  cells: string[][];
}

/** A class's table for a terminal, and then what a teacher should know about it. */
export function classReport(
  rows: Required<Row>[],
  brief: Brief,
  strays: string[],
): string {
  const groups = columnGroups(brief, Object.keys(judges[brief.slug].rules));
  const about = (say: (row: Row) => string): string[] =>
    rows.filter(say).map((row) => `${row.student.name}: ${say(row)}`);
  const sections = {
    "Rules": groups.flatMap(({ rules }) => rules).map(({ id, text }) =>
      `${id.padEnd(3)} ${firstSentence(text)}`
    ),
    "Most broken": mostBroken(rows, brief).map(({ id, broken, of }) =>
      `${id} by ${broken} of ${of}`
    ),
    "Needs a person": about(needsPerson),
    "Problems, as each student is told them": about(problemOf),
    "Notes": about(noteOn),
    "Files that fit no student": strays,
  };
  return [
    ...sideBySide(blocksOf(rows, groups, brief.parts)),
    "",
    Object.entries(SIGNS).map(([verdict, sign]) => `${sign} ${verdict}`)
      .join("   "),
    ...Object.entries(sections).flatMap(([heading, lines]) =>
      lines.length > 0 ? ["", heading, ...lines.map((line) => `  ${line}`)] : []
    ),
  ].map(printable).join("\n");
}

function blocksOf(
  rows: Required<Row>[],
  groups: ColumnGroup[],
  parts: Part[],
): Block[] {
  const block = (
    heading: string,
    names: string[],
    cellsOf: (row: Required<Row>) => string[],
  ): Block => ({ heading, cells: [names, ...rows.map(cellsOf)] });
  return [
    block("", ["name", "status"], ({ student, marked }) => [
      student.name + (student.isLate ? " (late)" : ""),
      marked.result.status,
    ]),
    ...groups.map(({ heading, rules }) =>
      block(
        heading,
        rules.map(({ id }) => id),
        ({ marked }) =>
          rules.map(({ id }) => standingIn(marked, id))
            .map((standing) => standing ? SIGNS[standing] : ""),
      )
    ),
    block(
      COUNTS_HEADING,
      parts.map(shortTitle),
      ({ marked }) =>
        parts.map((part) => keptIn(part, marked))
          .map((count) => count ? `${count.kept} of ${count.of}` : ""),
    ),
  ];
}

function sideBySide(blocks: Block[]): string[] {
  const texts = blocks.map((
    { heading, cells },
  ) => [heading, ...aligned(cells)]);
  return aligned(texts[0].map((_, line) => texts.map((text) => text[line])));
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
