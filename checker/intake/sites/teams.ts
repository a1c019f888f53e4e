import { groupBy } from "../../statistics.ts";
import type { Site } from "./site.ts";

const SUBMITTED =
  /^Submitted files\/([^/]+)\/(?:([^/]+)\/(?:Version (\d+)\/)?)?(.*)$/;
/** The same without the top folder, whose name depends on the language. */
const VERSION = /^([^/]+)\/([^/]+)\/Vers\p{L}+ (\d+)\/(.*)$/u;

export const teams: Site = {
  label(given) {
    const submitted = SUBMITTED.exec(given);
    const [, student, assignment, version = 0, path] = submitted ??
      VERSION.exec(given) ?? [];
    if (!student) return undefined;
    return {
      student,
      assignment,
      attempt: Number(version),
      path: assignment && path ? `${assignment}/${path}` : path,
      isCertain: submitted !== null,
    };
  },

  /** Anyone may keep a "Version 2", but only a class has one assignment under several names. */
  isLookalike(labels) {
    return !labels.some(({ isCertain }) => isCertain) &&
      [...groupBy(labels, ({ assignment }) => assignment).values()]
        .every((own) => own.every(({ student }) => student === own[0].student));
  },
};
