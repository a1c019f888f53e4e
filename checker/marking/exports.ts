// A class's results and marks as CSV and as JSON. docs/formats.md describes both.
import { csvLine } from "../../engine/trace.ts";
import { keptIn, noteOn, problemOf, ruleIn } from "../class/table.ts";
import { type JsonProgram, jsonProgram, type JsonReport } from "../report.ts";
import { marksOf, questionTally, type Tally } from "./marks.ts";
import { aboutAnswers, callsForPerson, doubtIn, statusOf } from "./overall.ts";
import { isExam, labelOf, type Paper } from "./paper.ts";
import { COMMENT, noteIn, type Submission } from "./submission.ts";

type Cell = string | number | undefined;
type Column = [
  heading: string,
  cellOf: (submission: Submission, index: number) => Cell,
];

export function tableCsv(
  submissions: Submission[],
  paper: Paper,
  strays: string[],
): string {
  const columns: Column[] = [
    ["name", ({ student }) => student.name],
    ["id", ({ student }) => student.id],
    ["late", ({ student }) => student.isLate ? "late" : ""],
    ["status", (one) => statusOf(one, paper) ?? "not-checked"],
    ...verdictColumns(paper),
    ["needs a person", (one) => callsForPerson(one, paper)],
    ["problem", (one) => aboutAnswers(one, paper, problemOf)],
    ["note", (one) => aboutAnswers(one, paper, noteOn)],
    // A row of its own would be taken for a student's, so the note stands in the first row.
    [
      "about the class",
      (_, index) =>
        index === 0 && strays.length > 0
          ? `These fit no student: ${strays.join(", ")}`
          : "",
    ],
    ...markColumns(paper),
  ];
  const table = [
    columns.map(([heading]) => heading),
    ...submissions.map((one, index) =>
      columns.map(([, cellOf]) => cellOf(one, index))
    ),
  ];
  // Without the byte order mark, Excel misreads accents.
  return "\uFEFF" + table.map(csvLine).join("");
}

function verdictColumns(paper: Paper): Column[] {
  return paper.briefs.flatMap((brief, question): Column[] => {
    const answerIn = ({ answers }: Submission) => answers?.[question];
    const status: Column = [
      `${labelOf(brief)} status`,
      (one) => answerIn(one)?.result.status,
    ];
    return [
      ...isExam(paper) ? [status] : [],
      ...brief.rules.map((
        { id },
      ): Column => [id, (one) => ruleIn(answerIn(one), id)?.verdict]),
      ...brief.parts.flatMap((part): Column[] => [
        [`${part.title} (kept)`, (one) => keptIn(part, answerIn(one))?.kept],
        [`${part.title} (out of)`, (one) => keptIn(part, answerIn(one))?.of],
      ]),
    ];
  });
}

function markColumns(paper: Paper): Column[] {
  return [
    ...paper.scheme.map((
      { id, title },
    ): Column => [`${title} (marks)`, (one) => {
      const mark = marksOf(one, paper).parts.find(({ part }) => part.id === id);
      if (!mark || mark.isSpare) return "";
      return mark.undecided > 0 ? "undecided" : mark.earned;
    }]),
    ["earned", (one) => marksOf(one, paper).earned],
    ["undecided", (one) => marksOf(one, paper).undecided],
    ["out of", (one) => marksOf(one, paper).outOf],
    ["total", (one) => marksOf(one, paper).total],
    ["comment", (one) => noteIn(one, COMMENT)],
  ];
}

/** Every submission has been checked. `JSON.stringify` leaves out the fields that are absent. */
export function jsonReport(
  submissions: Submission[],
  paper: Paper,
): JsonReport {
  return {
    format: 1,
    exercise: paper.slug,
    programs: submissions.map((one) => programOf(one, paper)),
  };
}

/** The usual report, with a few more fields for each student. */
export function tableJson(
  submissions: Submission[],
  paper: Paper,
  strays: string[],
): JsonReport & { strays: string[] } {
  const report = jsonReport(submissions, paper);
  const programs = submissions.map((one, index) => ({
    ...report.programs[index],
    id: one.student.id,
    late: one.student.isLate || undefined,
    program: !isExam(paper) && one.answers![0].result.name || undefined,
    parts: paper.briefs.flatMap(({ parts }, question) =>
      parts.flatMap((part) => {
        const count = keptIn(part, one.answers![question]);
        return count ? { title: part.title, ...count } : [];
      })
    ),
    needsPerson: callsForPerson(one, paper) || undefined,
    note: aboutAnswers(one, paper, noteOn) || undefined,
  }));
  return { ...report, programs, strays };
}

function programOf(
  submission: Submission,
  paper: Paper,
): JsonProgram & { marks: Tally; doubt?: string; questions?: unknown[] } {
  const { student: { name }, answers } = submission;
  const all = marksOf(submission, paper);
  const marks = {
    earned: all.earned,
    undecided: all.undecided,
    outOf: all.outOf,
  };
  const programs = answers!.map(({ result }) => jsonProgram(result));
  const doubt = doubtIn(submission, paper) || undefined;
  if (!isExam(paper)) return { ...programs[0], name, marks, doubt };
  const questions = programs.map(({ name, ...program }, index) => ({
    exercise: paper.briefs[index].slug,
    program: name || undefined,
    counted: all.counting[index] === "counted",
    ...program,
    marks: questionTally(all, index),
  }));
  const counted = questions.filter(({ counted }) => counted);
  return {
    name,
    status: statusOf(submission, paper)!,
    problem: counted.find(({ problem }) => problem)?.problem,
    rules: counted.flatMap(({ rules }) => rules),
    marks,
    doubt,
    questions,
  };
}
