// Where no course site has named the files, their shape says whether a folder is a student or many.
import { hasForm, hasMain } from "../intake/code.ts";
import { withoutCopies } from "../intake/groups.ts";
import { isBackup, questionsIn, withoutQuestion } from "../intake/names.ts";
import { extensionOf } from "../intake/paths.ts";
import { isDownload, labelsOf } from "../intake/sites/mod.ts";
import { wholeSketches } from "../intake/sketches.ts";
import {
  isCode,
  isContainer,
  isWork,
  type Item,
  itemsWithin,
  pathsOf,
  stemOf,
} from "./items.ts";
import { type Open, readText } from "./stored.ts";

const PART_OF_A_PROGRAM =
  /^(data|code|properties|resources|images|sounds|src|source)$/i;
const DEFAULT_NAME = /^(WindowsFormsApp|WinFormsApp|sketch_)/i;
/** Such as "Section B", "CS101 lab 2", "Tuesday 9am" or "Late". A "Group 2" may well hand in together. */
const SECTION =
  /^([a-z]+ ?\d{3,4}[ _-]+)?((section|sec|class|period|tutorial|lab|cohort|stream)[ _-]*[a-z]?\d{0,3}[a-z]?|(mon|tues|wednes|thurs|fri)day([ _-]+(\d.*|[ap]m))?|late|on[ _-]?time|(re|late )?submissions|students|(un)?(marked|graded))$/i;
const PROGRAM_WORD =
  /(^|[ _-])(form|app|game|lab|project|program|sketch|assignment|exercise|midterm|test|final)s?($|[ _-])/i;
/** Fewer names than this could be those of one student's programs. */
const FEW = 4;
/** Two words or more with no digit, or else a student's number. */
const PERSON = /^[\p{L}'’.-]+([ ,_]+[\p{L}'’.-]+)+$|\d{5}/u;
/** No student hands in this many programs for one assignment. */
const CROWD = 7;
/** Listing a zip within a zip means inflating it, so among more than this it waits for its student's turn. */
const MOST_SECTIONS = 8;

/** Whether these are plainly the parts of one student's program or solution. */
export function isOwnWork<File>(
  items: Item<File>[],
  open: Open<File>,
): boolean {
  const has = (...endings: string[]): boolean =>
    items.some(({ name }) => endings.includes(extensionOf(name)));
  const folders = items.filter((item) => isContainer(item) && !isPart(item));
  if (has("csproj") && has("cs")) return true;
  if (has("sln", "slnx") && folders.every(holdsProjectFile)) return true;
  return folders.length === 0 && items.filter(isWork).length > 1 &&
    countPrograms(items, open) === 1;
}

/** Looks through the folders and zips that a class comes wrapped in, but not into a class of one's work. */
export function holdsClass<File>(
  item: Item<File>,
  open: Open<File>,
): boolean {
  const items = itemsWithin(item, open) ?? [];
  if (labelsOf(pathsOf(items)).size > 0) return true;
  if (isOwnWork(items, open)) return false;
  const work = items.filter((item) => isWork(item) && !isPart(item));
  if (work.length === 1) return holdsClass(work[0], open);
  return work.filter(isContainer).length > 1 || countPrograms(work, open) > 1;
}

/** Those of one folder's items that each hold many students, with what they hold. */
export function sectionsAmong<File>(
  work: Item<File>[],
  open: Open<File>,
  isBesideDownload: boolean,
): Map<Item<File>, Item<File>[]> {
  const isQuick = work.length <= MOST_SECTIONS;
  const contents = new Map(work.map((item) => [
    item,
    isQuick || !isZipInZip(item) || SECTION.test(stemOf(item))
      ? itemsWithin(item, open) ?? []
      : [],
  ]));
  const rolls = new Map(
    [...contents].map((
      [item, items],
    ) => [item, items.filter(isWork).map(stemOf)]),
  );
  const names = [...rolls.values()].flat();
  // Students' folders hold the same few names, and sections' folders hold different ones.
  const areDistinct = new Set(names).size > names.length * 0.75;
  const areAllSections = areDistinct && !isBesideDownload &&
    [...rolls].every(([item, roll]) =>
      roll.length >= CROWD ||
      roll.length > 1 && (roll.every(isPerson) || /^\d\d?$/.test(stemOf(item)))
    );

  function seemsSection(name: string, roll: string[]): boolean {
    if (areAllSections || SECTION.test(name)) return true;
    // A teacher may keep a folder for each question, with everyone in each.
    if (withoutQuestion(name) === "") return roll.length > 1;
    return !isBesideDownload && roll.every(isPerson) &&
      (isPerson(name)
        ? areDistinct && roll.length >= FEW
        : roll.length >= Math.min(FEW, work.length + 1));
  }
  return new Map(
    [...contents].filter(([item, items]) =>
      holdsDownload(items, open, isQuick) ||
      seemsSection(stemOf(item), rolls.get(item)!) && isRoll(items, open)
    ),
  );
}

export function isPerson(name: string): boolean {
  return PERSON.test(name) && !PROGRAM_WORD.test(name);
}

function holdsDownload<File>(
  items: Item<File>[],
  open: Open<File>,
  isQuick: boolean,
): boolean {
  if (isDownload(pathsOf(items))) return true;
  const [only, another] = items.filter(isWork);
  return only !== undefined && !another && (isQuick || !isZipInZip(only)) &&
    holdsDownload(itemsWithin(only, open) ?? [], open, isQuick);
}

/** Whether nothing says that these are one student's files, and not a file or a folder for each. */
function isRoll<File>(items: Item<File>[], open: Open<File>): boolean {
  const work = items.filter(isWork);
  const isProgram = (item: Item<File>): boolean =>
    isPart(item) || DEFAULT_NAME.test(item.name) ||
    questionsIn(item.name).length > 0 &&
      !isPerson(withoutQuestion(stemOf(item))) ||
    item.files.some(({ path }) => path === `${item.name}/${item.name}.sln`);
  return work.length > 0 && !work.every(isProgram) &&
    !work.some((item) => DEFAULT_NAME.test(item.name)) &&
    !isOwnWork(items, open) &&
    (work.some(isContainer) || countPrograms(work, open) > 1);
}

/** How many whole programs the loose files of code make. */
function countPrograms<File>(items: Item<File>[], open: Open<File>): number {
  const sources = items.filter((item) => isCode(item) && !isPart(item))
    .map(({ name, files }) => ({
      path: name,
      text: readText(files[0], open) ?? "",
    }));
  const forms =
    sources.some(({ path }) => /^Program\.cs$|\.Designer\.cs$/i.test(path))
      ? 1
      : sources.filter((source) => hasMain(source) || hasForm(source)).length;
  return wholeSketches(withoutCopies(sources)).length + forms;
}

function isPart(item: Item<unknown>): boolean {
  const name = stemOf(item);
  return PART_OF_A_PROGRAM.test(name) ||
    !PERSON.test(name) && isBackup(name);
}

function holdsProjectFile({ files }: Item<unknown>): boolean {
  return files.some(({ path }) => /^[^/]+\/[^/]+\.csproj$/i.test(path));
}

function isZipInZip({ isFolder, files }: Item<unknown>): boolean {
  return !isFolder && files[0].within !== undefined;
}
