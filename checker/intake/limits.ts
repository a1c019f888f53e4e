const MEGABYTE = 1_000_000;

/** All are far above what a real exercise needs. docs/checker.md lists them. */
export const INTAKE_LIMITS = {
  codeBytes: 100 * MEGABYTE,
  /** Zips are read a part at a time, so this limits time and not memory. */
  zipBytes: 2000 * MEGABYTE,
  /** Pictures, sounds and texts past this are known only by name. */
  mediaBytes: 30 * MEGABYTE,
  files: 20_000,
  classFiles: 200_000,
  zipDepth: 3,
};

/** Ends intake, with words for the student. */
export class Refusal extends Error {}

/** What was given as one program is a site's download of many students' work. */
export class WholeClass extends Refusal {
  override message = "This is a whole class's work, not one program.";
}

export function tooLarge(what: string, limit: number): Refusal {
  return new Refusal(
    `${what} more than ${limit / MEGABYTE} MB, which is too much to check. ` +
      "Give only the folder that holds your .pde or .cs files.",
  );
}
