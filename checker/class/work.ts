// A student's programs with their results, and how one hand-in compares with the last.
import type { Brief } from "../brief.ts";
import { areSameBytes } from "../intake/bytes.ts";
import { tieOf } from "../intake/hand_in.ts";
import type { Project } from "../intake/projects.ts";
import type { Marked } from "./table.ts";

export interface Work {
  /** One for each question. */
  answers: Marked[];
  /** All of them, so that the teacher can choose another. */
  programs: Project[];
  /** The questions whose answer is another than it was. */
  changed: number[];
  /** What was given is a site's download of many students' work. */
  isClass?: boolean;
}

export function programIn(
  programs: Project[],
  { result }: Marked,
): Project | undefined {
  return programs.find(({ name }) => name === result.name);
}

/** Their names don't matter, and nor does the order of their files. */
export function isSameProgram(a?: Project, b?: Project): boolean {
  if (!a || !b) return false;
  return areSame(
    a.sources,
    b.sources,
    (one, other) => one.path === other.path && one.text === other.text,
  ) &&
    areSame(a.otherFiles, b.otherFiles, (one, other) => one === other) &&
    areSame(
      a.media ?? [],
      b.media ?? [],
      (one, other) =>
        one.path === other.path && areSameBytes(one.bytes, other.bytes),
    );
}

/** Nothing that may be meant for this question is new, so the old answer stands, with any choice of the teacher's. */
export function isUnchanged(
  old: Marked,
  oldPrograms: Project[],
  { programs, givenBytes }: { programs: Project[]; givenBytes: number },
  { question }: Brief,
): boolean {
  const candidates = (all: Project[]): Project[] =>
    all.filter(({ name, path = name }) =>
      name === old.result.name || tieOf(path, question?.number) !== "other"
    );
  return !old.isUnfinished && (old.givenBytes ?? givenBytes) === givenBytes &&
    areSame(
      candidates(oldPrograms),
      candidates(programs),
      (a, b) => a.name === b.name && isSameProgram(a, b),
    );
}

/** Keeps an answer that the latest hand-in lacks, by adding its program to `programs`. */
export function carriedOver(
  old: Marked,
  program: Project,
  programs: Project[],
): Marked {
  let name = programs.find((one) => isSameProgram(one, program))?.name;
  if (!name) {
    name = program.name;
    while (programs.some((one) => one.name === name)) name += " (earlier)";
    programs.push({ ...program, name });
  }
  return {
    ...old,
    result: { ...old.result, name },
    choice: old.choice &&
      { ...old.choice, programs: programs.map(({ name }) => name) },
    isCarriedOver: true,
  };
}

/** What a student has in place of results when the checker itself fails. */
export function unfinished(cause: string): Marked {
  const message = `${cause} That is no mistake in the program.`;
  return {
    result: {
      name: "",
      status: "unsupported",
      problem: { message },
      rules: [],
    },
    isUnfinished: true,
  };
}

function areSame<T>(
  a: T[],
  b: T[],
  isSame: (one: T, other: T) => boolean,
): boolean {
  return a.length === b.length &&
    a.every((one, index) =>
      isSame(one, b[index]) || b.some((other) => isSame(one, other))
    );
}
