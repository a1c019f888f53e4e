// Puts a class's totals into the teacher's own gradebook, matched by id.
import { hundredths } from "../../../engine/numbers.ts";
import { groupBy } from "../../statistics.ts";
import { teachersWords } from "../feedback.ts";
import { marksOf } from "../marks.ts";
import { callsForPerson } from "../overall.ts";
import type { Paper } from "../paper.ts";
import type { Submission } from "../submission.ts";
import { isHeading, numberIn, writeSheet, WrongGradebook } from "./sheet.ts";
import type { Columns, Gradebook } from "./sites.ts";

export interface Filled {
  csv: string;
  /** How many marks were put in. */
  count: number;
  /** It says what the marks are out of, unless that is plainly the same on both sides. */
  scaling?: string;
  /** What the teacher should know before using it: lists of students, each under its heading. */
  lists: [heading: string, names: string[]][];
}

/** Canvas's mark for a student who is excused. */
const EXCUSED = "EX";

/** It throws `WrongGradebook`. */
export function fillGradebook(
  gradebook: Gradebook,
  columns: Columns,
  submissions: Submission[],
  paper: Paper,
): Filled {
  const { sheet, people } = gradebook;
  if (columns.marks === columns.comments) {
    throw new WrongGradebook(
      "The marks and the comments each need a column of their own.",
    );
  }
  const { maximum, decimalMark } = scaleOf(gradebook, columns.marks);
  const rows = sheet.rows.map((row) => [...row]);
  const byId = groupBy(submissions, ({ student }) => student.id);
  const matched = new Set<Submission>();
  const [undecided, locked, absent, strangers, doubtful, replaced]: string[][] =
    [[], [], [], [], [], []];
  let count = 0;
  let scaling: string | undefined;

  for (const { row, id, name, isLocked } of people) {
    const [submission, another] = byId.get(id) ?? [];
    if (!submission) absent.push(name);
    if (!submission || another) continue;
    matched.add(submission);
    const old = rows[row][columns.marks]?.trim();
    if (isLocked || isHeading(old ?? "", EXCUSED)) {
      locked.push(submission.student.name);
      continue;
    }
    const { total, outOf } = marksOf(submission, paper);
    if (total === undefined || outOf === 0) {
      undecided.push(submission.student.name);
      continue;
    }
    if (maximum && maximum !== outOf) {
      scaling ??=
        `The marks are scaled from ${outOf} to the gradebook's maximum of ${maximum}.`;
    }
    if (!maximum) {
      scaling ??=
        `The gradebook gives no maximum, so the marks are out of ${outOf}.`;
    }
    const mark = maximum ? hundredths(total * maximum / outOf) : total;
    const reason = callsForPerson(submission, paper);
    if (reason) doubtful.push(`${submission.student.name} (${reason})`);
    if (!mayBeOnePerson(name, submission.student.name)) {
      strangers.push(`${submission.student.name} is ${name} there`);
    }
    if (old && numberIn(old) !== mark) {
      replaced.push(`${submission.student.name} (${old} becomes ${mark})`);
    }
    rows[row][columns.marks] = String(mark).replace(".", decimalMark);
    count++;

    const comment = paragraphs(teachersWords(submission, paper));
    if (columns.comments === undefined || !comment) continue;
    const oldComment = rows[row][columns.comments]?.trim();
    if (oldComment && oldComment !== comment) {
      replaced.push(`${submission.student.name} (a comment)`);
    }
    rows[row][columns.comments] = comment;
  }

  const unmatched = submissions.filter((one) => !matched.has(one)).map((
    { student },
  ) => student.name);
  const lists = Object.entries({
    "Filled in under another name, so check that this is the right gradebook":
      strangers,
    "Filled in, though they may need a look": doubtful,
    "Not decided yet, so left as they were": undecided,
    "Excused or locked, so left as they were": locked,
    "Not matched by id to a row of the gradebook": unmatched,
    "In the gradebook with no work here, so left as they were": absent,
    "Already filled in, and now replaced": replaced,
  }).filter(([, names]) => names.length > 0);
  return { csv: writeSheet({ ...sheet, rows }), count, scaling, lists };
}

/** A download may run a name's words together, and drop its accents. Under blind marking, both have only the id. */
function mayBeOnePerson(inGradebook: string, inClass: string): boolean {
  const wordsOf = (name: string): string[] =>
    name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().match(
      /\p{L}+/gu,
    ) ?? [];
  const letters = wordsOf(inClass).join("");
  return !letters || /\d/.test(inGradebook) ||
    wordsOf(inGradebook).some((word) =>
      letters === word || word.length > 1 && letters.includes(word)
    );
}

/** Marks are written as the file's own numbers are. A maximum of 0 is Canvas's way to give none. */
function scaleOf(
  { sheet, headings, maximumOf }: Gradebook,
  column: number,
): { maximum?: number; decimalMark: string } {
  const cell = maximumOf(column)?.trim() ?? "";
  const maximum = numberIn(cell);
  if (cell && maximum === undefined) {
    throw new WrongGradebook(
      `The greatest mark for “${
        headings[column]
      }” is given as “${cell}”. It must be a plain number, such as 100 or 100.00.`,
    );
  }
  return {
    maximum,
    decimalMark: /[.,]/.exec(cell)?.[0] ??
      (sheet.delimiter === ";" ? "," : "."),
  };
}

/** Moodle takes a comment as HTML. The opening tag also keeps a spreadsheet from taking it for a formula. */
function paragraphs(lines: string[]): string {
  return lines.flatMap((text) => text.split(/\n+/))
    .map((line) =>
      `<p>${
        line.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(
          ">",
          "&gt;",
        )
      }</p>`
    ).join("");
}
