import { groupBy } from "../../statistics.ts";
import { questionsIn, withoutCopyNumber } from "../names.ts";
import { isArchive, isMedia, isWorthReading } from "../paths.ts";
import type { Label, Site } from "./site.ts";

const FILE = String
  .raw`(?:(?<order>[1-9]\d*)_(?<path>.+)|(?<page>(?:text|link)\.html))$`;
/** Anonymous grading, a quiz, and then a student or a group. */
const NAMES = [
  String.raw`^(?<late>LATE_)?(?<anonymous>anon)_(?<id>[A-Za-z\d]{5})_`,
  String.raw`^(?<student>[^/]*?)_?(?<id>\d+)_(?<quiz>question)_\d+_`,
  String.raw`^(?<student>[^/]+?)_(?<late>LATE_|late_)?(?<id>[1-9]\d*)_`,
].map((start) => new RegExp(start + FILE));
/** Canvas adds this to a name that the student has used before, in any assignment. */
const SUFFIX = /-(?:[1-9]|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?=\.|$)/;
/** Canvas's numbers for people are longer than this. A course's or a lab's seldom are. */
const SHORT_NUMBER = 3;

/** A download holds only the current attempt, so every file in it is a part of the hand-in. */
export const canvas: Site = {
  label(given) {
    const { student, id, late, order = 0, path, page, anonymous, quiz } =
      NAMES.map((name) => name.exec(given)).find(Boolean)?.groups ?? {};
    if (!id) return undefined;
    return {
      student: student || id,
      id,
      path: path ?? page,
      order: Number(order),
      isLate: late !== undefined,
      isCertain: Boolean(anonymous ?? quiz),
    };
  },

  isLookalike(labels) {
    if (labels.some(({ isCertain }) => isCertain)) return false;
    // Canvas makes no folders, but a teacher may have unzipped what a student sent.
    const files = labels.filter(({ path }) => !path.includes("/"));
    const people = [...groupBy(files, ({ id }) => id).values()];
    const uploads = [...groupBy(files, ({ order }) => order).values()];
    // It gives no two people one number, and no two uploads.
    const isShared = (own: Label[]): boolean =>
      own.some(({ student }) => student !== own[0].student);
    if (files.length === 0 || people.some(isShared)) return true;
    if (uploads.some((own) => own[0].order && isShared(own))) return true;
    // lab_3_1001_ann.zip and lab_3_1002_bo.zip only look like two files of one student's.
    if (isShared(files)) return false;
    if (files.some(({ id }) => id!.length <= SHORT_NUMBER)) {
      return people.length > 1 || files.length > 2;
    }
    return people.length === 1 && files.length > 2 &&
      files.every(({ path }) => isArchive(path) && !questionsIn(path).length);
  },

  /** A form's two halves and a sketch's pictures need their own names. Those that then recur are numbered. */
  restore(labels) {
    const names = labels.map(ownName);
    const orders = labels.map(({ order = 0 }) => order);
    return labels.map(({ path }, index) => {
      const name = names[index];
      const earlier = new Set(
        orders.filter((order, i) => names[i] === name && order < orders[index]),
      );
      // "fish-1.png" may be the student's own name, so a picture answers to both.
      if (isMedia(path)) {
        return earlier.size > 0 || labels.some((it) => it.path === name)
          ? [path]
          : [path, name];
      }
      const number = ` (${earlier.size + 1})`;
      return [
        earlier.size > 0 ? name.replace(/\.[^.]*$|$/, `${number}$&`) : name,
      ];
    });
  },
};

function ownName({ path }: Label): string {
  const isCode = isWorthReading(path) && !isArchive(path);
  if (path.includes("/") || !isCode && !isMedia(path)) return path;
  const name = withoutCopyNumber(path.replace(SUFFIX, ""));
  // In "Question-1.cs" the number is the student's.
  return questionsIn(name).length < questionsIn(path).length ? path : name;
}
