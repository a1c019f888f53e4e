// Sorts a class's files by student.
import { byName } from "../../engine/sentences.ts";
import { INTAKE_LIMITS } from "../intake/limits.ts";
import { questionsIn } from "../intake/names.ts";
import { extensionOf, isClutter, isFolder } from "../intake/paths.ts";
import { groupBy } from "../statistics.ts";
import { type Labelled, latestAttempt, readLabels } from "./downloads.ts";
import { holdsClass, isOwnWork, sectionsAmong } from "./folders.ts";
import {
  isContainer,
  isWork,
  type Item,
  itemsOf,
  itemsWithin,
  stemOf,
} from "./items.ts";
import { type Found, joinQuestions, ownerOf, toldApart } from "./namesakes.ts";
import type { Open, Stored } from "./stored.ts";

export interface Student<File = unknown> {
  /** No two students of a roster have the same name. */
  name: string;
  /** The site's number or username for them. */
  id?: string;
  isLate?: boolean;
  hasEarlierAttempt?: boolean;
  /** The rows whose names are much the same, and so may be this student's too. */
  mayAlsoBe?: string[];
  files: Stored<File>[];
}

export interface Roster<File = unknown> {
  /** In order of name. */
  students: Student<File>[];
  /** The files and folders that fit no student. */
  strays: string[];
  /** Why there are no students. */
  refusal?: string;
}

/** What has been found so far. */
interface Sorting<File> {
  open: Open<File>;
  labelled: (Labelled<File> & Pick<Found<File>, "question">)[];
  /** Those whom no site has named. */
  students: Found<File>[];
  strays: string[];
}

/** Each of `classes` is what was given for many students: a folder's files, a zip, or several of those. */
export async function readRoster<File>(
  classes: Stored<File>[][],
  open: Open<File>,
): Promise<Roster<File>> {
  const refuse = (refusal: string): Roster<File> => ({
    students: [],
    strays: [],
    refusal,
  });
  if (classes.some(({ length }) => length > INTAKE_LIMITS.classFiles)) {
    return refuse(
      `There are more than ${
        INTAKE_LIMITS.classFiles / 1000
      },000 files here. ` +
        "Give only the folder that holds the class's work.",
    );
  }
  const sorting: Sorting<File> = {
    open,
    labelled: [],
    students: [],
    strays: [],
  };
  for (const items of classes.map(itemsOf)) {
    const [only, another] = items.filter(isWork);
    const isZip = only && !another && extensionOf(only.name) === "zip";
    if (isZip && !itemsWithin(only, open)) {
      return refuse(
        `${only.name} can't be opened. It may have been cut short, so download it again.`,
      );
    }
    await sortLevel(items, [], sorting);
  }
  const bySite = groupBy(
    sorting.labelled,
    ({ key, question }) => `${question} ${key}`,
  );
  const students = joinQuestions([
    ...sorting.students,
    ...[...bySite.values()].map((own) => ({
      ...latestAttempt(own),
      question: own[0].question,
    })),
  ]).sort((a, b) => byName(a.name, b.name));
  const strays = [...new Set(sorting.strays)];
  if (students.length > 0) {
    return { students: toldApart(students).map(withoutClutter), strays };
  }
  return {
    ...refuse(
      "There is no student's work here. " +
        "Give your course site's download, or a folder with a folder or a zip for each student.",
    ),
    strays,
  };
}

/** `above` names the folders and zips that hold these items, outermost first. */
async function sortLevel<File>(
  items: Item<File>[],
  above: string[],
  sorting: Sorting<File>,
): Promise<void> {
  const { open, strays } = sorting;
  const files = items.flatMap(({ files }) => files);
  const labelled = await readLabels(files, above.join("/"), open);
  const [section] = above.slice(-1);
  const [question] = questionsIn(above.join("/"));
  if (labelled.length === 0 && isOwnWork(items, open)) {
    const name = section ?? stemOf(items.find(isWork)!);
    sorting.students.push({ name, files, section: above.at(-2) });
    return;
  }

  sorting.labelled = sorting.labelled.concat(
    labelled.map((one) => ({ ...one, question })),
  );
  const taken = new Set(labelled.map(({ stored }) => stored));
  const sitesOwn = new Set(labelled.flatMap(({ site }) => site.ownFiles ?? []));
  const others: Item<File>[] = [];
  for (const item of items.filter(({ name }) => !sitesOwn.has(name))) {
    const left = item.files.filter((file) => !taken.has(file));
    if (left.length === item.files.length) others.push(item);
    else strays.push(...left.map(({ path }) => path).filter(isOwnFile));
  }

  const work = others.filter(isWork);
  const people = new Set(labelled.map(({ key }) => key)).size;
  const sections = people === 0 && work.length === 1
    ? wrapperOf(work[0], section, open)
    : sectionsAmong(work, open, people > 0);
  for (const [item, within] of sections) {
    await sortLevel(within, [...above, stemOf(item)], sorting);
  }
  // A few folders beside a site's many are the teacher's own.
  const rest = work.filter((item) => !sections.has(item));
  const students = rest.length > people ? rest : [];
  // One student may have a zip for each question, or a zip and what it was unzipped to.
  const nameOf = (item: Item<File>): string =>
    ownerOf(stemOf(item)) || (section ?? stemOf(item));
  const owners = groupBy(students, (item) => nameOf(item).toLowerCase());
  for (const own of owners.values()) {
    const files = own.flatMap(({ files }) => files);
    sorting.students.push({ name: nameOf(own[0]), files, section, question });
  }
  const placed = new Set([...sections.keys(), ...students]);
  for (const item of others.filter((item) => !placed.has(item))) {
    strays.push(item.name + (item.isFolder ? "/" : ""));
  }
}

/** What the teacher gave is always looked into. Within it, a lone folder may be a class of one's work. */
function wrapperOf<File>(
  item: Item<File>,
  parent: string | undefined,
  open: Open<File>,
): Map<Item<File>, Item<File>[]> {
  const isWrapper = isContainer(item) &&
    (parent === undefined || parent === stemOf(item) || holdsClass(item, open));
  const within = isWrapper && itemsWithin(item, open);
  return new Map(within ? [[item, within]] : []);
}

function isOwnFile(path: string): boolean {
  return !isFolder(path) && !isClutter(path);
}

/** Most of a download can be clutter. A compiled program stays, to explain a submission that has no source. */
function withoutClutter<File>(student: Student<File>): Student<File> {
  const files = student.files.filter(({ path }) =>
    !isClutter(path) || path.endsWith(".exe")
  );
  return { ...student, files };
}
