// Turns what a student gives us into the programs in it.
import { adviceFor, adviceForDamaged } from "./advice.ts";
import { Refusal, WholeClass } from "./limits.ts";
import { extensionOf, isClutter, lastPart, OTHER_ARCHIVES } from "./paths.ts";
import { findProjects, type Project } from "./projects.ts";
import { type Entry, unpack } from "./unpack.ts";

export interface Intake {
  /** With several, ask which one to check. */
  projects: Project[];
  /** Why there are none, and what to give instead. */
  refusal?: string;
  /** It was refused for being a whole class's work. */
  isClass?: boolean;
  /** The archives beside the projects that couldn't be opened. */
  unopened?: string[];
}

/** Words that a form can hardly do without, and that mean nothing in a sketch. */
const CSHARP =
  /^[ \t]*(using\s+System\b|namespace\s+[\w.]+\s*[{;])|\bclass\s+\w+\s*:\s*[\w.]*Form\b|\bpartial\s+class\b|\bobject\s+sender\b/m;

/**
 * Takes loose files, a folder's files or zips. It never throws on what they hold. A student can
 * replace a damaged zip, so that is refused. A teacher can't, and sets `passesDamaged`.
 */
export function intake(
  entries: Entry[],
  { passesDamaged = false } = {},
): Intake {
  try {
    const files = unpack(entries);
    const own = files.filter(({ path }) => !isClutter(path));
    const projects = findProjects(own);
    const written = projects.filter(({ sources }) =>
      sources.some(({ path, text }) =>
        extensionOf(path) !== "csproj" && text.trim()
      )
    );
    const damaged = own.find(({ isDamaged }) => isDamaged);
    if (damaged && !(passesDamaged && written.length > 0)) {
      throw new Refusal(adviceForDamaged(damaged.path));
    }
    const unopened = own.filter(({ path, isDamaged }) =>
      isDamaged || OTHER_ARCHIVES.includes(extensionOf(path))
    ).map(({ path }) => lastPart(path));
    if (written.length > 0) return { projects: written, unopened };
    if (projects.length > 0) {
      throw new Refusal(
        `${
          projects[0].sources[0].path
        } is empty. Save your work, and give it again.`,
      );
    }
    return { projects, refusal: adviceFor(files.map(({ path }) => path)) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const refused = { projects: [], refusal: error.message };
    return error instanceof WholeClass
      ? { ...refused, isClass: true }
      : refused;
  }
}

/** Takes code with no file name, and tells its language from its words. */
export function intakePasted(text: string): Intake {
  if (text.trim() === "") {
    return { projects: [], refusal: "Paste your program's code first." };
  }
  const isCSharp = CSHARP.test(text);
  return {
    projects: [{
      name: "Pasted code",
      language: isCSharp ? "csharp" : "processing",
      sources: [{ path: isCSharp ? "Pasted.cs" : "Pasted.pde", text }],
      otherFiles: [],
    }],
  };
}
