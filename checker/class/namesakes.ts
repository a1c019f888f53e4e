// Decides which of the people found in a class are one student, and tells the others apart.
import { withoutCopyNumber, withoutQuestion } from "../intake/names.ts";
import { groupBy } from "../statistics.ts";
import { isPerson } from "./folders.ts";
import type { Student } from "./roster.ts";

export interface Found<File> extends Student<File> {
  /** The folder or the zip that they are in. */
  section?: string;
  /** The question that a folder or a zip around them is named for. */
  question?: number;
}

/** What people add to their own name when they hand in again. */
const AGAIN = /[ _-]+(v\d+|resubmi\w+|final|fixed|new|late)$/i;
/** More rows than this that begin alike begin with the course's name. */
const MOST_ALIKE = 4;

/** "Ann Lee-Q2", "Ann Lee (1)" and "Ann Lee v2" are all Ann Lee's. It is empty for "Q2". */
export function ownerOf(name: string): string {
  const own = withoutQuestion(name);
  const first = withoutCopyNumber(own).replace(AGAIN, "");
  return isPerson(first) ? first : own;
}

/** Where there is a download or a folder for each question, a student's answers make one row. */
export function joinQuestions<File>(found: Found<File>[]): Found<File>[] {
  // A class's one folder may well be named for a quarter of the year.
  const questions = new Set(found.flatMap(({ question }) => question ?? []));
  const areApart = questions.size > 1;
  return [...groupBy(found, ({ name }) => name.toLowerCase()).values()]
    .flatMap((namesakes) => {
      if (!areApart) return namesakes.map((one) => [one]);
      // Moodle numbers its students afresh for each assignment.
      const own = new Set(namesakes.map(({ question }) => question));
      return own.size === namesakes.length
        ? [namesakes]
        : [...groupBy(namesakes, (one) => one.id ?? one).values()];
    })
    .map((own) => ({
      ...own[0],
      isLate: own.some(({ isLate }) => isLate),
      hasEarlierAttempt: own.some(({ hasEarlierAttempt }) => hasEarlierAttempt),
      files: own.flatMap(({ question, files }) =>
        areApart && question
          ? files.map((file) => ({
            ...file,
            path: `Q${question}/${file.path}`,
          }))
          : files
      ),
    }));
}

export function toldApart<File>(found: Found<File>[]): Student<File>[] {
  const byName = groupBy(found, ({ name }) => name);
  const students = found.map((one) => {
    const { section: _section, question: _question, ...student } = one;
    const namesakes = byName.get(one.name)!;
    if (namesakes.length === 1) return student;
    const marks = namesakes.map(({ id, section }) => id ?? section);
    const index = namesakes.indexOf(one);
    const areDistinct = marks.every(Boolean) &&
      new Set(marks).size === marks.length;
    return {
      ...student,
      name: `${one.name} (${areDistinct ? marks[index] : index + 1})`,
    };
  });
  const alike = groupBy(students, firstWordsOf);
  alike.delete(undefined);
  return students.map((student) => {
    const others = alike.get(firstWordsOf(student))?.filter((it) =>
      it !== student
    ) ?? [];
    return others.length > 0 && others.length < MOST_ALIKE
      ? { ...student, mayAlsoBe: others.map(({ name }) => name) }
      : student;
  });
}

function firstWordsOf({ name }: Student): string | undefined {
  return /^\p{L}+[ ,_]+\p{L}+/u.exec(name)?.[0].toLowerCase();
}
