// Later work goes by the file that it came in, as most projects keep a name such as WindowsFormsApp1.
import { lastPart, tidyPath, withoutExtension } from "../intake/paths.ts";
import type { Project } from "../intake/projects.ts";
import type { Entry } from "../intake/unpack.ts";
import { isPerson } from "./folders.ts";
import type { Roster } from "./roster.ts";

/** A path up to the end of its last zip's name. */
const ZIP = /^.*\.zip(?=\/|$)/i;

/** Where a zip holds several programs, each has its own name after the zip's. */
export function namedByZip(projects: Project[], entries: Entry[]): Project[] {
  const innermostFirst = [
    ...new Set(entries.flatMap(({ path }) => ZIP.exec(tidyPath(path)) ?? [])),
  ].sort((a, b) => b.length - a.length);
  const zips = projects.map(({ path }) =>
    innermostFirst.find((zip) =>
      [zip, withoutExtension(zip)].some((folder) =>
        `${path}/`.startsWith(`${folder}/`)
      )
    )
  );
  return projects.map((project, index) => {
    const zip = zips[index];
    if (!zip) return project;
    const file = lastPart(zip);
    if (zips.indexOf(zip) === zips.lastIndexOf(zip)) {
      return { ...project, name: file };
    }
    return project.name.includes(withoutExtension(file))
      ? project
      : { ...project, name: `${file}/${project.name}` };
  });
}

/**
 * A roster looks through the zip or the folder that it is given. If that turns out to be one student's
 * hand-in, this gives its name back to their files, and to them unless a folder within has a person's.
 */
export function asHandedIn<File>(
  roster: Roster<File>,
  given: string,
): Roster<File> {
  const [student, another] = roster.students;
  if (another || student.id) return roster;
  const { name, files } = student;
  const isProgram = files.some(({ path }) =>
    withoutExtension(path) === `${name}/${name}` &&
    /\.(slnx?|csproj|pde)$/i.test(path)
  );
  return {
    ...roster,
    students: [{
      ...student,
      name: isPerson(name) && !isProgram ? name : given.replace(/\.zip$/i, ""),
      files: files.map((file) => ({ ...file, path: `${given}/${file.path}` })),
    }],
  };
}
