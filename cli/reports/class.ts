import type { Brief } from "../../checker/brief.ts";
import {
  keptIn,
  mostBroken,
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
import { marksOf, questionTally, spoken } from "../../checker/marking/marks.ts";
import {
  aboutAnswers,
  callsForPerson,
  statusOf,
} from "../../checker/marking/overall.ts";
import { isExam, labelOf, type Paper } from "../../checker/marking/paper.ts";
import { rowOf, type Submission } from "../../checker/marking/submission.ts";
import { shortTitle } from "../../checker/parts.ts";
import { firstSentence } from "../../engine/sentences.ts";
import { judges } from "../../exercises/judges.ts";
import { printable } from "../command.ts";

/** Columns that share a heading. `cells` has a list for each line, starting with the columns' own names. */
interface Block {
  heading: string;
  cells: string[][];
}

/** A class's table for a terminal, and then what a teacher should know about it. */
export function classReport(
  submissions: Submission[],
  paper: Paper,
  strays: string[],
): string {
  const about = (say: (one: Submission) => string): string[] =>
    submissions.filter(say).map((one) => `${one.student.name}: ${say(one)}`);
  const aboutEach = (say: (row: Row) => string): string[] =>
    about((one) => aboutAnswers(one, paper, say));
  const sections = {
    "Rules": paper.briefs.flatMap(groupsOf).flatMap(({ rules }) => rules).map((
      { id, text },
    ) => `${id.padEnd(3)} ${firstSentence(text)}`),
    "Most broken": paper.briefs.flatMap((brief, question) =>
      mostBroken(submissions.map((one) => rowOf(one, question)), brief)
    )
      .map(({ id, broken, of }) => `${id} by ${broken} of ${of}`),
    "Needs a person": about((one) => callsForPerson(one, paper)),
    "Problems, as each student is told them": aboutEach(problemOf),
    "Notes": aboutEach(noteOn),
    "Files that fit no student": strays,
  };
  return [
    ...sideBySide(blocksOf(submissions, paper)),
    "",
    Object.entries(SIGNS).map(([verdict, sign]) => `${sign} ${verdict}`)
      .join("   "),
    ...Object.entries(sections).flatMap(([heading, lines]) =>
      lines.length > 0 ? ["", heading, ...lines.map((line) => `  ${line}`)] : []
    ),
  ].map(printable).join("\n");
}

function groupsOf(brief: Brief): ColumnGroup[] {
  return columnGroups(brief, Object.keys(judges[brief.slug]?.rules ?? {}));
}

function blocksOf(submissions: Submission[], paper: Paper): Block[] {
  const block = (
    heading: string,
    names: string[],
    cellsOf: (one: Submission) => string[],
  ): Block => ({ heading, cells: [names, ...submissions.map(cellsOf)] });
  const [{ parts }] = paper.briefs;
  return [
    block("", ["name", "status"], (one) => [
      one.student.name + (one.student.isLate ? " (late)" : ""),
      statusOf(one, paper)!,
    ]),
    ...paper.briefs.flatMap((brief, question) =>
      groupsOf(brief).map(({ heading, rules }) =>
        block(
          heading,
          rules.map(({ id }) => id),
          ({ answers }) =>
            rules.map(({ id }) => standingIn(answers![question], id))
              .map((standing) => standing ? SIGNS[standing] : ""),
        )
      )
    ),
    isExam(paper)
      ? block(
        "Marks",
        paper.briefs.map(labelOf),
        (one) => questionMarks(one, paper),
      )
      : block(
        COUNTS_HEADING,
        parts.map(shortTitle),
        ({ answers }) =>
          parts.map((part) => keptIn(part, answers![0])).map((count) =>
            count ? `${count.kept} of ${count.of}` : ""
          ),
      ),
    block("", ["marks"], (one) => [spoken(marksOf(one, paper))]),
  ];
}

function questionMarks(submission: Submission, paper: Paper): string[] {
  const marks = marksOf(submission, paper);
  return marks.counting.map((counting, question) => {
    const { earned, undecided } = questionTally(marks, question);
    return counting !== "counted" ? "" : undecided > 0 ? "?" : String(earned);
  });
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
