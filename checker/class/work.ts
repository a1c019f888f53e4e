// A student's programs with their results, and how one hand-in compares with the last.
import { areSameBytes } from "../intake/bytes.ts";
import type { Project } from "../intake/projects.ts";
import type { Marked } from "./table.ts";

export interface Work {
  /** One for each question. */
  answers: Marked[];
  /** All that the student has ever handed in, so that the teacher can choose another. */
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
function isSameProgram(a: Project, b: Project): boolean {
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

/**
 * Nothing that was handed in is ever dropped. `programs` are those that are `known` and then the new
 * ones, and `projects` are the `given` ones under their names among those.
 */
export function withEarlier(
  given: Project[],
  known: Project[],
): { programs: Project[]; projects: Project[] } {
  const programs = [...known];
  const projects = given.map((project) => {
    const twins = known.filter((one) => isSameProgram(one, project));
    const twin = twins.find(({ name }) => name === project.name) ?? twins[0];
    if (twin) return { ...project, name: twin.name };
    let { name } = project;
    for (let number = 2; programs.some((one) => one.name === name); number++) {
      name = `${project.name} (version ${number})`;
    }
    programs.push({ ...project, name });
    return programs.at(-1)!;
  });
  return { programs, projects };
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
