// Decides which of the people found in a class are one student, and tells the others apart.
import {
  copyNumberOf,
  withoutCopyNumber,
  withoutQuestion,
} from "../intake/names.ts";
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
const AGAIN = /[ _-]+(v\d+|resubmi\w+|final|fixed)$/i;
/** More rows than this that begin alike begin with the course's name. */
const MOST_ALIKE = 4;

/** "Ann Lee-Q2", "Ann Lee (1)" and "Ann Lee v2" are all Ann Lee's. It is empty for "Q2". */
export function ownerOf(name: string): string {
  const first = withoutMarks(name);
  // "Work (1)" may be another student's file of the same name, saved after the first.
  const isOwn = first === "" || isPerson(first) || !copyNumberOf(name);
  return isOwn ? first : name;
}

function withoutMarks(name: string): string {
  return withoutQuestion(withoutCopyNumber(name).replace(AGAIN, ""));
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
  const likenesses = [firstWordsOf, lettersOf].map((keyOf) => ({
    keyOf,
    groups: groupBy([...found.keys()], (index) => keyOf(found[index].name)),
  }));
  return students.map((student, index) => {
    const others = likenesses.flatMap(({ keyOf, groups }) => {
      const key = keyOf(found[index].name);
      const alike = key ? groups.get(key)! : [];
      return alike.length <= MOST_ALIKE
        ? alike.filter((one) => one !== index)
        : [];
    });
    const mayAlsoBe = [...new Set(others)].map((one) => students[one].name);
    return mayAlsoBe.length > 0 ? { ...student, mayAlsoBe } : student;
  });
}

function firstWordsOf(name: string): string | undefined {
  return /^\p{L}+[ ,_]+\p{L}+(?![\p{L}\d])/u.exec(name)?.[0].toLowerCase();
}

/** "Cy Diaz", "CyDiaz (1)" and "Diaz, Cy" all give the same. */
function lettersOf(name: string): string {
  const own = withoutMarks(name).toLowerCase();
  return `${own.match(/\p{L}/gu)?.sort()} ${own.match(/\d/g)}`;
}
